"""What extraction may ask of an engine, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from capta.claims import Span
from capta.text.languages import Language

Floats = NDArray[np.float32]


def softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers


@dataclass
class Usage:
    calls: int = 0
    tokens: int = 0


@dataclass(frozen=True)
class Encoded:
    """A text as an encoder saw it, one row for each token."""

    offsets: NDArray[np.int_]
    vectors: Floats

    def within(self, span: Span) -> NDArray[np.intp]:
        """The tokens of a span; the nearest token, if the tokeniser dropped all of its characters."""
        found = np.flatnonzero((self.offsets[:, 1] > span.start) & (self.offsets[:, 0] < span.end))
        return found if len(found) else np.abs(self.offsets[:, 0] - span.start).argsort()[:1]

    def vector(self, span: Span) -> Floats:
        return np.asarray(self.vectors[self.within(span)].mean(axis=0))


@dataclass(frozen=True)
class Tags(Encoded):
    chances: dict[str, Floats]  # for each sort of name, such as PER

    def sorts(self, span: Span) -> dict[str, float]:
        """The chance of each sort of name. Taggers are trained on a word's first token only."""
        first = self.within(span)[0]
        return {sort: float(chances[first]) for sort, chances in self.chances.items()}


@dataclass(frozen=True)
class Answer(Encoded):
    starts: Floats
    ends: Floats
    nothing: float  # the score of "the text does not say"

    def score(self, span: Span) -> float:
        """How much better the span answers the question than no answer does, as a log ratio."""
        tokens = self.within(span)
        return float(self.starts[tokens].max() + self.ends[tokens].max()) - self.nothing

    @property
    def best(self) -> float:
        return float((np.maximum.accumulate(self.starts) + self.ends).max()) - self.nothing

    @property
    def phrase(self) -> Span:
        """The likeliest answer, if there has to be one."""
        last = int((np.maximum.accumulate(self.starts) + self.ends).argmax())
        return Span(int(self.offsets[self.starts[: last + 1].argmax(), 0]), int(self.offsets[last, 1]))

    def share(self, span: Span) -> float:
        """The chance that the answer, if there is one, takes in the span: high for each member of a list."""
        tokens = self.within(span)
        return float(softmax(self.starts)[: tokens[-1] + 1].sum() * softmax(self.ends)[tokens[0] :].sum())


class NameTagger(Protocol):
    def find_names(self, text: str) -> Tags:
        """The sorts of name are PER, ORG, LOC and MISC."""
        ...


class Engine(NameTagger, Protocol):
    budget: int  # the characters of a passage
    languages: tuple[Language, ...]  # that it reads

    @property
    def name(self) -> str: ...

    def load(self) -> None: ...

    def answer(self, question: str, text: str) -> Answer: ...

    def choose(self, prompt: str, options: Sequence[str]) -> list[float]:
        """A score for each option, on a logarithmic scale. The options must differ in their first word."""
        ...

    def generate(self, prompt: str) -> str: ...
