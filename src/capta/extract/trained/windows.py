"""Cuts a document into the windows that the reader takes. They depend on the document alone."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from capta.claims import Document, Passage
from capta.models.reader import Piece, Window
from capta.models.reader.inputs import MAX_HEADINGS
from capta.text.sentences import sentences

SIZE = 1400  # characters in a window's body
HEADING, OPENING, _BEFORE = 120, 130, 150  # characters


class Run(NamedTuple):
    """Holds whole passages and the windows that cover them."""

    passages: list[Passage]
    windows: list[Window]

    def passage_at(self, offset: int) -> Passage:
        return next(passage for passage in self.passages if offset < passage.span.end)


def runs(document: Document, size: int = SIZE) -> Iterator[Run]:
    opening = ""
    for headings, section in _sections(document):
        before = ""
        for passages in _gathered(section, size):
            windows = []
            for body in _evenly([piece for passage in passages for piece in _sentences(passage)], size):
                windows.append(Window(body, headings, opening, before))
                opening = opening or start_of(body[0].text, OPENING)
                before = start_of(body[-1].text, _BEFORE)
            yield Run(passages, windows)


def _sections(document: Document) -> Iterator[tuple[tuple[str, ...], list[Passage]]]:
    """Yields the passages that are to be read under each heading, with the headings that may name their subject."""
    seen: list[str] = []
    for is_heading, group in groupby(document.passages, lambda passage: passage.is_heading and not passage.aside):
        if is_heading:
            seen += (heading.text for heading in group)
            continue
        prose = (passage for passage in group if not passage.skipped and not passage.cells)
        for headings, passages in groupby(prose, partial(_headings, document, seen)):
            yield headings, list(passages)


def _headings(document: Document, seen: list[str], passage: Passage) -> tuple[str, ...]:
    """Returns the title and the latest headings. Where they do not nest, as in plain text, "History" may belong to any
    heading before it."""
    above = list(passage.headings) if len(passage.headings) > 1 else seen[:1] + seen[max(len(seen) - MAX_HEADINGS, 1) :]
    if passage.entry:  # the row's title takes the place of its file's
        above = [passage.entry.title, *above[document.passages[0].is_heading :]]
    elif (subject := document.metadata.get("subject")) and above[:1] != [subject]:
        above.insert(0, subject)
    return tuple(start_of(heading, HEADING) for heading in above[:1] + above[1:][1 - MAX_HEADINGS :])


def _gathered(passages: list[Passage], size: int) -> Iterator[list[Passage]]:
    run: list[Passage] = []
    for passage in passages:
        if run and sum(len(earlier.text) for earlier in run) + len(passage.text) > size:
            yield run
            run = []
        run.append(passage)
    yield run


def _sentences(passage: Passage) -> Iterator[Piece]:
    for start, end in sentences(passage.text):
        yield Piece(passage.text[start:end], passage.span.start + start, ends_paragraph=end == len(passage.text))


def _evenly(pieces: list[Piece], size: int) -> Iterator[tuple[Piece, ...]]:
    if pieces:
        first, length = pieces[0].start, sum(len(piece.text) for piece in pieces)
        share = (pieces[-1].span.end - first) / ceil(length / size)
        yield from (tuple(body) for _, body in groupby(pieces, lambda piece: (sum(piece.span) / 2 - first) // share))


def start_of(text: str, size: int) -> str:
    return text if len(text) <= size else text[: size + 1].rpartition(" ")[0] or text[:size]
