"""Passes a profile's trained reader over the windows of a text."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import get_args

from capta.claims import AgentRole, Modality, Qualifier
from capta.extract.trained.asking import Round, rounds
from capta.extract.trained.findings import Finding, findings
from capta.extract.trained.windows import Run
from capta.models import Engine
from capta.models.reader import Heads, ReaderModel
from capta.profiles import Profile
from capta.profiles.reader import NAMED, VOICE, Reader


def qualities_of(prop: str, profile: Profile) -> list[str]:
    """Returns the slots that say how a verdict or a piece of evidence is judged. They have no words of their own."""
    roles = profile.attribution
    beside = profile.beside(prop) if roles and prop in (roles.stance, roles.grounds) else {}
    return [other for other, slot in beside.items() if slot.single and _terms(other, profile)]


def qualities_in(profile: Profile) -> set[str]:
    return {quality for prop in profile.slots for quality in qualities_of(prop, profile)}


def questions_for(prop: str, profile: Profile) -> dict[str, list[str]]:
    """Returns what the reader is asked about each value of a slot, with the possible answers."""
    questions = {"modality": list(get_args(Modality))}
    if profile.takes_agents(profile.slots[prop]):
        questions |= {"role": ["", *get_args(AgentRole)], "qualifier": ["", *get_args(Qualifier)]}
    if profile.attribution and profile.pattern_of(prop).held:
        questions[VOICE] = ["", NAMED]
    questions |= {quality: ["", *_terms(quality, profile)] for quality in qualities_of(prop, profile)}
    return questions | ({"term": terms} if (terms := _terms(prop, profile)) else {})


def _terms(prop: str, profile: Profile) -> list[str]:
    vocabulary = profile.vocabularies.get(profile.slots[prop].vocabulary or "")
    return list(vocabulary.terms) if vocabulary and not vocabulary.open else []


class Scanner:
    """Reads those of a profile's slots that are asked for, and that the reader can read."""

    def __init__(self, profile: Profile, reader: Reader, engine: Engine) -> None:
        self.reader, self.engine, info = reader, engine, reader.info
        known = profile.asked if info.is_general else profile.trained
        self.questions = {prop: questions_for(prop, profile) for prop in profile.asked if prop in known}
        for questions in self.questions.values():
            # It would take a term that it never learnt for one of the others, so only the listed wordings count.
            is_learnt = {("term", term) for term in questions.get("term", [])}.issubset(info.choices)
            if not is_learnt and VOICE not in questions:  # the words of a verdict are only its holder's name
                del questions["term"]
        every = rounds(profile) if info.is_general else [Round((), {prop: at for at, prop in enumerate(info.slots)})]
        self.rounds = [one for one in every if one.columns.keys() & self.questions.keys()]

    def load(self) -> None:
        if self.rounds:
            self._model()

    def scan(self, run: Run) -> Iterator[tuple[Heads, list[Finding]]]:
        for window, (asked, columns) in product(run.windows, self.rounds):
            for heads in self._model().read(replace(window, questions=asked)):
                yield heads, findings(heads, self.reader.info, columns, self.questions)

    def _model(self) -> ReaderModel:
        return self.engine.reader(self.reader.info.base, self.reader.weights, self.reader.info.layout)
