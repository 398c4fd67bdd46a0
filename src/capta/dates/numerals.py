"""Reads numbers in digits, Roman numerals and words."""

import re

from capta.dates.cursor import Cursor, rule

_ROMAN = re.compile(r"M{0,2}(?:CM|CD|D?C{0,4})(?:XC|XL|L?X{0,4})(?:IX|IV|V?I{0,4})")
_LETTERS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
# OCR takes the strokes of a small Roman numeral for other letters: "xvii" becomes "xvu" or "xvil".
_MISREAD = re.compile(r"(?i)(?=\w*[xv])([xvi1r][xvi1lrtunm]{1,5})(?-i:e)?")
_STROKES = str.maketrans({"1": "I", "L": "I", "R": "I", "T": "I", "U": "II", "N": "II", "M": "III"})
LAST_CENTURY = 21


def roman_value(numeral: str) -> int | None:
    if not numeral or not _ROMAN.fullmatch(numeral):
        return None
    values = [_LETTERS[letter] for letter in numeral]
    return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))


@rule
def small_number(cursor: Cursor, highest: int) -> int | None:
    """Reads a number of one or two digits, from 1 to `highest`."""
    digits = cursor.next
    cursor.at += 1
    return int(digits) if digits.isdecimal() and len(digits) <= 2 and 1 <= int(digits) <= highest else None


@rule
def small_roman(cursor: Cursor) -> int | None:
    value = roman_value(cursor.next.upper())
    cursor.at += 1
    is_cut_off = cursor.is_joined and cursor.next.isdecimal()
    return value if value and value <= LAST_CENTURY and not is_cut_off else None


@rule
def misread_roman(cursor: Cursor) -> int | None:
    match = cursor.match(_MISREAD)
    value = roman_value(match[1].upper().translate(_STROKES)) if match else None
    return value if value and value <= LAST_CENTURY else None


@rule
def ordinal(cursor: Cursor) -> int | None:
    """Reads "12th", "12.", "XIIe", "XII" or "twelfth"."""
    if word := cursor.take("ordinal"):
        return int(word.value)
    if roman := small_roman(cursor):
        ordinal_ending(cursor)
        return roman
    number = small_number(cursor, 99)
    return number if number and ordinal_ending(cursor) else None


@rule
def ordinal_ending(cursor: Cursor) -> bool | None:
    # An ending of one letter may be a word of its own, as the Italian "e" is.
    is_an_ending = cursor.is_joined or len(cursor.next) > 1 or cursor.tokens.begins(cursor.at + 1, "century")
    return True if is_an_ending and cursor.take("ordinal_ending") else None
