"""How the claims on one slot of one entity bear on each other."""

from collections import defaultdict
from dataclasses import dataclass, field

from capta.claims import Claim, Mention
from capta.dates import Date
from capta.dates.date import hull
from capta.profiles import Pattern
from capta.text.folding import key

_ASSERTED = ("stated", "reported")  # a legend or a plan contradicts nothing
_ABOUT = 10  # years either way, for "circa"


@dataclass
class Bearing:
    rivals: list[str] = field(default_factory=list)
    confirmed: bool = False
    one_of_several: bool = False  # its own source gives the event other dates too, such as a start and an end


def bearings(claims: list[Claim], pattern: Pattern) -> dict[str, Bearing]:
    found: dict[str, Bearing] = defaultdict(Bearing)
    slot = pattern.slots[claims[0].slot]
    exclusive = pattern.occurs == "once" and slot.single
    # A denial of one restoration's agent says nothing of another restoration; only a date picks one out.
    same_event = pattern.occurs == "once" or slot.type == "date" or len(pattern.slots) == 1

    # A long report repeats itself, so compare distinct statements rather than claims.
    statements: dict[tuple[str, str, bool], list[Claim]] = defaultdict(list)
    dates: dict[str, list[Date]] = defaultdict(list)
    for claim in claims:
        if not claim.holder and claim.modality in (*_ASSERTED, "denied"):
            statements[claim.source, claim.value.key, claim.modality == "denied"].append(claim)
            if claim.value.date and claim.modality != "denied":
                dates[claim.source].append(claim.value.date)
    spans = {source: hull(given) for source, given in dates.items()}
    by_value: dict[str, list[list[Claim]]] = defaultdict(list)
    for (_, value, _), group in statements.items():
        by_value["" if exclusive or slot.type == "date" else value].append(group)

    for groups in by_value.values():
        for ours, theirs in ((a, b) for a in groups for b in groups if a is not b):
            one, other = ours[0], theirs[0]
            denials = (one.modality == "denied") + (other.modality == "denied")
            agree = _compatible(one.value, other.value)
            if denials == 1:
                denied, asserted = (one, other) if one.modality == "denied" else (other, one)
                clash = same_event and _entails(asserted.value, denied.value)
            elif one.value.date and other.value.date and exclusive and not denials:
                clash = not (_near(one.value.date, spans[other.source]) and _near(other.value.date, spans[one.source]))
                clash = clash and not agree
            else:
                clash = exclusive and not agree and not denials
            independent = one.source != other.source and key(one.quote) != key(other.quote)
            for bearing in (found[claim.id] for claim in ours):
                bearing.rivals += [other.id] if clash else []
                bearing.confirmed |= independent and same_event and denials != 1 and _entails(other.value, one.value)
                bearing.one_of_several |= exclusive and one.source == other.source and not agree and not denials
    return found


def _near(one: Date, other: Date) -> bool:
    return one.overlaps(other, slack=_ABOUT if one.approximate or other.approximate else 0)


def _compatible(one: Mention, other: Mention) -> bool:
    return _near(one.date, other.date) if one.date and other.date else one.key == other.key


def _entails(one: Mention, other: Mention) -> bool:
    """1637 entails the 17th century, but not the reverse. An era's year, which spans two, entails either."""
    if not (one.date and other.date):
        return one.key == other.key
    both = hull([one.date, other.date])
    ends = ((both.earliest, other.date.earliest), (both.latest, other.date.latest))
    within = all(a == b or (a is not None and b is not None and abs(a - b) <= 1) for a, b in ends)
    return within and one.date.overlaps(other.date) and not one.date.doubt and not other.date.doubt
