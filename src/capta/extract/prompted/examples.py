"""Claims as the reply that an LLM should have given."""

from collections import defaultdict

from capta.claims import Claim
from capta.profiles.schema import Example, ExampleEvent, Quoted


def example_of(text: str, section: str, claims: list[Claim]) -> Example:
    events: dict[str, list[Claim]] = defaultdict(list)
    for claim in sorted(claims, key=lambda claim: (claim.within != claim.occurrence, claim.span, claim.property)):
        events[claim.occurrence].append(claim)
    return Example(text=text, section=section, events=list(map(_event, events.values())))


def _event(claims: list[Claim]) -> ExampleEvent:
    first = claims[0]
    quoted = (
        Quoted(slot=one.property, quote=one.quote, value=one.value.name, kind=one.value.kind, modality=one.modality)
        for one in claims
    )
    holder = (first.holder.name if first.holder else "") if first.within else None
    return ExampleEvent(subject=first.subject.name, holder=holder, claims=list(quoted))
