"""Scores a window's words from the encoder's vectors. It uses only what NumPy and torch share, so that reading and
training run the same code. Every score is a logit."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from capta.models.reader.inputs import MAX_HEADINGS, Input, Integers, Part, Shape

Array = Any  # of NumPy or of torch
VALUE, NAME = 0, 1  # the columns of `Heads.joins`
_HIDDEN, _POINTER, _LINK, _MATCH = 512, 96, 48, 256
_QUESTION = 24  # the most tokens of a question that its vector is made of
_DISTANCES = np.array([-64, -32, -16, -8, -4, 0, 4, 8, 16, 32, 64, 128])
_SENTENCES_APART = 3
_POSITIONS = MAX_HEADINGS + 2 + 2 * (len(_DISTANCES) + 1)
_IMPOSSIBLE = -1e4


def head_shapes(width: int, slots: int | None, choices: int, has_holders: bool) -> dict[str, tuple[int, ...]]:
    """Returns the shape of each of the heads' weights, for an encoder whose vectors have this `width`. A general reader
    has no number of `slots`: it scores a word once as a value of any slot, and adds its match with each question."""
    outputs = {"slots": slots or 1, "left": 2, "right": 2, "choices": choices, "query": _POINTER, "key": _POINTER + 1}
    layers = {"hidden": (width, _HIDDEN)} | {name: (_HIDDEN, size) for name, size in outputs.items()}
    layers |= {"earlier": (_HIDDEN, _LINK), "later": (_HIDDEN, _LINK)}
    tables = {
        "part": (len(Part), _HIDDEN),
        "shape": (len(Shape), _HIDDEN),
        "position": (_POSITIONS,),
        "gap": (_SENTENCES_APART * (len(_DISTANCES) + 1),),
    }
    if slots is None:
        layers |= {"question": (width, _HIDDEN), "question.query": (_HIDDEN, _POINTER)}
        layers |= dict.fromkeys(("offered", "wanted"), (_HIDDEN, _MATCH)) | {"alike": (width, _MATCH)}
    if has_holders:
        layers |= {f"holder.{name}": layers[name] for name in ("query", "key")}
        tables["holder.position"] = tables["position"]
    return {**layers, **{f"{name}.bias": shape[1:] for name, shape in layers.items()}, **tables}


class Heads:
    def __init__(self, weights: Mapping[str, Array], given: Input, vectors: Array) -> None:
        self.weights, self.input = weights, given
        # A few of the encoder's dimensions are huge, and would drown the rest.
        words = ((vectors[given.first_token] + vectors[given.last_token]) / 2).clip(-3, 3)
        hidden = self._linear("hidden", words) + weights["part"][given.part] + weights["shape"][given.shape]
        self.hidden = hidden.clip(min=0)
        self.slots = self._linear("slots", self.hidden)  # that each word is in a value of each slot
        if given.questions:
            tokens = np.array([np.resize(question, _QUESTION) for question in given.questions])
            common = words.mean(0)  # most of each vector, and of no use in telling questions apart
            questions = vectors[tokens].mean(1).clip(-3, 3) - common
            self.asked = self._linear("question", questions).clip(min=0)
            # One layer is shared, so that words which the encoder finds alike match from the start of the training.
            offered = self._linear("offered", self.hidden) + self._linear("alike", words - common)
            wanted = self._linear("wanted", self.asked) + self._linear("alike", questions)
            self.slots = self.slots + offered @ wanted.T / _MATCH**0.25
        # That each word and the next belong together, given that one of them is in a value, or in a subject's name.
        self.joins = self._linear("left", self.hidden[:-1]) + self._linear("right", self.hidden[1:])

    def choices(self, values: Sequence[range]) -> Array:
        """Scores each value's possible modalities, roles, qualifiers and terms. A value is a range of words."""
        return self._linear("choices", self._vectors(values))

    def subjects(self, values: Sequence[range], columns: list[int]) -> Array:
        """Scores each word as a part of the name of each value's subject. That no word names it scores 0. `columns`
        has each value's slot."""
        of_slots = self._linear("question.query", self.asked[columns]) if self.input.questions else 0
        scores = self._pointer("", values, of_slots)
        for row, value in enumerate(values):
            scores[row, value.start : value.stop] = _IMPOSSIBLE
        return scores

    def holders(self, values: Sequence[range]) -> Array:
        """Scores each word as a part of the name of whoever holds each value, in a debate."""
        return self._pointer("holder.", values)

    def links(self, values: Sequence[range]) -> Array:
        """Scores each value (a row) and each later one (a column) as being of one event, if they share a pattern."""
        vectors, starts = self._vectors(values), np.array([value.start for value in values])
        sentences = self.input.piece[starts]
        apart = np.abs(sentences - sentences[:, None]).clip(max=_SENTENCES_APART - 1)
        gaps = apart * (len(_DISTANCES) + 1) + np.digitize(starts - starts[:, None], _DISTANCES)
        scores = self._linear("earlier", vectors) @ self._linear("later", vectors).T / _LINK**0.5
        return scores + self.weights["gap"][gaps]

    def _pointer(self, head: str, values: Sequence[range], of_slots: Array = 0) -> Array:
        keys, queries = self._linear(f"{head}key", self.hidden), self._linear(f"{head}query", self._vectors(values))
        scores = (queries + of_slots) @ keys[:, 1:].T / _POINTER**0.5 + keys[:, 0]
        return scores + self.weights[f"{head}position"][np.stack([self._positions(value) for value in values])]

    def _linear(self, name: str, vectors: Array) -> Array:
        return vectors @ self.weights[name] + self.weights[f"{name}.bias"]

    def _vectors(self, values: Sequence[range]) -> Array:
        first, middle, last = np.array([(value[0], value[len(value) // 2], value[-1]) for value in values]).T.copy()
        return (self.hidden[first] + self.hidden[middle] + self.hidden[last]) / 3

    def _positions(self, value: range) -> Integers:
        """Numbers where each word stands as seen from a value: in which heading, or how far away in which sentence."""
        given = self.input
        heading = np.where(given.piece == 0, 0, len(given.window.headings) - given.piece).clip(max=MAX_HEADINGS)
        distance = np.digitize(value.start - np.arange(len(given.piece)), _DISTANCES)
        in_text = MAX_HEADINGS + 2 + 2 * distance + (given.piece == given.piece[value.start])
        return np.select([given.part == Part.HEADING, given.part == Part.OPENING], [heading, MAX_HEADINGS + 1], in_text)
