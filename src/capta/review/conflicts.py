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
    rivals: tuple[str, ...] = ()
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
        if not claim.holder and claim.modality in (*_ASSERTED, "denied"):
            repeats[claim.source, claim.value.key, _denies(claim)].append(claim)
    comparable: dict[str, list[Claim]] = defaultdict(list)
    asserted: dict[str, list[Mention]] = defaultdict(list)
    for first, *_ in repeats.values():
        comparable["" if exclusive or slot.type == "date" else first.value.key].append(first)
        asserted[first.source] += [] if _denies(first) else [first.value]

    def clash(one: Claim, other: Claim) -> bool:
        if _denies(one) != _denies(other):
            assertion, denial = sorted((one, other), key=_denies)
            return same_event and _entails(assertion.value, denial.value)
        if not exclusive or _denies(one) or _compatible(one.value, other.value):
            return False
        # Building takes years: sources that share a date do not disagree because one gives a second.
        return not (one.value.date and any(starmap(_compatible, product(asserted[one.source], asserted[other.source]))))

    def confirms(other: Claim, one: Claim) -> bool:
        independent = one.source != other.source and key(one.quote) != key(other.quote)
        return same_event and independent and _denies(one) == _denies(other) and _entails(other.value, one.value)

    found: dict[str, Bearing] = {}
    for group in comparable.values():
        for one in group:
            bearing = Bearing(
                rivals=tuple(sorted(other.id for other in group if clash(one, other))),
                confirmed=any(confirms(other, one) for other in group),
                one_of_several=exclusive and not all(_compatible(one.value, own) for own in asserted[one.source]),
            )
            found |= {claim.id: bearing for claim in repeats[one.source, one.value.key, _denies(one)]}
    return found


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
