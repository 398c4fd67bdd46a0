"""Reads the core of a date: a year, a decade, a century or a millennium."""

import re
from dataclasses import dataclass, replace

from capta.dates.cursor import Cursor, rule
from capta.dates.numerals import (
    LAST_CENTURY,
    misread_roman,
    ordinal,
    ordinal_ending,
    roman_value,
    small_number,
    small_roman,
)

YEAR, DECADE, CENTURY, MILLENNIUM = 1, 10, 100, 1000

_MISREAD = "its numeral seems to be misread"
_SIGNED = re.compile(r"(?:Y-?|-)\d{1,9}|\+\d{4}")
_GROUPED = re.compile(r"\d{1,3}([,. ])\d{3}(?:\1\d{3})?(?![,.]?\d)")
_ADDED_UP = re.compile(r"[1-9]00(?: [1-9]0)? [1-9](?= [a-z])|[1-9]00 [1-9]0(?= [a-z])")  # inscriptions: "300 80 6"
_DIGITS = re.compile(r"\d{1,7}")
# Libraries and EDTF put a mark in place of each digit that is not known.
_MASKED = re.compile(r"(-?)(\d{3}(?:[Xxu]|[-?](?= ?\??(?:[\])/]|$)))|\d\d(?:XX|xx|uu|\?\?|--|\.\.)|\dXXX)(?!\w)")
_LISTING = re.compile(r"[Cc](\d\d?)(?:st|nd|rd|th)?")  # heritage lists write "C17"


@dataclass(frozen=True)
class Unit:
    number: int  # its first year; if it is an ordinal, its place in the count
    length: int | None = (
        YEAR  # None for an ordinal that does not say what it counts: the "17th" in "17th or 18th century"
    )
    is_ordinal: bool = False
    written: str = ""  # a year's digits
    is_shorthand: bool = False  # in prose it may well be something else, such as a person's initials
    doubt: str | None = None
    follows_its_word: bool = False  # "décadas de 1960", whose word holds for the next number too

    @property
    def first(self) -> int:
        return (self.number - 1) * (self.length or CENTURY) + 1 if self.is_ordinal else self.number


def unit(cursor: Cursor) -> Unit | None:
    if len(cursor.next) == 4 and cursor.next.isdecimal():  # by far the commonest case
        return _decade(cursor) or year(cursor)
    return _century(cursor) or _decade(cursor) or _masked(cursor) or _ordinal_alone(cursor) or year(cursor)


@rule
def year(cursor: Cursor) -> Unit | None:
    if signed := _signed(cursor):
        return signed
    if match := cursor.match(_ADDED_UP):
        return Unit(sum(map(int, match[0].split())), written=match[0])
    if match := (not cursor.tokens.follows(cursor.at, "era") and cursor.match(_GROUPED)) or cursor.match(_DIGITS):
        return Unit(int(re.sub(r"\D", "", match[0])), written=match[0])
    numeral = cursor.next
    cursor.at += 1
    value = roman_value(numeral)
    return (
        Unit(value, written=numeral, is_shorthand=len(numeral) < 6) if value and value > 1000 and numeral[2:] else None
    )


@rule
def _signed(cursor: Cursor) -> Unit | None:
    """Reads a year with a sign. As in EDTF, -1200 is the year before -1199, which is 1200 BCE."""
    start, is_joined = cursor.at, cursor.is_joined
    match = cursor.match(_SIGNED)
    # In prose a dash is more often punctuation, unless it stands where a year should.
    if not match or not (
        cursor.is_cell or (not is_joined and cursor.tokens.follows(start, "in", "about", "to", "before", "after"))
    ):
        return None
    return Unit(int(match[0].lstrip("Y")), written=match[0])


@rule
def _masked(cursor: Cursor) -> Unit | None:
    match = cursor.match(_MASKED)
    if not match or not (cursor.is_cell or "10" <= match[2][:2] <= "20"):
        return None
    known = re.sub(r"\D", "", match[2])
    length = 10 ** (4 - len(known))
    first = int(known) * length
    is_bracketed = cursor.tokens.text[: match.start()].endswith("[")
    if not (cursor.is_cell or is_bracketed or match[2][-1].isalpha()):  # in prose, the marks may be punctuation
        return None
    return Unit(-first - length + 1 if match[1] else first, length, is_shorthand=not is_bracketed)


@rule
def _century(cursor: Cursor) -> Unit | None:
    if named := cursor.take("named_century"):
        return Unit(named.value, CENTURY, is_ordinal=True, is_shorthand=cursor.tokens[cursor.at - 1].isdecimal())
    if (listed := cursor.match(_LISTING)) and 1 <= int(listed[1]) <= LAST_CENTURY:
        return Unit(int(listed[1]), CENTURY, is_ordinal=True, is_shorthand=int(listed[1]) < 11 or listed[0][0] == "c")
    return None if listed else _numeral_then_word(cursor) or _word_then_numeral(cursor)


