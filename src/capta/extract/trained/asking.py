"""Prepares the slots' questions for the general reader, and sorts out its answers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from capta.claims import Claim
from capta.extract.trained.windows import start_of
from capta.profiles import Profile
from capta.profiles.calibration import ASKED, JOINT
from capta.text.folding import fold
from capta.text.phrases import Phrases

QUESTIONS = 20  # the most that a window is given; it is read again for the others
_LONGEST = 70  # characters
_LEARNT = 2  # added to the odds of a likely value of a slot that was trained on, against slots that are only asked
_FRAME = re.compile(r"^What (?:(?:is|are|was|were) the )?|\?$")


class Round(NamedTuple):
    """Holds what one reading of a window is asked, and in which column each slot is then scored."""

    questions: tuple[str, ...]
    columns: dict[str, int]


def shortened(question: str) -> str:
    """Drops the words that most questions have, since each costs as much time as a word of the text."""
    return start_of(_FRAME.sub("", " ".join(fold(question).text.split())), _LONGEST)


def asked_as(profile: Profile) -> dict[str, str]:
    """Returns each slot's question as the reader is given it."""
    return {prop: shortened(slot.question or prop) for prop, slot in profile.slots.items()}


def rounds(profile: Profile) -> Iterator[Round]:
    """Divides the questions evenly among the fewest readings. An answer depends a little on the other questions, so
    the slots that the profile's reader has learnt, and was measured on, are read apart from the others."""
    asked = asked_as(profile)
    for is_trained in (True, False):
        own = {prop: question for prop, question in asked.items() if (prop in profile.trained) == is_trained}
        distinct = list(dict.fromkeys(own.values()))
        count = ceil(len(distinct) / QUESTIONS)
        for number in range(count):
            given = tuple(distinct[number * len(distinct) // count : (number + 1) * len(distinct) // count])
            yield Round(given, {prop: given.index(question) for prop, question in own.items() if question in given})


class Answers:
    """Applies what the profile knows and a question does not say: its cues, and the kinds of its subjects."""

    def __init__(self, profile: Profile) -> None:
        self.profile, self.questions = profile, asked_as(profile)
        untrained = (prop for prop in profile.slots if profile.selective and prop not in profile.trained)
        self.cues = {prop: Phrases.of(cues) for prop in untrained if (cues := profile.cues(prop))}

    def sorted_out(self, claims: list[Claim]) -> list[Claim]:
        claims = _with_rivalry([claim for claim in claims if self._is_cued(claim)])
        # A town that something stands in is no building, whichever slots it has.
        likely = [claim for claim in sorted(claims, key=_odds) if _odds(claim) > 0]
        titled = {claim.subject.key for claim in claims if claim.signals.get("subject_in_heading")}
        kinds = {value.key: value.kind for value in (claim.value for claim in likely) if value.key not in titled}
        votes = Counter((claim.subject.key, claim.pattern) for claim in likely)

        def fit(claim: Claim) -> tuple[bool, int]:
            return claim.subject.kind == kinds.get(claim.subject.key), votes[claim.subject.key, claim.pattern]

        # Classes share the properties that they inherit, so one answer may come as a claim of each.
        best: dict[object, Claim] = {}
        for claim in sorted(claims, key=fit, reverse=True):
            best.setdefault((claim.span, self.questions[claim.property], claim.subject.key, claim.value.key), claim)
        return [
            replace(claim, subject=replace(claim.subject, kind=kinds.get(claim.subject.key) or claim.subject.kind))
            for claim in sorted(best.values(), key=lambda claim: claim.span)
        ]

    def _is_cued(self, claim: Claim) -> bool:
        return claim.property not in self.cues or self.cues[claim.property].occur_in(fold(claim.quote).text)


def _with_rivalry(claims: list[Claim]) -> list[Claim]:
    """Lowers a claim's odds by as much as its value answers another question better. Words seldom fill two slots."""

    def strength(claim: Claim) -> float:
        return _odds(claim) + _LEARNT * (ASKED not in claim.signals and _odds(claim) > 0)

    def lowered(claim: Claim) -> Claim:
        rival = best[claim.span, claim.value.name]
        behind = (strength(rival) if ASKED in claim.signals else _odds(rival)) - _odds(claim)
        return replace(claim, signals=claim.signals | {JOINT: round(_odds(claim) - max(behind, 0), 3)})

    best = {(claim.span, claim.value.name): claim for claim in sorted(claims, key=strength)}
    return list(map(lowered, claims))


def _odds(claim: Claim) -> float:
    return claim.signals.get(JOINT, 0)
