"""From one passage's findings to its claims and their events."""

from collections import defaultdict
from dataclasses import dataclass

from capta.claims import Claim, Mention, Modality, Passage, digest
from capta.extract.relations.candidates import Option, Signals
from capta.extract.relations.events import LIKELY, Filler, occurrences
from capta.extract.relations.sentences import Line
from capta.extract.relations.subjects import titled
from capta.profiles import Profile
from capta.text.folding import key

PLAUSIBLE = 0.15  # a finding less likely than this is not stored


@dataclass(frozen=True, eq=False)
class Finding:
    option: Option
    subject: str
    modality: Modality
    signals: Signals


def claims_of(
    chances: dict[Finding, float], profile: Profile, passage: Passage, source: str, reading: str, extractor: str
) -> list[Claim]:
    """A value of a slot goes to its likeliest subject."""
    best: dict[object, Finding] = {}
    for one in sorted((one for one in chances if chances[one] >= PLAUSIBLE), key=lambda one: -chances[one]):
        best.setdefault((one.option.line, one.option.property, one.option.value.key), one)
    likely, title = [one for one in best.values() if chances[one] >= LIKELY], titled(passage)
    # One name is one thing in a passage: a town that something stands in is no building, whatever else it has.
    kinds = {key(one.option.value.name): one.option.value.kind for one in reversed(likely)} | {key(title or ""): None}
    firsts = _events(likely, profile)

    def claim(finding: Finding) -> Claim:
        option, first, sentence = finding.option, firsts.get(finding, finding).option, finding.option.line.sentence
        kind = kinds.get(key(finding.subject)) or profile.patterns[option.pattern].subject
        beside = {one.option.pattern for one in best.values() if one.option.line is option.line}
        return Claim(
            source=source,
            reading=reading,
            passage=passage.number,
            occurrence=digest(reading, sentence.span, first.property, first.span, key(finding.subject)),
            pattern=option.pattern,
            slot=option.slot,
            subject=profile.recognised(Mention(finding.subject, kind)),
            value=option.value,
            quote=sentence.quote,
            span=sentence.span,
            extractor=extractor,
            topic=title,
            patterns_in_quote=tuple(sorted(beside)),
            modality=finding.modality,
            signals={name: round(float(value), 3) for name, value in finding.signals.items() if value},
        )

    return sorted(map(claim, best.values()), key=lambda claim: claim.span)


def _events(findings: list[Finding], profile: Profile) -> dict[Finding, Finding]:
    """For each finding on what happens many times, the first of its occurrence."""
    alike: dict[tuple[Line, str, str, Modality], dict[Filler, Finding]] = defaultdict(dict)
    for one in (one for one in findings if profile.patterns[one.option.pattern].occurs == "many"):
        option = one.option
        alike[option.line, option.pattern, one.subject, one.modality][Filler(option.span, option.slot)] = one
    return {
        fillers[filler]: fillers[event[0]]
        for (line, pattern, *_), fillers in alike.items()
        for event in occurrences(line.text, list(fillers), profile.patterns[pattern])
        for filler in event
    }
