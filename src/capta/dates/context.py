"""Uses the rest of a document to judge whether a date that names no era may be in Vikram Sambat, or before Christ."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from capta.dates.date import Date
from capta.dates.finder import find_dates
from capta.dates.tokens import tokens_of

_PAST = re.compile(r"\b(?:was|were|had)\b")
_RECENT = 1900  # in Vikram years: English writers in Nepal give the era of older ones
_ANCIENT = 900  # a later century is seldom one before Christ
_NEAR = 200  # years


class UnnamedEras:
    """Notes which eras a document counts in. Writers name an era once, and then often leave it out."""

    def __init__(self, sentences: Iterable[str]) -> None:
        now = datetime.now().year
        self._vikram: set[int] = set()
        self._before_christ: set[Date] = set()  # as if they were CE
        for sentence in filter(_may_show_an_era, sentences):
            dates = [found.date for found in find_dates(sentence)]
            for date in dates:
                if date.earliest is None or date.latest is None:
                    continue
                # A writer who gives the year in CE too thinks in CE.
                is_glossed = date.earliest == date.latest or sum(map(date.overlaps, dates)) > 1
                if date.calendar == "VS" and date.earliest + 57 <= now and not is_glossed:
                    self._vikram.add(date.earliest + 57)
                elif (
                    date.calendar == "CE" and date.doubt and now < date.earliest <= now + 57 and _PAST.search(sentence)
                ):
                    self._vikram.update(range(_RECENT, now + 1))
                elif date.calendar == "BCE" and date.latest < 0:
                    self._before_christ.add(Date(-date.latest, -date.earliest))

    def judged(self, wording: str, date: Date, in_prose: bool = True) -> Date:
        """Marks `date` as doubtful if it names no era and may be in one that the document uses. The year 1990 may then
        become the range 1933 to 1990. `wording` is the date as the source writes it."""
        year = date.earliest or date.latest or 0
        is_ancient = in_prose and 0 < year < _ANCIENT and any(date.overlaps(own, _NEAR) for own in self._before_christ)
        if date.calendar != "CE" or date.doubt or not (is_ancient or year in self._vikram) or shows_its_era(wording):
            return date
        if is_ancient:
            earliest = date.earliest and date.latest and 1 - date.latest
            return replace(date, earliest=earliest, doubt="the source has such dates before Christ")
        earliest = date.earliest and date.earliest - 57
        return replace(date, earliest=earliest, doubt="the source has such years in Vikram Sambat")


def _may_show_an_era(sentence: str) -> bool:
    """Passes over most sentences, which is much quicker than finding their dates."""
    tokens = tokens_of(sentence)
    is_recent = bool(_PAST.search(sentence)) and any(len(word) == 4 and word[:2] == "20" for word in tokens.words)
    kinds = "era", "era_after", "era_before", "era_name", "sal"
    return is_recent or any(tokens.begins(index, *kinds) for index in range(tokens.count))


def shows_its_era(wording: str) -> bool:
    """Tells whether a date's wording names an era, or a month of the Gregorian calendar."""
    tokens = tokens_of(wording)
    return any(tokens.begins(index, "era", "era_after", "month") for index in range(tokens.count))
