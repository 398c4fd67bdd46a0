"""Reads one end of a date with all that is said of it, such as "c. 1200 BC" or "the late 17th century (?)"."""

import re
from dataclasses import replace

from capta.dates.cursor import Cursor, rule
from capta.dates.date import UNSURE
from capta.dates.days import month_after, month_before
from capta.dates.era_words import era_before, with_era_after, with_sal
from capta.dates.eras import AGO
from capta.dates.parts import TURN, WHOLE, Part, part, part_of
from capta.dates.point import Point
from capta.dates.units import CENTURY, DECADE, Unit, unit, year

_QUESTION = re.compile(r"[(\[] ?\? ?[)\]]|\?")
_TOLERANCE = re.compile(r"(?:±|\+ ?/? ?-) ?(\d{1,5})")
_GAP = re.compile(r"\[\d|\(\d\)|\.\.(?!\d)")  # an editor marks digits that are lost or supplied


@rule
def point(cursor: Cursor, hedged: bool) -> Point | None:
    """Reads a point. If `hedged`, words such as "probably" belong to it, and not to the sentence."""
    is_unsure = _mark_before(cursor, hedged)
    found = cursor.longest(_in_part, _approximate)
    if not found:
        return None
    if found.unit.is_ordinal and (after := _part_after(cursor)):
        found = replace(found, part=after)
    is_unsure = _mark_after(cursor) or is_unsure
    if _about_after(cursor):
        found = replace(found, approximate=True)
        is_unsure = _mark_after(cursor) or is_unsure
    if cursor.is_cell and cursor.sign("%"):  # EDTF's sign for both
        found, is_unsure = replace(found, approximate=True), True
    if cursor.is_joined and _GAP.match(cursor.tokens.text, cursor.tokens.starts[cursor.at]) and not cursor.is_cell:
        return replace(found, doubt="the source marks it as incomplete")
    return replace(found, doubt=found.doubt or UNSURE) if is_unsure else found


@rule
def _mark_before(cursor: Cursor, hedged: bool) -> bool | None:
    # In prose, a question mark that follows a word ends a question.
    is_a_mark = cursor.is_cell or (cursor.tokens.is_joined(cursor.at + 1) and not cursor.is_joined)
    if (is_a_mark and (cursor.match(_QUESTION) or cursor.sign("¿"))) or (hedged and cursor.take("unsure")):
        cursor.skip("in", "article")
        return True
    return None


@rule
def _mark_after(cursor: Cursor) -> bool | None:
    if cursor.match(_QUESTION):
        return True
    return True if cursor.is_cell and remark(cursor, "unsure") else None


@rule
def remark(cursor: Cursor, *kinds: str) -> str | None:
    """Reads a phrase of one of these kinds, which may stand in brackets or after a comma. Returns its kind."""
    is_bracketed = cursor.sign("(")
    cursor.sign(",")
    kind = next((kind for kind in kinds if cursor.take(kind)), None)
    return kind if not is_bracketed or cursor.sign(")") else None


@rule
def _about_after(cursor: Cursor) -> bool | None:
    is_apart = cursor.next in ("(", ",")
    if not (remark(cursor, "about_after") or (cursor.is_cell and is_apart and remark(cursor, "about"))):
        return None
    # In "1794, c. 1830" and "in 1850 approximately half" it belongs to what follows.
    is_ended = not cursor.next[:1].isalnum() or not cursor.next.isascii()
    goes_on = cursor.language != "en" and cursor.next.islower() and not cursor.tokens.begins(cursor.at, "article")
    return True if is_ended or (goes_on and not is_apart) else None


@rule
def _approximate(cursor: Cursor) -> Point | None:
    if not cursor.take("about"):
        return None
    cursor.skip("article")
    found = _in_part(cursor)
    return found and replace(found, approximate=True)


def _in_part(cursor: Cursor) -> Point | None:
    return _part_and_whole(cursor) or _counted(cursor)


@rule
def _part_and_whole(cursor: Cursor) -> Point | None:
    is_initial = len(cursor.next) == 1 and not cursor.next.isdecimal()
    share = part_of(cursor)
    if not share and cursor.take("season"):
        cursor.skip("of", "article")
        share = WHOLE
    found = _counted(cursor) if share else None
    if not share or not found or (found.is_a_year and (is_initial or share == TURN or found.unit.number < 100)):
        return None
    if cursor.language in ("es", "it") and share != WHOLE and found.is_a_number and found.unit.number % 100 == 0:
        hundred = Unit(found.unit.number, CENTURY)  # "fine del 1800" is the end of the 1800s
        return Point(hundred, share, doubt="it may name a year or a century")
    return replace(found, part=share)


@rule
def _part_after(cursor: Cursor) -> Part | None:
    """Reads a part that follows its century, as in Nepali, or in a catalogue's "sec. XVI (prima metà)"."""
    if not cursor.next.isascii():
        cursor.skip("of")
        return part(cursor)
    if not cursor.is_cell:
        return None
    is_bracketed = cursor.sign("(")
    cursor.sign(",")
    share = part(cursor)
    is_ended = cursor.sign(")") if is_bracketed else cursor.next in ("", "-", "/", "?", "(")
    return share if is_ended else None


@rule
def _counted(cursor: Cursor) -> Point | None:
    """Reads a unit with its era and its month."""
    month = month_before(cursor)
    leading = era_before(cursor)
    core = year(cursor) if month else unit(cursor)
    if not core:
        return None
    found = Point(core, era=leading, era_leads=bool(leading), month=month)
    if core.length == DECADE and core.number < 100:
        found = _decade_of_a_century(cursor, core.number) or found
    if found.is_a_year and not month and (month := month_after(cursor)):
        found = replace(found, month=month)
    if tolerance := cursor.match(_TOLERANCE):
        found = replace(found, tolerance=int(tolerance[1]))
    found = with_sal(cursor, found) or found
    found = with_era_after(cursor, found) or found
    if found.is_a_year and not month and (month := month_after(cursor)):
        found = replace(found, month=month)
    if leading == AGO and not (core.number >= 1000 and (cursor.take("years") or cursor.tokens.begins(cursor.at, "to"))):
        return None
    return found if not _runs_on(cursor) else None


def _runs_on(cursor: Cursor) -> bool:
    """Tells whether the last token is only the start of a longer number or code, such as "1850a" or "1977.45"."""
    tokens, at = cursor.tokens, cursor.at
    if not cursor.is_joined or not tokens[at - 1].isalnum():
        return False
    if cursor.next in ".," and tokens[at - 1].isdecimal():
        return tokens.is_joined(at + 1) and tokens[at + 1].isdecimal()
    return cursor.next.isalnum() and (cursor.next.isascii() or cursor.next.isdecimal())


@rule
def _decade_of_a_century(cursor: Cursor, tens: int) -> Point | None:
    """Reads the century in "the sixties of the 19th century"."""
    if not cursor.take("of"):
        return None
    cursor.skip("article")
    century = unit(cursor)
    if not century or century.length != CENTURY or not century.is_ordinal:
        return None
    return Point(Unit(century.first - 1 + tens, DECADE))
