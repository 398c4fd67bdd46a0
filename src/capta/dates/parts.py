"""Reads the words for a part of a century or a decade, such as "late" or "the first half of"."""

from typing import NamedTuple

from capta.dates.cursor import Cursor, rule
from capta.dates.numerals import ordinal, small_number


class Part(NamedTuple):
    """Holds where a part begins and ends, as shares of the whole."""

    low: float
    high: float

    def of(self, outer: "Part") -> "Part":
        length = outer.high - outer.low
        return Part(outer.low + self.low * length, outer.low + self.high * length)


WHOLE = Part(0, 1)
TURN = Part(-0.11, 0.1)  # the turn of the 20th century is 1890 to 1910
# The parts overlap, because writers do not agree on them.
_NAMED = {
    "beginning": Part(0, 0.25), "early": Part(0, 0.4), "first half": Part(0, 0.5), "middle": Part(0.3, 0.7),
    "second half": Part(0.5, 1), "late": Part(0.6, 1), "end": Part(0.75, 1), "turn": TURN,
}  # fmt: skip


@rule
def part(cursor: Cursor) -> Part | None:
    """Reads one part, or two that are joined: "early to mid"."""
    first = _fraction(cursor) or _named(cursor)
    return (_joined_part(cursor, first) or first) if first else None


@rule
def part_of(cursor: Cursor) -> Part | None:
    """Reads a part and the words that lead on to its whole: "the end of the first half of the"."""
    inner = part(cursor)
    if not inner:
        return None
    cursor.skip("of", "article")
    outer = _fraction(cursor)
    if outer:
        cursor.skip("of", "article")
    return inner.of(outer) if outer else inner


@rule
def _joined_part(cursor: Cursor, first: Part) -> Part | None:
    if not _link(cursor):
        return None
    second = _fraction(cursor) or _named(cursor)
    return Part(first.low, second.high) if second and first.low <= second.low else None


def _link(cursor: Cursor) -> bool:
    is_linked = cursor.take("to") or cursor.take("or") or cursor.take("and") or cursor.sign("/")
    cursor.skip("article")
    return bool(is_linked)


def _named(cursor: Cursor) -> Part | None:
    word = cursor.take("part")
    return _NAMED[word.value] if word else None


@rule
def _fraction(cursor: Cursor) -> Part | None:
    """Reads "second half", "last quarter" or "first or second quarter"."""
    is_last = cursor.take("last")
    first = None if is_last else ordinal(cursor) or small_number(cursor, 4)
    if not (is_last or first):
        return None
    last = _second_ordinal(cursor) or first
    cursor.sign("-")
    fraction = cursor.take("fraction")
    if not fraction:
        return None
    count = fraction.value
    first, last = first or count, last or count
    return Part((first - 1) / count, last / count) if first <= last <= count else None


@rule
def _second_ordinal(cursor: Cursor) -> int | None:
    return ordinal(cursor) if _link(cursor) else None
