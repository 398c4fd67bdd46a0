"""Reads a document with the profile's reader, and with the general reader for the slots that it does not know."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from capta.claims import Claim, Document, Passage
from capta.extract.tasks import Result, Spread, Task, extractor_name
from capta.extract.trained.asking import Answers
from capta.extract.trained.claims import ClaimMaker
from capta.extract.trained.scanner import Scanner
from capta.extract.trained.subjects import Names
from capta.extract.trained.values import Values
from capta.extract.trained.windows import Run, runs
from capta.models import Engine
from capta.profiles import Profile
from capta.profiles.loader import general_reader
from capta.profiles.reader import VERSION

NO_SUBJECT = "without a named subject (give --subject, or put its name in a heading above the text)"
_NOT_ASKED = "only for the slots that the reader knows, since the others are asked for in English alone"


class TrainedExtractor:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        self.profile, self.values, self.answers = profile, Values(profile), Answers(profile)
        scanners = [own := Scanner(profile, profile.reader, engine)]
        if unknown := [prop for prop in profile.asked if prop not in own.questions]:
            scanners.append(Scanner(profile.replaced(focus=unknown), general_reader(), engine))
        self.scanners = [scanner for scanner in scanners if scanner.questions] or [own]
        self.languages = tuple(self.scanners[0].reader.info.languages)
        self.name = extractor_name(profile, "+".join(scanner.reader.name for scanner in scanners), VERSION)

    def load(self) -> None:
        for scanner in self.scanners:
            scanner.load()

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        cut = list(runs(document))
        opening = cut[0].passages[0].number if cut else 0
        maker = ClaimMaker(self.profile, self.values, Names(document), opening, source, reading, self.name)
        for run in cut:
            read = cache(partial(self._read, run, maker))
            for passage in run.passages:
                yield Task(passage, partial(_result, read, passage), with_passage=run.passages[0].number)

    def _read(self, run: Run, maker: ClaimMaker) -> dict[int, Result]:
        claims, reasons = list[Claim](), dict[int, str]()
        for scanner in self.scanners:
            reader = scanner.reader
            unread = {part.number for part in run.passages if part.language not in (None, *reader.info.languages)}
            read: list[Claim] = []
            for heads, found in scanner.scan(run) if len(unread) < len(run.passages) else ():
                read += maker.claims(found, heads.input, run, reader.name)
                unowned = (finding for finding in found if finding.signals["value"] > 0 and not finding.subject)
                reasons |= {run.passage_at(finding.sentence.start).number: NO_SUBJECT for finding in unowned}
            read = [claim for claim in read if claim.passage not in unread]
            claims += self.answers.sorted_out(read) if reader.info.is_general else read
            reasons = dict.fromkeys(unread, _NOT_ASKED) | reasons
        own: dict[int, list[Claim]] = {passage.number: [] for passage in run.passages}
        for claim in _with_patterns(claims):
            own[claim.passage].append(claim)
        return {number: Result(own[number], reasons.get(number)) for number in own}


def _result(read: Callable[[], dict[int, Result]], passage: Passage) -> Result:
    return read()[passage.number]


def _with_patterns(claims: list[Claim]) -> list[Claim]:
    read = {(claim.span, claim.pattern) for claim in claims}
    patterns = {span: tuple(sorted({pattern for other, pattern in read if other.overlaps(span)})) for span, _ in read}
    return [replace(claim, patterns_in_quote=patterns[claim.span]) for claim in claims]
