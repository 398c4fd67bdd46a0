"""Compares two readings of one text: an LLM's two passes, or an LLM's and the embedded engine's."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz.fuzz import ratio

from capta.claims import Claim, Mention
from capta.extract.prompted.fillers import is_one_date
from capta.profiles import Profile
from capta.profiles.calibration import AGREEMENT, SIMILARITY
from capta.text.folding import key


def agreed(passes: list[list[Claim]], profile: Profile) -> list[Claim]:
    """Each claim once, with what the other pass says of it."""
    first, *others = ([*{claim.id: claim for claim in reversed(claims)}.values()][::-1] for claims in passes)
    if not others:
        return [replace(claim, signals={AGREEMENT: 0}) for claim in first]
    second = _joined(others[0], first, profile)
    similarity = {
        twin.id: ratio(key(f"{claim.value.name} {claim.quote}"), key(f"{twin.value.name} {twin.quote}")) / 100
        for claim, twin in second
        if twin
    }
    known = {claim.id for claim in first}
    return [
        replace(
            claim,
            signals={AGREEMENT: 1, SIMILARITY: round(similarity[claim.id], 3)}
            if claim.id in similarity
            else {AGREEMENT: -1},
        )
        for claim in first + [claim for claim, twin in second if not twin and claim.id not in known]
    ]


def seconded(claims: list[Claim], earlier: list[Claim], profile: Profile) -> Iterator[Claim]:
    """An LLM's claims in the events and the words of the embedded engine's, so that what both found shows as one."""
    for claim, twin in _joined(claims, [one for one in earlier if not one.fault], profile):
        value = (
            replace(claim.value, fullest=twin.value.fullest or twin.value.name) if twin and twin.value.kind else None
        )
        beside = {one.pattern for one in earlier if one.span.overlaps(claim.span)}
        yield replace(
            claim,
            occurrence=twin.occurrence if twin else claim.occurrence,
            value=value or claim.value,
            patterns_in_quote=tuple(sorted(beside.union(claim.patterns_in_quote))),
            second=True,
        )


def bare(name: str, profile: Profile) -> str:
    """Without an article and titles."""
    name = key(name).removeprefix("the ")
    while title := next((end for start, end, _ in profile.titles.find(name) if not start and end < len(name)), None):
        name = name[title:].lstrip()
    return name


def _joined(claims: list[Claim], others: list[Claim], profile: Profile) -> list[tuple[Claim, Claim | None]]:
    """Each claim with its twin, and in the event that its mates' twins are in, if it fits there."""
    by_slot: dict[str, list[Claim]] = defaultdict(list)
    for other in others:
        by_slot[other.property].append(other)
    anchors = _anchors([*claims, *others], profile)
    twins = [
        next((one for one in by_slot[claim.property] if _repeats(claim, one, anchors, profile)), None)
        for claim in claims
    ]
    events: dict[str, dict[str, Claim]] = defaultdict(dict)
    for claim, twin in zip(claims, twins, strict=True):
        events[claim.occurrence] |= {twin.occurrence: twin} if twin else {}

    def moved(claim: Claim) -> Claim:
        [opinion, *_] = [*events[claim.within or ""].values(), None]
        claim = replace(claim, within=opinion.within, holder=opinion.holder) if opinion else claim
        if len(events[claim.occurrence]) != 1:
            return claim
        [twin] = events[claim.occurrence].values()
        is_taken = any(one.occurrence == twin.occurrence for one in by_slot[claim.property])
        if is_taken and profile.slots[claim.property].single and not claim.within:
            return claim
        return replace(claim, occurrence=twin.occurrence, subject=twin.subject)

    return [(moved(claim), twin) for claim, twin in zip(claims, twins, strict=True)]


def _anchors(claims: list[Claim], profile: Profile) -> dict[str | None, str]:
    """What tells an opinion from its holder's others, and a piece of evidence from the rest."""
    roles = (profile.attribution.stance, profile.attribution.grounds) if profile.attribution else ()
    return {claim.occurrence: claim.value.key for claim in claims if claim.property in roles}


def _repeats(claim: Claim, other: Claim, anchors: dict[str | None, str], profile: Profile) -> bool:
    pattern = profile.patterns[claim.pattern]
    if pattern.held:
        same_event = all(
            anchors.get(getattr(claim, at)) == anchors.get(getattr(other, at)) for at in ("occurrence", "within")
        )
    else:
        same_event = pattern.occurs == "once" or claim.span.overlaps(other.span)
    pairs = (claim.subject, other.subject), (claim.value, other.value), (claim.holder, other.holder)
    is_alike = claim.modality == other.modality and bool(claim.fault) == bool(other.fault)
    return same_event and is_alike and all(_is_same(one, another, profile) for one, another in pairs)


def _is_same(one: Mention | None, other: Mention | None, profile: Profile) -> bool:
    if not one or not other:
        return one == other
    if one.date and other.date:
        return is_one_date(one.date, other.date) or key(one.name) == key(other.name)
    return one.key == other.key or bare(one.name, profile) == bare(other.name, profile)
