"""Scores the evidence for and against two mentions being of one thing. docs/identity.md tabulates the points."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Literal

from capta.claims import Description, Years
from capta.profiles import Namers, ParsedName
from capta.resolve.descriptions import NODES, ROWS
from capta.resolve.names import Likeness
from capta.text.folding import key
from capta.text.sounds import same, sound

SURE = 0.78  # from this score on, two descriptions with the same name merge without review
DOUBTFUL = 0.1  # below this score, no reviewer is asked about a pair
IDENTIFIED = 9.0  # the score of a pair that shares an identifier
_EXACT = 10  # years: a wider date fits too many things to tell them apart
_CONTEMPORARY, _A_LIFE = 30, 100  # years between two periods
Places = Literal["unknown", "equal", "nested", "overlapping", "other"]
Point = tuple[float, str]


def identity(first: Description, second: Description) -> str | None:
    """Returns why two mentions must be one thing whatever their names, such as a shared identifier, or else None."""
    if shared := set(first.identifiers) & set(second.identifiers):
        scheme, code = min(shared)
        return "the same row of a catalogue" if scheme.startswith(ROWS) else f"the same identifier, {code.upper()}"
    if first.term and first.term == second.term:
        return "both are known to the profile as one"
    return "the same IRI" if iris(first) & iris(second) else None


def iris(description: Description) -> set[str]:
    return set(filter(None, [description.imported, description.term, *description.same_as]))


def vetoed(first: Description, second: Description) -> bool:
    """Tells whether two mentions have different identifiers in one register, or are two different things that the
    profile lists by name."""
    ours, theirs = dict(first.identifiers), dict(second.identifiers)
    shared = {scheme for scheme, _ in set(first.identifiers) & set(second.identifiers)}
    return bool((ours.keys() & theirs.keys()) - shared or (first.term and second.term and first.term != second.term))


def contradicted(first: Description, second: Description, namers: Namers) -> bool:
    """Tells whether two mentions are in different countries, or are people who were active over a century apart."""
    ours, theirs = ({land for place in side.places if (land := namers.land(place))} for side in (first, second))
    abroad = ours.isdisjoint(theirs) and bool(dict(ours).keys() & dict(theirs).keys())
    is_mortal = not namers[first.kind].parsed(first.name).noun
    return abroad or bool(is_mortal and first.active and second.active and _gap(first.active, second.active) > _A_LIFE)


def distinguishable(first: Description, second: Description, namers: Namers) -> bool:
    """Tells whether the sources show two mentions to be of different things."""
    apart = (
        places(first, second, namers) in ("overlapping", "other")
        or _numbered_apart(first, second)
        or _told_apart(first, second, namers)
    )
    return vetoed(first, second) or (not identity(first, second) and (apart or contradicted(first, second, namers)))


def places(first: Description, second: Description, namers: Namers) -> Places:
    ours, theirs = _narrow_places(first, namers), _narrow_places(second, namers)
    if not ours or not theirs:
        return "unknown"

    def fits(some: list[str], others: list[str], loosely: bool = False) -> list[bool]:
        return [
            any(
                namers.is_same_place(a, b)
                or (loosely and (namers.is_named_within(a, b) or namers.is_named_within(b, a)))
                for b in others
            )
            for a in some
        ]

    if all(fits(ours, theirs)) and all(fits(theirs, ours)):
        return "equal"
    matches = fits(ours, theirs, loosely=True)
    if all(matches) or all(fits(theirs, ours, loosely=True)):
        return "nested"
    return "overlapping" if any(matches) else "other"


def points(
    first: Description,
    second: Description,
    names: tuple[ParsedName, ParsedName],
    alike: Likeness,
    bearers: int,
    namers: Namers,
) -> Iterator[Point]:
    """Yields points, with reasons, for and against two mentions being one thing. `bearers` is the number of different
    things known by that name."""
    rules = namers[first.kind].rules
    yield alike.points, alike.reason
    yield from _place_points(first, second, namers)
    if set(first.codes) & set(second.codes):
        yield 0.45 if all(re.search(r"\D", code) for code in first.codes) else 0.05, "the same number in two catalogues"
    elif _numbered_apart(first, second):
        yield -0.3, "different numbers, in what may be one inventory"
    dates = list(product(first.made, second.made))
    if any(_gap(a, b) <= 0 and max(a[1] - a[0], b[1] - b[0]) <= _EXACT for a, b in dates):
        yield 0.25, "made at the same time"
    elif dates and all(_gap(a, b) > _EXACT for a, b in dates):
        # For a rare name, this may be the very disagreement that must be shown.
        yield -0.15 if bearers > 1 else 0, "made at different times"
    in_full = min(len(name.whole.words) for name in names) > 1
    if first.active and second.active and _gap(first.active, second.active) <= _CONTEMPORARY:
        yield 0.3 if in_full else 0.15, "active at the same time"
    if _told_apart(first, second, namers):
        yield -0.5, "different titles, or different words in brackets"
    if set(first.offices) & set(second.offices):
        yield 0.3 if in_full else 0.15, "the same title"
    if any(same(sound(a), sound(b)) for a, b in product(first.topics, second.topics)):
        yield 0.3 if in_full else 0.15, "named in debates on the same item"
    if alike.is_same and _name_suffices(first, second, names, namers):
        yield 0.35, "such a name needs no other evidence"
    if any(name.plain for name in names):
        yield -0.3, "the name only says what it is"
    # An inventory would have listed the namesakes too; and dates either agree, or bring the merge before a person.
    is_listed = any(scheme.startswith((ROWS, NODES)) for scheme, _ in (*first.identifiers, *second.identifiers))
    is_usual = not is_listed and not dates and any(map(namers[first.kind].is_usual, names))
    if rules.alone is None and bearers > 2:
        yield -0.2, "several things bear the name, or two in one place"
    elif rules.alone is None and is_usual:
        yield -0.1, "a usual name"
    elif rules.alone is None and bearers == 2:
        yield -0.05, "another thing elsewhere bears the name"


def _place_points(first: Description, second: Description, namers: Namers) -> Iterator[Point]:
    relation, near = places(first, second, namers), _narrow_places(first, namers)
    if relation == "equal":
        yield 0.45 if len(near) > 1 or namers.is_small(near[0]) else 0.35, "the same place"
    elif relation == "nested":  # a reference graph seldom says more than the town
        yield 0.35 if first.imported or second.imported else 0.2, "the places agree, but one source is more exact"
    elif relation == "overlapping":
        yield 0.05, "one place in common, and others that differ"
    elif relation == "other":
        yield -0.2, "different places"
    elif namers[first.kind].rules.places:
        yield 0, "no place to compare"


def _name_suffices(
    first: Description, second: Description, names: tuple[ParsedName, ParsedName], namers: Namers
) -> bool:
    namer = namers[first.kind]
    if namer.rules.alone is None:
        is_an_acronym = len(first.name) > 3 and first.name.isupper() and first.name.isalpha()
        return namer.is_personal and first.name == second.name and is_an_acronym
    common = {sound(noun).key for noun in namer.rules.common}
    if namer is namers.places and namers.is_a_building(first.name):
        return False  # it is as doubtful as the building
    is_distinctive = all(
        len(name.whole.words) >= namer.rules.alone and not (name.noun_first and name.noun in common) for name in names
    )
    return is_distinctive and names[0].noun == names[1].noun


def _told_apart(first: Description, second: Description, namers: Namers) -> bool:
    namer = namers[first.kind]
    titles = [{*side.offices, *namer.parsed(side.name).titles} - set(namer.rules.before) for side in (first, second)]
    are_spouses = all(titles) and len({held.isdisjoint(namer.rules.feminine) for held in titles}) == 2
    ours, theirs = set(map(key, first.asides)), set(map(key, second.asides))
    return are_spouses or bool(ours and theirs and ours != theirs)


def _narrow_places(description: Description, namers: Namers) -> list[str]:
    return [place for place in description.places if not namers.land(place)]


def _numbered_apart(first: Description, second: Description) -> bool:
    ours, theirs = (
        {re.sub(r"\d+", "0", code) for code in side.codes if re.search("[a-z]", code)} for side in (first, second)
    )
    return bool(ours & theirs) and set(first.codes).isdisjoint(second.codes)


def _gap(first: Years, second: Years) -> int:
    return max(first[0], second[0]) - min(first[1], second[1])
