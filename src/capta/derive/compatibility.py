"""Decides whether two values can both be true, and whether one implies the other."""

import re
from typing import NamedTuple

from capta.claims import Claim, Mention
from capta.dates import Date
from capta.dates.date import hull
from capta.derive.independence import Provenance
from capta.profiles import Namers, places_after
from capta.text.sounds import same

_ABOUT = 10  # years either way, for "circa"


class Voice(NamedTuple):
    """Represents a claim, or an imported triple, as one side of a possible disagreement."""

    claim: Claim
    value_id: str | None = None
    origin: Provenance | None = None  # None for a triple, or a source in doubt: those confirm nothing
    when: Date | None = None  # of its event
    stands: bool = False  # a person has accepted it

    @property
    def denies(self) -> bool:
        return self.claim.modality == "denied"


def compatible(first: Voice, second: Voice, namers: Namers) -> bool:
    ours, theirs = first.claim.value.date, second.claim.value.date
    if ours and theirs:
        return ours.overlaps(theirs, slack=_ABOUT if ours.approximate or theirs.approximate else 0)
    if entails(first, second, namers) or entails(second, first, namers):
        return True
    # A town may well lie in a country, and a square in a town.
    return _is_a_place(first, namers) and namers.place_type(first.claim.value.name) != namers.place_type(
        second.claim.value.name
    )


def entails(first: Voice, second: Voice, namers: Namers) -> bool:
    """Tells whether the first value implies the second, as 1637 implies the 17th century but not the reverse."""
    ours, theirs = first.claim.value, second.claim.value
    if ours.date and theirs.date:
        return _is_within(ours.date, theirs.date)
    if figures(ours) != figures(theirs):
        return False
    if ours.key == theirs.key or (first.value_id and first.value_id == second.value_id):
        return True
    if ours.term and theirs.term and not ours.kind:
        return False
    if _is_a_place(first, namers):
        around = (ours.name, *places_after(ours.name, first.claim.quote))
        return any(namers.is_same_place(p, theirs.name) or namers.is_named_within(p, theirs.name) for p in around)
    return same(*(namers[ours.kind].parsed(value.fullest or value.name).whole for value in (ours, theirs)))


def figures(value: Mention) -> str:
    """Returns the digits, minus signs and stars of a plain wording. A comparison of names overlooks them, though
    "Grade II*" is not "Grade II"."""
    if value.kind or value.term or value.date:
        return ""
    return "".join(re.findall(r"\d", value.key) + re.findall(r"\*|(?<!\w)-(?=\d)", value.name))


def _is_within(inner: Date, outer: Date) -> bool:
    """Tells whether a date lies within another. Each end may stick out by a year, because a year of another calendar
    spans two of ours."""
    both = hull([inner, outer])
    ends = ((both.earliest, outer.earliest), (both.latest, outer.latest))
    within = all(a == b or (a is not None and b is not None and abs(a - b) <= 1) for a, b in ends)
    return within and inner.overlaps(outer) and not inner.doubt and not outer.doubt


def _is_a_place(voice: Voice, namers: Namers) -> bool:
    return bool(voice.claim.value.kind) and namers[voice.claim.value.kind].kind == namers.profile.identity.place
