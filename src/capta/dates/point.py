from dataclasses import dataclass, replace
from datetime import datetime
from math import floor

from capta.dates.date import Date
from capta.dates.days import Month
from capta.dates.eras import CE, NEPAL, SAKA, VIKRAM, Era, is_future
from capta.dates.parts import TURN, WHOLE, Part
from capta.dates.units import CENTURY, YEAR, Unit

_ROUNDING = 1e-6  # so that 0.3 of 100 is 30, and not just under


@dataclass(frozen=True)
class Point:
    """Holds one end of a date as it is written, with all that is said of it."""

    unit: Unit
    part: Part = WHOLE
    era: Era | None = None
    era_leads: bool = False  # the era is written before the number
    month: Month | None = None
    approximate: bool = False
    tolerance: int = 0  # years either way
    doubt: str | None = None

    @property
    def is_a_year(self) -> bool:
        return self.unit.length == YEAR

    @property
    def is_a_number(self) -> bool:
        """Tells whether it is a year with no era or month, which might be any number."""
        return self.is_a_year and not (self.era or self.month)

    def date(self, era: Era | None = None) -> Date:
        """Returns its years in the Common Era. If `era` is given, it is taken to be counted in that era."""
        era = era or self.era or CE
        length = self.unit.length or CENTURY
        low, high = WHOLE if self.is_a_year else self.part
        if era.backwards:
            low, high = 1 - high, 1 - low
        first = self.unit.first + floor(low * length + _ROUNDING) - self.tolerance
        last = max(first, self.unit.first + round(high * length) - 1 + self.tolerance)
        doubt = self.doubt or self.unit.doubt
        is_cut = era in (VIKRAM, NEPAL, SAKA) and self.is_a_year and first < 100
        date = era.date(first, last + 2000 if is_cut else last)
        if is_cut:
            date = replace(date, latest=min(date.latest or 0, datetime.now().year))
            doubt = "its century may have been left out"
        if era != CE and is_future(date):
            doubt = doubt or "it lies in the future"
        approximate = date.approximate or self.approximate or self.part == TURN
        return replace(date, approximate=approximate, doubt=doubt or date.doubt)
