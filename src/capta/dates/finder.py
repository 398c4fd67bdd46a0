"""Finds whole dates, such as "about 1630 to 1640" or "NS 757 (1637 CE)", in text whose accents have been removed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from capta.dates.date import Date, hull
from capta.dates.eras import CE, LOOSE, OPEN, Era, is_future
from capta.dates.terms import PART, TO, DateTerm, terms_of

_ABOUT = re.compile(r"(?i)(?:\b(?:c\.|ca\.?|circa|around|about|approximately)|करिब|लगभग) ?(?:the )?$")
_BOUND = re.compile(
    r"(?i)\b(?P<not>not? )?(?:(?P<before>before |prior to |earlier than |pre-)|after |later than |post-)(?:the )?$"
)
_BOUND_BEHIND = re.compile(r" ?(?:भन्दा |से |के )?(?:(?P<before>अघि|अगाडि|पहिले|पहले)|पछि|बाद(?!\w))")
_OR_BEYOND = re.compile(r",? or (?:even |somewhat |a little )?(?:(?P<before>earlier|before)|later|after)(?! ?\w)")
_OTHER_ERA = re.compile(r" (?:of|in) the (?:\w+ ){1,2}(?:era|calendar)\b")
_THAT_IS = r"(?:[=~] ?|i\.e\.,? |ca?\. ?|(?:corresponding|equivalent) to )"
_GLOSS = re.compile(rf" ?[(\[] ?{_THAT_IS}?| ?/ ?|,? ?{_THAT_IS}")
_BESIDE = re.compile(r"[,;]? (?:and |or |tatha )?")


class FoundDate(NamedTuple):
    start: int
    end: int
    date: Date


def find_dates(text: str, periods: Mapping[str, Date] | None = None) -> list[FoundDate]:
    """Finds the dates in text whose accents have been removed. `periods` maps the names of periods, in lower case and
    without accents (such as "malla period"), to their years."""
    terms = _ranges(text, list(terms_of(text)))
    groups: list[list[DateTerm]] = []  # each is one date, in one calendar or several
    for term in terms:
        if groups and _restates(text, groups[-1][-1], term):
            groups[-1].append(term)
        else:
            groups.append([term])
    dates = [_single(text, group[0], terms) if len(group) == 1 else _glossed(text, group) for group in groups]
    dates = [date for date, group in zip(dates, groups, strict=True) if len(group) > 1 or group[0].sure]
    for name, date in (periods or {}).items():
        if name in text.lower():
            for match in re.finditer(rf"(?i)\b{PART}{re.escape(name)}\b", text):
                if not any(other.start < match.end() and match.start() < other.end for other in dates):
                    dates.append(FoundDate(*match.span(), date))
    qualified: list[FoundDate] = []
    for unqualified in sorted(dates, key=attrgetter("start")):
        qualified.append(_qualified(text, unqualified, floor=qualified[-1].end if qualified else 0))
    return qualified


def _date(term: DateTerm) -> Date:
    date = (term.era or CE).date(*term.years)
    future = term.era not in (None, CE) and is_future(date)
    if term.doubt and term.era not in (None, CE) and date.latest and not future:
        date = replace(date, latest=min(date.latest, datetime.now().year))
    return replace(date, doubt=term.doubt or date.doubt or ("it lies in the future" if future else None))


def _single(text: str, term: DateTerm, terms: list[DateTerm]) -> FoundDate:
    date = _date(term)
    return FoundDate(term.start, term.end, replace(date, doubt=date.doubt or _doubt(text, term, terms)))


def _doubt(text: str, term: DateTerm, terms: list[DateTerm]) -> str | None:
    """Returns a reason to doubt that the year, decade or century `term` is in the Common Era, or else None."""
    era_words = LOOSE.finditer(text)
    loose = (word for word in era_words if not any(other.start <= word.start() < other.end for other in terms))
    if term.era:
        beside = term.era == CE and any(word.start() == term.end + 1 and not word[0].isascii() for word in loose)
        return "it names two eras" if beside else None
    if term.years[1] > datetime.now().year and text[term.end - 1].isdigit():
        return "as a CE year it lies in the future"
    eras = [other for other in terms if other.era not in (None, CE) and abs(other.years[0] - term.years[0]) < 200]
    if eras or any(loose) or _OTHER_ERA.match(text, term.end):
        return "it may be in another era, which the sentence names"
    return "a year before 1000 that names no era" if term.years[0] < 1000 and text[term.end - 1].isdigit() else None


def _ranges(text: str, terms: list[DateTerm]) -> list[DateTerm]:
    joined: list[DateTerm] = []
    for term in terms:
        last = joined[-1] if joined else None
        if last and (last.sure or term.sure) and _is_range(text, last, term):
            years = (*last.years, *term.years)
            era, doubt = last.era or term.era, last.doubt or term.doubt
            joined[-1] = DateTerm(last.start, term.end, (min(years), max(years)), era, True, doubt)
        else:
            joined.append(term)
    return joined


def _is_range(text: str, first: DateTerm, last: DateTerm) -> bool:
    gap = text[first.end : last.start]
    linked = re.fullmatch(TO, gap) or (gap == " and " and text[: first.start].lower().endswith("between "))
    era = first.era or last.era or CE
    if not first.era and last.era not in (None, CE) and text[last.end - 1].isdigit() and len(gap) > 3:
        return False  # "from 1934 to VS 2015"
    if not linked or last.era not in (None, OPEN, era) or ("/" in gap and abs(last.years[0] - first.years[1]) > 1):
        return False
    return (first.years <= last.years) != (era.name == "BCE") and (first.sure or first.years[0] * 10 > last.years[0])


def _restates(text: str, first: DateTerm, second: DateTerm) -> bool:
    """Tells whether `second` repeats the date `first` in another calendar, as in "NS 757 (1637 CE)"."""
    gap = text[first.end : second.start]
    if {first.era, second.era} <= {None, CE}:  # "1990 (1934 CE)" can only be a Vikram year
        return bool(_GLOSS.fullmatch(gap)) and (first.sure or second.sure) and bool(_agreed([first, second], OPEN))
    if first.era == second.era:
        return False
    if _GLOSS.fullmatch(gap):
        return min(first.years[0], second.years[0]) >= 100 or bool(first.era and second.era)
    if first.era and second.era and _BESIDE.fullmatch(gap):
        return "and" not in gap or bool(_agreed([first, second]))
    return False


def _agreed(terms: list[DateTerm], unnamed: Era = CE) -> Date | None:
    """Returns the CE years that fit every version of a date given in several calendars, as in "NS 757 (1637 CE)", or
    else None. The word "saṃvat" alone can mean several eras, so each of them is tried."""
    for chosen in OPEN.stands_for:
        for position in range(len(terms)):
            eras = [term.era or (unnamed if index == position else CE) for index, term in enumerate(terms)]
            dates = [(chosen if era == OPEN else era).date(*term.years) for era, term in zip(eras, terms, strict=True)]
            first, last = max(date.earliest or 0 for date in dates), min(date.latest or 0 for date in dates)
            if first <= last and (native := next((date for date in dates if date.calendar != "CE"), None)):
                confirmed = CE in eras or len({date.calendar for date in dates if not date.doubt}) > 1
                doubts = [term.doubt for term in terms] + [date.doubt for date in dates if not confirmed]
                return Date(first, last, native.calendar, doubt=next(filter(None, doubts), None))
    return None


def _glossed(text: str, terms: list[DateTerm]) -> FoundDate:
    start, end = terms[0].start, terms[-1].end
    bracketed = sum(map(text[start:end].count, "([")) > sum(map(text[start:end].count, ")]"))
    if bracketed and (closing := re.match(r" ?[)\]]", text[end : end + 2])):
        end += closing.end()
    dates = sorted(map(_date, terms), key=lambda date: date.calendar == "CE")
    if not any(term.era for term in terms):
        return FoundDate(start, end, replace(hull(dates), doubt="its two years may be one, in two eras"))
    date = _agreed(terms, OPEN if all(term.era in (None, CE) for term in terms) else CE)
    return FoundDate(start, end, date or replace(hull(dates), doubt="the two calendars disagree"))


def _qualified(text: str, unqualified: FoundDate, floor: int) -> FoundDate:
    """Adjusts a date for a word like "about" or "before" beside it. Text before the offset `floor` is not searched."""
    start, end, date = unqualified
    if text[:start].lower().endswith("between ") and date.earliest != date.latest:
        start -= len("between ")
    if about := _ABOUT.search(text, floor, start):
        start, date = about.start(), replace(date, approximate=True)
    if bound := _BOUND.search(text, floor, start):
        start, until = bound.start(), bool(bound["before"]) != bool(bound["not"])
    elif bound := _BOUND_BEHIND.match(text, end) or _OR_BEYOND.match(text, end):
        end, until = bound.end(), bool(bound["before"])
    else:
        return FoundDate(start, end, date)
    return FoundDate(start, end, replace(date, earliest=None) if until else replace(date, latest=None))
