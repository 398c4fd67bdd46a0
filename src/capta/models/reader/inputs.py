"""Turns a window of a document into the encoder's tokens, and into the words that the heads score."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from capta.claims import Span
from capta.errors import InputError

Integers = NDArray[np.int64]
MAX_TOKENS = 510
MAX_HEADINGS = 7
_SHORTEST = 40  # characters of a sentence that is still worth cutting
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u200c\u200d])"
_WORD = re.compile(rf"{_LETTER}+|\d+|\S")
# Nepali writes its postpositions as a part of the word. The reader decides whether each belongs to a value.
_ENDING = re.compile(
    "(?<=..)(?<!्)(?:हरू|हरु)?(?:मा|को|का|की|ले|लाई|बाट|देखि|सम्म|सँग|द्वारा|स्थित|भित्र|अन्तर्गत|तिर|मै|कै)(?:को|का|मा)?$"
)


class Part(IntEnum):
    HEADING = 0
    OPENING = 1
    BEFORE = 2
    BODY = 3


class Shape(IntEnum):
    WORD = 0
    ENDING = 1
    NUMBER = 2
    MARK = 3


class Piece(NamedTuple):
    """Holds a sentence or a heading."""

    text: str
    start: int = 0  # in the document
    ends_paragraph: bool = True

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))

    def halves(self) -> tuple["Piece", "Piece"]:
        """Cuts a sentence that has too many tokens, at a space if it has one."""
        if len(self.text) < _SHORTEST:
            raise InputError(f"its headings leave no room for it, as the reader takes at most {MAX_TOKENS} tokens")
        middle = len(self.text) // 2
        cut = self.text.rfind(" ", middle // 2, middle) + 1 or middle
        return Piece(self.text[:cut].rstrip(), self.start, False), Piece(self.text[cut:], self.start + cut)


@dataclass(frozen=True)
class Window:
    """Holds the sentences that are read together, and what is shown with them so that their subject can be found."""

    body: tuple[Piece, ...]
    headings: tuple[str, ...] = ()  # the title first
    opening: str = ""  # the first words of the document
    before: str = ""  # the first words of the sentence before the body
    questions: tuple[str, ...] = ()  # for the general reader: what it is to look for

    def pieces(self) -> Iterator[tuple[Part, Piece]]:
        yield from ((Part.HEADING, Piece(heading)) for heading in self.headings)
        # The opening is there to name the subject, which is needless if it only repeats the title.
        if self.opening and not (self.headings and self.headings[0].casefold() in self.opening.casefold()):
            yield Part.OPENING, Piece(self.opening)
        if self.before:
            yield Part.BEFORE, Piece(self.before, ends_paragraph=False)
        yield from ((Part.BODY, sentence) for sentence in self.body)


@dataclass(frozen=True)
class Input:
    """Holds a window's tokens. Each array has one entry for each word; a punctuation mark counts as a word."""

    window: Window
    pieces: list[Piece]
    tokens: list[int]
    questions: list[range]  # the tokens of each of the window's questions
    piece: Integers  # the index of its piece
    start: Integers  # in its piece
    end: Integers
    first_token: Integers
    last_token: Integers
    part: Integers
    shape: Integers

    def words_in(self, piece: int, span: Span) -> Integers:
        """Returns the indices of the words that overlap a span of a piece's text."""
        return np.flatnonzero((self.piece == piece) & (self.end > span.start) & (self.start < span.end))

    def span_of(self, words: range) -> Span:
        """Returns the span of these words in their piece's text."""
        return Span(int(self.start[words[0]]), int(self.end[words[-1]]))

    def wording(self, words: range) -> str:
        return " ".join(self.pieces[self.piece[words[0]]].text[slice(*self.span_of(words))].split())


def encoded(window: Window, tokenizer: Tokenizer) -> Iterator[Input]:
    """Yields the input for a window, or for each of its parts if it has more tokens than the encoder takes."""
    whole = _input(window, tokenizer)
    if len(whole.tokens) <= MAX_TOKENS:
        yield whole
        return
    pieces = window.body if window.body[1:] else window.body[0].halves()
    for body, before in ((pieces[: len(pieces) // 2], window.before), (pieces[len(pieces) // 2 :], "")):
        yield from encoded(replace(window, body=body, before=before), tokenizer)


def _input(window: Window, tokenizer: Tokenizer) -> Input:
    first, separator = tokenizer.encode("").ids
    tokens, pieces, rows = [first], list[Piece](), []
    questions = []
    for question in window.questions:
        own = tokenizer.encode(f" {question}?", add_special_tokens=False).ids
        questions.append(range(len(tokens), len(tokens) + len(own)))
        tokens += own
    tokens += [separator] * bool(questions)
    for part, piece in window.pieces():
        if part != Part.HEADING and len(pieces) == len(window.headings):
            tokens.append(separator)
        encoding = tokenizer.encode(piece.text, add_special_tokens=False)
        starts, ends = [start for start, _ in encoding.offsets], [end for _, end in encoding.offsets]
        for start, end, shape in _words(piece.text) if starts else []:
            low = min(bisect_right(ends, start), len(ends) - 1)
            high = max(bisect_left(starts, end) - 1, low)
            rows.append((len(pieces), start, end, len(tokens) + low, len(tokens) + high, part, shape))
        tokens += [*encoding.ids, *[separator] * (piece.ends_paragraph or piece is window.body[-1])]
        pieces.append(piece)
    return Input(window, pieces, tokens, questions, *np.array(rows, dtype=np.int64).reshape(-1, 7).T.copy())


def _words(text: str) -> Iterator[tuple[int, int, Shape]]:
    for match in _WORD.finditer(text):
        word = match[0]
        if "\u0900" <= word[-1] <= "\u0963" and (ending := _ENDING.search(word)):
            yield match.start(), match.start() + ending.start(), Shape.WORD
            yield match.start() + ending.start(), match.end(), Shape.ENDING
        else:
            yield *match.span(), Shape.WORD if word[0].isalpha() else Shape.NUMBER if word.isdigit() else Shape.MARK
