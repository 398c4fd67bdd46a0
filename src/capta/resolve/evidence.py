"""The points for and against two descriptions being of one thing. docs/identity.md has them as a table."""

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

SURE = 0.78  # from here on, two with the same name merge unseen
DOUBTFUL = 0.1  # and below this, no one is asked
IDENTIFIED = 9.0
_EXACT = 10  # years: a wider date fits too many things to tell them apart
_CONTEMPORARY, _A_LIFE = 30, 100  # years between two periods
Places = Literal["unknown", "equal", "nested", "overlapping", "other"]
Point = tuple[float, str]


def identity(one: Description, other: Description) -> str | None:
    """Why they are one thing whatever their names."""
    if shared := set(one.identifiers) & set(other.identifiers):
        scheme, code = min(shared)
        return "the same row of a catalogue" if scheme.startswith(ROWS) else f"the same identifier, {code.upper()}"
    if one.term and one.term == other.term:
        return "both are known to the profile as one"
    return "the same IRI" if iris(one) & iris(other) else None


def iris(description: Description) -> set[str]:
    return set(filter(None, [description.imported, description.term, *description.same_as]))


def vetoed(one: Description, other: Description) -> bool:
    ours, theirs = dict(one.identifiers), dict(other.identifiers)
    shared = {scheme for scheme, _ in set(one.identifiers) & set(other.identifiers)}
    return bool((ours.keys() & theirs.keys()) - shared or (one.term and other.term and one.term != other.term))


def contradicted(one: Description, other: Description, namers: Namers) -> bool:
    """They are in different countries, or lived in different ages."""
    ours, theirs = ({land for place in own.places if (land := namers.land(place))} for own in (one, other))
    abroad = ours.isdisjoint(theirs) and bool(dict(ours).keys() & dict(theirs).keys())
    is_mortal = not namers[one.kind].parsed(one.name).noun
    return abroad or bool(is_mortal and one.active and other.active and _gap(one.active, other.active) > _A_LIFE)


def distinguishable(one: Description, other: Description, namers: Namers) -> bool:
    """As far as the sources show, they are two."""
    apart = (
        places(one, other, namers) in ("overlapping", "other")
        or _numbered_apart(one, other)
        or _told_apart(one, other, namers)
    )
    return vetoed(one, other) or (not identity(one, other) and (apart or contradicted(one, other, namers)))


def places(one: Description, other: Description, namers: Namers) -> Places:
    ours, theirs = _near(one, namers), _near(other, namers)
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
    found = fits(ours, theirs, loosely=True)
    return "nested" if all(found) or all(fits(theirs, ours, loosely=True)) else "overlapping" if any(found) else "other"


def points(
    one: Description,
    other: Description,
    names: tuple[ParsedName, ParsedName],
    alike: Likeness,
    bearers: int,
    namers: Namers,
) -> Iterator[Point]:
    """`bearers` is the number of different things that are known to have the name."""
    rules = namers[one.kind].rules
    yield alike.points, alike.reason
    yield from _of_places(one, other, namers)
    if set(one.codes) & set(other.codes):
        yield 0.45 if all(re.search(r"\D", code) for code in one.codes) else 0.05, "the same number in two catalogues"
    elif _numbered_apart(one, other):
        yield -0.3, "different numbers, in what may be one inventory"
    dates = list(product(one.made, other.made))
    if any(_gap(a, b) <= 0 and max(a[1] - a[0], b[1] - b[0]) <= _EXACT for a, b in dates):
        yield 0.25, "made at the same time"
    elif dates and all(_gap(a, b) > _EXACT for a, b in dates):
        # For a rare name, this may be the very disagreement that must be shown.
        yield -0.15 if bearers > 1 else 0, "made at different times"
    in_full = min(len(name.whole.words) for name in names) > 1
    if one.active and other.active and _gap(one.active, other.active) <= _CONTEMPORARY:
        yield 0.3 if in_full else 0.15, "active at the same time"
    if _told_apart(one, other, namers):
        yield -0.5, "different titles, or different words in brackets"
    if set(one.offices) & set(other.offices):
        yield 0.3 if in_full else 0.15, "the same title"
    if any(same(sound(a), sound(b)) for a, b in product(one.topics, other.topics)):
        yield 0.3 if in_full else 0.15, "named in debates on the same item"
    if alike.is_same and _suffices(one, other, names, namers):
        yield 0.35, "such a name needs no other evidence"
    if any(name.plain for name in names):
        yield -0.3, "the name only says what it is"
    # An inventory would have listed the namesakes too; and dates either agree, or bring the merge before a person.
    is_listed = any(scheme.startswith((ROWS, NODES)) for scheme, _ in (*one.identifiers, *other.identifiers))
    is_usual = not is_listed and not dates and any(map(namers[one.kind].is_usual, names))
    if rules.alone is None and bearers > 2:
        yield -0.2, "several things bear the name, or two in one place"
    elif rules.alone is None and is_usual:
        yield -0.1, "a usual name"
    elif rules.alone is None and bearers == 2:
        yield -0.05, "another thing elsewhere bears the name"


def _of_places(one: Description, other: Description, namers: Namers) -> Iterator[Point]:
    relation, near = places(one, other, namers), _near(one, namers)
    if relation == "equal":
        yield 0.45 if len(near) > 1 or namers.is_small(near[0]) else 0.35, "the same place"
    elif relation == "nested":  # a reference graph seldom says more than the town
        yield 0.35 if one.imported or other.imported else 0.2, "the places agree, but one source is more exact"
    elif relation == "overlapping":
        yield 0.05, "one place in common, and others that differ"
    elif relation == "other":
        yield -0.2, "different places"
    elif namers[one.kind].rules.places:
        yield 0, "no place to compare"


def _suffices(one: Description, other: Description, names: tuple[ParsedName, ParsedName], namers: Namers) -> bool:
    namer = namers[one.kind]
    if namer.rules.alone is None:  # but for an acronym
        return (
            namer.is_personal
            and one.name == other.name
            and len(one.name) > 3
            and one.name.isupper()
            and one.name.isalpha()
        )
    common = {sound(noun).key for noun in namer.rules.common}
    if namer is namers.places and namers.is_a_building(one.name):
        return False  # it is as doubtful as the building
    is_distinctive = all(
        len(name.whole.words) >= namer.rules.alone and not (name.noun_first and name.noun in common) for name in names
    )
    return is_distinctive and names[0].noun == names[1].noun


def _told_apart(one: Description, other: Description, namers: Namers) -> bool:
    namer = namers[one.kind]
    titles = [{*own.offices, *namer.parsed(own.name).titles} - set(namer.rules.before) for own in (one, other)]
    are_spouses = all(titles) and len({own.isdisjoint(namer.rules.feminine) for own in titles}) == 2
    return are_spouses or bool(one.asides and other.asides and set(map(key, one.asides)) != set(map(key, other.asides)))


def _near(description: Description, namers: Namers) -> list[str]:
    return [place for place in description.places if not namers.land(place)]


def _numbered_apart(one: Description, other: Description) -> bool:
    ours, theirs = (
        {re.sub(r"\d+", "0", code) for code in own.codes if re.search("[a-z]", code)} for own in (one, other)
    )
    return bool(ours & theirs) and set(one.codes).isdisjoint(other.codes)


def _gap(one: Years, other: Years) -> int:
    return max(one[0], other[0]) - min(one[1], other[1])
