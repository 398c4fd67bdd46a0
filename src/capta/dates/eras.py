"""Defines the eras in which years are counted, and converts their years to the Common Era."""

from dataclasses import dataclass, replace
from datetime import datetime

from capta.dates.date import Date, hull
from capta.dates.tokens import Tokens


@dataclass(frozen=True)
class Era:
    name: str
    offsets: tuple[int, int] = (0, 0)  # most era years straddle two CE years
    doubt: str | None = None
    backwards: bool = False  # its years are counted back from its offset
    stands_for: tuple["Era", ...] = ()  # the eras that it may mean, if the wording leaves that open

    def date(self, first: int, last: int) -> Date:
        if self == UNKNOWN:
            return Date(None, None, self.name, doubt=self.doubt)
        if self.stands_for:
            readings = [era.date(first, last) for era in self.stands_for]
            possible = [date for date in readings if not is_future(date)] or readings
            return possible[0] if len(possible) == 1 else replace(hull(possible), calendar=self.name, doubt=self.doubt)
        if self.backwards:
            first, last = -last, -first
        if self == HIJRI:  # lunar years are shorter
            first, last = (int(year * 0.970229 + 0.5736) for year in (first, last))
        return Date(first + self.offsets[0], last + self.offsets[1], self.name, self.offsets[0] == _PRESENT, self.doubt)


def is_future(date: Date) -> bool:
    return date.earliest is not None and date.earliest > datetime.now().year


_PRESENT = 1950  # archaeologists count "before present" from this year
CE = Era("CE")
BCE = Era("BCE", (1, 1), backwards=True)
NEPAL = Era("NS", (879, 880))
VIKRAM = Era("VS", (-57, -56))
SAKA = Era("Śaka", (78, 79))
HIJRI = Era("AH", (621, 622))
_LICCHAVI = Era("Licchavi", (76, 78), "the epoch of the Licchavi era is disputed")
_AMSUVARMAN = Era("Aṃśuvarman", (576, 577))
OPEN = Era(
    "saṃvat",
    doubt="it names no era, and several are possible",
    stands_for=(VIKRAM, NEPAL, SAKA, _AMSUVARMAN, _LICCHAVI),
)
NEPALI = Era("VS", doubt="it may be in Vikram Sambat or in the Common Era", stands_for=(VIKRAM, CE))
AGO = Era("BP", (_PRESENT, _PRESENT + 75), "it is counted back from when it was written", backwards=True)
UNKNOWN = Era("unknown", doubt="capta does not know this era")
# The keys are those of the files in the folder `words`.
ERAS = {era.name: era for era in (CE, BCE, NEPAL, VIKRAM, SAKA, _LICCHAVI, _AMSUVARMAN, OPEN, UNKNOWN)} | {
    "Lakṣmaṇa": Era("Lakṣmaṇa", (1104, 1130), "the epoch of the Lakṣmaṇa era varies"),
    "AH": HIJRI,
    "Julian": Era("Julian", (0, 1)),  # its year began in March
    "Spanish": Era("Spanish era", (-38, -38), "it may be in the Spanish era, which began in 38 BCE"),
    "cal BP": Era("BP", (_PRESENT, _PRESENT), backwards=True),
    "BP": Era("BP", (_PRESENT, _PRESENT), "radiocarbon years may not have been calibrated", backwards=True),
    "ago": AGO,
}


def era_written(wording: str) -> Era | None:
    """Returns the era that a wording such as "BS" names, or None."""
    tokens = Tokens(wording)
    return next((ERAS[sense.value] for end, sense in tokens.phrases(0).get("era", ()) if end == tokens.count), None)
