"""Removes page headers, footers and numbers, which would interrupt sentences, and records each page's number."""

import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from typing import TypeVar

from capta.read.lines import is_ended
from capta.read.pages.page import LARGER, SMALLER, Page, PrintedLine

_NEAR = (-2, -1, 1, 2)  # left and right pages have different heads
_ALONE = re.compile(r"(?i)[-–—| (\[]*(?:(?:page|p\.|पृष्ठ) )?(\d{1,4}|[ivxl]{1,6})(?: ?(?:of|/) ?\d+)?[-–—| )\]]*")
_AT_AN_END = re.compile(r"^[(\[]?(\d{1,4})[)\]]? | [(\[]?(\d{1,4})[)\]]?(?: of \d+)?$")
_SET_OFF = re.compile(r"(?i)(?:page|[-–—|·•]) \d+(?: of \d+)?$|^\d+ [-–—|·•]")
_EDGE = 0.15  # of the page
_T = TypeVar("_T")


def strip_margins(pages: list[Page], body: float) -> None:
    """Removes headers, footers and page numbers, and stores each page's number as its `label`. One example of each
    header or footer is kept, so that capta can list it as skipped text. `body` is the type size of the main text."""
    outer = [_outer(page) for page in pages]
    heights: dict[int, Counter[bool]] = defaultdict(Counter)
    for index, page in enumerate(pages):
        near = nearby(index, outer)
        for line in outer[index]:
            label = _label(line, page, near, body)
            page.label = page.label or label
            line.running = bool(label) or _is_repeated(line, page, near, body)
            heights[_height(line)][line.running] += line.kind == "margin"
    # A head that names the section, or that OCR has misread, stands where the others do.
    usual = {height for height, tally in heights.items() if tally[True] > max(2, tally[False])}
    for line in (page.lines[0] for page in pages[1:] if page.lines and page.lines[0].kind == "margin"):
        line.running |= _height(line) in usual and (line.size < LARGER * body or line.quality is not None)
    reported: dict[int, PrintedLine] = {}
    for page in pages:
        for line in (line for line in page.lines if line.running and not _ALONE.fullmatch(line.text)):
            line.kind = "head" if reported.setdefault(_height(line), line) is line else line.kind
        page.lines = [line for line in page.lines if line.kind == "head" or not line.running]
    _mend_labels(pages)


def nearby(index: int, by_page: list[_T]) -> dict[int, _T]:
    """Returns the items of the pages around one page, each under its signed distance from that page."""
    return {step: by_page[index + step] for step in _NEAR if 0 <= index + step < len(by_page)}


def _height(line: PrintedLine) -> int:
    return round(line.top * 50)


def _outer(page: Page) -> list[PrintedLine]:
    lines = [line for line in page.lines if line.kind not in ("aslant", "cell")]
    head, foot = (ends[: 1 + (ends[0].kind == "margin")] if ends else [] for ends in (lines, lines[::-1]))
    return head + [line for line in foot if line not in head]


def _numbers(line: PrintedLine) -> list[int]:
    numbers = [alone[1]] if (alone := _ALONE.fullmatch(line.text)) else map("".join, _AT_AN_END.findall(line.text))
    return [int(number) for number in numbers if number.isdecimal()]


def _without_number(line: PrintedLine) -> str:
    return _AT_AN_END.sub("", line.text, count=1)


def _label(line: PrintedLine, page: Page, near: dict[int, list[PrintedLine]], body: float) -> str | None:
    """Returns the page number that a line gives, if any. A numbered note or title is not taken for a page number."""
    twins = [
        (number, twin)
        for number in _numbers(line)
        for step, lines in near.items()
        for twin in lines
        if number + step in _numbers(twin)
    ]
    if alone := _ALONE.fullmatch(line.text):
        is_year = len(alone[1]) == 4 and line is page.lines[0] and abs(line.left - page.lines[-1].left) < body
        apart = line.kind == "margin" and len(alone[1]) < 4
        return alone[1] if (twins and not is_year) or apart or not alone[0].isdigit() else None
    if not twins or line.kind != "margin" or line.size > LARGER * body:
        return None
    same_words = any(_without_number(twin) == _without_number(line) for _, twin in twins)
    modest = line.size < SMALLER * body or line.top > 1 - _EDGE or line.text.isupper()
    return str(twins[0][0]) if line.split or _SET_OFF.search(line.text) or (same_words and modest) else None


def _is_repeated(line: PrintedLine, page: Page, near: dict[int, list[PrintedLine]], body: float) -> bool:
    """Tells whether a line is a header or footer: it is at the top or bottom of a page, and nearby pages repeat it."""
    is_first, apart = line is page.lines[0], line.kind == "margin"
    at_the_edge = line.top < _EDGE if is_first else line.top > 1 - _EDGE
    if not (apart or at_the_edge) or (is_ended(line.text) and not (apart and line.size < SMALLER * body)):
        return False
    steps = [step for step, lines in near.items() if any(_is_alike(line, twin) for twin in lines)]
    is_title = is_first and min(steps, default=0) > 0 and (-1 not in near or not apart or line.size > LARGER * body)
    return bool(steps) and not is_title


def _is_alike(line: PrintedLine, twin: PrintedLine) -> bool:
    scanned = line.kind == twin.kind == "margin" and line.quality is not None
    same = line.text == twin.text or (scanned and SequenceMatcher(None, line.text, twin.text).ratio() > 0.6)
    return same and abs(line.top - twin.top) < 0.02


def _mend_labels(pages: list[Page]) -> None:
    """Corrects a misread or missing page number where the pages before and after it agree on what it must be."""
    numbers = [int(page.label) if page.label and page.label.isdecimal() else None for page in pages]
    for before, number, after, page in zip(numbers, numbers[1:], numbers[2:], pages[1:], strict=False):
        if before is not None and after == before + 2 and number != before + 1:
            page.label = str(before + 1)
