from collections.abc import Iterator
from dataclasses import replace

from capta.claims import Claim, SlotName
from capta.profiles import Profile


def turned_round(claim: Claim, profile: Profile) -> Claim:
    """Swaps a claim's subject and value if it fits its slot only the other way round, as a king "built by" a temple."""
    pattern, slot = profile.patterns[claim.pattern], profile.slots[claim.property]
    if claim.subject.kind != pattern.subject == claim.value.kind and claim.subject.kind in slot.kinds:
        subject, value = claim.value, replace(claim.subject, kind=profile.as_filler(claim.subject.kind, slot))
        return replace(claim, subject=subject, value=value, repair="reversed: subject and value were exchanged")
    return claim


def missing_inverses(claims: list[Claim], profile: Profile) -> Iterator[Claim]:
    present = {(claim.property, claim.subject.key, claim.value.key) for claim in claims}
    for claim in claims:
        inverse = profile.slots[claim.property].inverse
        if inverse and not claim.fault and (inverse, claim.value.key, claim.subject.key) not in present:
            pattern, slot = SlotName.of(inverse)
            repair = f"inverse: follows from claim {claim.id}"
            yield replace(claim, pattern=pattern, slot=slot, subject=claim.value, value=claim.subject, repair=repair)
