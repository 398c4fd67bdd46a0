"""Turns the scores of a window's words into values, each with its subject and the signals of how sure it is."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from capta.claims import Span
from capta.extract.trained.subjects import NO_HEADING, Mentions, Subject
from capta.models.engine import Floats, sigmoid, softmax
from capta.models.reader import NAME, VALUE, Heads, Input, Piece
from capta.models.reader.inputs import Part, Shape
from capta.profiles.calibration import JOINT, UNSURE_NOTES, probability_of
from capta.profiles.reader import ReaderInfo

_PLAUSIBLE = 0.3  # a value with its subject that is less likely than this is not a reading of the text at all
_JOINED = 0.3  # a neighbour joins a value if that is at least this share as likely as the value's likeliest word
_SURE = 0.9  # of a modality, role or qualifier
_LIMIT = 8.0  # of a logit; beyond it, surer says no more


@dataclass(frozen=True, eq=False)
class Finding:
    property: str
    sentence: Piece
    span: Span  # in the sentence
    subject: Subject | None  # None if no name in the window is likely to be its subject's
    answers: dict[str, str]  # its modality, and any role, qualifier or term
    signals: dict[str, float]
    links: Floats  # the log odds that it is of one event with each of the findings before it
    probability: float  # that the words are a value of the slot
    sureness: dict[str, float]  # the probability of each of the answers
    holders: list[Subject]  # in a debate: those who may hold it, the likeliest first


Questions = Mapping[str, Mapping[str, Collection[str]]]  # by slot: the questions to ask, and their possible answers


def joins_in(heads: Heads) -> Floats:
    """Returns the probability that each word and the next are of one value, and of one name."""
    joined, piece = sigmoid(heads.joins), heads.input.piece
    joined[piece[:-1] != piece[1:]] = 0
    return joined


def findings(heads: Heads, info: ReaderInfo, columns: Mapping[str, int], questions: Questions) -> list[Finding]:
    """Returns the values of the slots in `questions`, in the order of the text. `columns` says where `heads` scores
    each slot."""
    given, joined = heads.input, joins_in(heads)
    inside = sigmoid(heads.slots) * _may_be_in_a_value(given)[:, None]
    best = inside.max(0).tolist()
    likely = (prop for prop, column in columns.items() if best[column] >= _PLAUSIBLE and prop in questions)
    found = [(words, prop) for prop in likely for words in _values(inside[:, columns[prop]], joined[:, VALUE])]
    found = [(words, prop) for words, prop in found if (given.shape[words] != Shape.MARK).any()]
    if not (found := sorted(found, key=lambda pair: pair[0].start)):
        return []
    values = [words for words, _ in found]
    subjects = _shares(heads.subjects(values, [columns[prop] for _, prop in found]))
    holders = _shares(heads.holders(values)) if info.has_holders else None
    choices, links, mentions = heads.choices(values), heads.links(values), Mentions(given, joined[:, NAME])
    results = []
    for row, (words, prop) in enumerate(found):
        column = columns[prop]
        subject, probability = next(iter(mentions.ranked(subjects[row])), None), float(inside[words, column].mean())
        answers, sureness = _answers(choices[row], info, questions[prop])
        joint = probability * (subject.probability if subject else 0)
        joint *= 1 if info.has_holders else sureness.get("term", 1)  # a holder counts, though the verdict is unclear
        subject = subject if joint >= _PLAUSIBLE else None
        signals = _of_value(heads, words, column) | (_of_subject(heads, subject) if subject else {})
        signals |= {question: logit(sure) / 4 for question, sure in (sureness | {JOINT: joint}).items()}
        signals[UNSURE_NOTES] = any(sure < _SURE for question, sure in sureness.items() if question != "term")
        sentence, span = given.pieces[given.piece[words.start]], given.span_of(words)
        named = [] if holders is None else mentions.ranked(holders[row])
        scores = signals, links[:row, row], probability, sureness
        results.append(Finding(prop, sentence, span, subject, answers, *scores, named))
    return results


def _shares(pointers: Floats) -> Floats:
    """Returns each word's probability, given that pointing at no word scores 0."""
    return softmax(np.pad(pointers, ((0, 0), (0, 1))))[:, :-1]


