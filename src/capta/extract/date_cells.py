"""Reads the dates in a few words, such as a catalogue's cell or a value that a model has found."""

from dataclasses import replace
from datetime import date as Day
from functools import lru_cache

from capta.claims import Mention, Span
from capta.dates import Date, find_dates, read_date
from capta.profiles import Profile
from capta.text.folding import fold

_DAY_ZERO = Day(1899, 12, 30)  # spreadsheets count their days from it


def dates_in(wording: str, profile: Profile) -> list[tuple[Mention, bool]]:
    """Returns (value, is_whole) for each date in `wording`. `is_whole` means that no word is left over."""
    if date := whole_date(wording, profile):
        return [(Mention(wording, date=date), True)]
    mentions = [Mention(wording[slice(*span)], date=date) for span, date in dates_by_span(wording, profile).items()]
    return [(mention, False) for mention in mentions or [Mention(wording)]]


def dates_by_span(text: str, profile: Profile) -> dict[Span, Date]:
    folded = fold(text)
    found = find_dates(folded.text, profile.dated_periods)
    return {Span(*folded.original(start, end)): date for start, end, date in found}


def whole_date(wording: str, profile: Profile) -> Date | None:
    """Returns the date that `wording` gives, if it gives one and nothing else."""
    return _numbered_date(wording) or read_date(fold(wording).text, profile.dated_periods)


@lru_cache(maxsize=4096)  # a catalogue repeats its dates
def _numbered_date(wording: str) -> Date | None:
    date = read_date(fold(wording).text)
    year = _year_typed_as_a_day(wording)
    if date and year and date.earliest:
        doubt = f"a spreadsheet may have turned the year {year} into this day"
        return replace(date, earliest=min(year, date.earliest), latest=max(year, date.earliest), doubt=doubt)
    return date


def _year_typed_as_a_day(wording: str) -> int | None:
    """Returns the year that a spreadsheet would show as this day: 1850 in a cell for dates becomes 1905-01-23."""
    try:
        number = (Day.fromisoformat(wording) - _DAY_ZERO).days
    except ValueError:
        return None
    return number if "-" in wording and 1000 <= number <= Day.today().year else None
