"""Compares two sets of claims from one text: those of an LLM asked twice, or an LLM's and the embedded engine's."""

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
    """Merges the claims from asking an LLM once or twice. Each is kept once, marked with whether both runs found it."""
    # Where a pass repeats a claim, its first copy is kept.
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
    merged = first + [claim for claim, twin in second if not twin and claim.id not in known]
    signals = {claim_id: {AGREEMENT: 1, SIMILARITY: round(score, 3)} for claim_id, score in similarity.items()}
    return [replace(claim, signals=signals.get(claim.id, {AGREEMENT: -1})) for claim in merged]


def seconded(claims: list[Claim], earlier: list[Claim], profile: Profile) -> Iterator[Claim]:
    """Yields an LLM's claims in a cascade, where `earlier` holds the embedded engine's claims from the same text.

    A claim that repeats an earlier one gets the same event and spelling, so that the two are shown as one."""
    for claim, twin in _joined(claims, [other for other in earlier if not other.fault], profile):
        value = claim.value
        if twin and twin.value.kind:
            value = replace(value, fullest=twin.value.fullest or twin.value.name)
        beside = {other.pattern for other in earlier if other.span.overlaps(claim.span)}
        yield replace(
            claim,
            occurrence=twin.occurrence if twin else claim.occurrence,
            value=value,
            patterns_in_quote=tuple(sorted(beside.union(claim.patterns_in_quote))),
            second=True,
        )


def bare(name: str, profile: Profile) -> str:
    """Returns a name for comparing: without capitals, accents, punctuation, a leading "the" or titles like "King"."""
    name = key(name).removeprefix("the ")
    while title := next((end for start, end, _ in profile.titles.find(name) if not start and end < len(name)), None):
        name = name[title:].lstrip()
    return name


def _joined(claims: list[Claim], others: list[Claim], profile: Profile) -> list[tuple[Claim, Claim | None]]:
    """Pairs each claim with the claim in `others` that says the same thing, or with None.

    Events are joined too: if a collapse's date matches one event in `others`, its cause also moves to that event."""
    by_slot: dict[str, list[Claim]] = defaultdict(list)
    for other in others:
        by_slot[other.property].append(other)
    anchors = _anchors([*claims, *others], profile)
    twins = [
        next((other for other in by_slot[claim.property] if _repeats(claim, other, anchors, profile)), None)
        for claim in claims
    ]
    events: dict[str, dict[str, Claim]] = defaultdict(dict)
    for claim, twin in zip(claims, twins, strict=True):
        events[claim.occurrence] |= {twin.occurrence: twin} if twin else {}

    def moved(claim: Claim) -> Claim:
        opinion = next(iter(events[claim.within or ""].values()), None)
        claim = replace(claim, within=opinion.within, holder=opinion.holder) if opinion else claim
        if len(events[claim.occurrence]) != 1:
            return claim
        [twin] = events[claim.occurrence].values()
        is_taken = any(other.occurrence == twin.occurrence for other in by_slot[claim.property])
        if is_taken and profile.slots[claim.property].single and not claim.within:
            return claim
        return replace(claim, occurrence=twin.occurrence, subject=twin.subject)

    return [(moved(claim), twin) for claim, twin in zip(claims, twins, strict=True)]


def _anchors(claims: list[Claim], profile: Profile) -> dict[str | None, str]:
    """Maps the id of each opinion or piece of evidence to the value that identifies it, such as "forgery" or "ink"."""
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
    return same_event and is_alike and all(_is_same(first, second, profile) for first, second in pairs)


def _is_same(first: Mention | None, second: Mention | None, profile: Profile) -> bool:
    if not first or not second:
        return first == second
    if first.date and second.date:
        return is_one_date(first.date, second.date) or key(first.name) == key(second.name)
    return first.key == second.key or bare(first.name, profile) == bare(second.name, profile)
