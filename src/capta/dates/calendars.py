"""Reads a date that is given in several calendars, such as "NS 757 (1637 CE)", and checks that they agree."""

from dataclasses import replace

from capta.dates.cursor import Cursor, rule
from capta.dates.date import Date, hull
from capta.dates.eras import CE, NEPALI, OPEN, Era
from capta.dates.ranges import Range, year_range


def restatements(cursor: Cursor, first: Range) -> list[Range]:
    """Reads the versions of `first` in other calendars that follow it. Returns them all, with `first`."""
    versions, start = [first], cursor.at
    while len(versions) < 4 and (version := _restated(cursor, versions[-1])):
        versions.append(version)
    read = [cursor.tokens[index] for index in range(start, cursor.at)]
    if read.count("(") + read.count("[") > read.count(")") + read.count("]"):
        cursor.sign(")]")
    return versions


@rule
def _restated(cursor: Cursor, first: Range) -> Range | None:
    is_glossed = cursor.sign("([/")
    is_listed = not is_glossed and cursor.sign(",;")
    is_glossed = bool(cursor.take("that_is")) or is_glossed
    if not (is_glossed or first.era):
        return None
    is_added = not is_glossed and (cursor.take("and") or cursor.next == "tatha")
    cursor.at += cursor.next == "tatha"
    if not is_glossed and not is_added:
        cursor.skip("or")
    second = year_range(cursor)
    if not second:
        return None
    eras = [_named_era(version) for version in (first, second)]
    is_glossed = is_glossed or (second.points[0].approximate and not is_listed)
    if set(eras) <= {None, CE}:  # "1990 (1934 CE)" can only be a Vikram year
        is_a_year = all(point.is_a_year and point.unit.number >= 100 for point in (first.points[0], second.points[0]))
        is_restated = is_glossed and is_a_year and bool(_agreed([first, second], OPEN))
    elif eras[0] == eras[1]:
        is_restated = False
    elif is_glossed:
        is_restated = all(eras) or min(first.points[0].unit.first, second.points[0].unit.first) >= 100
    else:
        is_restated = all(eras) and (
            bool(_agreed([first, second])) or not (is_added or any(era and era.backwards for era in eras))
        )
    return second if is_restated else None


def _named_era(version: Range) -> Era | None:
    return None if version.era == NEPALI else version.era


def date_of(versions: list[Range]) -> Date:
    """Returns the years that all the versions of a date allow. If they disagree, it covers them all and is doubtful."""
    if len(versions) == 1:
        return versions[0].date()
    dates = sorted((version.date() for version in versions), key=lambda date: date.calendar == "CE")
    eras = set(map(_named_era, versions))
    if eras == {None}:
        return replace(hull(dates), doubt="its two years may be one, in two eras")
    agreed = _agreed(versions, OPEN if eras <= {None, CE} else CE)
    if not agreed:
        return replace(hull(dates), doubt="the two calendars disagree")
    return replace(agreed, approximate=versions[0].points[0].approximate)


def _agreed(versions: list[Range], unnamed: Era = CE) -> Date | None:
    """Returns the years that fit every version, or else None. One version that names no era is taken to be in
    `unnamed`. The word "saṃvat" alone can mean several eras, so each of them is tried."""
    for chosen in OPEN.stands_for:
        for position in range(len(versions)):
            eras = [_named_era(version) or (unnamed if at == position else CE) for at, version in enumerate(versions)]
            dates = [version.date(chosen if era == OPEN else era) for era, version in zip(eras, versions, strict=True)]
            first, last = max(date.earliest or 0 for date in dates), min(date.latest or 0 for date in dates)
            if first <= last and (native := next((date for date in dates if date.calendar != "CE"), None)):
                is_confirmed = CE in eras or len({date.calendar for date in dates if not date.doubt}) > 1
                doubts = [point.doubt for version in versions for point in version.points]
                doubts += [] if is_confirmed else [date.doubt for date in dates]
                return Date(first, last, native.calendar, doubt=next(filter(None, doubts), None))
    return None
