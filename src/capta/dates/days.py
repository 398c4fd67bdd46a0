"""Reads the day and the month beside a year. They do not narrow a date, but they show which calendar it is in."""

import re
from typing import Literal

from capta.dates.cursor import Cursor, rule
from capta.dates.numerals import ordinal_ending, small_number

Month = Literal["gregorian", "indian", "numbered"]

_DAY, _MONTH = r"(?:[012०१२]?\d|[3३][012०१२])", r"(?:[0०]?\d|[1१][012०१२]|XX)"
_NUMBERS_BEFORE = re.compile(rf"{_DAY}([-/.।]) ?{_DAY}\1(?= ?\d{{4}}(?!\d))|{_MONTH}/(?=\d{{4}}(?!\d))")
_NUMBERS_AFTER = re.compile(
    rf"([-/.।]){_MONTH}\1(?:{_DAY}|XX)(?!\d)(?:[T ]\d\d:\d\d(?::\d\d)?(?:Z|[-+]\d\d(?::?\d\d)?)?)?"
    rf"|-XX|-\d\d(?=[?~%]?(?:/\d{{4}}|/?\.\.))|(?<=/\d{{4}})-(?:0\d|1[012]|2[1-4])(?!\d)"  # EDTF: "1985-04/1986-02"
)
_MOST_WORDS = 9


@rule
def month_before(cursor: Cursor) -> Month | None:
    """Reads "25 April", "April 25,", "12-15 de mayo de" or "25/04/"."""
    if cursor.match(_NUMBERS_BEFORE):
        return "numbered"
    month: Month | None = None
    for count in range(_MOST_WORDS):
        if named := _month(cursor):
            month = named
        elif not (_day(cursor) or (count and _filler(cursor))):
            break
    return month


@rule
def month_after(cursor: Cursor) -> Month | None:
    """Reads "-04-25", "April 25" or "Māgha śukla 5"."""
    if cursor.is_joined and cursor.match(_NUMBERS_AFTER):
        return "numbered"
    cursor.sign(",")
    if not cursor.next.isascii():
        cursor.skip("of")
    cursor.skip("day")
    month = _month(cursor)
    if not month:
        return None
    end_of_month = cursor.at
    for _ in range(5):
        if not (cursor.take("day") or small_number(cursor, 32)):
            break
    # "August" may be a name.
    return (
        month if month == "indian" or cursor.at > end_of_month or cursor.is_cell or not cursor.next.isascii() else None
    )


def _month(cursor: Cursor) -> Month | None:
    return "gregorian" if cursor.take("month") else "indian" if cursor.take("indian_month") else None


@rule
def _day(cursor: Cursor) -> bool | None:
    if not small_number(cursor, 32):
        return None
    eras = cursor.tokens.phrases(cursor.at).get("era", ())
    if eras and not cursor.tokens[eras[0][0]].isdecimal():  # in "March 12 BC" it is the year
        return None
    ordinal_ending(cursor)
    return True


@rule
def _filler(cursor: Cursor) -> bool | None:
    if cursor.sign(",") or cursor.take("day") or cursor.take("of") or cursor.take("article"):
        return True
    is_link = cursor.sign("/") or cursor.take("to") or cursor.take("and") or cursor.take("or")
    is_within_the_year = len(cursor.next) <= 2 or not cursor.next.isdecimal()
    return True if is_link and is_within_the_year else None
