"""Finds the page numbers, running heads, catchwords and notes that a file does not mark as such."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from capta.claims import Box
from capta.read.headings import is_heading
from capta.read.lines import is_ended, is_unfinished
from capta.read.pages.margins import nearby
from capta.read.transcriptions.broken_words import is_broken
from capta.read.transcriptions.regions import Kind, Line, Page, Region, regions_of
from capta.text.folding import key

_ROMAN = "(?=[ivx])x{0,3}(?:i[vx]|v?i{0,3})"
_ALONE = re.compile(rf"\W{{0,6}}(?:[Pp]age |[pSf]\. ?|fol\. ?)?(\d{{1,4}}[rv]?|{_ROMAN})(?: of \d+)?\W{{0,6}}")
_AT_AN_END = re.compile(r"^(\d{1,3}) | (\d{1,3})(?: of \d+)?$")
_NOTE = re.compile(r"[\[(]?(?:\d{1,2}|[*†‡]+)[.)\]]? ?[^\W\d]")
_CAPTION = re.compile(r"(?:Fig(?:ure)?|Plate|Pl|Abb)\.? ?[\dIVX]+[.:]")
_SMALLER = 0.92  # the width of a footnote's letters, relative to the running text's


class _Edge(NamedTuple):
    """Holds the unmarked lines that are level with a page's highest or lowest line."""

    lines: list[Line]
    apart: list[Line]  # those that may be a running head: they are short, and stand apart from the text


def mark_margins(pages: list[Page]) -> None:
    """Marks the lines that are not running text with their kind, and stores each page's number as its label."""
    tops, bottoms = ([_edge(page, at_top) for page in pages] for at_top in (True, False))
    openings = [_opening(page, top) for page, top in zip(pages, tops, strict=True)]
    for index, page in enumerate(pages):
        kinds = {id(line): kind for line, kind in _above_the_text(index, tops, openings)}
        kinds |= {id(line): kind for line, kind in _below_the_text(index, bottoms, openings, page.width)}
        regions = []
        for region in page.regions:
            lines = (Line(line.words, kinds.get(id(line))) for line in region.lines)
            regions += regions_of(lines, region.kind, region.row)
        page.regions = list(_with_notes(regions))
        page.label = page.label or next(_labels(page), None)


def _edge(page: Page, at_top: bool) -> _Edge:
    placed = [(box, line, region) for region in page.regions for line in region.lines if (box := line.box)]
    if not placed:
        return _Edge([], [])
    edge = min((box for box, *_ in placed), key=lambda box: box.top if at_top else -box.bottom)
    level = [found for found in placed if edge.top <= (found[0].top + found[0].bottom) / 2 <= edge.bottom]
    if len(level) > 3 or len(level) == len(placed):
        return _Edge([], [])
    lines, apart = [], []
    others = [found[0] for found in placed if found not in level]
    for box, line, region in level:
        if region.kind == "text":
            lines.append(line)
            gap = min(max(other.top - box.bottom, box.top - other.bottom) for other in others)
            is_set_off = len(region.lines) == 1 or gap > _height(box) or _is_centred(box, others)
            apart += [line] if is_set_off and not _is_prose(line.text) else []
    return _Edge(lines, apart)


def _is_prose(text: str) -> bool:
    dangles = is_broken(text) or is_unfinished(text, "Anything")  # only the line's own end is to count
    return len(text.split()) > 12 or dangles or (is_ended(text) and not text.isupper())


def _height(box: Box) -> float:
    return box.bottom - box.top


def _is_centred(box: Box, others: list[Box]) -> bool:
    left, right = min(other.left for other in others), max(other.right for other in others)
    return min(box.left - left, right - box.right) > 0.15 * (right - left)


def _opening(page: Page, top: _Edge) -> str:
    """Returns the first line of a page that cannot be its head."""
    lines = (line for region in page.regions if region.kind == "text" for line in region.lines)
    return next((line.text for line in lines if line not in top.apart and len(line.text) > 3), "")


