"""Divides a document's passages among prompts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from capta.claims import Passage, Span
from capta.models.llm import tokens_in
from capta.text.sentences import sentences

_OVERHEAD = 12  # tokens around each passage


class Piece(NamedTuple):
    """Holds a passage, or a run of its sentences, to be sent in a prompt."""

    passage: Passage
    span: Span  # within the passage

    @staticmethod
    def of(passage: Passage) -> "Piece":
        return Piece(passage, Span(0, len(passage.text)))

    @property
    def text(self) -> str:
        return self.passage.text[slice(*self.span)]


def packed(passages: Iterable[Passage], tokens: int) -> Iterator[list[Piece]]:
    """Groups passages into lists of about `tokens` tokens, so that several share one prompt's long instructions."""
    pieces: list[Piece] = []
    size = 0
    for passage in passages:
        cost = tokens_in(passage.text) + _OVERHEAD
        if pieces and size + cost > tokens:
            yield pieces
            pieces, size = [], 0
        pieces.append(Piece.of(passage))
        size += cost
    yield from [pieces] if pieces else []


def halves(pieces: list[Piece], by_sentences: bool) -> list[list[Piece]]:
    """Splits the pieces into two groups, or returns [] if it cannot. `by_sentences` allows splitting a lone piece."""
    if len(pieces) > 1:
        return [pieces[: len(pieces) // 2], pieces[len(pieces) // 2 :]]
    [(passage, span)] = pieces
    starts = [start for start, _ in sentences(passage.text) if span.start < start < span.end]
    if not (by_sentences and starts):
        return []
    middle = starts[len(starts) // 2]
    return [[Piece(passage, Span(span.start, middle))], [Piece(passage, Span(middle, span.end))]]
