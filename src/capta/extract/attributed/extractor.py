"""Joins the steps, and turns their findings into claims."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from capta.claims import Claim, Document, Passage, SlotName, digest
from capta.errors import InputError
from capta.extract.attributed.asking import Asker
from capta.extract.attributed.bibliography import Bibliography
from capta.extract.attributed.evidence import EvidenceFinder
from capta.extract.attributed.fillers import FillerFinder
from capta.extract.attributed.holders import LIKELY, Holder, HolderFinder
from capta.extract.attributed.hypotheses import HypothesisFinder
from capta.extract.attributed.items import Item, ItemFinder
from capta.extract.attributed.metadata import MetadataFinder
from capta.extract.attributed.opinions import Opinion, OpinionFinder
from capta.extract.attributed.sentences import Line, lines_of
from capta.extract.attributed.speakers import Speaker, speakers_of
from capta.extract.attributed.weighing import Finding, Proposal, Scorer
from capta.extract.tasks import Introduce, Result, Spread, Task, extractor_name, one_by_one
from capta.models import Engine
from capta.profiles import Profile
from capta.profiles.calibration import PREMISE

PROMPT_VERSION = 2  # raise it with any change of code that changes claims
NO_DEBATE = "with no opinions: no debate on a named item was found in its source"
_PLAUSIBLE = 0.3  # for a verdict in the source's own voice


@dataclass(frozen=True)
class Origin:
    document: Document
    source: str
    reading: str


class AttributedExtractor:
    def __init__(self, profile: Profile, engine: Engine, introduce: Introduce | None = None) -> None:
        self.profile = profile
        self.engine = engine
        self.introduce = introduce
        self.languages, self.load = engine.languages, engine.load
        self.name = extractor_name(profile, engine.name, PROMPT_VERSION) + (", holders introduced" if introduce else "")
        self.asker, self.scales = Asker(profile, engine), Scorer(profile, engine.name)
        self.items = ItemFinder(self.asker, self.scales)
        self.holders = HolderFinder(self.asker, self.scales)
        self.opinions = OpinionFinder(self.asker, self.scales)
        self.evidence = EvidenceFinder(self.asker, self.scales)

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        """A holder's sentences are weighed together, so the whole document is read before any passage is done."""
        passages = [passage for passage in document.passages if not passage.skipped]
        parsed = spread(partial(self._lines, debated=self.items.is_debated(passages)), passages, 0.35)
        lines = [line for own in parsed if isinstance(own, list) for line in own]
        claims: dict[int, list[Claim]] = defaultdict(list)
        try:
            for claim in self.claims(Origin(document, source, reading), lines, spread):
                claims[claim.passage].append(claim)
        except InputError as error:
            parsed = [error] * len(passages)
        debated = any(self.profile.patterns[claim.pattern].held for own in claims.values() for claim in own)
        for passage, own in zip(passages, parsed, strict=True):
            if isinstance(own, InputError):
                yield Task(passage, partial(Result, [], str(own), failed=True))
            else:
                yield Task(passage, partial(Result, claims[passage.number], None if debated else NO_DEBATE))

    def _lines(self, passage: Passage, debated: bool) -> list[Line] | InputError:
        try:
            lines = lines_of(passage, self.profile, self.engine)
            for line in lines if debated else []:
                self.asker.ask(line)  # now, so that a sentence which cannot be read fails its passage alone
        except InputError as error:
            return error
        return lines

    def claims(self, origin: Origin, lines: list[Line], spread: Spread = one_by_one) -> list[Claim]:
        self.asker.introductions = {}
        items = self.items.find(origin.document, lines) if lines else []
        if not items:
            return []
        speakers = speakers_of(lines, self.profile)
        fillers = FillerFinder(self.asker, lines, speakers)
        debated = self.items.is_debated(lines)
        holders = self.find_holders(lines, speakers, items, spread) if debated else []

        named = (holder.speaker.mention for holder in holders if holder.speaker)
        self.asker.introductions = {
            one.name: said
            for one in named
            if self.introduce and (said := self.introduce(one, origin.source, self.profile.name))
        }

        topics = {line: item for item in items for line in item.lines}
        found = spread(lambda holder: self.opinions.find(holder, topics), holders, 0.2)
        opinions = [
            one for own in found for one in own if one.holder.speaker or one.verdicts[0].probability >= _PLAUSIBLE
        ]
        if not opinions and not self.items.opens_with_one(lines):
            return []  # a debate is always about something, but any other text may be about no item at all

        claims: list[Claim] = []
        metadata, values = MetadataFinder(fillers, self.scales, debated, holders), list[Finding]()
        for item in items:
            proposed = spread(partial(metadata.proposals, item), range(len(item.lines)), 0.2 / len(items))
            values += (own := metadata.values([proposal for some in proposed for proposal in some]))
            occurrence = digest(origin.reading, item.mention.key)
            claims += [self._claim(origin, finding, item, occurrence) for finding in metadata.find(item, own)]

        hypotheses = HypothesisFinder(fillers, self.scales, values, holders)
        bibliography = Bibliography(origin.document)
        held = spread(lambda opinion: list(self._held(origin, opinion, hypotheses, bibliography)), opinions, 0.15)
        return claims + [claim for own in held for claim in own]

    def find_holders(
        self, lines: list[Line], speakers: list[Speaker], items: list[Item], spread: Spread = one_by_one
    ) -> list[Holder]:
        """The named holders, and last the source's own voice."""
        findings = spread(lambda speaker: self.holders.examine(speaker, items[0].mention, len(speakers)), speakers, 0.1)
        holders = [
            self.holders.holder(speaker, finding.probability)
            for speaker, finding in zip(speakers, findings, strict=True)
            if finding.probability >= LIKELY
        ]
        return [*holders, self.holders.source(lines, speakers)]

    def _held(
        self, origin: Origin, opinion: Opinion, hypotheses: HypothesisFinder, bibliography: Bibliography
    ) -> Iterator[Claim]:
        holder, verdict, first = opinion.holder, opinion.verdicts[0], next(iter(opinion.turns))
        occurrence = digest(origin.reading, holder.name, first.line.sentence.span, first.scope)

        def claim(finding: Finding, premise: float = 1, grounds: Finding | None = None) -> Claim:
            own = digest(occurrence, grounds.best.value.key) if grounds else occurrence
            made = self._claim(origin, finding, opinion.item, own)
            return replace(
                made,
                holder=holder.speaker.mention if holder.speaker else None,
                within=occurrence,
                modality=made.modality if holder.speaker or made.modality == "denied" else "reported",
                signals=made.signals | {PREMISE: round(holder.probability * premise, 3)},
            )

        yield claim(verdict)
        yield from map(claim, hypotheses.find(opinion))
        for grounds, qualities in self.evidence.find(opinion):
            yield claim(grounds, grounds=grounds)
            yield from (claim(quality, grounds.probability, grounds) for quality in qualities)
        for prop, slot in self.profile.slots.items():
            if slot.type == "entry" and (entry := bibliography.entry(opinion)):
                yield claim(self.scales.finding([Proposal(prop, prop, *entry, {})], {"screen": 1}))

    def _claim(self, origin: Origin, finding: Finding, item: Item, occurrence: str) -> Claim:
        best, sentence = finding.best, finding.best.line.sentence
        pattern, slot = SlotName.of(best.property)
        return Claim(
            source=origin.source,
            reading=origin.reading,
            passage=best.line.passage.number,
            occurrence=occurrence,
            pattern=pattern,
            slot=slot,
            subject=item.mention,
            value=best.value,
            quote=sentence.quote,
            span=sentence.span,
            extractor=self.name,
            topic=item.mention.name,
            modality=best.modality,
            signals=finding.signals,
        )
