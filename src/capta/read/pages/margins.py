"""Running heads and page numbers, which would break into sentences. The numbers become the pages' labels."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from capta.read.lines import is_ended
from capta.read.pages.page import Line, Page

_NEAR = (-2, -1, 1, 2)  # left and right pages have different heads
_NUMBER = r"(\d{1,4}|[ivxl]{1,6})"
_ALONE = re.compile(rf"[-–—| (\[]*(?:(?:page|p\.|पृष्ठ) )?{_NUMBER}(?: ?(?:of|/) ?\d+)?[-–—| )\]]*", re.IGNORECASE)
_AT_AN_END = re.compile(r"^[(\[]?(\d{1,4})[)\]]? | [(\[]?(\d{1,4})[)\]]?(?: of \d+)?$")


def strip_margins(pages: list[Page], body: float) -> None:
    """`body` is the size of the running text."""
    outer = [list(_outer(page)) for page in pages]
    numbers = [{number for line in lines for number in _numbers(line)} for lines in outer]
    dropped: set[int] = set()
    heights: dict[int, Counter[bool]] = defaultdict(Counter)
    for index, (page, lines) in enumerate(zip(pages, outer, strict=True)):
        near = [index + step for step in _NEAR if 0 <= index + step < len(pages)]
        for line in lines:
            counts_on = [n for n in _numbers(line) if any(n + other - index in numbers[other] for other in near)]
            alone = _ALONE.fullmatch(line.text)
            modest = line.kind == "margin" and line.size < 1.12 * body
            if alone and (counts_on or (line.kind == "margin" and len(alone[1]) < 4) or not alone[0].isdigit()):
                page.label, running = page.label or alone[1], True
            elif counts_on and modest and not line.bold:
                page.label, running = page.label or str(counts_on[0]), True
            else:
                repeats = [other for other in near if any(_is_repeat(line, twin) for twin in outer[other])]
                is_title = repeats and min(repeats) > index and (index == 0 or not modest) and line is page.lines[0]
                running = bool(repeats) and not is_title
            dropped |= {id(line)} if running else set()
            heights[round(line.baseline / 6)][running] += modest
    # A head that names the section, or that OCR has misread, stands where the others do.
    usual = {height for height, tally in heights.items() if tally[True] > max(2, tally[False])}
    for page in pages:
        page.lines = [
            line
            for line in page.lines
            if id(line) not in dropped
            and not (line.kind == "margin" and round(line.baseline / 6) in usual and _is_plain(line, body, page, pages))
        ]
    _count_on(pages)


def _is_plain(line: Line, body: float, page: Page, pages: list[Page]) -> bool:
    return (line.size < 1.12 * body or line.quality is not None) and page is not pages[0]


def _outer(page: Page) -> Iterator[Line]:
    lines = [line for line in page.lines if line.kind not in ("aslant", "cell")]
    ends = {0, len(lines) - 1}
    ends |= {
        inner for end, inner in ((0, 1), (len(lines) - 1, len(lines) - 2)) if lines and lines[end].kind == "margin"
    }
    return (line for index, line in enumerate(lines) if index in ends)


def _numbers(line: Line) -> list[int]:
    found = [alone[1]] if (alone := _ALONE.fullmatch(line.text)) else map("".join, _AT_AN_END.findall(line.text))
    return [int(number) for number in found if number.isdecimal()]


def _is_repeat(line: Line, twin: Line) -> bool:
    """A sentence that recurs, as on a form, is the text's own unless it stands apart."""
    apart = line.kind == twin.kind == "margin"
    if abs(line.baseline - twin.baseline) > line.size or (is_ended(line.text) and not apart):
        return False
    scanned = apart and line.quality is not None
    return line.text == twin.text or (scanned and SequenceMatcher(None, line.text, twin.text).ratio() > 0.6)


def _count_on(pages: list[Page]) -> None:
    """Where both neighbours agree, they know better than a misread or missing number."""
    for before, page, after in zip(pages, pages[1:], pages[2:], strict=False):
        first, last = (int(one.label) if one.label and one.label.isdecimal() else None for one in (before, after))
        if (
            first is not None
            and last == first + 2
            and not (page.label and page.label.isdecimal() and int(page.label) == first + 1)
        ):
            page.label = str(first + 1)
