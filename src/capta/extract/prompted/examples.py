"""Turns claims into an example for a prompt: the reply that an LLM should have given for a text."""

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
    holder = first.holder.name if first.holder else ""
    quoted = list(map(_quoted, claims))
    return ExampleEvent(subject=first.subject.name, holder=holder if first.within else None, claims=quoted)


def _quoted(claim: Claim) -> Quoted:
    value = claim.value
    return Quoted(slot=claim.property, quote=claim.quote, value=value.name, kind=value.kind, modality=claim.modality)
