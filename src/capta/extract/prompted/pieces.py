"""How much text goes into one prompt."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from capta.claims import Passage, Span
from capta.models.llm import tokens_in
from capta.text.sentences import sentences

_OVERHEAD = 12  # tokens around each passage


class Piece(NamedTuple):
    """A passage, or some of its sentences."""

    passage: Passage
    span: Span  # within the passage

    @staticmethod
    def of(passage: Passage) -> "Piece":
        return Piece(passage, Span(0, len(passage.text)))

    @property
    def text(self) -> str:
        return self.passage.text[slice(*self.span)]


def packed(passages: Iterable[Passage], tokens: int) -> Iterator[list[Piece]]:
    """Passages share a prompt, as its fixed part is longer than most of them."""
    pieces: list[Piece] = []
    size = 0
    for passage in passages:
        own = tokens_in(passage.text) + _OVERHEAD
        if pieces and size + own > tokens:
            yield pieces
            pieces, size = [], 0
        pieces.append(Piece.of(passage))
        size += own
    yield from [pieces] if pieces else []


def halves(pieces: list[Piece], by_sentences: bool) -> list[list[Piece]]:
    """Empty if they cannot be parted."""
    if len(pieces) > 1:
        return [pieces[: len(pieces) // 2], pieces[len(pieces) // 2 :]]
    [(passage, span)] = pieces
    starts = [start for start, _ in sentences(passage.text) if span.start < start < span.end]
    if not (by_sentences and starts):
        return []
    middle = starts[len(starts) // 2]
    return [[Piece(passage, Span(span.start, middle))], [Piece(passage, Span(middle, span.end))]]
