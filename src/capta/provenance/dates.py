"""Reads the two ends of an ownership from its claims' dates."""

import re
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Record
from capta.dates import Date, find_dates
from capta.profiles import ProvenanceRules
from capta.text.folding import fold


class Dated(NamedTuple):
    """Holds one end of an ownership. Its wording may be a half of its claim's."""

    record: Record
    wording: str
    date: Date | None  # None if it gives no year


def ends_of(start: Record | None, end: Record | None, rules: ProvenanceRules) -> tuple[Dated | None, Dated | None]:
    """Returns when an ownership began and ended. A claim keeps the whole of a range, so each may give both ends."""
    first, last = _halves(start, rules), _halves(end, rules)
    date = first[0].date if len(first) == len(last) == 1 and first[0].wording == last[0].wording else None
    # "1920–1935" has two years, whereas "1920s" is one vague date.
    if date and re.search(rf"\b{date.earliest}\b", first[0].wording):
        first = [first[0]._replace(date=replace(date, latest=date.earliest))]
        last = [last[0]._replace(date=replace(date, earliest=date.latest))]
    return next(iter(first or last[:-1]), None), next(iter(last[-1:] or first[1:]), None)


def _halves(record: Record | None, rules: ProvenanceRules) -> list[Dated]:
    """Returns a claim's date, or the two dates of such as "by 1902 until May 1931"."""
    if not record:
        return []
    wording, date = record.claim.value.name, record.claim.value.date
    links = "|".join(map(re.escape, rules.until))
    parts = re.split(rf"(?i),? (?=(?:{links})\b)", wording, maxsplit=1) if links else []
    halves = [Dated(record, part, _year_in(part, date)) for part in parts]
    if halves[1:] and all(half.date for half in halves):
        return halves
    # As a date, "until 1931" is any time up to that year; but an ownership that lasted until 1931 ended in it.
    is_open = date and None in (date.earliest, date.latest)
    date = (_year_in(wording, date) if is_open else None) or date
    return [Dated(record, wording, date if date and date.edtf else None)]


def _year_in(wording: str, whole: Date | None) -> Date | None:
    """Reads the date in some words without their preposition, if it is in the calendar of the `whole`."""
    dates = [found.date for found in find_dates(fold(wording).text) if found.date.edtf]
    return (
        replace(dates[0], doubt=whole.doubt)
        if whole and len(dates) == 1 and dates[0].calendar == whole.calendar
        else None
    )
