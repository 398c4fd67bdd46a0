"""Finds each year, decade or century, and any era written beside it, in text whose accents have been removed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from capta.dates.eras import NEPAL, OPEN, SAKA, VIKRAM, WRITTEN, Era, era_written

_ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth"
    "|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth|twenty[- ]first"
)
_ORDINAL = rf"(?i:\d{{1,2}} ?(?:st|nd|rd|th|औ[ंँ]|वीं)|{_ORDINALS})"
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
# Parts of a century, as shares of it. They overlap, because writers do not agree on them.
_PARTS = {
    "early": (0, 0.4), "beginning": (0, 0.25), "first half": (0, 0.5), "mid": (0.3, 0.7), "middle": (0.3, 0.7),
    "second half": (0.5, 1), "latter half": (0.5, 1), "late": (0.6, 1), "end": (0.75, 1),
    "first quarter": (0, 0.25), "second quarter": (0.25, 0.5), "third quarter": (0.5, 0.75), "last quarter": (0.75, 1),
    "first third": (0, 0.34), "second third": (0.33, 0.67), "last third": (0.66, 1),
    "first decade": (0, 0.1), "last decade": (0.89, 1),
    "turn": (-0.1, 1.1),  # some mean its start, and some its end
}  # fmt: skip
PART = (
    rf"(?:(?:(?P<first_part>(?i:early|mid))(?:-? (?:to|or|and) |-to-|[-/]))?"
    rf"(?P<part>(?i:{'|'.join(_PARTS)}))(?: of the | ?- ?| ))?"
)
TO = r" ?[-/] ?| (?:to|until) (?:the )?| ?देखि "
_TERM = re.compile(
    rf"(?<![\w.,$£€\u0900-\u0963])(?:{PART}(?P<century>{_ORDINAL})"
    rf"(?:(?:, {_ORDINAL}){{0,4}},?(?:{TO}| (?:and|or) (?:the )?)"
    rf"(?:(?:early|mid|late)[ -])?(?P<last_century>{_ORDINAL}))?"
    r" ?[- ] ?(?i:centur(?:y|ies)|c(?:ent)?\.|शताब्दी|सदी|(?P<millennium>millenni(?:um|a)))"
    r"|(?:(?i:early|mid|late)[ -])?(?P<decade>\d{2,3}0)'?s(?:(?:-| and | to )'?(?P<last_decade>\d0)s)?"
    rf"|(?P<day>(?:{_DAY} (?:of )?)?(?:{_MONTH})(?: {_DAY} ?,)?,? |\d\d?[./]\d\d?[./])?"
    rf"(?:\[?(?P<before>{WRITTEN})\]?(?: \[?year\]?| \((?:NS|VS|BS)\)|:| ?\(!\)|(?: ?[|।॥]){{1,4}})? ?)?(?<!\d)"
    r"(?P<year>[1-9]00(?: [1-9]0)? [1-9](?= [a-z])|[1-9]00 [1-9]0(?= [a-z])|\d{1,4})"  # "300 80 6" is added up
    r"(?P<iso>[-/.।]\d\d?[-/.।]\d\d?(?!\d))?(?:[-/](?P<short>\d\d?)(?!\d))?)"
    rf"(?:(?: of(?: the)?| in the)? ?(?:\[|(?P<bracket>\())?(?P<after>{WRITTEN})"
    rf"(?(bracket)\))(?(before)(?!))(?![\u0900-\u0963]| ?\d{{3}}))?"
    r"(?![\dA-Za-z_]|[.,]\d| ?(?:औ[ंँ]|वीं))"
)

_LUNAR_MONTH = (
    r"(?i:[vb]aish?a(?:kh|s)a?|j(?:y|ai|y?e)e?sh?tha?|jetha?|ash?a(?:dha?|r)|sh?ra[vw]ana?|saun|bhadra(?:pada)?|bhadau"
    r"|ash?[vw]ina?|asoja?|kart+ika?|marga(?:sh?ir(?:sh?)?a)?|ma[mn]g?sira?|p[ao]ush?a?|magha?|(?:ph|f)al?guna?"
    r"|ch?ait(?:ra)?)(?![a-z])|[वब]ै[शस]ा[खष]|ज्येष्ठ|जेष्ठ|जेठ|आषाढ|असार|श्रावण|साउन|भाद्र|भदौ|आश्विन|असोज|कार्त्?त?िक"
    r"|मार्ग|मंसिर|पौष|पुस|माघ|फाल्?गु[नण]|चैत(?:्र)?"
)
_FORTNIGHT = r"(?i:sh?ukla|kri?sh?na|[vb]adi|sh?udi|gate|roja?)|शुक्ल|कृष्ण|[वब]दि|[शस]ुदि|मास|गते|रोज"
_LUNAR_DAY = re.compile(
    rf",? (?:miti |मिति )?(?:{_LUNAR_MONTH})(?: (?:{_FORTNIGHT})(?:pak\w+|पक्ष)?| \d\d?(?!\d)){{0,5}}"
    r"(?![\w\u0900-\u0963])"
)
_AFTER_LUNAR_MONTH = re.compile(rf"(?<![\w\u0900-\u0963])(?:{_LUNAR_MONTH})(?:[ ,]+(?:\d\d?|in|of|the|year)\b)*[ ,]+$")
# "Sāl" marks Vikram years; in Hindi, it marks any year.
_SAL = re.compile(r"(?:का)? ?(?:साल(?! ?(?:पह|पुरा|अघि|बाद|तक))|sala\b|sal\b(?! [a-z]))")
_DECADE_BEHIND = re.compile(" ?(?:को|के) दशक")
_UNSURE = re.compile(r" ?\(?\?\)?|\[\d|\(\d\)|\.\.")

_MEASURE = re.compile(
    r" ?(?:%|-?(?:x|[ckm]?m|kg|ft|feet|foot|met(?:er|re)s?|miles?|years?|tons?|tonnes|steps|people|rupees|pounds"
    r"|masl|sq|square (?:m|f|k|y)\w+|cubic|ha|men|women|ropani|muri|inhabitants|households)\b)"
)
_NUMBERED = re.compile(r"(?i)(?:\b(?:pp?|no|nos|vol|fig|rs|inv|number|room|x|mss?|fol)|नं|रु|पृ)\.? ?$")
_TEMPORAL = re.compile(
    r"(?i)(?:\b(?:in|of|from|since|by|until|between|and|to|year|dated|around|about|after|before)|c\.|ca\.) $"
)
_COUNTED = re.compile(r" (?!was\b|as\b|its\b|his\b|this\b|has\b|is\b)[a-z]+s\b")
_NAGARI = re.compile("[\u0900-\u097f]")
_DANDA = re.compile(r"[।॥]|\|\|")
_LOOK_BACK = 50  # characters


@dataclass
class DateTerm:
    start: int
    end: int
    years: tuple[int, int]
    era: Era | None
    sure: bool  # that it is a date, and not just a number
    doubt: str | None = None


def terms_of(text: str) -> Iterator[DateTerm]:
    end = 0
    while match := _TERM.search(text, end):
        era = era_written(match["before"]) or era_written(match["after"])
        if match["century"]:
            years = _centuries(match, backwards=era is not None and era.name == "BCE")
            open_era = not era and _NAGARI.search(match[0])
            counted = not era and years[1] <= 300 and text.startswith((" of ", " after "), match.end())
            doubt = "it may be counted from another era or event" if open_era or counted else None
            term = DateTerm(*match.span(), years, era, True, doubt)
        elif match["decade"]:
            first = int(match["decade"])
            last = _completed(first, match["last_decade"], era)
            term = DateTerm(*match.span(), (first, last + (99 if last % 100 == 0 and last < 2000 else 9)), era, True)
        else:
            term = _year(text, match, era)
        if unsure := _UNSURE.match(text, term.end):
            term.doubt = term.doubt or "the source marks it as uncertain or incomplete"
            term.end = unsure.end() if "?" in unsure[0] else term.end
        end = term.end
        if term.era or not (_MEASURE.match(text, term.end) or _NUMBERED.search(_before(text, term.start))):
            yield term


def _before(text: str, start: int) -> str:
    return text[max(0, start - _LOOK_BACK) : start]


def _year(text: str, match: re.Match[str], era: Era | None) -> DateTerm:
    (start, end), before = match.span(), _before(text, match.start())
    first = sum(map(int, match["year"].split()))
    if (sal := _SAL.match(text, end)) and era in (None, OPEN, VIKRAM) and (first < 100 or 1500 < first < 2200):
        era, end = VIKRAM, sal.end()
    if day := _LUNAR_DAY.match(text, end):
        end = day.end()
    nagari = _NAGARI.search(before[-3:] + text[start : end + 3])
    # Beside an Indian month, or in an Indian language, a year with no era is seldom CE.
    indian = day or _AFTER_LUNAR_MONTH.search(before) or (first > 1000 and (nagari or _DANDA.search(text)))
    if not era and 100 <= first < 2200 and indian:
        era = OPEN
    years = first, _completed(first, match["short"], era)
    if decade := _DECADE_BEHIND.match(text, end):
        years, end = (first, first + 9), decade.end()
    if match["short"] and era and era.name == "BCE" and first >= 100:
        return DateTerm(start, end, years, era, True, "its second year may be shortened, or not")
    if era in (VIKRAM, NEPAL, SAKA) and first < 100:
        return DateTerm(start, end, (first, first + 2000), era, True, "its century may have been left out")
    introduced = bool(match["day"] or _TEMPORAL.search(before))
    counted = _COUNTED.match(text, end) and not (first >= 1000 and (introduced or before.endswith(("The ", "the "))))
    sure = bool(era) or (100 <= first <= 2100 and (first >= 1000 or introduced) and not counted)
    return DateTerm(start, end, years, era, sure)


def _centuries(match: re.Match[str], backwards: bool) -> tuple[int, int]:
    def number(ordinal: str) -> int:
        digits = re.match(r"\d+", ordinal)
        if digits:
            return int(digits[0])
        return next(n for n, word in enumerate(_ORDINALS.split("|"), 1) if re.fullmatch(word, ordinal, re.I))

    first, last = sorted(number(ordinal) for ordinal in (match["century"], match["last_century"] or match["century"]))
    low, high = _PARTS[match["part"].lower()] if match["part"] and first == last else (0, 1)
    if match["first_part"] and first == last:
        low = min(low, _PARTS[match["first_part"].lower()][0])
    if backwards:
        low, high = 1 - high, 1 - low
    length = 1000 if match["millennium"] else 100
    return round((first - 1 + low) * length) + 1, round((last - 1 + high) * length)


def _completed(first: int, short: str | None, era: Era | None) -> int:
    """Returns the last year of a range whose end is shortened, such as 1630-37 or 1699-02."""
    if not short:
        return first
    last = int(str(first)[: -len(short)] + short)
    if last >= first or (era and era.name == "BCE"):
        return last
    rolled_over = last + 10 ** len(short)
    return rolled_over if rolled_over - first < 20 else first
