"""Defines what extraction may ask of an engine."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from capta.settings import Base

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


class Engine(Protocol):
    budget: int  # the most characters in a passage

    def reader(self, base: Base, weights: bytes, layout: str) -> "ReaderModel":
        """Returns a trained reader, and loads it on first use."""
        ...

    def odds_of_yes(self, question: str) -> float:
        """Returns the log odds that the answer to a question in English is "Yes" rather than "No"."""
        ...