def _above_the_text(index: int, tops: list[_Edge], openings: list[str]) -> Iterator[tuple[Line, Kind]]:
    top, near = tops[index], nearby(index, tops)
    numbers = [line for line in top.lines if _is_page_number(line, near)]
    interrupts = openings[index][:1].islower()  # what follows is the rest of a sentence
    # "Site 1" and "Site 2" are headings, unless one of them interrupts.
    ignore_numbers = interrupts or any(openings[index + step][:1].islower() for step in near)
    heads = [line for line in top.apart if not line.text[0].islower()]
    # The first page's title is often the later pages' head.
    repeated = [line for line in heads if (index or interrupts) and _is_repeated(line, near, ignore_numbers)]
    is_a_head = bool(numbers or repeated) or any(map(_has_number_set_off, heads))
    if is_a_head or (interrupts and any(_is_a_label(line.text) for line in heads)):
        yield from ((line, "running") for line in top.lines if line in heads or len(line.text) <= 3)
    yield from ((line, "number") for line in numbers)


def _below_the_text(index: int, bottoms: list[_Edge], openings: list[str], width: float) -> Iterator[tuple[Line, Kind]]:
    bottom, near = bottoms[index], nearby(index, bottoms)
    next_opening = key(openings[index + 1]) if 1 in near else ""
    for line in bottom.lines:
        word, box = key(line.text), line.box
        if _is_page_number(line, near):
            yield line, "number"
        elif line in bottom.apart and _is_repeated(line, near, ignore_numbers=True):
            yield line, "running"
        elif box and box.left > width / 2 and len(word.split()) == 1 and next_opening.startswith(word):
            yield line, "binding"


def _is_page_number(line: Line, near: dict[int, _Edge]) -> bool:
    alone = _ALONE.fullmatch(line.text)
    if not alone or not re.fullmatch(r"\d{4}", alone[1]):
        return bool(alone) and not re.fullmatch(r"\w+[.,;]", line.text)  # a sentence may end with a number
    # A year may stand alone too, so the pages around must agree.
    return any(twin.text == str(int(alone[1]) + step) for step, edge in near.items() for twin in edge.lines)


def _is_repeated(line: Line, near: dict[int, _Edge], ignore_numbers: bool) -> bool:
    def wording(text: str) -> str:
        return key(_AT_AN_END.sub("", text) if ignore_numbers else text)

    return any(wording(twin.text) == wording(line.text) for edge in near.values() for twin in edge.apart)


def _has_number_set_off(line: Line) -> bool:
    number = _AT_AN_END.search(line.text)
    ends = [] if not number else line.words[:2] if number[1] else line.words[-2:]
    return any(b.left - a.right > 2.5 * _height(a) for a, b in pairwise(word.box for word in ends if word.box))


def _is_a_label(text: str) -> bool:
    """Tells whether a line is in capitals or has a page number, and so is hardly the start of a sentence."""
    return text.isupper() or bool(_AT_AN_END.search(text) and is_heading(text))


def _with_notes(regions: list[Region]) -> Iterator[Region]:
    """Sets aside the captions, and the regions of small type that begin with a note's mark and have no text below."""
    text = [(region, region.box, _letter_width(region.lines)) for region in regions if region.kind == "text"]
    usual = _letter_width([line for region, *_ in text for line in region.lines])
    lowest = max((box.bottom for _, box, width in text if box and width >= _SMALLER * usual), default=0)
    notes = {id(region) for region, box, _ in text if box and box.top >= lowest and _NOTE.match(region.text)}
    for region in regions:
        is_a_caption = region.kind == "text" and len(region.lines) <= 3 and _CAPTION.match(region.text)
        yield region._replace(kind="aside") if is_a_caption or id(region) in notes else region


def _letter_width(lines: list[Line]) -> float:
    return median([(box.right - box.left) / len(line.text) for line in lines if (box := line.box)] or [0])


def _labels(page: Page) -> Iterator[str]:
    for region in page.regions:
        if region.kind == "number":
            yield alone[1] if (alone := _ALONE.fullmatch(region.text)) else region.text[:20]
    for region in page.regions:
        if region.kind == "running" and (number := _ALONE.fullmatch(region.text) or _AT_AN_END.search(region.text)):
            yield "".join(number.groups(""))
