"""Values are screened by the answering model; the promising ones get a subject, and a second model's word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice

from capta.claims import Claim, Document, Modality, Passage, Span
from capta.extract.modality import ModalityFinder, affirmed, is_narrative
from capta.extract.names import NameFinder
from capta.extract.relations.candidates import Option, Signals, ValueFinder
from capta.extract.relations.claims import Finding, claims_of
from capta.extract.relations.gist import Gist, gists
from capta.extract.relations.sentences import Line, line_of
from capta.extract.relations.subjects import Owner, SubjectFinder, titled
from capta.extract.sentence import sentences_of
from capta.extract.support import support
from capta.extract.tasks import Result, Spread, Task, extractor_name
from capta.models import Engine
from capta.profiles import Profile
from capta.profiles.calibration import Weights, general_weights, probability_of
from capta.text.folding import fold, key

PROMPT_VERSION = 1  # raise it with any change to the code or to relations.json that changes claims
PROMISING = 0.1  # an option less likely than this is not worth two more model calls
_IT = re.compile(r"(?i)\b(?:it|this person)\b")
_SLOTS = 3  # that are examined for one value


class RelationExtractor:
    def __init__(self, profile: Profile, engine: Engine, weights: Mapping[str, Weights] | None = None) -> None:
        self.profile, self.engine, self.weights = profile, engine, weights or general_weights()
        self.name = extractor_name(profile, engine.name, PROMPT_VERSION)
        self.languages, self.load = engine.languages, engine.load
        self.names, self.values = NameFinder(profile), ValueFinder(profile, engine)
        self.modalities = ModalityFinder(profile.wording)

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]:
        first: dict[tuple[str, ...], Passage] = {}
        for passage in (passage for passage in document.passages if not passage.skipped):
            opening = passage if passage.aside else first.setdefault(passage.headings, passage)
            yield Task(passage, partial(self._extract, passage, opening, source, reading))

    def _extract(self, passage: Passage, opening: Passage, source: str, reading: str) -> Result:
        lines = self.lines(passage)
        before = [] if opening is passage or titled(passage) else self.lines(opening, 1)
        subjects = SubjectFinder(self.profile, self.engine, titled(passage), [*before, *lines])
        options = [option for line in lines for option in self.promising(self.values.options(line))]
        return Result(self.claims(self.findings(self.owners(options, subjects)), passage, source, reading))

    def lines(self, passage: Passage, most: int | None = None) -> list[Line]:
        sentences = list(islice(sentences_of(passage), most))
        told = gists(sentences, titled(passage), self.engine) if most is None else [Gist()] * len(sentences)
        lines, story = [], self.modalities.story_begun(fold(passage.headings[-1]).text) if passage.headings else None
        for sentence, gist in zip(sentences, told, strict=True):
            story = None if self.modalities.resumes.occur_in(sentence.text) else story
            lines.append(replace(line_of(sentence, gist, self.names, self.engine), story=story))
            story = self.modalities.story_begun(sentence.text) or story
        return lines

    def promising(self, options: list[Option]) -> Iterator[Option]:
        """Of one sentence."""
        scores = {option: self.weights["screen"].log_odds(option.signals) for option in options}
        taken = Counter[object]()
        for option in sorted(options, key=lambda option: -scores[option]):
            taken[option.span] += 1
            if option.signals["told_so"] or (
                probability_of(scores[option]) >= PROMISING and taken[option.span] <= _SLOTS
            ):
                yield replace(option, signals=option.signals | {"screen": scores[option] / 2})

    def owners(self, options: list[Option], subjects: SubjectFinder) -> dict[Option, list[Owner]]:
        """What has many of a class's properties is likely to have one more; what is itself a value, less so."""
        owners = {option: subjects.owners(option) for option in options}
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        as_value: dict[str, float] = defaultdict(float)
        for option, own in owners.items():
            weight = probability_of(2 * option.signals["screen"])
            as_value[key(option.value.name)] = max(as_value[key(option.value.name)], weight)
            votes[option.pattern].update({one.name: weight * one.signals["subject_share"] for one in own})

        def weighed(option: Option, owner: Owner) -> Owner:
            cast = votes[option.pattern]
            signals = {"subject_votes": cast[owner.name] / cast.total(), "subject_taken": as_value[key(owner.name)]}
            return Owner(owner.name, owner.signals | signals)

        return {option: [weighed(option, owner) for owner in own] for option, own in owners.items() if own}

    def findings(self, owners: dict[Option, list[Owner]]) -> list[Finding]:
        found = []
        for option, own in owners.items():
            odds = {owner: self.weights["subject"].log_odds(owner.signals) for owner in own}
            best = max(own, key=odds.__getitem__)
            is_likely = probability_of(odds[best]) * probability_of(2 * option.signals["screen"]) >= PROMISING / 3
            for owner in (one for one in own if one.signals["told_whole"] or (one is best and is_likely)):
                modality, check = self._checked(option, owner.name)
                signals = {"subject": odds[owner] / 2, "check": check / 3, "check_fails": check < 0}
                signals |= self._asked_of(option, owner)
                found.append(Finding(option, owner.name, modality, option.signals | owner.signals | signals))
        return [replace(one, signals=one.signals | _rivalry(one, found)) for one in found]

    def _asked_of(self, option: Option, owner: Owner) -> Signals:
        """The slot's question again, now of this subject."""
        name, question = fold(owner.name).text, self.profile.slots[option.property].question
        named, count = _IT.subn(lambda _: name, question, count=1)
        before = "" if owner.signals["subject_here"] else f"About {name}: "
        answer = self.engine.answer(named if count else f"{question.rstrip('?')} of {name}?", before + option.line.text)
        span = Span(*(at + len(before) for at in option.span))
        return {"again": answer.score(span) / 5, "again_share": answer.share(span)}

    def _checked(self, option: Option, subject: str) -> tuple[Modality, float]:
        text, name = option.line.text, fold(subject).text
        story = option.line.story if is_narrative(text, bool(option.line.dates)) else None
        modalities = self.modalities.of(text, option.span, story)
        statement = self.profile.slots[option.property].sentence.format(
            subject=name, value=fold(option.value.name).text
        )
        statement = statement.rstrip(".").replace("The ", "the ", statement.startswith("The "))
        check = support(self.engine, name, text, statement)
        # A negation near the value denies this claim only if the claim is better supported without it.
        if "denied" in modalities and (without := support(self.engine, name, affirmed(text), statement)) > check + 1:
            return "denied", without
        return next((one for one in modalities if one != "denied"), "stated"), check

    def claims(self, findings: list[Finding], passage: Passage, source: str, reading: str) -> list[Claim]:
        chances = {one: probability_of(self.weights["confidence"].log_odds(one.signals)) for one in findings}
        return claims_of(chances, self.profile, passage, source, reading, self.name)


def _rivalry(finding: Finding, findings: list[Finding]) -> Signals:
    own = finding.option
    beside = [one for one in findings if one is not finding and one.option.line is own.line]
    rivals = [one for one in beside if one.option.span.overlaps(own.span)]
    turned = [one for one in beside if (one.subject, one.option.value.key) == (own.value.name, key(finding.subject))]
    mates = [one for one in beside if one.option.property == own.property and one.subject == finding.subject]

    def behind(signal: str, others: list[Finding]) -> float:
        return max([0, *(one.signals[signal] - finding.signals[signal] for one in others)])

    return {
        "check_behind": behind("check", rivals),
        "again_behind": behind("again", rivals),
        "screen_behind": behind("screen", rivals),
        "subject_behind": behind("subject", rivals),
        "turned_round": bool(turned),
        "turned_ahead": behind("check", turned) + behind("screen", turned),
        "slot_taken": behind("screen", mates),
        "unrivalled": not rivals,
    }
