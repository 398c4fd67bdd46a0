"""Extracts the words of a PDF page's text layer."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdfium2 import raw

from capta.claims import Box
from capta.read.pages.accents import with_accents_placed
from capta.read.pages.page import Word
from capta.read.pages.ruled_lines import cells_in
from capta.text.languages import DEVANAGARI

_LINE_END_HYPHEN = "\x02\ufffe"  # how PDFium gives one


class TextLayer(NamedTuple):
    words: list[Word]
    aslant: list[Word]  # watermarks, and stamps along the edge
    width: float
    cells: dict[Word, int]  # the number of each word's cell in a ruled table, or 0
    hidden: bool  # most of it is not drawn: it is someone's OCR of a scan


class _Style(NamedTuple):
    font: str
    size: float
    bold: bool
    angle: int  # in degrees
    hidden: bool


class _Run(NamedTuple):
    text: str
    first: int
    last: int
    style: _Style
    spaced: bool


def layer_of(page: Any) -> TextLayer:
    textpage = page.get_textpage()
    runs = list(_runs(textpage))
    angles = Counter[int]()
    for run in runs:
        angles[run.style.angle] += len(run.text)
    upright = max((0, 90, 180, 270), key=angles.__getitem__)
    shown = _Shown(page)
    words: dict[bool, list[Word]] = {True: [], False: []}
    for run in runs:
        word = _word(textpage.raw, run, upright, shown)
        if word.box.right > 0 and word.box.bottom > 0 and word.box.left < 1 and word.box.top < 1:  # not cropped away
            words[abs((run.style.angle - upright + 180) % 360 - 180) <= 3].append(word)
    left, bottom, right, top = page.get_cropbox()
    hidden = sum(run.style.hidden for run in runs) > len(runs) / 2
    cells = dict(zip(words[True], cells_in(page, words[True], shown), strict=True))
    return TextLayer(words[True], words[False], abs(top - bottom if upright % 180 else right - left), cells, hidden)


def _runs(textpage: Any) -> Iterator[_Run]:
    """Yields the page's runs of letters that share a style and have no space between them."""
    styles: dict[int, _Style] = {}
    letters: list[str] = []
    first, style = 0, None
    handle = textpage.raw
    codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(textpage.count_chars()))
    page = [*with_accents_placed([chr(min(code, 0x10FFFF)) for code in codes], textpage), " "]
    for index, letter in enumerate(page):
        letter_style = None
        if letter.strip() and (drawn := raw.FPDFText_GetTextObject(handle, index)):
            address = ctypes.addressof(drawn.contents)
            letter_style = styles.get(address) or styles.setdefault(address, _style(handle, index, drawn))
        if style and letters and (letter_style != style or letters[-1] in _LINE_END_HYPHEN):
            text = "".join(letters[:-1]) + ("-" if letters[-1] in _LINE_END_HYPHEN else letters[-1])
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            # PDFium puts a space of its own after an accent that stood apart.
            yield _Run(text, first, index - 1, style, spaced=page[first - 1] == " " and bool(page[first - 2]))
            letters = []
        if letter_style:
            first, style = first if letters else index, letter_style
            letters.append(letter)


def _style(textpage: Any, index: int, drawn: Any) -> _Style:
    name, matrix = ctypes.create_string_buffer(200), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(textpage, index, name, len(name), None)
    raw.FPDFText_GetMatrix(textpage, index, matrix)
    font = name.value.decode(errors="replace")
    return _Style(
        font,
        size=max(abs(raw.FPDFText_GetFontSize(textpage, index)) * math.hypot(matrix.c, matrix.d), 1),
        bold=any(weight in font.lower() for weight in ("bold", "black", "demi", "cmbx", "-medi")),
        angle=round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360,
        hidden=raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
    )


class _Shown:
    """Converts a PDF point to x and y from 0 to 1, measured from the top left of the cropped and rotated page."""

    def __init__(self, page: Any) -> None:
        self.crop, self.turns = page.get_bbox(), page.get_rotation() // 90

    def __call__(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self.crop
        x, y = (x - left) / (right - left or 1), (top - y) / (top - bottom or 1)
        return ((x, y), (1 - y, x), (1 - x, 1 - y), (y, 1 - x))[self.turns]


def _word(textpage: Any, run: _Run, upright: int, shown: _Shown) -> Word:
    rectangle, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    corners = []
    for index in (run.first, run.last):
        raw.FPDFText_GetLooseCharBox(textpage, index, rectangle)
        corners += [(rectangle.left, rectangle.top), (rectangle.right, rectangle.bottom)]
    raw.FPDFText_GetCharOrigin(textpage, run.first, x, y)
    cos, sin = math.cos(math.radians(upright)), math.sin(math.radians(upright))
    along = [across * cos + up * sin for across, up in corners]
    box = Box.around(shown(*corner) for corner in corners)
    baseline = x.value * sin - y.value * cos
    # A font's Devanagari is judged apart from its Latin letters, which may well be sound.
    font = f"{run.style.font} Devanagari" if DEVANAGARI.search(run.text) else run.style.font
    return Word(run.text, min(along), max(along), baseline, run.style.size, box, run.style.bold, font, run.spaced)
