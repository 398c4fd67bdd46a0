"""When two values can both be true, and when one bears the other out."""

from typing import NamedTuple

from capta.claims import Claim
from capta.dates import Date
from capta.dates.date import hull
from capta.derive.independence import Origin
from capta.profiles import Namers, places_after
from capta.text.sounds import same

_ABOUT = 10  # years either way, for "circa"


class Voice(NamedTuple):
    """A claim, or an imported triple, as one side of a possible disagreement."""

    claim: Claim
    value_id: str | None = None
    origin: Origin | None = None  # None for a triple, or a source in doubt: those confirm nothing
    when: Date | None = None  # of its event
    stands: bool = False  # a person has accepted it

    @property
    def denies(self) -> bool:
        return self.claim.modality == "denied"


def compatible(one: Voice, other: Voice, namers: Namers) -> bool:
    ours, theirs = one.claim.value.date, other.claim.value.date
    if ours and theirs:
        return ours.overlaps(theirs, slack=_ABOUT if ours.approximate or theirs.approximate else 0)
    if entails(one, other, namers) or entails(other, one, namers):
        return True
    # A town may well lie in a country, and a square in a town.
    return _is_a_place(one, namers) and namers.size(one.claim.value.name) != namers.size(other.claim.value.name)


def entails(one: Voice, other: Voice, namers: Namers) -> bool:
    """1637 entails the 17th century, and a square in Patan entails Patan; but not the reverse."""
    ours, theirs = one.claim.value, other.claim.value
    if ours.date and theirs.date:
        return _is_within(ours.date, theirs.date)
    if ours.key == theirs.key or (one.value_id and one.value_id == other.value_id):
        return True
    if ours.term and theirs.term and not ours.kind:
        return False
    if _is_a_place(one, namers):
        around = (ours.name, *places_after(ours.name, one.claim.quote))
        return any(namers.is_same_place(p, theirs.name) or namers.is_named_within(p, theirs.name) for p in around)
    return same(*(namers[ours.kind].parsed(value.fullest or value.name).whole for value in (ours, theirs)))


def _is_within(one: Date, other: Date) -> bool:
    """An era's year, which spans two, is within either."""
    both = hull([one, other])
    ends = ((both.earliest, other.earliest), (both.latest, other.latest))
    within = all(a == b or (a is not None and b is not None and abs(a - b) <= 1) for a, b in ends)
    return within and one.overlaps(other) and not one.doubt and not other.doubt


def _is_a_place(voice: Voice, namers: Namers) -> bool:
    return bool(voice.claim.value.kind) and namers[voice.claim.value.kind].kind == namers.profile.identity.place
