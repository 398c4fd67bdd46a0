"""Year counts and their relation to the Common Era."""

import re
from dataclasses import dataclass

from capta.dates.date import Date


@dataclass(frozen=True)
class Era:
    name: str
    written: str  # a pattern over folded text
    offsets: tuple[int, int] = (0, 0)  # most era years straddle two CE years
    doubt: str | None = None

    def date(self, first: int, last: int) -> Date:
        if self.name == "BCE":
            return Date(1 - max(first, last), 1 - min(first, last), self.name)
        if self.name == "AH":  # lunar years are shorter
            first, last = (int(year * 0.970229 + 0.5736) for year in (first, last))
        return Date(first + self.offsets[0], last + self.offsets[1], self.name, doubt=self.doubt)


CE = Era("CE", r"C\. ?E\.?|CE|A\. ?D\.?|AD|a\.d\.|Common Era")
ERAS = (
    Era("BCE", r"(?i:B\. ?C\.?(?: ?E\.?)?|BCE?)"),
    CE,
    Era("NS", r"N\. ?S\.?|NS|Nepala? (?:[Ss]am[bv]at|[Ee]ra)", (879, 880)),
    Era("VS", r"[VB]\. ?S\.?|[VB]S|[VB]ikrama?(?: [Ss]am[bv]at| [Ee]ra)?", (-57, -56)),
    Era("Śaka", r"SS|Sh?ak[ae](?: [Ss]am[bv]at| [Ee]ra)?", (78, 79)),
    Era("AH", r"A\. ?H\.?|AH|Hijr[ia]h?", (621, 622)),
    Era("saṃvat", r"[Ss]am[bv]at", (-57, 880), doubt="a bare “saṃvat” names no era"),
    Era("unknown", r"BE|BP|(?!The\b)[A-Z][a-z]+ (?:[Ss]am[bv]at|Era)", doubt="capta does not know this era"),
)
WRITTEN = "|".join(era.written for era in ERAS)


def era_written(wording: str | None) -> Era | None:
    return next((era for era in ERAS if wording and re.fullmatch(era.written, wording)), None)
