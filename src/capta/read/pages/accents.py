"""Joins accents to their letters where a PDF draws them apart, as TeX does.

An accent's letter is found by its place on the page, because PDFium may list the accent many words away.
"""

import ctypes
import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from pypdfium2 import raw

# The combining form of each sign that is drawn above a letter, and of each that is drawn below one.
_ABOVE = {
    "`": "\u0300", "ˋ": "\u0300", "´": "\u0301", "ˊ": "\u0301", "ˆ": "\u0302", "^": "\u0302", "˜": "\u0303",
    "~": "\u0303", "¯": "\u0304", "ˉ": "\u0304", "˘": "\u0306", "˙": "\u0307", ".": "\u0307", "¨": "\u0308",
    "˚": "\u030a", "˝": "\u030b", "ˇ": "\u030c",
}  # fmt: skip
_BELOW = {
    ".": "\u0323", "˙": "\u0323", "¨": "\u0324", "˚": "\u0325", "◦": "\u0325", ",": "\u0326", "¸": "\u0327",
    "˛": "\u0328", "ˆ": "\u032d", "˘": "\u032e", "˜": "\u0330", "¯": "\u0331", "ˉ": "\u0331",
}  # fmt: skip
_COMBINING = [chr(code) for code in range(0x300, 0x370)]
_ABOVE |= {mark: mark for mark in _COMBINING if unicodedata.combining(mark) >= 230}
_BELOW |= {mark: mark for mark in _COMBINING if 200 <= unicodedata.combining(mark) < 230}
_USUALLY_BELOW = ".,◦¸˛" + "".join(mark for mark in _COMBINING if mark in _BELOW)
_TAKE_A_COMMA = "SsTtGKkLlNn"  # in Romanian and Latvian
_DOTTED = str.maketrans("ıȷ", "ij")
# These distances from a letter are in ems. An accent may stand on another, and so be far from its letter.
_REACH, _UNUSUAL_SIDE = 0.42, 0.2


class _Glyph(NamedTuple):
    """Holds the edges of a character's ink and its baseline, with the character upright and y running upwards."""

    left: float
    bottom: float
    right: float
    top: float
    baseline: float
    em: float


def with_accents_placed(letters: list[str], textpage: Any) -> list[str]:
    """Joins each separately drawn accent to the letter that it is over or under: ["¯", "a"] becomes ["", "ā"]."""
    accents = list(_possible_accents(letters, textpage))
    if not accents:
        return letters
    hosts = _Hosts(letters, textpage)
    marks = defaultdict(list)
    placed = list(letters)
    for index in accents:
        accent = _glyph(textpage, index)
        near = (pair for pair in hosts.near(accent) if letters[index] != "," or letters[pair[0]] in _TAKE_A_COMMA)
        fits = ((fit, host) for host, glyph in near if (fit := _fit(letters[index], accent, glyph)))
        if best := min(fits, default=None):
            (_, mark), host = best
            marks[host].append((abs(accent.top + accent.bottom - 2 * hosts.glyphs[host].baseline), mark))
            placed[index] = ""
    for host, found in marks.items():
        added = "".join(mark for _, mark in sorted(found))  # the nearest first
        letter = letters[host].translate(_DOTTED) if set(added) & set(_ABOVE.values()) else letters[host]
        placed[host] = unicodedata.normalize("NFC", letter + added)
    return placed


class _Hosts:
    """Finds the letters near a place on the page, by keeping them in the squares of a grid."""

    def __init__(self, letters: list[str], textpage: Any) -> None:
        alphabetic = (index for index, letter in enumerate(letters) if letter.isalpha() and letter not in _ABOVE)
        self.glyphs = {index: _glyph(textpage, index) for index in alphabetic}
        self.squares = defaultdict(list)
        for index, glyph in self.glyphs.items():
            self.squares[self._square(glyph, self._scale(glyph))].append(index)

    def near(self, accent: _Glyph) -> list[tuple[int, _Glyph]]:
        around = (-1, 0, 1)
        squares = (self._square(accent, self._scale(accent) + step) for step in around)
        nearby = ((scale, x + dx, y + dy) for scale, x, y in squares for dx, dy in product(around, around))
        return [(index, self.glyphs[index]) for square in nearby for index in self.squares.get(square, [])[:50]]

    @staticmethod
    def _scale(glyph: _Glyph) -> int:
        """Returns which grid holds type of this size. Its squares are 2 to the power of that wide, or 1 to 2 ems."""
        return math.ceil(math.log2(glyph.em))

    @staticmethod
    def _square(glyph: _Glyph, scale: int) -> tuple[int, float, float]:
        return scale, (glyph.left + glyph.right) / 2 // 2**scale, (glyph.top + glyph.bottom) / 2 // 2**scale


def _fit(sign: str, accent: _Glyph, letter: _Glyph) -> tuple[float, str] | None:
    """Returns how far an accent is from where it would stand on a letter, and its combining form if it stood there."""
    overlap = min(accent.right, letter.right) - max(accent.left, letter.left)
    if overlap < 0.3 * min(accent.right - accent.left, letter.right - letter.left):
        return None
    is_combining = bool(unicodedata.combining(sign))
    middle = (accent.top + accent.bottom) / 2
    # A font's one glyph for a letter and its accent gives both the same edges.
    is_below = middle < letter.baseline or (is_combining and sign in _BELOW and accent.bottom < letter.baseline)
    gap = max(letter.baseline - accent.top if is_below else accent.bottom - letter.top, 0) / letter.em
    if is_below != (sign in _USUALLY_BELOW):
        gap += _UNUSUAL_SIDE
    mark = (_BELOW if is_below else _ABOVE).get(sign)
    if not mark or gap > _REACH or (sign in ".," and letter.baseline - letter.em / 10 < accent.baseline < letter.top):
        return None
    return gap + abs(accent.left + accent.right - letter.left - letter.right) / 2 / letter.em, mark


def _possible_accents(letters: list[str], textpage: Any) -> Iterator[int]:
    """Yields the index of each sign that may be an accent. A full stop or a comma that stands in line with the text
    before it is not one, which spares most pages the search for letters."""
    previous = None
    for index, letter in enumerate(letters):
        if letter in ".," and previous is not None and _are_in_line(textpage, previous, index):
            continue
        if letter in _ABOVE or letter in _BELOW:
            yield index
        elif not letter.isspace():
            previous = index


def _are_in_line(textpage: Any, *indexes: int) -> bool:
    first, second = (_glyph(textpage, index) for index in indexes)
    return abs(first.baseline - second.baseline) < second.em / 20


def _glyph(textpage: Any, index: int) -> _Glyph:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(textpage.raw, index, matrix)
    raw.FPDFText_GetCharOrigin(textpage.raw, index, x, y)
    left, bottom, right, top = textpage.get_charbox(index)
    turn = (1, -1j, -1, 1j)[round(math.atan2(matrix.b, matrix.a) / (math.pi / 2))]
    first, second = complex(left, bottom) * turn, complex(right, top) * turn
    (left, right), (bottom, top) = sorted((first.real, second.real)), sorted((first.imag, second.imag))
    em = max(abs(raw.FPDFText_GetFontSize(textpage.raw, index)) * math.hypot(matrix.c, matrix.d), 1)
    return _Glyph(left, bottom, right, top, (complex(x.value, y.value) * turn).imag, em)
