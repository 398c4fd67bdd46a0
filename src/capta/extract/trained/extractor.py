"""Reads a document with the profile's trained reader, and asks for the slots that the reader does not know."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from capta.claims import Claim, Document, Passage
from capta.extract.modality import ModalityFinder
from capta.extract.relations import RelationExtractor
from capta.extract.tasks import Result, Spread, Task, extractor_name
from capta.extract.trained.claims import ClaimMaker
from capta.extract.trained.scanner import Scanner
from capta.extract.trained.subjects import Names
from capta.extract.trained.values import Values
from capta.extract.trained.windows import Run, runs
from capta.models import Engine
from capta.profiles import Profile
from capta.profiles.calibration import ASKED
from capta.profiles.reader import VERSION, Reader

NO_SUBJECT = "without a named subject (give --subject, or put its name in a heading above the text)"
_NOT_ASKED = "only for the slots that the reader knows, since the others are asked for in English alone"


class TrainedExtractor:
    def __init__(self, profile: Profile, reader: Reader, engine: Engine) -> None:
        self.profile, self.reader, self.engine = profile, reader, engine
        self.scanner = Scanner(profile, reader, engine)
        self.languages = tuple(reader.info.languages) if self.scanner.questions else engine.languages
        unknown = [prop for prop in profile.asked if prop not in self.scanner.questions]
        self.asker = RelationExtractor(profile.replaced(focus=unknown), engine) if unknown else None
        self.name = extractor_name(profile, f"{reader.name}+{engine.name}" if unknown else reader.name, VERSION)
        self.values, self.modalities = Values(profile), ModalityFinder(profile.wording)

    def load(self) -> None:
        self.scanner.load()
        if self.asker:
            self.asker.load()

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
        for heads, found in self.scanner.scan(run):
            claims += maker.claims(found, heads.input, run)
            likely = (finding for finding in found if finding.signals["value"] > 0)
            unowned.update(run.passage_at(finding.sentence.start).number for finding in likely if not finding.subject)
        own: dict[int, list[Claim]] = {passage.number: [] for passage in run.passages}
        for claim in _with_patterns(claims):
            own[claim.passage].append(claim)
        return {number: Result(own[number], NO_SUBJECT if number in unowned else None) for number in own}


def _with_patterns(claims: list[Claim]) -> list[Claim]:
    read = {(claim.span, claim.pattern) for claim in claims}
    patterns = {span: tuple(sorted({pattern for other, pattern in read if other.overlaps(span)})) for span, _ in read}
    return [replace(claim, patterns_in_quote=patterns[claim.span]) for claim in claims]
