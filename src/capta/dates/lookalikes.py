"""Tells a date from a number or a code that only looks like one."""

from capta.dates.counts import is_a_label, is_counting, is_measured
from capta.dates.eras import NEPALI, OPEN
from capta.dates.numerals import roman_value
from capta.dates.point import Point
from capta.dates.scanning import Reading
from capta.dates.tokens import Tokens


def is_a_date(tokens: Tokens, reading: Reading) -> bool:
    """Tells whether an expression in running text is a date."""
    start, end, points = reading.start, reading.end, reading.points
    if not points or any(map(_has_an_era_or_a_month, points)):
        return True
    if any(point.unit.is_ordinal and not point.unit.is_shorthand for point in points):
        return not (tokens[start] == "C" and is_measured(tokens, end))  # "C14 dating"
    first = points[0].unit
    # It is bare if it begins with its numeral, and not with a word such as "about".
    is_bare = tokens[start].isdecimal() or len(tokens[start]) == 1 or bool(roman_value(tokens[start]))
    is_bare = is_bare or tokens.begins(start, "tens")
    if is_measured(tokens, end) or (is_bare and is_a_label(tokens, start)):
        return False
    article = tokens.start_of(start, "article")
    is_introduced = not is_bare or points[0].approximate or tokens.follows(start, "in")
    if first.is_shorthand:
        return is_introduced or (article is not None and tokens.follows(article, "in"))
    return not points[0].is_a_year or first.number < 0 or _is_a_year(tokens, reading, is_introduced)


def is_a_date_in_a_cell(reading: Reading) -> bool:
    """Tells whether a cell's number can be a year. One of two digits may be anything, and one of five is a code."""
    bare = [point.unit for point in reading.points[:1] if point.is_a_year and not point.era]
    return all(len(unit.written) > 2 and (unit.number < 10_000 or unit.written[0] == "Y") for unit in bare)


def _has_an_era_or_a_month(point: Point) -> bool:
    is_named = point.era_leads or point.era not in (None, NEPALI, OPEN)  # these two are only assumed
    return is_named or bool(point.month and point.unit.number >= 100)


def _is_a_year(tokens: Tokens, reading: Reading, is_introduced: bool) -> bool:
    """Judges a plain number, or a range of two. The less it looks like a year, the more the words around must say."""
    start, end = reading.start, reading.end
    first, last = reading.points[0].unit, reading.points[-1].unit
    if not 100 <= first.number <= 2100 or last.number > 2200 or first.written[0] == "0":
        return False
    is_a_count = is_counting(tokens, end)
    if not first.written.isalnum():  # older Spanish writes "en 1.753"
        return first.written[1] == "." and tokens.follows(start, "in") and not is_a_count
    if last.number >= 1000:
        return not is_a_count or tokens.follows(start, "in", "article") or reading.expression.date.latest is None
    is_a_reign = first != last and tokens[start - 1] + tokens[end] in ("()", "[]")  # "Gregory (590-604)"
    return (is_introduced or is_a_reign) and not is_a_count
