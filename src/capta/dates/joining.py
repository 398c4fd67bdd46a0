"""Decides whether linked points make one date, and gives each what it leaves to the others to say."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

from capta.dates.eras import BCE, CE, HIJRI, OPEN, is_future
from capta.dates.numerals import LAST_CENTURY
from capta.dates.parts import TURN, Part
from capta.dates.point import Point
from capta.dates.units import CENTURY, DECADE, Unit

Link = Literal["to", "dash", "slash", "and", "or", "comma", "none"]
_MONTHS_AND_SEASONS = (*range(1, 13), *range(21, 25))  # EDTF numbers the seasons from 21
_TURN_OF_A_HUNDRED = Part(-0.1, 0.11)  # "the 1900s" begin a year before the 20th century


def as_one_date(written: list[Point], links: list[Link], is_cell: bool) -> list[Point] | None:
    """Returns the points, each with its full number, unit and era. Returns None if they do not make one date."""
    points = _with_units(written, links)
    if is_cell and all(point.unit.length is None and 5 <= point.unit.number <= LAST_CENTURY for point in points):
        points = [replace(point, unit=replace(point.unit, length=CENTURY)) for point in points]  # "fin XVe"
    if any(point.unit.length is None for point in points):
        return None
    # A word such as "century" that several points share ties them together, whatever joins them.
    borrows = [before.unit != after.unit for before, after in zip(written, points, strict=True)]
    for index, link in enumerate(links):
        points[index + 1] = _with_full_number(points[index], link, points[index + 1], is_cell)
    if points[0].unit.length == DECADE and points[0].unit.number < 100 and not points[0].era:
        points = list(map(_in_the_last_century, points))
    if points[0].part == TURN:
        return _turn(points)
    for choice in (_with_shared_era(points), points):
        pairs = zip(pairwise(choice), links, pairwise(borrows), strict=True)
        if all(_are_one_date(first, link, second, any(shared)) for (first, second), link, shared in pairs):
            return _with_doubt(choice, links)
    return None


def _with_units(points: list[Point], links: list[Link]) -> list[Point]:
    """Gives "17th" in "17th and 18th centuries" its unit, and likewise "12" in "12-13th century" or "C12-13"."""
    if points[0].unit.follows_its_word and all(point.unit.number % 10 == 0 for point in points):
        return [_as_a_decade(point) if point.is_a_year else point for point in points]
    if any(point.unit.length == DECADE for point in points):  # "the 1890s and 1900s" are two decades
        points = [
            _as_a_decade(point) if point.unit.length == CENTURY and not point.unit.is_ordinal else point
            for point in points
        ]
    length = next((point.unit.length for point in points if point.unit.is_ordinal and point.unit.length), None)

    def with_unit(index: int, point: Point) -> Point:
        is_small = point.unit.written.isdecimal() and point.unit.number <= LAST_CENTURY and not point.month
        is_linked = links[index - 1] in ("dash", "slash") if index else links[0] != "none" and not point.era
        if point.unit.length is None or (is_small and is_linked):
            return replace(point, unit=Unit(point.unit.number, length, is_ordinal=True))
        return point

    return [with_unit(index, point) for index, point in enumerate(points)] if length and links else list(points)


def _as_a_decade(point: Point) -> Point:
    return replace(point, unit=replace(point.unit, length=DECADE))


def _with_full_number(first: Point, link: Link, second: Point, is_cell: bool) -> Point:
    """Completes a shortened second end, as in "1630-37", "1699/02" or "1630s-40s"."""
    full, short = first.unit.number, second.unit.number
    is_a_decade = second.unit.length == DECADE
    is_a_year = first.is_a_year and second.is_a_year and link in ("dash", "slash") and not second.month
    scale = 100 if is_a_decade else 10 ** len(second.unit.written)
    is_shortened = (is_a_decade or is_a_year) and short < scale <= full and not second.era_leads
    if not is_shortened or (first.era, second.era) == (BCE, CE):
        return second
    number = full - full % scale + short
    if (first.era or second.era or CE).backwards:
        if link == "slash":  # "430/20 BC" is shortened, but "250-45 BC" may not be
            return _with_number(second, number)
        return (
            replace(second, doubt="its second year may be shortened, or not")
            if scale <= 100 and not first.era
            else second
        )
    is_in_the_next_century = number < full
    number += scale * is_in_the_next_century
    if is_a_year and link == "dash" and scale == 100 and short in _MONTHS_AND_SEASONS:
        if is_in_the_next_century and number > full + 10:  # "1850-06" is June
            return _with_number(second, full)
        if is_cell and number > full + (1 if short <= 12 else 10):
            return replace(_with_number(second, number), doubt="its last digits may be a month, a season or a year")
    return second if is_in_the_next_century and number > full + 20 else _with_number(second, number)


def _with_number(point: Point, number: int) -> Point:
    return replace(point, unit=replace(point.unit, number=number, is_shorthand=False))


def _in_the_last_century(point: Point) -> Point:
    if point.unit.number >= 100:
        return point
    return replace(point, unit=replace(point.unit, number=point.unit.number + 1900), doubt="its century is left out")


def _turn(points: list[Point]) -> list[Point] | None:
    """Reads "the turn of the 20th century", or of "the 19th and 20th centuries"."""
    first, last = points[0], points[-1]
    if first.unit.length != CENTURY or abs(last.unit.number - first.unit.number) != len(points) - 1 or points[2:]:
        return None
    doubt = "the turn of a century may be its start or its end" if first is last and last.unit.first < 1900 else None
    part = TURN if last.unit.is_ordinal else _TURN_OF_A_HUNDRED
    return [replace(last, part=part, era=last.era or first.era, approximate=True, doubt=last.doubt or doubt)]


def _with_shared_era(points: list[Point]) -> list[Point]:
    """Gives each point that names no era the era of the next point that does, or else of the last."""
    named = [(index, point) for index, point in enumerate(points) if point.era]

    def with_era(index: int, point: Point) -> Point:
        at, other = next((pair for pair in named if pair[0] >= index), named[-1])
        if point.era not in (None, OPEN) or (point.era == OPEN and named[0][1].era in (CE, BCE)):
            return point
        is_unclear = at > index and other.era_leads and other.era not in (CE, BCE)  # "from 1934 to VS 2015"
        doubt = "its first year may be in another era" if is_unclear else None
        return replace(point, era=named[0][1].era if point.era else other.era, doubt=point.doubt or doubt)

    return [with_era(index, point) for index, point in enumerate(points)] if named else points


def _are_one_date(first: Point, link: Link, second: Point, share_a_unit: bool) -> bool:
    before, after = first.date(), second.date()
    start, end = before.earliest or 0, before.latest or 0
    next_start, next_end = after.earliest or 0, after.latest or 0
    if not {first.era, second.era} <= {None, CE, BCE}:
        is_a_gloss = link == "slash" and abs(first.unit.number - second.unit.number) > 10  # "NS 757/1637"
        if is_a_gloss or (is_future(after) and not is_future(before)):
            return False
    if next_end > 9999 and second.unit.written[:1] != "Y":
        return False
    if link == "or" and first.is_a_year and second.is_a_year and first.era == second.era:  # in either order
        return second.unit.number * 2 > first.unit.number
    if share_a_unit and link in ("and", "or") and abs(first.unit.number - second.unit.number) == 1:  # in either order
        return True
    is_too_small = first.is_a_number and len(first.unit.written) < 4 and 0 < start * 10 <= next_start  # "5 to 1850"
    if start > next_start or end > next_end or is_too_small:
        return False
    if link in ("to", "dash", "slash", "or") or (share_a_unit and link != "none"):
        return True
    # "The late 17th century and the early 18th century" is one stretch of time.
    return link != "comma" and not first.is_a_year and not second.is_a_year and next_start - end == 1


def _with_doubt(points: list[Point], links: list[Link]) -> list[Point]:
    """Doubts a range that may be a choice between two dates, or one date in the Islamic and the Common Era."""
    for (first, second), link in zip(pairwise(points), links, strict=True):
        if link == "or" and (first.is_a_year or not first.date().overlaps(second.date(), slack=1)):
            return [*points[:-1], replace(points[-1], doubt="it gives two dates to choose from")]
        if link == "slash" and not (first.era or second.era) and first.date(HIJRI).overlaps(second.date()):
            return [*points[:-1], replace(points[-1], doubt="it may be one date in two calendars")]
    return points
