"""Works out what the heads should say of each word of a window."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from capta.claims import SlotName, Span
from capta.extract.names import occurrences
from capta.extract.trained.subjects import NO_HEADING, repeated_headings
from capta.models.reader import NAME, VALUE, Input
from capta.models.reader.inputs import Integers, Part
from capta.profiles.reader import ReaderInfo
from capta.train.examples import Example, Value

UNKNOWN = -1  # a target from which nothing is learnt
Marks = NDArray[np.int8 | np.float32]  # each is 1, 0 or UNKNOWN; that of a remembered slot is a probability


@dataclass(frozen=True)
class Targets:
    input: Input
    values: list[range]  # the words of each value, in the order of the text
    columns: list[int]  # the slot of each value
    slots: Marks  # by word and slot
    joins: Marks  # by pair of neighbouring words
    choices: Marks  # by value and answer
    subjects: Marks  # by value and word
    links: Marks  # by pair of values
    holders: Marks  # by value and word


def targets_of(given: Input, example: Example, info: ReaderInfo) -> Targets:
    names = given.window.questions or list(info.slots)
    called = example.questions if info.is_general else {prop: prop for prop in info.slots}
    count, columns = len(given.part), {prop: names.index(name) for prop, name in called.items() if name in names}
    found = sorted(_values_in(given, example.values, columns), key=lambda pair: pair[0].start)
    remembered = np.full((count, len(names)), UNKNOWN, dtype=np.float32)
    for prop, probabilities in (example.remembered(given) if example.remembered else {}).items():
        remembered[:, columns[prop]] = np.where(given.part == Part.BODY, probabilities, UNKNOWN)
    slots = remembered.copy()
    complete = example.slots - {label.property for label in example.lost}
    slots[np.ix_(given.part == Part.BODY, [column for prop, column in columns.items() if prop in complete])] = 0
    for words, value in _values_in(given, example.rejected, columns):
        slots[words.start : words.stop, columns[value.property]] = 0
    for words, value in sorted(found, key=lambda pair: not pair[1].optional):
        place = slice(words.start, words.stop), columns[value.property]
        slots[place] = remembered[place] if value.optional else 1
    repeated = repeated_headings(given)
    everyone = {own for value in example.values for own in (value.subject, value.holder)}
    mentions = {own: _mentions(given, own) for own in everyone}
    joins = np.full((max(count - 1, 0), 2), UNKNOWN, dtype=np.int8)
    joins[:, VALUE] = _joins(count, [words for words, _ in found])
    joins[:, NAME] = _joins(count, [words for named in mentions.values() for words in named])
    # Words that only may be a value say too little of their subject, unless they are known to be of an event.
    found = [(words, value) for words, value in found if value.event or not value.optional]
    choices = [
        [
            answer == value.answers[question] if question in value.answers else UNKNOWN
            for question, answer in info.choices
        ]
        for _, value in found
    ]
    holders = np.zeros((len(found), count), dtype=np.int8)
    for row, (_, value) in enumerate(found):
        holders[row, [at for words in mentions[value.holder] for at in words]] = 1
    mentions[()] = [range(count)]  # a label without a subject says only that some word names it
    return Targets(
        given,
        [words for words, _ in found],
        [columns[value.property] for _, value in found],
        slots,
        joins,
        np.array(choices, dtype=np.int8),
        np.array([_subject(given, words, mentions[value.subject], repeated) for words, value in found], dtype=np.int8),
        _links([value for _, value in found]),
        holders,
    )


def _values_in(given: Input, values: Sequence[Value], slots: Container[str]) -> list[tuple[range, Value]]:
    found = []
    for index, piece in list(enumerate(given.pieces))[-len(given.window.body) :]:
        for value in (value for value in values if value.span.overlaps(piece.span) and value.property in slots):
            words = given.words_in(index, Span(value.span.start - piece.start, value.span.end - piece.start))
            found += [(range(words[0], words[-1] + 1), value)] if len(words) else []
    return found


def _mentions(given: Input, names: tuple[str, ...]) -> list[range]:
    return [
        range(words[0], words[-1] + 1)
        for index, piece in enumerate(given.pieces)
        for name in names
        for span in occurrences(name, piece.text, whole_words=True)
        if len(words := given.words_in(index, span))
    ]


def _joins(count: int, spans: list[range]) -> Marks:
    joins = np.full(max(count - 1, 0), UNKNOWN, dtype=np.int8)
    for words in spans:
        joins[max(words.start - 1, 0) : words.stop] = 0
    for words in spans:  # where spans nest, the longer counts
        joins[words.start : words.stop - 1] = 1
    return joins


def _subject(given: Input, value: range, mentions: list[range], repeated: Integers) -> Marks:
    """Marks the words that name a value's subject. A heading is preferred, so that the subject keeps one name.

    If the value's sentence repeats the heading, those words are marked instead. The reader thus learns to point at
    a name in the sentence, and does not take a near namesake there for the heading."""
    here = [words for words in mentions if given.piece[words.start] == given.piece[value.start]]
    here = [
        words for words in here if not {*words} <= {*value} and (repeated[words.start : words.stop] != NO_HEADING).all()
    ]
    in_headings = [words for words in mentions if given.part[words.start] == Part.HEADING]
    marks = np.zeros(len(given.part), dtype=np.int8)
    for words in (in_headings and here) or in_headings or mentions:
        marks[words.start : words.stop] = 1
    marks[value.start : value.stop] = 0
    return marks


def _links(values: list[Value]) -> Marks:
    links = np.full((len(values), len(values)), UNKNOWN, dtype=np.int8)
    kinds = [(value.subject, SlotName.of(value.property).pattern) for value in values]
    for row, earlier in enumerate(values):
        for column, later in enumerate(values[row + 1 :], start=row + 1):
            if earlier.event and later.event and kinds[row] == kinds[column]:
                links[row, column] = earlier.event == later.event
    return links
