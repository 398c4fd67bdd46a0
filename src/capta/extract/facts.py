"""The `facts` strategy: find options in each sentence, screen them, and examine the promising ones."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from capta.claims import Claim, Document, Mention, Passage, SlotName, digest
from capta.extract.context import Context
from capta.extract.events import LIKELY, Filler, completed, occurrences
from capta.extract.examine import PROMPT_VERSION, Examiner, Finding
from capta.extract.names import NameFinder
from capta.extract.options import Option, OptionFinder
from capta.extract.subjects import SubjectFinder
from capta.extract.tasks import Spread, Task, extractor_name
from capta.extract.titles import Incumbents
from capta.extract.topics import TopicFinder
from capta.models import Engine
from capta.profiles import Profile
from capta.profiles.calibration import probability_of

PROMISING = 0.15  # an option less likely than this is not worth two more model calls
PLAUSIBLE = 0.3  # a finding less likely than this is not a reading of the text at all
_NO_SUBJECT = "without a named subject (put its name in a heading above the text)"


class FactExtractor:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        self.profile = profile
        self.name = extractor_name(profile, engine.name, PROMPT_VERSION)
        subjects = SubjectFinder(NameFinder(profile))
        self.topics = TopicFinder(subjects, engine)
        self.finder = OptionFinder(subjects, engine)
        self.examiner = Examiner(subjects, self.finder.modalities, engine)
        self._engine = engine.name
        self._screen = profile.screen.get(engine.name, {})

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        incumbents = Incumbents(document, self.finder.subjects.names)
        for passage, context in self.topics.contexts(document):
            read = partial(self._extract, incumbents, passage, context, source, reading)
            yield Task(passage, read, None if context.topic and context.topic.name else _NO_SUBJECT)

    def _extract(
        self, incumbents: Incumbents, passage: Passage, context: Context, source: str, reading: str
    ) -> list[Claim]:
        claims: list[Claim] = []
        opened = self.finder.opened(passage, incumbents.document.metadata.get("type"))
        for parsed in self.finder.parse(passage, context):
            meant = partial(incumbents.meant, sentence=parsed.sentence, passage=passage)
            # Titles are weighed apart, as the calibration was fitted with no such rivals.
            findings = [
                finding
                for options in (list(self.finder.options(parsed, opened)), self.finder.by_title(parsed, opened, meant))
                for finding in self.findings(options, [option.log_odds(self._screen) for option in options])
            ]
            drafts = [(finding, self.claim(finding, passage, source, reading)) for finding in findings]
            claims += self.chosen([(finding, claim, self.profile.confidence(claim)) for finding, claim in drafts])
        return completed(claims, self.profile)

    def findings(self, options: list[Option], scores: list[float]) -> Iterator[Finding]:
        """Examines those of one sentence's options that score well enough."""
        for option, score in zip(options, scores, strict=True):
            for finding in self.examiner.examine(option) if probability_of(score) >= PROMISING else []:
                topic = option.parsed.context.topic
                others = [(other, s) for other, s in zip(options, scores, strict=True) if other is not option]
                # A year is seldom the date of both the building and the repair; a slot seldom has two dates.
                same_words = [s for other, s in others if other.span.overlaps(option.span)]
                same_slot = [s for other, s in others if other.property == option.property]
                # Nor is the builder or the town the subject.
                named = [one.span for one in option.parsed.references if one.referent == finding.subject]
                as_value = [s for other, s in others if other.span in named and finding.subject != topic]
                signals = {
                    "subject_taken": probability_of(max(as_value, default=-50)),
                    "screen": score / 2,
                    "words_taken": probability_of(max(same_words, default=-50)),
                    "slot_taken": probability_of(max(same_slot, default=-50)),
                }
                yield replace(finding, signals=finding.signals | signals)

    def claim(self, finding: Finding, passage: Passage, source: str, reading: str) -> Claim:
        option, subject = finding.option, finding.subject
        sentence, topic = option.parsed.sentence, option.parsed.context.topic
        pattern, slot = SlotName.of(option.property)
        return Claim(
            source=source,
            reading=reading,
            passage=passage.number,
            occurrence=digest(reading, sentence.span, option.property, option.span),
            pattern=pattern,
            slot=slot,
            subject=self.profile.recognised(
                Mention(subject.name or "", subject.kind or self.profile.patterns[pattern].subject)
            ),
            value=self.profile.recognised(option.value),
            quote=sentence.quote,
            span=sentence.span,
            extractor=self.name,
            engine=self._engine,
            topic=topic.name if topic else None,
            modality=finding.modality,
            signals={name: round(float(value), 3) for name, value in finding.signals.items() if value},
        )

    def chosen(self, drafts: list[tuple[Finding, Claim, float]]) -> list[Claim]:
        """Of one sentence's claims and their confidences: the best reading of each value, joined into events."""
        kept: list[tuple[Option, Claim, float]] = []
        for finding, claim, confidence in sorted(drafts, key=lambda draft: -draft[2]):
            option = finding.option
            repeated = any(
                other.property == option.property and (other.span.overlaps(option.span) or earlier.id == claim.id)
                for other, earlier, _ in kept
            )
            if confidence >= PLAUSIBLE and not repeated:
                kept.append((option, claim, confidence))
        alike: dict[tuple[str, str, bool], dict[Filler, Claim]] = defaultdict(dict)
        for option, claim, confidence in kept:
            if confidence >= LIKELY:
                group = claim.pattern, claim.subject.key, claim.modality in ("denied", "planned")
                alike[group][Filler(option.span, claim.slot)] = claim
        joined = [
            replace(fillers[filler], occurrence=fillers[event[0]].occurrence)
            for (pattern, _, _), fillers in alike.items()
            for event in occurrences(kept[0][0].parsed.sentence.text, list(fillers), self.profile.patterns[pattern])
            for filler in event
        ]
        claims = joined + [claim for _, claim, confidence in kept if confidence < LIKELY]
        patterns = tuple(sorted({claim.pattern for claim in claims}))
        return [replace(claim, patterns_in_quote=patterns) for claim in claims]
