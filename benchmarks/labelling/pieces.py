"""Cuts the corpora into pieces to label, and sets each document aside for training, development or testing."""

import random
import re
import zlib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from benchmarks import corpora
from benchmarks.labelled import LABELS, SHARED, read_jsonl
from capta.text.sentences import sentences

SPANS = LABELS / "spans"
_LONGEST, _STRETCH = 2000, 700  # words: a longer document is labelled in stretches of about this length
_ONLY_FOR_TESTING = ("news-ne", "records")
_DEBATES = ("pg12307", "pg20902")  # these two books argue attributions, and are kept for the reader of debates


class Piece(NamedTuple):
    corpus: str
    id: str
    start: int
    end: int

    @property
    def document(self) -> dict:
        return documents()[self.corpus, self.id]

    @property
    def words(self) -> int:
        return len(self.document["text"][self.start : self.end].split())

    def sentences(self) -> list[tuple[int, int]]:
        """Returns the offsets of its sentences. A line that breaks in the middle of a sentence goes on."""
        text = re.sub(r"(?<=[a-z,]) ?\n *(?=[a-z\d])", lambda gap: " " * len(gap[0]), self.document["text"])
        lines = re.compile(".+").finditer(text, self.start, self.end)
        return [(line.start() + start, line.start() + end) for line in lines for start, end in sentences(line[0])]


@cache
def documents() -> dict[tuple[str, str], dict]:
    """Returns the corpora's documents, with Nepal's monument records as the corpus "records"."""
    records = {
        ("records", path.stem): {"lang": path.stem[-2:], "text": path.read_text(encoding="utf-8")}
        for path in sorted((SHARED / "nepal" / "records").glob("NWK????.??.txt"))
    }
    return corpora.documents() | records


def part_of(corpus: str, identifier: str) -> str:
    """Returns "test", "dev" or "train". A document's translations share its part, and no book is a test."""
    if corpus in ("books", "written", *_ONLY_FOR_TESTING):
        return "test" if corpus in _ONLY_FOR_TESTING else "train"
    name = identifier.rpartition("-")[0] if corpus == "unesco" else identifier
    return {0: "test", 1: "test", 2: "dev"}.get(zlib.crc32(name.encode()) % 10, "train")


def labelled(pattern: str = "*") -> list[dict]:
    return [record for path in sorted(SPANS.glob(f"{pattern}.jsonl")) for record in read_jsonl(path)]


def unlabelled(corpus: str, language: str, part: str) -> Iterator[Piece]:
    """Yields the pieces that have no labels yet, in a random order that is always the same."""
    done = {(record["corpus"], record["id"], record["span"][0]) for record in labelled()}
    pieces = [
        piece
        for (name, identifier), document in documents().items()
        if (name, document["lang"], part_of(name, identifier)) == (corpus, language, part)
        if identifier not in _DEBATES and document.get("core", True)
        for piece in _pieces(name, identifier, whole=part == "test")
    ]
    random.Random(1).shuffle(pieces)
    return (piece for piece in pieces if piece[:3] not in done)


def _pieces(corpus: str, identifier: str, whole: bool) -> Iterator[Piece]:
    text = documents()[corpus, identifier]["text"]
    if len(text.split()) <= _LONGEST:
        yield Piece(corpus, identifier, 0, len(text))
    elif not whole:
        start = words = 0
        for paragraph in re.finditer(r"(?s).+?(?:[.!?]\s*\n\s*|$)", text):
            words += len(paragraph[0].split())
            if words >= _STRETCH:
                yield Piece(corpus, identifier, start, paragraph.end())
                start, words = paragraph.end(), 0
