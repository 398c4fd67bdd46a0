"""Reads a document with the profile's trained reader, and asks for the slots that the reader does not know."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, get_args

from capta.claims import AgentRole, Claim, Document, Mention, Modality, Passage, Qualifier, SlotName, digest
from capta.extract.relations import RelationExtractor
from capta.extract.tasks import Result, Spread, Task, extractor_name
from capta.extract.trained.events import joined
from capta.extract.trained.findings import Finding, findings
from capta.extract.trained.subjects import Names
from capta.extract.trained.values import Values
from capta.extract.trained.windows import Run, runs
from capta.models import Engine
from capta.models.reader import ReaderModel, Window
from capta.models.reader.inputs import Part
from capta.profiles import Profile
from capta.profiles.calibration import ASKED, JOINT, ROMANISED
from capta.profiles.reader import VERSION, Reader
from capta.text.languages import DEVANAGARI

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
        self.values = Values(profile)

    def load(self) -> None:
        if self.questions:
            self._model()
        if self.asker:
            self.asker.load()

    def _model(self) -> ReaderModel:
        return self.engine.reader(self.reader.info.base, self.reader.weights, self.reader.info.layout)

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        asking = self.asker.tasks(document, source, reading, spread) if self.asker else ()
        asked, names = {task.passage.number: task for task in asking}, Names(document)
        opening = None  # the passage with which the text begins, which later windows are shown
        for run in runs(document):
            opening = run.passages[0].number if opening is None else opening
            read = cache(partial(self._read, run, names, opening, source, reading))
            for passage in run.passages:
                finish = partial(self._finish, read, passage, asked.get(passage.number))
                yield Task(passage, finish, with_passage=run.passages[0].number)

    def _finish(self, read: Callable[[], dict[int, Result]], passage: Passage, asked: Task | None) -> Result:
        result = read()[passage.number]
        if not asked:
            return result
        if passage.language not in self.engine.languages:
            return result._replace(reason=result.reason or _NOT_ASKED)
        more = [
            replace(claim, extractor=self.name, signals=claim.signals | {ASKED: 1}) for claim in asked.read().claims
        ]
        return result._replace(claims=_with_patterns([*result.claims, *more]))

    def _read(self, run: Run, names: Names, opening: int, source: str, reading: str) -> dict[int, Result]:
        claims, unowned = defaultdict[int, list[Claim]](list), set[int]()
        windows = run.windows if self.questions else []
        starts = [passage.span.start for passage in run.passages]
        for heads in (heads for window in windows for heads in self._model().read(window)):
            drafts = []
            for index, finding in enumerate(findings(heads, self.reader.info, self.questions)):
                passage = run.passages[bisect_right(starts, finding.sentence.start) - 1]
                if finding.subject:
                    made = self._claims(
                        finding, names.of(finding.subject, heads.input.window), passage, source, reading
                    )
                    is_from_afar = heads.input.part[finding.subject.words.start] == Part.OPENING
                    named_in = opening if is_from_afar and not finding.subject.is_whole else None
                    drafts += [(index, finding, replace(claim, named_in=named_in)) for claim in made]
                elif finding.signals["value"] > 0:
                    unowned.add(passage.number)
            for claim in _with_topic(joined(_once(drafts), self.profile), heads.input.window):
                claims[claim.passage].append(claim)
        return {
            number: Result(_with_patterns(claims[number]), NO_SUBJECT if number in unowned else None)
            for number in (passage.number for passage in run.passages)
        }

    def _claims(self, finding: Finding, name: str, passage: Passage, source: str, reading: str) -> Iterator[Claim]:
        sentence = finding.sentence
        subject = self.profile.recognised(Mention(name, self.profile.pattern_of(finding.property).subject))
        notes: dict[str, Any] = {asked: answer or None for asked, answer in finding.answers.items() if asked != "term"}
        signals = {sort: round(float(signal), 3) for sort, signal in finding.signals.items() if signal}
        if passage.language != "en":  # most of the labels are English, so other languages are read less well
            signals |= {"not_english": 1, f"in_{passage.language}": 1}
        if passage.language in ("ne", "hi") and not DEVANAGARI.search(sentence.text):
            signals[ROMANISED] = 1
        for value in self.values.of(finding, passage.language):
            yield Claim(
                source,
                reading,
                passage.number,
                digest(reading, sentence.span, finding.property, finding.span, value.key),
                *SlotName.of(finding.property),
                subject=subject,
                value=value,
                quote=sentence.text,
                span=sentence.span,
                extractor=self.name,
                engine=self.reader.name,
                signals=signals,
                **notes,
            )


def _once(drafts: list[tuple[int, Finding, Claim]]) -> list[tuple[int, Finding, Claim]]:
    """Keeps the surest of the claims that a sentence makes twice, as they would share an id."""
    surest = {draft[2].id: draft for draft in sorted(drafts, key=lambda draft: draft[1].signals[JOINT])}
    return [draft for draft in drafts if surest[draft[2].id] is draft]


def _with_topic(claims: list[Claim], window: Window) -> list[Claim]:
    """Notes what the window is about: its commonest subject, preferring one that a heading names."""
    counts = Counter(claim.subject.name for claim in claims if claim.named_in is None)
    headings = "\n".join(window.headings)
    topic = max(counts, key=lambda name: (name in headings, counts[name]), default=None)
    return [replace(claim, topic=topic) for claim in claims]


def _with_patterns(claims: list[Claim]) -> list[Claim]:
    patterns = defaultdict(set)
    for claim in claims:
        patterns[claim.span].add(claim.pattern)
    return [replace(claim, patterns_in_quote=tuple(sorted(patterns[claim.span]))) for claim in claims]
