"""Reads the era that is written beside a number, and supplies one where the language implies it."""

import re
from dataclasses import replace
from functools import partial

from capta.dates.cursor import Cursor, rule
from capta.dates.eras import AGO, BCE, CE, ERAS, NEPALI, OPEN, UNKNOWN, VIKRAM, Era
from capta.dates.point import Point
from capta.text.languages import DEVANAGARI

_BEHIND_AN_ERA = re.compile(r"\]?(?: ?(?:\[?year\]?|[:.]|\(!\)|(?: ?[|।॥]){1,4}))|\]")


@rule
def era_before(cursor: Cursor) -> Era | None:
    era = _either_side(cursor) or _era(cursor, "era_before") or _unknown_era(cursor)
    if not era and cursor.sign("["):
        era = _either_side(cursor)
    if not era:
        return None
    cursor.match(_BEHIND_AN_ERA)
    return era


def _era(cursor: Cursor, kind: str) -> Era | None:
    word = cursor.take(kind)
    return ERAS[word.value] if word else None


@rule
def _unknown_era(cursor: Cursor) -> Era | None:
    name = cursor.next
    cursor.at += 1
    is_a_name = name.istitle() and len(name) > 3 and not cursor.tokens.begins(cursor.at - 1, "harmless", "in")
    return UNKNOWN if is_a_name and not cursor.is_joined and cursor.next.istitle() and cursor.take("era_word") else None


@rule
def with_sal(cursor: Cursor, found: Point) -> Point | None:
    """Reads the "sāl" after a year, which in Nepal marks Vikram Sambat."""
    if not found.is_a_year or not cursor.take("sal"):
        return None
    number, tokens = found.unit.number, cursor.tokens
    if found.era not in (None, OPEN, VIKRAM):
        return found
    # "५० साल अघि" is fifty years ago, and "sal timber" is a wood.
    bounds = "or_earlier", "or_later", "until_after", "since_after"
    is_a_duration = len(found.unit.written) < 3 and tokens.begins(cursor.at, *bounds)
    is_a_noun = not found.era and cursor.next.islower() and not tokens.begins(cursor.at, "day", "indian_month")
    is_in_range = number < 100 or 1500 < number < 2200
    return replace(found, era=VIKRAM) if is_in_range and not (is_a_duration or is_a_noun) else None


@rule
def with_era_after(cursor: Cursor, found: Point) -> Point | None:
    is_counted = cursor.take("years")
    closing = ")" if cursor.sign("(") else "]" if cursor.sign("[") else ""
    era = _longest_era(cursor)
    if not era and not closing and cursor.take("of"):
        cursor.skip("article")
        era = _longest_era(cursor) or _named_era(cursor)
    if not era or (closing and not cursor.sign(closing)):
        return None
    # An era before a year belongs to that year.
    if not closing and cursor.next.isdecimal() and len(cursor.next) > 2 and not era.backwards and era != CE:
        return None
    if found.unit.number < 0:  # "-450 BC" says the same thing twice
        return replace(found, era=era, unit=replace(found.unit, number=-found.unit.number)) if era.backwards else None
    if found.unit.number > 9999 and not era.backwards:
        return None
    if era == AGO and not (is_counted and found.unit.number >= 1000):
        return None
    if era == BCE and found.unit.number >= 1400 and cursor.tokens[cursor.at - 1] == "." and cursor.next.istitle():
        found = replace(found, doubt="its era may be someone's initials")  # "1720 v. Chr. Dientzenhofer"
    is_ended = bool(closing) or cursor.next in ("", ".", ",", ";", ")")
    if found.era in (None, era) or (found.era == OPEN and is_ended) or (found.era, era) == (CE, BCE):
        return replace(found, era=era)
    return None if cursor.next.isdecimal() or found.era == OPEN else replace(found, era=era, doubt="it names two eras")


def _longest_era(cursor: Cursor) -> Era | None:
    return cursor.longest(_either_side, partial(_era, kind="era_after"))


def _either_side(cursor: Cursor) -> Era | None:
    return cursor.longest(_name_and_count, partial(_era, kind="era"))


@rule
def _name_and_count(cursor: Cursor) -> Era | None:
    cursor.sign("[")
    era = _era(cursor, "era_name")
    if not era:
        return None
    cursor.sign("]")  # editors write "[Vikrama] era"
    cursor.sign("-")
    return era if cursor.take("era_count") else None


@rule
def _named_era(cursor: Cursor) -> Era | None:
    """Reads the "Gupta era" of "1801 of the Gupta era"."""
    is_a_name = cursor.next.istitle()
    cursor.at += 1
    return UNKNOWN if is_a_name and cursor.take("era_word") else None


def in_local_era(points: list[Point], cursor: Cursor, end_of_first: int) -> list[Point]:
    """Gives an era to years that name none, but stand beside an Indian month or in Nepali or Sanskrit text."""
    tokens, first = cursor.tokens, points[0]
    year, written, months = first.unit.first, first.unit.written, {point.month for point in points}
    if len(written) == 3 and written[0] == "०" and first.era in (None, VIKRAM):  # newspapers write 2072 as "०७२"
        units = [replace(point.unit, number=point.unit.number + 2000) for point in points]
        return [replace(point, era=VIKRAM, unit=unit) for point, unit in zip(points, units, strict=True)]
    if any(point.era for point in points) or "gregorian" in months or first.unit.is_ordinal or not 100 <= year < 2200:
        return points
    near = tokens.text[max(0, tokens.starts[end_of_first - 1] - 8) : tokens.ends[cursor.at - 1] + 3]
    in_devanagari = DEVANAGARI.search(near) or not written.isascii()
    is_sanskrit = "||" in tokens.text or "॥" in tokens.text
    if "indian" in months:
        era = OPEN if in_devanagari or year < 1800 else NEPALI
    elif year > 1000 and not tokens.is_hindi and (in_devanagari or is_sanskrit or "।" in tokens.text):
        era = OPEN if year < (1950 if is_sanskrit else 1700) else NEPALI
    else:
        return points
    return [replace(point, era=era) for point in points]