def _may_be_in_a_value(given: Input) -> NDArray[np.bool_]:
    """Marks the body's words, except a full stop that is one token with the year before it, and so looks the same."""
    is_last = np.append(given.piece[:-1] != given.piece[1:], True)
    is_glued = (np.roll(given.shape, 1) == Shape.NUMBER) & (np.roll(given.last_token, 1) == given.first_token)
    return np.asarray((given.part == Part.BODY) & ~(is_last & is_glued & (given.shape == Shape.MARK)))


def _values(inside: Floats, joined: Floats) -> Iterator[range]:
    """Grows a value from each likely word, the likeliest first. `joined` is for each word and the next."""
    free = inside.copy()
    while free[seed := int(free.argmax())] >= _PLAUSIBLE:
        start, stop = seed, seed + 1
        least = _JOINED * free[seed]
        while start and joined[start - 1] * free[start - 1] >= least:
            start -= 1
        while stop < len(free) and joined[stop - 1] * free[stop] >= least:
            stop += 1
        free[start:stop] = 0
        yield range(start, stop)


def _answers(
    scores: Floats, info: ReaderInfo, questions: Mapping[str, Collection[str]]
) -> tuple[dict[str, str], dict[str, float]]:
    """Returns the likeliest answer to each question, and its probability."""
    answers, sureness = {}, {}
    for question, allowed in questions.items():
        columns = [at for at, (asked, _) in enumerate(info.choices) if asked == question]
        if any(fits := [info.choices[at][1] in allowed for at in columns]):
            probabilities = softmax(scores[columns]) * fits
            answers[question] = info.choices[columns[probabilities.argmax()]][1]
            sureness[question] = float(probabilities.max())
    return answers, sureness


def _of_value(heads: Heads, words: range, column: int) -> dict[str, float]:
    scores = heads.slots[words.start : words.stop]
    beside = [at for at in (words.start - 1, words.stop) if 0 <= at < len(heads.slots)]
    logits = {
        "value": scores[:, column].mean(),
        "weakest_word": scores[:, column].min(),
        "next_word": heads.slots[beside, column].max(initial=-_LIMIT),
        "other_slot": np.delete(scores.mean(0), column).max(initial=-_LIMIT),
        "edges": _edges(heads, words, VALUE),
    }
    return {name: float(np.clip(logit, -_LIMIT, _LIMIT)) / 4 for name, logit in logits.items()}


def _of_subject(heads: Heads, subject: Subject) -> dict[str, float]:
    return {
        "subject": logit(subject.probability) / 4,
        "subject_edges": (_LIMIT if subject.is_whole else _edges(heads, subject.words, NAME)) / 4,
        "subject_in_heading": subject.heading != NO_HEADING,
        "subject_in_text": bool(heads.input.part[subject.words.start] == Part.BODY),
    }


def _edges(heads: Heads, words: range, sort: int) -> float:
    """Returns the log odds of the least sure step in cutting these words out: that they end, or that they go on."""
    piece, joins = heads.input.piece, heads.joins[:, sort]
    ends = [at for at in (words.start - 1, words.stop - 1) if 0 <= at < len(joins) and piece[at] == piece[at + 1]]
    return float(np.concatenate([joins[words.start : words.stop - 1], -joins[ends]]).min(initial=_LIMIT))


def stored(signals: Mapping[str, float]) -> dict[str, float]:
    """Returns signals as a claim keeps them: rounded, and without those that are 0."""
    return {name: round(float(signal), 3) for name, signal in signals.items() if signal}


def logit(probability: float) -> float:
    probability = min(max(probability, probability_of(-_LIMIT)), probability_of(_LIMIT))
    return log(probability / (1 - probability))
