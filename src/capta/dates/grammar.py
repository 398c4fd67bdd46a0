"""Reads one whole date. The rules are the same in every language; only their words differ.

date      = bounded, [link, bounded]                     after 1800 but before 1850
bounded   = [bound], (period | versions), [open end]     before NS 757 (1637 CE); 1850 or later
versions  = range, {gloss, range}                        calendars.py
range     = point, {link, point}                         ranges.py: late 17th or early 18th century
point     = [about], [part], [month], [era], unit,
            [month], [tolerance], [era], [marks]         points.py: c. 1200 ± 50 cal BC (?)
unit      = century | decade | year                      units.py: XIIe siècle; 185X; -0499
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from capta.dates.calendars import date_of, restatements
from capta.dates.counts import is_counting, is_measured
from capta.dates.cursor import Cursor, rule
from capta.dates.date import Date, hull
from capta.dates.parts import WHOLE, part_of
from capta.dates.points import remark
from capta.dates.ranges import Range, year_range

_NO_START = ("before", "until", "or_earlier", "until_after")
_NO_END = re.compile(r"-(?= ?[)\]])")  # "(1850-)"
_NO_END_IN_A_CELL = re.compile(r"(?:[-/] ?(?:\?|\.\.+)?|\.\.+)$")
_NO_START_IN_A_CELL = re.compile(r"(?:\?|\.\.+) ?[-/]|/")


class Expression(NamedTuple):
    date: Date
    ranges: list[Range]  # none for a named period


class Period(NamedTuple):
    """Holds where a text names a period, by its first token and the token after it."""

    start: int
    end: int
    date: Date


@dataclass(frozen=True)
class Options:
    periods: tuple[Period, ...]
    prepositions: bool  # "by", "since" and the like count as part of a date

    def period_at(self, index: int) -> Period | None:
        return next((period for period in self.periods if period.start == index), None)


@rule
def expression(cursor: Cursor, options: Options) -> Expression | None:
    first = _bounded(cursor, options)
    return first and (_with_second_end(cursor, first, options) or first)


@rule
def _with_second_end(cursor: Cursor, first: Expression, options: Options) -> Expression | None:
    """Reads on where an end of a range has a bound or a gloss of its own, or is a period."""
    is_to = cursor.take("to") or cursor.sign("/")
    if not is_to and first.date.latest is not None:
        return None
    if not is_to:
        cursor.sign(",")
        cursor.skip("and")
    cursor.skip("article")
    second = _bounded(cursor, options)
    if not second or is_measured(cursor.tokens, cursor.at) or is_counting(cursor.tokens, cursor.at):
        return None
    before, after = first.date, second.date
    if not is_to and after.earliest is not None:
        return None
    years = [year for year in (before.earliest, before.latest, after.earliest, after.latest) if year is not None]
    is_simple = len(first.ranges) == len(second.ranges) == 1 and len(years) == 4  # the rule for ranges has refused it
    if is_simple or not (before.edtf and after.edtf) or years[0] != min(years) or years[-1] != max(years):
        return None
    date = replace(hull([before, after]), earliest=before.earliest, latest=after.latest)
    return Expression(date, first.ranges + second.ranges) if date.edtf else None


@rule
def _bounded(cursor: Cursor, options: Options) -> Expression | None:
    if cursor.is_cell and cursor.at == 0 and cursor.match(_NO_START_IN_A_CELL):
        found = _versions(cursor, "before")
        return found and found._replace(date=replace(found.date, earliest=None))
    start = cursor.at
    leads = ["between", "before", "after", *(("until", "since") if options.prepositions else ())]
    for kind in (None, *(lead for lead in leads if cursor.tokens.begins(start, lead))):
        cursor.at = start
        if kind and not cursor.take(kind):
            continue
        if kind:
            cursor.skip("article", *(["years"] if kind == "between" else []))
        found = _period(cursor, options) or _versions(cursor, kind)
        if not found:
            continue
        link = found.ranges[0].link if found.ranges else None
        if kind == "since" and link in ("to", "dash"):  # "from 1850 to 1860"
            kind = None
        bound = _open_end(cursor, options, link) or kind
        # Its two ends may lie within one point: "between April and July 1994".
        has_ends = link or any(point.month or point.part != WHOLE for own in found.ranges for point in own.points)
        if bound == kind == "between" and not has_ends:
            return None
        if bound in (None, "between"):
            return found
        date = replace(found.date, earliest=None) if bound in _NO_START else replace(found.date, latest=None)
        return found._replace(date=date)
    return None


@rule
def _open_end(cursor: Cursor, options: Options, link: str | None) -> str | None:
    """Reads the words or signs after a date that leave one end open. Returns their kind."""
    tokens = cursor.tokens
    if cursor.match(_NO_END_IN_A_CELL if cursor.is_cell else _NO_END):
        return "or_later"
    if link == "to" and cursor.take("until_after"):  # "२०७२ देखि २०७५ सम्म" has both its ends
        return "between"
    kinds = ["or_earlier", "or_later"]
    kinds += ["until_after", "since_after"] if options.prepositions else []
    kinds += ["before", "after"] if cursor.is_cell else []
    is_added = tokens.begins(cursor.at + (cursor.next == ","), "and", "in")
    kind = remark(cursor, *kinds)
    # In "1850 or after the war", the words belong to what follows.
    is_a_word = tokens[cursor.at - 1].isalpha()
    if is_added and cursor.next not in ("", ",", ".", ";", ")"):  # "in 1850 and later restored", "in 1850 on a hill"
        return None
    return None if cursor.next.isdecimal() or (is_a_word and tokens.begins(cursor.at, "article", "about")) else kind


@rule
def _versions(cursor: Cursor, lead: str | None) -> Expression | None:
    first = year_range(cursor, between=lead == "between", hedged=bool(lead))
    if not first:
        return None
    versions = restatements(cursor, first)
    return Expression(date_of(versions), versions)


@rule
def _period(cursor: Cursor, options: Options) -> Expression | None:
    if not options.periods:
        return None
    if cursor.take("about"):
        cursor.skip("article")
    if not options.period_at(cursor.at):
        part_of(cursor)
    period = options.period_at(cursor.at)
    if not period:
        return None
    cursor.at = period.end
    return Expression(period.date, [])
