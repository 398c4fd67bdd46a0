"""Finds dates in folded English text: single terms first, then the ranges, glosses and qualifiers around them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from capta.dates.date import Date, hull
from capta.dates.eras import CE, WRITTEN, Era, era_written

_ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth"
    "|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth|twenty-first"
)
_ORDINAL = rf"(?i:\d{{1,2}} ?(?:st|nd|rd|th)|{_ORDINALS})"
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
# Parts of a century, as shares of it. They overlap, because writers do not agree on them.
_PARTS = {
    "early": (0, 0.4), "beginning": (0, 0.25), "first half": (0, 0.5), "mid": (0.3, 0.7), "middle": (0.3, 0.7),
    "second half": (0.5, 1), "latter half": (0.5, 1), "late": (0.6, 1), "end": (0.75, 1),
    "first quarter": (0, 0.25), "second quarter": (0.25, 0.5), "third quarter": (0.5, 0.75), "last quarter": (0.75, 1),
}  # fmt: skip
_PART = rf"(?:(?P<part>(?i:{'|'.join(_PARTS)}))(?: of the | ?- ?| ))?"
_TO = r" ?[-/] ?| (?:to|until) (?:the )?"
_TERM = re.compile(
    rf"(?<![\w.,$£€])(?:{_PART}(?P<century>{_ORDINAL})"
    rf"(?:(?:{_TO}| (?:and|or) (?:the )?)(?:(?:early|mid|late)[ -])?(?P<last_century>{_ORDINAL}))?"
    r" ?[- ] ?(?i:centur(?:y|ies)|cent\.)"
    r"|(?:(?i:early|mid|late)[ -])?(?P<decade>\d{2,3}0)'?s"
    rf"|(?P<day>(?:{_DAY} (?:of )?)?(?:{_MONTH})(?: {_DAY} ?,)?,? |\d\d?[./]\d\d?[./])?"
    rf"(?:(?P<before>{WRITTEN})(?: year)? ?)?(?:(?<=[^\d])|^)(?P<year>\d{{1,4}})(?P<iso>-\d\d-\d\d)?"
    r"(?:[-/](?P<short>\d\d?)(?!\d))?)"
    rf"(?:(?: of the| in the)? ?(?P<after>{WRITTEN}))?(?!\w|[.,]\d)"
)
_MEASURE = re.compile(
    r" ?(?:%|-?(?:x|[ckm]?m|kg|ft|feet|foot|met(?:er|re)s?|miles?|years?|tons?|tonnes|steps|people|rupees|pounds)\b)"
)
_NUMBERED = re.compile(r"(?i)\b(?:pp?|no|nos|vol|fig|rs|inv|number|room|x)\.? ?$")
_TEMPORAL = re.compile(
    r"(?i)(?:\b(?:in|of|from|since|by|until|between|and|to|year|dated|around|about|after|before)|c\.|ca\.) $"
)
_COUNTED = re.compile(r" (?!was\b|as\b|its\b|his\b|this\b|has\b|is\b)[a-z]+s\b")
_ABOUT = re.compile(r"(?i)\b(?:c\.|ca\.?|circa|around|about|approximately) ?(?:the )?$")
_OPEN = re.compile(r"(?i)\b(?P<not>not? )?(?:(?P<before>before|prior to|earlier than)|after|later than) (?:the )?$")
_OTHER_ERA = re.compile(r" (?:of|in) the (?:\w+ ){1,2}(?:era|calendar)\b")
_GLOSS = re.compile(r" ?[(\[] ?(?:i\.e\.,? |c\. ?|ca\. ?)?| ?/ ?")


class Found(NamedTuple):
    start: int
    end: int
    date: Date


@dataclass
class _Term:
    start: int
    end: int
    years: tuple[int, int]
    era: Era | None
    sure: bool  # that it is a date, and not just a number


def find_dates(text: str, periods: Mapping[str, Date] | None = None) -> list[Found]:
    """`periods` gives the bounds of named periods, by their folded lower-case names."""
    found: list[Found] = []
    terms = _ranges(text, list(_terms(text)))
    for before, term in zip([None, *terms], terms, strict=False):
        one = Found(term.start, term.end, (term.era or CE).date(*term.years))
        glosses = before and found and found[-1].end == before.end and _GLOSS.fullmatch(text, before.end, term.start)
        if before and glosses and before.era != term.era and {before.era, term.era} != {None, CE}:
            found[-1] = _glossed(text, found[-1]._replace(date=(before.era or CE).date(*before.years)), one)
        elif term.sure:
            found.append(one._replace(date=replace(one.date, doubt=one.date.doubt or _doubt(text, term, terms))))
    for name, date in (periods or {}).items():
        if name in text.lower():
            for match in re.finditer(rf"(?i)\b{_PART}{re.escape(name)}\b", text):
                if not any(other.start < match.end() and match.start() < other.end for other in found):
                    found.append(Found(*match.span(), date))
    return sorted((_qualified(text, one) for one in found), key=lambda one: one.start)


def _doubt(text: str, term: _Term, terms: list[_Term]) -> str | None:
    """Why a year that names no era may not be CE."""
    if term.era:
        return None
    if term.years[1] > datetime.now().year:
        return "as a CE year it lies in the future"
    eras = [other for other in terms if other.era not in (None, CE) and abs(other.years[0] - term.years[0]) < 200]
    if eras or _OTHER_ERA.match(text, term.end):
        return "it may be in another era, which the sentence names"
    return "a year before 1000 that names no era" if term.years[0] < 1000 and text[term.end - 1].isdigit() else None


def _terms(text: str) -> Iterator[_Term]:
    for match in _TERM.finditer(text):
        era = era_written(match["before"]) or era_written(match["after"])
        sure = True
        if match["century"]:
            years = _centuries(match, backwards=era is not None and era.name == "BCE")
        elif match["decade"]:
            first = int(match["decade"])
            years = first, first + (99 if first % 100 == 0 and first < 2000 else 9)
        else:
            first = int(match["year"])
            years = first, _completed(first, match["short"], era)
            if not era and (_MEASURE.match(text, match.end()) or _NUMBERED.search(text, 0, match.start())):
                continue
            introduced = bool(match["day"] or _TEMPORAL.search(text, 0, match.start()))
            counted = _COUNTED.match(text, match.end()) and not (
                first >= 1000 and (introduced or text[: match.start()].endswith(("The ", "the ")))
            )
            sure = bool(era) or (100 <= first <= 2100 and (first >= 1000 or introduced) and not counted)
        yield _Term(*match.span(), years, era, sure)


def _centuries(match: re.Match[str], backwards: bool) -> tuple[int, int]:
    def number(ordinal: str) -> int:
        return int(ordinal[:-2]) if ordinal[0].isdigit() else _ORDINALS.split("|").index(ordinal.lower()) + 1

    first, last = sorted(number(ordinal) for ordinal in (match["century"], match["last_century"] or match["century"]))
    low, high = _PARTS[match["part"].lower()] if match["part"] and first == last else (0, 1)
    if backwards:
        low, high = 1 - high, 1 - low
    return (first - 1) * 100 + round(low * 100) + 1, (last - 1) * 100 + round(high * 100)


def _completed(first: int, short: str | None, era: Era | None) -> int:
    """The end of a range such as 1630-37."""
    if not short:
        return first
    last = int(str(first)[: -len(short)] + short)
    return last if era and era.name == "BCE" else max(first, last)


def _ranges(text: str, terms: list[_Term]) -> list[_Term]:
    joined: list[_Term] = []
    for term in terms:
        last = joined[-1] if joined else None
        if last and (last.sure or term.sure) and _is_range(text, last, term):
            years = (*last.years, *term.years)
            joined[-1] = _Term(last.start, term.end, (min(years), max(years)), last.era or term.era, sure=True)
        else:
            joined.append(term)
    return joined


def _is_range(text: str, first: _Term, last: _Term) -> bool:
    gap = text[first.end : last.start]
    linked = re.fullmatch(_TO, gap) or (gap == " and " and text[: first.start].lower().endswith("between "))
    era = first.era or last.era or CE
    if not linked or (last.era or era) != era or ("/" in gap and abs(last.years[0] - first.years[1]) > 1):
        return False
    return (first.years <= last.years) != (era.name == "BCE") and (first.sure or first.years[0] * 10 > last.years[0])


def _glossed(text: str, first: Found, second: Found) -> Found:
    """One date in two calendars. If they agree, the CE year is the exact one."""
    closing = re.match(r" ?[)\]]", text[second.end :]) if "/" not in text[first.end : second.start] else None
    native, common = sorted((first.date, second.date), key=lambda date: date.calendar == "CE")
    if native.overlaps(common):
        date = replace(common, calendar=native.calendar)
    else:
        date = replace(hull([native, common]), doubt="the two calendars disagree")
    return Found(first.start, second.end + (closing.end() if closing else 0), date)


def _qualified(text: str, found: Found) -> Found:
    start, end, date = found
    if text[:start].lower().endswith("between ") and date.earliest != date.latest:
        start -= len("between ")
    if about := _ABOUT.search(text, 0, start):
        start, date = about.start(), replace(date, approximate=True)
    if bound := _OPEN.search(text, 0, start):
        start, date = (
            bound.start(),
            replace(date, earliest=None) if bool(bound["before"]) != bool(bound["not"]) else replace(date, latest=None),
        )
    return Found(start, end, date)
