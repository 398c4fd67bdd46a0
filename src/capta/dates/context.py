"""Uses the rest of a document to judge whether a year written without an era may be in Nepal's Vikram Sambat."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from capta.dates.date import Date
from capta.dates.eras import VIKRAM
from capta.dates.terms import terms_of

_PAST = re.compile(r"\b(?:was|were|had)\b")
_RECENT = 1900  # in Vikram years: English writers in Nepal give the era of older ones


class VikramYears:
    """Notes which of a document's years may be in Vikram Sambat, an era that writers in Nepal often leave unnamed."""

    def __init__(self, sentences: Iterable[str]) -> None:
        now = datetime.now().year
        self._vikram: set[int] = set()
        for sentence in sentences:
            terms = list(terms_of(sentence))
            for term in terms:
                year = term.years[0]
                glossed = any(year - other.years[0] in (56, 57) for other in terms)  # by a writer who thinks in CE
                if term.era == VIKRAM and year <= now and not glossed:
                    self._vikram.add(year)
                elif not term.era and term.sure and now < year <= now + 57 and _PAST.search(sentence):
                    self._vikram.update(range(_RECENT, now + 1))

    def judged(self, wording: str, date: Date) -> Date:
        """Marks `date` as doubtful if its year may be in Nepal's Vikram Sambat era, which is 57 years ahead of CE. The
        year 1990 then becomes the range 1933 to 1990. `wording` is the date as the source writes it."""
        year = date.earliest or date.latest
        is_bare = date.calendar == "CE" and not re.search("[A-Z]", wording)  # no era, and no month of ours
        if not (is_bare and year in self._vikram) or date.doubt:
            return date
        earliest = date.earliest and date.earliest - 57
        return replace(date, earliest=earliest, doubt="the source has such years in Vikram Sambat")
