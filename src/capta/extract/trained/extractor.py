"""Reads a document with the profile's trained reader, and asks for the slots that the reader does not know."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import get_args

from capta.claims import AgentRole, Claim, Document, Modality, Passage, Qualifier
from capta.extract.modality import ModalityFinder
from capta.extract.relations import RelationExtractor
from capta.extract.tasks import Result, Spread, Task, extractor_name
from capta.extract.trained.claims import ClaimMaker
from capta.extract.trained.findings import findings
from capta.extract.trained.subjects import Names
from capta.extract.trained.values import Values
from capta.extract.trained.windows import Run, runs
from capta.models import Engine
from capta.models.reader import ReaderModel
from capta.profiles import Profile
from capta.profiles.calibration import ASKED
from capta.profiles.reader import VERSION, Reader

NO_SUBJECT = "without a named subject (give --subject, or put its name in a heading above the text)"
_NOT_ASKED = "only for the slots that the reader knows, since the others are asked for in English alone"


def questions_for(prop: str, profile: Profile) -> dict[str, list[str]]:
    """Returns what the reader is asked about each value of a slot, with the possible answers."""
    slot, questions = profile.slots[prop], {"modality": list(get_args(Modality))}
    if profile.takes_agents(slot):
        questions |= {"role": ["", *get_args(AgentRole)], "qualifier": ["", *get_args(Qualifier)]}
    vocabulary = profile.vocabularies.get(slot.vocabulary or "")
    return questions | ({"term": list(vocabulary.terms)} if vocabulary and not vocabulary.open else {})


class TrainedExtractor:
    def __init__(self, profile: Profile, reader: Reader, engine: Engine) -> None:
        self.profile, self.reader, self.engine = profile, reader, engine
        self.questions = {prop: questions_for(prop, profile) for prop in profile.asked if prop in profile.trained}
        for questions in self.questions.values():
            # It would take a term that it never learnt for one of the others, so only the listed wordings count.
            if not {("term", term) for term in questions.get("term", [])}.issubset(reader.info.choices):
                del questions["term"]
        self.languages = tuple(reader.info.languages) if self.questions else engine.languages
        unknown = [prop for prop in profile.asked if prop not in self.questions]
        self.asker = RelationExtractor(profile.replaced(focus=unknown), engine) if unknown else None
        self.name = extractor_name(profile, f"{reader.name}+{engine.name}" if unknown else reader.name, VERSION)
        self.values, self.modalities = Values(profile), ModalityFinder(profile.wording)

    def load(self) -> None:
        if self.questions:
            self._model()
        if self.asker:
            self.asker.load()

    def _model(self) -> ReaderModel:
        return self.engine.reader(self.reader.info.base, self.reader.weights, self.reader.info.layout)

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        asking = self.asker.tasks(document, source, reading, spread) if self.asker else ()
        asked, cut = {task.passage.number: task for task in asking}, list(runs(document))
        opening, names = cut[0].passages[0].number if cut else 0, Names(document)
        maker = ClaimMaker(
            self.profile, self.values, names, self.modalities, opening, source, reading, self.name, self.reader.name
        )
        for run in cut:
            read = cache(partial(self._read, run, maker))
            for passage in run.passages:
                finish = partial(self._finish, read, passage, asked.get(passage.number))
                yield Task(passage, finish, with_passage=run.passages[0].number)

    def _finish(self, read: Callable[[], dict[int, Result]], passage: Passage, asked: Task | None) -> Result:
        result = read()[passage.number]
        if not asked:
            return result
        if passage.language not in self.engine.languages:
            return result._replace(reason=result.reason or _NOT_ASKED)
        return result._replace(claims=_with_patterns([*result.claims, *map(self._as_asked, asked.read().claims)]))

    def _as_asked(self, claim: Claim) -> Claim:
        kind = self.profile.as_filler(claim.value.kind, self.profile.slots[claim.property])
        value = self.profile.recognised(replace(claim.value, kind=kind))
        return replace(claim, value=value, extractor=self.name, signals=claim.signals | {ASKED: 1})

    def _read(self, run: Run, maker: ClaimMaker) -> dict[int, Result]:
        claims, unowned = list[Claim](), set[int]()
        windows = map(self._model().read, run.windows) if self.questions and run.windows else ()
        for heads in chain.from_iterable(windows):
            found = findings(heads, self.reader.info, self.questions)
            claims += maker.claims(found, heads.input, run)
            likely = (finding for finding in found if finding.signals["value"] > 0)
            unowned.update(run.passage_at(finding.sentence.start).number for finding in likely if not finding.subject)
        own: dict[int, list[Claim]] = {passage.number: [] for passage in run.passages}
        for claim in _with_patterns(claims):
            own[claim.passage].append(claim)
        return {number: Result(own[number], NO_SUBJECT if number in unowned else None) for number in own}


def _with_patterns(claims: list[Claim]) -> list[Claim]:
    patterns = defaultdict(set)
    for claim in claims:
        patterns[claim.span].add(claim.pattern)
    return [replace(claim, patterns_in_quote=tuple(sorted(patterns[claim.span]))) for claim in claims]
