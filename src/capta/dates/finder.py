"""Finds the dates in running text, and reads a cell that holds one date. Accents must have been removed from both."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from capta.dates.date import Date
from capta.dates.eras import CE, is_future
from capta.dates.grammar import Options, Period
from capta.dates.lookalikes import is_a_date, is_a_date_in_a_cell
from capta.dates.scanning import Reading, readings, whole_readings
from capta.dates.tokens import Tokens, tokens_of
from capta.dates.units import MILLENNIUM, YEAR

_LONGEST_CELL = 200  # characters
# What cataloguers and their programs put around a date, and what stands for it in the grammar.
_IN_A_CELL = {
    r"^\[-(?=1\d{3}\]$)": "../",  # "[-1780]" is a year of death
    r"<([^<>]*)>": r"\1",  # a library's mark for a date that may change
    r"\[(?=[a-z])": " ",
    r"""[\[\]{}"]""": "",
    r"^\(([^()]*)\)$|^'(.*)'$": r"\1\2",
    r"(?<=\d)[.,]0{1,2}$": "",  # a spreadsheet's 1637.0
    r"^(1\d{3}|20\d\d)(0\d|1[012])([0-3]\d)$": r"\1-\2-\3",
    r" ?\((?:[di]|\d\d(?:\.\d)? ?%)\)$": "",  # dated by tree rings or an inscription; a radiocarbon probability
}
_NEAR = 200  # years


class FoundDate(NamedTuple):
    start: int
    end: int
    date: Date


def find_dates(text: str, periods: Mapping[str, Date] | None = None, prepositions: bool = False) -> list[FoundDate]:
    """Finds the dates in a sentence. `periods` maps the names of periods, in lower case and without accents (such as
    "malla period"), to their years. With `prepositions`, "by 1850" and "since 1850" are dates with an open end."""
    return list(_found(text, Options(_named_periods(tokens_of(text), periods), prepositions)))


@lru_cache(maxsize=64)  # each claim of a sentence asks for its dates again
def _found(text: str, options: Options) -> list[FoundDate]:
    tokens = tokens_of(text)
    found = list(readings(tokens, options))
    eras = _OtherEras.of(tokens, found)
    dates = (reading for reading in found if is_a_date(tokens, reading))
    return [FoundDate(tokens.starts[own.start], tokens.ends[own.end - 1], _judged(tokens, own, eras)) for own in dates]


def read_date(cell: str, periods: Mapping[str, Date] | None = None) -> Date | None:
    """Reads a text that is meant to be a date, such as a catalogue's cell. Returns None if any word is left over."""
    if len(cell) > _LONGEST_CELL:
        return None
    for written, plain in _IN_A_CELL.items():
        cell = re.sub(written, plain, cell.strip())
    tokens = Tokens(cell.strip())
    found = filter(is_a_date_in_a_cell, whole_readings(tokens, Options(_named_periods(tokens, periods), True)))
    return next((_judged(tokens, reading, _OtherEras.of(tokens, [reading])) for reading in found), None)


def _named_periods(tokens: Tokens, periods: Mapping[str, Date] | None) -> tuple[Period, ...]:
    text = tokens.text.lower()
    return tuple(
        Period(bisect_left(tokens.starts, match.start()), bisect_left(tokens.starts, match.end()), date)
        for name, date in (periods or {}).items()
        if name in text
        for match in re.finditer(rf"(?i)\b{re.escape(name)}\b", tokens.text)
    )


class _OtherEras(NamedTuple):
    """Holds what a sentence says of eras other than the Common Era."""

    years: set[int]  # that it gives in them
    is_loose: bool  # it names one apart from any date

    @staticmethod
    def of(tokens: Tokens, found: list[Reading]) -> "_OtherEras":
        years = {point.unit.first for reading in found for point in reading.points if point.era not in (None, CE)}
        read = {index for reading in found for index in range(reading.start, reading.end)}
        return _OtherEras(years, bool(found) and not read.issuperset(tokens.era_hints))


def _judged(tokens: Tokens, reading: Reading, eras: _OtherEras) -> Date:
    date, points = reading.expression.date, reading.points
    if date.calendar != "CE" and is_future(date):  # its era must be another with the same letters
        return Date(None, None, "unknown", doubt=date.doubt)
    is_bare = points and not any(point.era for point in points)
    return replace(date, doubt=_doubt(tokens, reading, eras)) if is_bare and not date.doubt else date


def _doubt(tokens: Tokens, reading: Reading, eras: _OtherEras) -> str | None:
    """Returns a reason to doubt that a date which names no era is in the Common Era, or else None."""
    first, last = reading.points[0].unit, reading.points[-1].unit
    if last.first > datetime.now().year:
        return "as a date CE it lies in the future"
    if first.written[:1] in ("-", "+", "0", "Y"):  # only ISO writes a year so
        return "it may stand for an unknown year" if first == last and first.number == 0 else None
    if eras.is_loose or any(abs(year - first.first) < _NEAR for year in eras.years):
        return "it may be in another era, which the sentence names"
    if last.length == MILLENNIUM:
        return "a millennium that names no era"
    if (
        last.is_ordinal and last.number <= 3 and tokens[reading.end] in ("of", "after")
    ):  # "the first century of Malla rule"
        return "it may be counted from another era or event"
    return "a year before 1000 that names no era" if first.length == YEAR and first.number < 1000 else None
