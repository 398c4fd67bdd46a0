"""Divides a page's words into columns, in reading order, by the gutters of white space between them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from capta.read.pages.page import Word

WordRow = list[Word]
# These widths are in ems.
_NARROWEST_GUTTER = 0.45
_NARROWEST_COLUMN = 8
CELL_GAP = 2.5


class _Gutter(NamedTuple):
    first: int
    end: int  # the row after its last
    left: float
    right: float


def rows_of(words: Sequence[Word]) -> list[WordRow]:
    """Groups words that stand side by side into rows, raised and lowered words included."""
    rows: list[WordRow] = []
    anchor = None
    for word in sorted(words, key=attrgetter("baseline")):
        reach = 0.55 * max(min(word.size, 1.7 * anchor.size), 0.8 * anchor.size) if anchor else 0
        if anchor and word.baseline - anchor.baseline < reach:
            rows[-1].append(word)
            anchor = word if word.size > 1.15 * anchor.size else anchor
        else:
            rows.append([anchor := word])
    return [sorted(row, key=attrgetter("left")) for row in rows]


def columns_of(words: Sequence[Word], depth: int = 0) -> Iterator[list[WordRow]]:
    if not words:
        return
    rows, em = rows_of(words), median(word.size for word in words)
    candidates = (_trimmed(gutter, rows, em) for gutter in _gutters(rows, em * _NARROWEST_GUTTER) if depth < 30)
    longest = sorted(set(candidates), key=lambda gutter: (gutter.first - gutter.end, gutter))[:30]
    gutter = next((strip for strip in longest if _divides_columns(strip, rows, em, nested=depth > 0)), None)
    if not gutter:
        yield rows
        return
    left, right = _sides(gutter, rows)
    for part in (rows[: gutter.first], left, right, rows[gutter.end :]):
        yield from columns_of([word for row in part for word in row], depth + 1)


def _gutters(rows: list[WordRow], narrowest: float) -> Iterator[_Gutter]:
    """Yields each vertical strip of white space at least `narrowest` wide, with the rows that it runs through."""
    strips: dict[tuple[float, float], int] = {}  # with the row in which each began
    for number, row in enumerate([*rows, None]):
        gaps = _gaps(row, narrowest) if row else []
        continuing = dict.fromkeys(gaps, number)
        for (left, right), first in strips.items():
            shared = [(max(left, start), min(right, end)) for start, end in gaps]
            shared = [(start, end) for start, end in shared if end - start >= narrowest]
            for strip in shared:
                continuing[strip] = min(first, continuing.get(strip, first))
            if not shared and number - first > 1 and math.isfinite(right - left):
                yield _Gutter(first, number, left, right)
        strips = continuing


def _gaps(row: WordRow, narrowest: float) -> list[tuple[float, float]]:
    gaps, reached = [], -math.inf
    for word in row:
        gaps += [(reached, word.left)] if word.left - reached >= narrowest else []
        reached = max(reached, word.right)
    return [*gaps, (reached, math.inf)]


def _trimmed(gutter: _Gutter, rows: list[WordRow], em: float) -> _Gutter:
    """Takes the bottom row off a gap between columns, if that row is really the heading of the text that follows."""
    last = gutter.end - 1
    apart = gutter.end < len(rows) and rows[last][0].baseline - rows[last - 1][0].baseline > 2 * em
    return gutter._replace(end=last) if apart and rows[last][-1].left < gutter.left else gutter


def _sides(gutter: _Gutter, rows: list[WordRow]) -> tuple[list[WordRow], list[WordRow]]:
    beside = rows[gutter.first : gutter.end]
    left = [[word for word in row if word.left < gutter.right] for row in beside]
    right = [[word for word in row if word.left >= gutter.right] for row in beside]
    return [row for row in left if row], [row for row in right if row]


def _divides_columns(gutter: _Gutter, rows: list[WordRow], em: float, nested: bool) -> bool:
    """Tells whether a vertical strip of white space divides two columns of text, and not, say, a table's cells."""
    left, right = _sides(gutter, rows)
    width = (gutter.right - gutter.left) / em
    fewest = 5 if width > 0.7 else 12  # a narrow strip is more often an accident, so it must run through more rows
    if width > 1.5 and not nested:
        fewest = 2
    if not right or len(left) < fewest:
        return False
    if width > CELL_GAP and all(row[0].text[0].isupper() or row[0].text[0].isdigit() for row in left + right):
        return False
    beside = [cells_of(row, em)[-1] for row in left], [cells_of(row, em)[0] for row in right]
    widths = [sorted(cell[-1].right - cell[0].left for cell in cells) for cells in beside]
    starts = [row[0].left for row in right]
    flush = any(sum(abs(start - edge) < em / 2 for start in starts) >= len(starts) / 3 for edge in starts)
    return flush and all(side[len(side) * 2 // 3] >= _NARROWEST_COLUMN * em for side in widths)


def cells_of(row: WordRow, em: float) -> list[WordRow]:
    gaps = [word.left - before.right for before, word in pairwise(row)]
    if len(gaps) > 1 and max(gaps) - min(gaps) < em / 10:  # a justified line, however loose
        return [row]
    cells = [row[:1]]
    for before, word in pairwise(row):
        if word.left - before.right > CELL_GAP * em:
            cells.append([])
        cells[-1].append(word)
    return cells