@rule
def _numeral_then_word(cursor: Cursor) -> Unit | None:
    start, numeral, doubt = cursor.at, cursor.next, None
    number = ordinal(cursor)
    is_cardinal = number is None
    if is_cardinal and (number := misread_roman(cursor)):
        doubt = _MISREAD
    number = number or small_number(cursor, LAST_CENTURY)
    if not number:
        return None
    cursor.sign("-")
    word = cursor.next
    if not is_cardinal and cursor.take("millennium"):
        return Unit(number, MILLENNIUM, is_ordinal=True)
    is_plural = not cursor.take("century")
    if is_plural and (is_cardinal or not cursor.take("centuries")):
        return None
    # In "Louis XIV c. 1700" the "c." means circa, and "80s" is a decade.
    is_letter = len(word) == 1
    if is_letter and ((cursor.next.isdecimal() and len(cursor.next) > 2) or (is_cardinal and word.lower() != "c")):
        return None
    is_weak = is_cardinal or len(numeral) == 1
    is_shorthand = (is_letter and is_weak) or (is_cardinal and number < 10 and not doubt)
    is_shorthand = is_shorthand or (is_plural and numeral.isupper() and word == cursor.tokens[start + 1])  # "XI secoli"
    return Unit(number, CENTURY, True, is_shorthand=is_shorthand, doubt=doubt) if number <= 40 else None


@rule
def _word_then_numeral(cursor: Cursor) -> Unit | None:
    word, is_elided = cursor.next, cursor.tokens[cursor.at - 1] == "'"  # the "s" of "King's"
    length = CENTURY if cursor.take("century_before") else MILLENNIUM if cursor.take("millennium_before") else None
    if not length or is_elided:
        return None
    numeral, doubt = cursor.next, None
    if (
        word == "S"
        and len(numeral) == 1
        and cursor.tokens[cursor.at + 1] == "."
        and cursor.tokens[cursor.at + 2].istitle()
    ):
        return None  # initials: "S. V. Rao"
    number = ordinal(cursor) if not numeral.isdecimal() else None
    if not number and (number := misread_roman(cursor)):
        doubt = _MISREAD
    if not number and len(word) > 2 and (number := small_number(cursor, LAST_CENTURY)):
        ordinal_ending(cursor)
    is_shorthand = len(word) <= 3 and (len(numeral) == 1 or numeral.istitle() or numeral.isdecimal() or bool(doubt))
    return Unit(number, length, is_ordinal=True, is_shorthand=is_shorthand, doubt=doubt) if number else None


@rule
def _ordinal_alone(cursor: Cursor) -> Unit | None:
    tokens, is_roman = cursor.tokens, not cursor.next.isdecimal()
    is_led = tokens.follows(cursor.at, "in", "of", "article", "between", "to", "part", "century_before", "centuries")
    if tokens[cursor.at - 1].istitle() and roman_value(cursor.next) and not is_led:  # "Louis XIV au XVIIe siècle"
        return None
    number = small_roman(cursor) if is_roman and cursor.tokens[cursor.at + 1] == "." else ordinal(cursor)
    # The stop in "AD 80." and in "8.000" makes no German ordinal.
    goes_on = cursor.is_joined and cursor.next.isdecimal()
    is_year = not is_roman and cursor.tokens[cursor.at - 1] == "." and (goes_on or (number or 0) > LAST_CENTURY)
    return Unit(number, None, is_ordinal=True) if number and not is_year else None


@rule
def _decade(cursor: Cursor) -> Unit | None:
    """Reads "1850s", "années 1850" or "'50s". The last has a number below 100."""
    if tens := cursor.take("tens"):
        return Unit(tens.value, DECADE, is_shorthand=True)
    is_named = cursor.take("decade_before")
    is_years = not is_named and cursor.take("years_before")
    is_cut = cursor.sign("'")
    digits = cursor.match(_DIGITS)
    number = int(digits[0]) if digits else 1
    has_ending = (cursor.is_joined or not cursor.next.isascii()) and cursor.take("decade_ending")
    if number % 10 or number > 9990 or not (is_named or is_years or has_ending):
        return None
    # "los años 1520 y 1530" are two years.
    if (
        is_years
        and not (has_ending or is_cut)
        and (cursor.tokens.begins(cursor.at, "to", "and", "era_after") or cursor.next == "/")
    ):
        return None
    decade = Unit(
        number, DECADE, is_shorthand=number < 100 and not (is_named or is_cut), follows_its_word=bool(is_named)
    )
    if number % 100 or not 100 <= number < 2000 or cursor.language == "de":
        return decade
    return replace(decade, length=CENTURY)  # "the 1800s"
