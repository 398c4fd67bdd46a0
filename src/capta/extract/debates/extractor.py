"""Reads a debate window by window, and then joins what only the whole document can tell."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from capta.claims import Claim, Document
from capta.errors import InputError
from capta.extract.debates.bibliography import Bibliography
from capta.extract.debates.claims import DebateClaims
from capta.extract.debates.names import FullNames
from capta.extract.debates.opinions import opinions_of
from capta.extract.debates.views import Found, View, views_of
from capta.extract.tasks import Result, Spread, Task, extractor_name
from capta.extract.trained.findings import joins_in
from capta.extract.trained.scanner import Scanner, qualities_in
from capta.extract.trained.subjects import Mentions, Names
from capta.extract.trained.values import Values
from capta.extract.trained.windows import Run, runs
from capta.models import Engine
from capta.models.reader import NAME
from capta.profiles import Profile

PROMPT_VERSION = 3  # raise it with any change of code that changes claims
NO_DEBATE = "with no opinions: no debate on a named item was found in its source"
_UNTRAINED = "only for the slots that the reader knows: teach it the others with `capta train`"
_PLAUSIBLE = 0.25  # a view that is less likely than this is not a reading of the text at all


class _Scanned(NamedTuple):
    found: list[Found]
    names: list[tuple[int, str]]
    failure: str | None = None


class DebateExtractor:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        assert profile.attribution
        self.profile, self.roles, self.reader = profile, profile.attribution, profile.reader
        self.scanner, self.values = Scanner(profile, self.reader, engine), Values(profile)
        self.languages, self.load = tuple(self.reader.info.languages), self.scanner.load
        self.name = extractor_name(profile, self.reader.name, PROMPT_VERSION)
        qualities = qualities_in(profile)
        self._knows_all = not profile.learnable.intersection(profile.asked).difference(profile.trained, qualities)

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        """A holder's sentences are weighed together, so the whole document is read before any passage is done."""
        cut = list(runs(document))
        scanned = spread(self._scanned, cut, 1)
        by_passage: dict[int, list[Claim]] = defaultdict(list)
        for claim in (claims := list(self._claims(scanned, document, source, reading))):
            by_passage[claim.passage].append(claim)
        reason = _UNTRAINED if not self._knows_all else None if any(claim.within for claim in claims) else NO_DEBATE
        for run, (*_, failure) in zip(cut, scanned, strict=True):
            for passage in run.passages:
                own = [] if failure else by_passage[passage.number]
                yield Task(passage, partial(Result, own, failure or reason, failed=bool(failure)))

    def _scanned(self, run: Run) -> _Scanned:
        found, names = list[Found](), list[tuple[int, str]]()
        try:
            for heads, findings in self.scanner.scan(run):
                window = heads.input.window
                found += (Found(finding, window, run.passage_at(finding.sentence.start)) for finding in findings)
                names += Mentions(heads.input, joins_in(heads)[:, NAME]).names()
        except InputError as error:
            return _Scanned([], [], str(error))
        return _Scanned(found, names)

    def _claims(self, scanned: list[_Scanned], document: Document, source: str, reading: str) -> Iterator[Claim]:
        full_names = FullNames(name for run in scanned for name in run.names)
        found = [one for run in scanned for one in run.found]
        views = views_of(found, Names(document), full_names, self.roles.stance)
        by_item: dict[str, list[View]] = defaultdict(list)
        for view in (view for view in views if view.probability >= _PLAUSIBLE):
            by_item[view.item].append(view)
        origin = source, reading, self.name, self.reader.name
        maker = DebateClaims(self.profile, self.roles, self.values, full_names, Bibliography(document), *origin)
        for own in by_item.values():
            held = (view for view in own if self.profile.pattern_of(view.finding.property).held)
            opinions = list(opinions_of(held, self.roles))
            # A debate is always about something, but any other text may be about no item at all.
            if opinions or any(view.finding.answers["modality"] == "alleged" for view in own):
                yield from maker.of_item(own, document)
            yield from (claim for opinion in opinions for claim in maker.of_opinion(opinion))
