"""How the claims on one slot of one entity bear on each other."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product, starmap

from capta.claims import Claim, Mention
from capta.dates.date import hull
from capta.profiles import Pattern
from capta.text.folding import key

_ASSERTED = ("stated", "reported")  # a legend or a plan contradicts nothing
_ABOUT = 10  # years either way, for "circa"


@dataclass(frozen=True)
class Bearing:
    rivals: tuple[str, ...] = ()  # one claim for each rival value
    confirmed: bool = False
    one_of_several: bool = False  # its own source gives the event other dates too, such as a start and an end


def bearings(claims: list[Claim], pattern: Pattern) -> dict[str, Bearing]:
    slot = pattern.slots[claims[0].slot]
    exclusive = pattern.occurs == "once" and slot.single
    # A denial of one restoration's agent says nothing of another restoration; only a date picks one out.
    same_event = pattern.occurs == "once" or slot.type == "date" or len(pattern.slots) == 1

    # A long report repeats itself, so one claim stands for all in its source that say the same.
    repeats: dict[tuple[str, str, bool], list[Claim]] = defaultdict(list)
    for claim in claims:
        if not (claim.holder or pattern.held) and claim.modality in (*_ASSERTED, "denied"):
            repeats[claim.source, claim.value.key, _denies(claim)].append(claim)
    # Likewise many sources give one value: values are compared first, and sources only where it matters.
    sayings: dict[tuple[str, bool], list[Claim]] = defaultdict(list)
    asserted: dict[str, list[Mention]] = defaultdict(list)
    for (source, value, denies), (first, *_) in repeats.items():
        sayings[value, denies].append(first)
        asserted[source] += [] if denies else [first.value]

    def clash(one: Claim, other: Claim) -> bool:
        if _denies(one) != _denies(other):
            assertion, denial = sorted((one, other), key=_denies)
            return same_event and _entails(assertion.value, denial.value)
        return exclusive and not _denies(one) and not _compatible(one.value, other.value)

    def excused(one: Claim, other: Claim) -> bool:
        """Building takes years: sources that share a date do not disagree because one gives a second."""
        pairs = product(asserted[one.source], asserted[other.source])
        return bool(one.value.date) and _denies(one) == _denies(other) and any(starmap(_compatible, pairs))

    found: dict[str, Bearing] = {}
    for (value, denies), ours in sayings.items():
        related = sayings.values() if exclusive or slot.type == "date" else [ours, sayings.get((value, not denies))]
        against = [theirs for theirs in related if theirs and clash(ours[0], theirs[0])]
        alike = [theirs for theirs in related if theirs and same_event and _supports(theirs[0], ours[0])]
        for one in ours:
            rivals = (next((other.id for other in theirs if not excused(one, other)), None) for theirs in against)
            bearing = Bearing(
                rivals=tuple(sorted(filter(None, rivals))),
                confirmed=any(_independent(one, other) for theirs in alike for other in theirs),
                one_of_several=exclusive and not all(_compatible(one.value, own) for own in asserted[one.source]),
            )
            found |= {claim.id: bearing for claim in repeats[one.source, value, denies]}
    return found


def _supports(other: Claim, one: Claim) -> bool:
    return _denies(one) == _denies(other) and _entails(other.value, one.value)


def _independent(one: Claim, other: Claim) -> bool:
    return one.source != other.source and key(one.quote) != key(other.quote)


def _denies(claim: Claim) -> bool:
    return claim.modality == "denied"


def _compatible(one: Mention, other: Mention) -> bool:
    if not (one.date and other.date):
        return one.key == other.key
    return one.date.overlaps(other.date, slack=_ABOUT if one.date.approximate or other.date.approximate else 0)


def _entails(one: Mention, other: Mention) -> bool:
    """1637 entails the 17th century, but not the reverse. An era's year, which spans two, entails either."""
    if not (one.date and other.date):
        return one.key == other.key
    both = hull([one.date, other.date])
    ends = ((both.earliest, other.date.earliest), (both.latest, other.date.latest))
    within = all(a == b or (a is not None and b is not None and abs(a - b) <= 1) for a, b in ends)
    return within and one.date.overlaps(other.date) and not one.date.doubt and not other.date.doubt
