"""Finds the dates in running text, and reads a cell that holds one date. Accents must have been removed from both."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from capta.dates.date import Date
from capta.dates.eras import CE
from capta.dates.grammar import Options
from capta.dates.lookalikes import is_a_date, is_a_date_in_a_cell
from capta.dates.scanning import Reading, readings, whole_readings
from capta.dates.tokens import Tokens, tokens_of
from capta.dates.units import CENTURY

_AROUND_A_CELL = re.compile(r"""[\[\]{}"]|(?<=\d)[.,]0+$""")  # a spreadsheet may write a year as 1637.0
_NEAR = 200  # years


class FoundDate(NamedTuple):
    start: int
    end: int
    date: Date


def find_dates(text: str, periods: Mapping[str, Date] | None = None, prepositions: bool = False) -> list[FoundDate]:
    """Finds the dates in a sentence. `periods` maps the names of periods, in lower case and without accents (such as
    "malla period"), to their years. With `prepositions`, "by 1850" and "since 1850" are dates with an open end."""
    tokens = tokens_of(text)
    found = list(readings(tokens, Options(_named_periods(tokens, periods), prepositions)))
    return [
        FoundDate(tokens.starts[reading.start], tokens.ends[reading.end - 1], _judged(tokens, reading, found))
        for reading in found
        if is_a_date(tokens, reading)
    ]


def read_date(cell: str, periods: Mapping[str, Date] | None = None) -> Date | None:
    """Reads a text that is meant to be a date, such as a catalogue's cell. Returns None if any word is left over."""
    text = _AROUND_A_CELL.sub("", re.sub(r"^\[-(?=1\d{3}\]$)", "../", cell)).strip()  # "[-1780]" is a year of death
    tokens = Tokens(text[1:-1] if re.fullmatch(r"\([^()]*\)|'.*'", text) else text)
    found = whole_readings(tokens, Options(_named_periods(tokens, periods), prepositions=True))
    return next((_judged(tokens, reading, [reading]) for reading in found if is_a_date_in_a_cell(reading)), None)


def _named_periods(tokens: Tokens, periods: Mapping[str, Date] | None) -> dict[int, tuple[int, Date]]:
    text = tokens.text.lower()
    return {
        bisect_left(tokens.starts, match.start()): (bisect_left(tokens.starts, match.end()), date)
        for name, date in (periods or {}).items()
        if name in text
        for match in re.finditer(rf"(?i)\b{re.escape(name)}\b", tokens.text)
    }


def _judged(tokens: Tokens, reading: Reading, in_sentence: list[Reading]) -> Date:
    date, points = reading.expression.date, reading.points
    # A year with a sign or a leading zero is in ISO's form, and so in the Common Era.
    is_bare = points and not any(point.era or point.unit.written[:1] in ("-", "+", "0", "Y") for point in points)
    return replace(date, doubt=_doubt(tokens, reading, in_sentence)) if is_bare and not date.doubt else date


def _doubt(tokens: Tokens, reading: Reading, in_sentence: list[Reading]) -> str | None:
    """Returns a reason to doubt that a date which names no era is in the Common Era, or else None."""
    first, last = reading.points[0], reading.points[-1]
    if last.unit.first > datetime.now().year:
        return "as a date CE it lies in the future"
    in_other_eras = (point for other in in_sentence for point in other.points if point.era not in (None, CE))
    has_a_peer = any(abs(point.unit.first - first.unit.first) < _NEAR for point in in_other_eras)
    has_a_loose_era = any(not any(own.start <= at < own.end for own in in_sentence) for at in tokens.era_hints)
    if has_a_peer or has_a_loose_era:
        return "it may be in another era, which the sentence names"
    is_early = last.unit.is_ordinal and last.unit.length == CENTURY and last.unit.number <= 3
    if is_early and tokens[reading.end] in ("of", "after"):  # "the first century of Malla rule"
        return "it may be counted from another era or event"
    return "a year before 1000 that names no era" if first.is_a_year and first.unit.number < 1000 else None
