"""Defines the questions that extraction may put to an engine, and the types of the answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from capta.claims import Span
from capta.settings import Base
from capta.text.languages import Language

if TYPE_CHECKING:
    from capta.models.reader import ReaderModel

Floats = NDArray[np.float32]


def softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


@dataclass
class Usage:
    calls: int = 0
    tokens: int = 0


@dataclass(frozen=True)
class Encoded:
    """Holds an encoder's output for a text: the character offsets and the vector of each token."""

    offsets: NDArray[np.int_]
    vectors: Floats

    def within(self, span: Span) -> NDArray[np.intp]:
        """Returns the indices of the tokens in a span, or of the nearest token if the tokeniser dropped them all."""
        tokens = np.flatnonzero((self.offsets[:, 1] > span.start) & (self.offsets[:, 0] < span.end))
        return tokens if len(tokens) else np.abs(self.offsets[:, 0] - span.start).argsort()[:1]

    def vector(self, span: Span) -> Floats:
        return np.asarray(self.vectors[self.within(span)].mean(axis=0))


@dataclass(frozen=True)
class Tags(Encoded):
    probabilities: dict[str, Floats]  # for each sort of name, such as PER, its probability at each token

    def sorts(self, span: Span) -> dict[str, float]:
        """Returns the probability that the span is each sort of name, such as "PER", going by its first token."""
        first = self.within(span)[0]
        return {sort: float(by_token[first]) for sort, by_token in self.probabilities.items()}


@dataclass(frozen=True)
class Answer(Encoded):
    starts: Floats
    ends: Floats
    nothing: float  # the score of "the text does not say"

    def score(self, span: Span) -> float:
        """Returns how much better the span answers the question than "no answer" does, as a log ratio."""
        tokens = self.within(span)
        return float(self.starts[tokens].max() + self.ends[tokens].max()) - self.nothing

    @property
    def best(self) -> float:
        return float((np.maximum.accumulate(self.starts) + self.ends).max()) - self.nothing

    @property
    def phrase(self) -> Span:
        """Returns the span of the likeliest answer, even if "no answer" is likelier still."""
        last = int((np.maximum.accumulate(self.starts) + self.ends).argmax())
        return Span(int(self.offsets[self.starts[: last + 1].argmax(), 0]), int(self.offsets[last, 1]))

    def share(self, span: Span) -> float:
        """Returns the probability that the answer, if any, overlaps the span. Several spans can all score high."""
        tokens = self.within(span)
        return float(softmax(self.starts)[: tokens[-1] + 1].sum() * softmax(self.ends)[tokens[0] :].sum())


class NameTagger(Protocol):
    def find_names(self, text: str) -> Tags:
        """Scores each token as part of a name: a person (PER), organisation (ORG), place (LOC) or other (MISC)."""
        ...


class Engine(NameTagger, Protocol):
    budget: int  # the most characters in a passage
    languages: tuple[Language, ...]  # the languages in which it answers questions

    @property
    def name(self) -> str: ...

    def load(self) -> None:
        """Loads the models that answer questions."""
        ...

    def reader(self, base: Base, weights: bytes, layout: str) -> "ReaderModel":
        """Returns a trained reader, and loads it on first use."""
        ...

    def answer(self, question: str, text: str) -> Answer: ...

    def choose(self, prompt: str, options: Sequence[str]) -> list[float]:
        """Returns a logarithmic score for each option as a reply to the prompt. Options must differ in first word."""
        ...

    def generate(self, prompt: str) -> str: ...
