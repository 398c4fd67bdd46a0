"""Makes the fingerprints by which a text is recognised after an edit, and even after it has been erased.

The fingerprints of removed sources are stored for good, so the hashes must never change."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from capta.claims import Passage, Span, file_name
from capta.read import is_catalogue
from capta.text.folding import key, words
from capta.text.sentences import sentences

Numbers = NDArray[np.int64]
RUN = 3  # words
PROSE, HEADING = 0, 1  # in place of a column
_SAMPLES = 16  # tiles of each text that the ledger indexes
_TELLING = 8  # words of a cell; fewer mean something only with their row's title
_CELL = re.compile(r"(?:^| \| )(.+?): (.*?)(?= \| [^|]+?: |$)")  # as read/catalogue.py lists a row


class Segment(NamedTuple):
    """A segment is a sentence, a heading or a cell. Apart from its place and its size, it is kept only as hashes."""

    passage: int
    start: int
    end: int
    size: int  # in words; 0 for the cell with its row's identifier, which says nothing
    words: int
    title: int  # its row's title, or else its heading
    row: int  # its row's key, or else its heading again
    column: int

    @property
    def is_a_cell(self) -> bool:
        return self.column not in (PROSE, HEADING)

    @property
    def identity(self) -> tuple[int, ...]:
        """Returns hashes that identify a sentence or cell wherever it moves: its words, and a cell's row and column."""
        return (self.words, self.row, self.column) if self.is_a_cell else (self.words,)


@dataclass(frozen=True)
class Prints:
    """Holds the fingerprints of one text: hashes of its segments (sentences, headings, cells) and three-word runs."""

    table: Numbers  # a row for each `Segment`
    runs: NDArray[np.uint32]  # a hash of each three words in a row
    owners: NDArray[np.int32]  # the segment of each run
    is_tile: NDArray[np.bool_]  # every third run, so that each word is in one
    rows: Numbers  # of a catalogue: its rows, and itself
    joined: Numbers  # of a file that is joined to a row: that row, and its catalogue
    name: Numbers  # of the file

    @staticmethod
    def of(passages: Sequence[Passage], location: str) -> "Prints":
        table, runs, owners, tiles = list[Segment](), list[int](), list[int](), list[bool]()
        has_only_headings = all(passage.is_heading for passage in passages)
        for passage in passages:
            entry = passage.entry
            title = key(entry.title if entry else "".join(passage.headings[-1:]))
            under = _hash(title), _hash(entry.row if entry else title)
            for (start, end), header in _parts(passage):
                if not (segment := words(passage.text[start:end])):
                    continue
                column = _hash(key(header)) if header else HEADING if passage.is_heading else PROSE
                span = passage.span.start + start, passage.span.start + end
                # Two catalogues of the same monuments are not copies of each other.
                names_its_row = entry and (passage.is_heading or passage.text[start:end] == entry.identifier)
                if not names_its_row or has_only_headings:
                    hashes, are_tiles = _runs(segment, title, key(header))
                    runs += hashes
                    tiles += are_tiles
                    owners += [len(table)] * len(hashes)
                size = 0 if names_its_row and header else len(segment)
                table.append(Segment(passage.number, *span, size, _hash(" ".join(segment)), *under, column))
        entries = {passage.entry for passage in passages if passage.entry}
        rows = {_hash(f"{key(entry.title)}|{entry.identifier}") for entry in entries}
        rows |= {_hash(entry.catalogue) for entry in entries}
        own, joined = (rows, set()) if is_catalogue(location, passages) else (set(), rows)
        return Prints(
            np.array(table, np.int64).reshape(-1, len(Segment._fields)),
            np.array(runs, np.uint32),
            np.array(owners, np.int32),
            np.array(tiles, np.bool_),
            np.array(sorted(own), np.int64),
            np.array(sorted(joined), np.int64),
            np.array([_hash(key(file_name(location)))], np.int64),
        )

    def thinned(self) -> "Prints":
        """Returns a copy with about a third of the three-word hashes. The text could be rebuilt from all of them."""
        return replace(
            self, runs=self.runs[self.is_tile], owners=self.owners[self.is_tile], is_tile=self.is_tile[self.is_tile]
        )

    def packed(self) -> bytes:
        file = BytesIO()
        for name in self.__dataclass_fields__:
            np.save(file, getattr(self, name))
        return file.getvalue()

    @staticmethod
    def unpacked(data: bytes) -> "Prints":
        file = BytesIO(data)
        return Prints(*(np.load(file) for _ in Prints.__dataclass_fields__))

    @cached_property
    def segments(self) -> list[Segment]:
        return list(map(Segment._make, self.table.tolist()))

    @cached_property
    def tiles(self) -> NDArray[np.uint32]:
        return np.unique(self.runs[self.is_tile])

    @property
    def samples(self) -> list[int]:
        """Returns a few hashes to index the text by. Most of them recur in the `smallest_runs` of an edited copy."""
        return list(self.tiles[:_SAMPLES].tolist())

    @property
    def smallest_runs(self) -> list[int]:
        return list(np.unique(self.runs)[: 50 * _SAMPLES].tolist())

    @cached_property
    def headings(self) -> list[int]:
        """Returns the hashes of the text's headings; or, if it has none, of its first sentence."""
        hashes = self.field("words")
        return list(hashes[self.field("column") == HEADING].tolist() or hashes[:1].tolist())

    def field(self, name: str) -> Numbers:
        return self.table[:, Segment._fields.index(name)]

    def overlapping(self, span: Span) -> range:
        """Returns the numbers of the sentences, headings and cells that a span touches."""
        starts, ends = self.field("start"), self.field("end")
        return range(np.searchsorted(ends, span.start, "right"), np.searchsorted(starts, span.end))


def _parts(passage: Passage) -> Iterator[tuple[tuple[int, int], str]]:
    lists_cells = passage.entry and not (passage.language or passage.is_heading)
    if lists_cells and (cells := list(_CELL.finditer(passage.text))):
        yield from ((cell.span(2), cell[1]) for cell in cells)
    else:
        spans = [(0, len(passage.text))] if passage.is_heading else sentences(passage.text)
        yield from ((span, "") for span in spans)


def _runs(words: list[str], title: str, header: str) -> tuple[list[int], list[bool]]:
    """Hashes every run of three words. Also flags every third run and the last, which between them cover all words."""
    last, salt = max(len(words) - RUN, 0), [title] * (len(words) < _TELLING)
    runs = [" ".join([*(salt if header else ()), *words[at : at + RUN]]) for at in range(last + 1)]
    tiles = [at % RUN == 0 or at == last for at in range(last + 1)]
    place = [f"{title}|{header}"] if header else []  # which outlasts a correction of the cell
    return [crc32(run.encode(errors="replace")) for run in runs + place], tiles + [True] * len(place)


def _hash(text: str) -> int:
    """Hashes a text. The result is never 0 or 1, which the constants PROSE and HEADING use."""
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=7).digest()) + 2
