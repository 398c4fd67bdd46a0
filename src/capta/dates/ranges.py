"""Reads a point, or several that are joined into a range, such as "1630-37" or "the late 17th or 18th century"."""

from dataclasses import replace
from typing import NamedTuple

from capta.dates.counts import is_counting, is_measured
from capta.dates.cursor import Cursor, rule
from capta.dates.date import Date, hull
from capta.dates.era_words import in_local_era
from capta.dates.eras import AGO, Era
from capta.dates.joining import Link, as_one_date
from capta.dates.parts import WHOLE
from capta.dates.point import Point
from capta.dates.points import point

_MOST_POINTS = 6


class Range(NamedTuple):
    points: list[Point]
    link: Link | None = None  # the last one

    @property
    def era(self) -> Era | None:
        return next((point.era for point in self.points if point.era), None)

    def date(self, era: Era | None = None) -> Date:
        dates = [point.date(era) for point in self.points]
        calendar = next((date.calendar for date in dates if date.calendar != "CE"), "CE")
        return replace(hull(dates), calendar=calendar)


@rule
def year_range(cursor: Cursor, between: bool = False, hedged: bool = False) -> Range | None:
    """Reads as many points as make one date. After "between", even "and" joins any two."""
    first = point(cursor, hedged or cursor.is_cell)
    if not first:
        return None
    points, links, ends = [first], list[Link](), [cursor.at]
    while len(points) < _MOST_POINTS and (joined := _joined(cursor, points[-1], between and "to" not in links)):
        links.append(joined[0])
        points.append(joined[1])
        ends.append(cursor.at)
    for count in range(len(points), 0, -1):
        if whole := as_one_date(points[:count], links[: count - 1], cursor.is_cell):
            cursor.at = ends[count - 1]
            return Range(in_local_era(whole, cursor, ends[0]), links[count - 2] if count > 1 else None)
    return None


@rule
def _joined(cursor: Cursor, last: Point, between: bool) -> tuple[Link, Point] | None:
    # In "-1200--1100" the second dash is a sign.
    link = "dash" if last.unit.number < 0 and cursor.sign("-") else _link(cursor)
    # Only parts of centuries or decades follow each other with no link: "fin 17e début 18e siècle".
    if link == "none" and (last.is_a_year or last.part == WHOLE):
        return None
    is_spaced = link == "dash" and not cursor.is_joined
    cursor.skip("article")
    following = point(cursor, hedged=True)
    if not following:
        return None
    if is_spaced and last.unit.is_ordinal and following.is_a_year and following.unit.number < 100:
        return None  # the next item of a numbered list
    if last.era == AGO and not cursor.take("years"):  # "hace 9000 a 6000 años"
        return None
    # "1200-1500 m" is one measure, which is judged as a whole; "May 1850 to 1900 people" is a date and a count.
    is_a_pair = last.is_a_number and link in ("to", "dash", "slash")
    is_a_count = is_measured(cursor.tokens, cursor.at) or is_counting(cursor.tokens, cursor.at)
    if following.is_a_number and is_a_count and not is_a_pair:
        return None
    return "to" if between and link == "and" else link, following


def _link(cursor: Cursor) -> Link:
    if cursor.sign("/"):
        return "slash"
    start = cursor.at
    if cursor.take("to"):
        return "to" if cursor.tokens[cursor.at - 1][0].isalpha() or cursor.at > start + 2 else "dash"
    is_listed = cursor.sign(",")
    if is_listed and cursor.tokens.begins(cursor.at, "until") and cursor.take("to"):
        return "to"
    return "or" if cursor.take("or") else "and" if cursor.take("and") else "comma" if is_listed else "none"
