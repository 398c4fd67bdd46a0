"""Defines the eras in which years are counted, and converts their years to the Common Era."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from capta.dates.date import Date, hull


@dataclass(frozen=True)
class Era:
    name: str
    written: str  # a pattern over folded text
    offsets: tuple[int, int] = (0, 0)  # most era years straddle two CE years
    doubt: str | None = None
    stands_for: tuple["Era", ...] = ()  # the eras that it may mean, if the wording leaves that open

    def date(self, first: int, last: int) -> Date:
        if self.name == "BCE":
            return Date(1 - max(first, last), 1 - min(first, last), self.name)
        if self.stands_for:
            readings = [era.date(first, last) for era in self.stands_for]
            possible = [date for date in readings if not is_future(date)] or readings
            return replace(hull(possible), calendar=self.name, doubt=self.doubt)
        if self.name == "AH":  # lunar years are shorter
            first, last = (int(year * 0.970229 + 0.5736) for year in (first, last))
        return Date(first + self.offsets[0], last + self.offsets[1], self.name, doubt=self.doubt)


def is_future(date: Date) -> bool:
    return date.earliest is not None and date.earliest > datetime.now().year


_SAMVAT = r"(?i:sa[mn]+[bv]+a[td](?:sar[ae]|a)?)"
_COUNT = rf"\]?[- ]?(?:{_SAMVAT}|[Ee]ra|a?[bv]d(?:ah?|e)|varse|vatsare)"  # editors write "[Vikrama] era"
_SAMVAT_NAGARI = r"(?:स(?:ं|म्)(?:[वब]्)?[वब]त(?:्सरे?|्?[\u200c\u200d]*)|सं[.०]?)"

CE = Era("CE", r"C\. ?E\.?|CE|A\. ?D\.?|AD|a\.d\.|Common Era|ई[.०]? ?सं[.०]?|[इई]स्वी(?: ?सन्?)?|सन्?\u200c?|ई\.")
NEPAL = Era(
    "NS",
    rf"N\. ?S\.?|Ne\. ?[Ss]am\.?|NS\.?"
    rf"|\[?(?i:(?:sri)?n(?:e|ai)pal(?:ika|a)?|Newari?){_COUNT}|ने(?:पाल|[.०])? ?{_SAMVAT_NAGARI}",
    (879, 880),
)
VIKRAM = Era(
    "VS",
    rf"[VB]\. ?S\.?|[vb]\.s\.|[VB]i\. ?[Ss]am\.?|[VB]S|\[?(?i:(?:sri)?[vb]a?ikram(?:iya|a)?){_COUNT}|\[Vikrama?\]"
    rf"|[वब]ि(?:क्रम|[.०])? ?{_SAMVAT_NAGARI}",
    (-57, -56),
)
SAKA = Era(
    "Śaka",
    rf"SS|\[?(?i:(?:sri)?sh?aka?){_COUNT}|Sh?ak[ae]|(?:sri|salivahaniya)?sake"
    rf"|श(?:क|[.०])? ?{_SAMVAT_NAGARI}|(?:श्री)?शा?के",
    (78, 79),
)
_LICCHAVI = Era("Licchavi", rf"Lich?chh?avi{_COUNT}", (76, 78), doubt="the epoch of the Licchavi era is disputed")
_AMSUVARMAN = Era("Aṃśuvarman", rf"(?:Amsh?uvarman?|Manadeva){_COUNT}", (576, 577))
OPEN = Era(
    "saṃvat",
    rf"[a-z]{{0,20}}{_SAMVAT}|sam\.?|SAM|era year|{_SAMVAT_NAGARI}",
    doubt="it names no era, and several are possible",
    stands_for=(VIKRAM, NEPAL, SAKA, _AMSUVARMAN, _LICCHAVI),
)
ERAS = (
    Era("BCE", r"(?i:B\. ?C\.?(?: ?E\.?)?|BCE?)|ई[.०]? ?पू[.०]?|[इई](?:सा|स्वी) ?पूर्व"),
    CE,
    NEPAL,
    VIKRAM,
    SAKA,
    _LICCHAVI,
    _AMSUVARMAN,
    Era(
        "Lakṣmaṇa",
        rf"LS|(?i:la\.? ?sam\.?|laksh?mana(?: ?sena)?{_COUNT})|ल\.? ?{_SAMVAT_NAGARI}",
        (1104, 1130),
        doubt="the epoch of the Lakṣmaṇa era varies",
    ),
    Era("AH", r"A\. ?H\.?|AH|Hijr[ia]h?|हिजरी(?: सन्)?", (621, 622)),
    OPEN,
    Era(
        "unknown",
        r"BE|BP|B\.P\.|फसली(?: सन्)?|(?!The\b)[A-Z][a-z]+ (?:[Ss]am[bv]at|Era)",
        doubt="capta does not know this era",
    ),
)
WRITTEN = "|".join(era.written for era in ERAS)


def era_written(wording: str | None) -> Era | None:
    return next((era for era in ERAS if wording and re.fullmatch(era.written, wording)), None)


# Where one of these stands loose in a sentence, a year with no era beside it may be in that one.
LOOSE = re.compile(
    rf"\b(?:{_SAMVAT}|Sam\.|[NVB]\.?S\b|[VB]ikrama?\b(?! [A-Z])"
    r"|(?:Nepali?|Nepalese|Newari?|Hindu|Islamic) (?:year|era))"
    r"|\b(?:Sh?aka|Hijr[ia]h?|calendar)\b|हिजरी|फसली"
)
