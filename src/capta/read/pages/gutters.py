"""Divides a page's words into columns, in reading order, by the gutters of white space between them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from capta.read.lines import is_ended
from capta.read.pages.page import Word, WordRow
from capta.read.pages.spanning import Strip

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
    strips = _likeliest(_gutters(rows, em * _NARROWEST_GUTTER), em) if depth < 30 else []
    candidates = _likeliest((_trimmed(part, rows, em) for strip in strips for part in _parts(strip, rows, em)), em)
    gutter = next((strip for strip in candidates if _divides_columns(strip, rows, em, nested=depth > 0)), None)
    if not gutter:
        yield rows
        return
    left, right = _sides(gutter, rows)
    for part in (rows[: gutter.first], left, right, rows[gutter.end :]):
        yield from columns_of([word for row in part for word in row], depth + 1)


def _likeliest(gutters: Iterable[_Gutter], em: float) -> list[_Gutter]:
    """Returns the longest strips first, counting those that are as narrow as a word space for less."""

    def rank(gutter: _Gutter) -> tuple[float, float, _Gutter]:
        width = gutter.right - gutter.left
        return (gutter.first - gutter.end) * min(width / em / 0.8, 1), -width, gutter

    return sorted(set(gutters), key=rank)[:40]


def _parts(gutter: _Gutter, rows: list[WordRow], em: float) -> Iterator[_Gutter]:
    """Yields what is left of a strip of white space without the titles and other rows that span the columns."""
    strip = Strip(rows, range(gutter.first, gutter.end), gutter.right - em / 10, em)
    for numbers in strip.beside_columns():
        ends = (word.right for number in numbers for word in strip.left[number])
        left = max((end for end in ends if end <= gutter.left), default=gutter.left)  # a line may jut beyond it
        right = min((word.left for number in numbers for word in strip.right[number]), default=gutter.right)
        yield _Gutter(numbers[0], numbers[-1] + 1, left, right)


def _gutters(rows: list[WordRow], narrowest: float) -> Iterator[_Gutter]:
    """Yields each vertical strip of white space at least `narrowest` wide, with the rows that it runs through."""
    strips: dict[tuple[float, float], int] = {}  # with the row in which each began
    for number, row in enumerate([*rows, None]):
        gaps = _gaps(row, narrowest) if row else []
        continuing = dict.fromkeys(gaps, number)
        for (left, right), first in strips.items():
            shared = [(max(left, start), min(right, end)) for start, end in gaps]
            shared = [(start, end) for start, end in shared if end - start >= narrowest]
            if not shared and number - first > 4 and _juts(rows[number - 1 : number + 2], right, narrowest):
                shared = [(left, right)]
            for strip in shared:
                continuing[strip] = min(first, continuing.get(strip, first))
            if not shared and number - first > 1 and math.isfinite(right - left):
                yield _Gutter(first, number, left, right)
        strips = continuing


def _juts(rows: list[WordRow], edge: float, narrowest: float) -> bool:
    """Tells whether the second of three rows is a column's line that is too long, and runs almost to the next column.
    That column begins at `edge`."""
    if len(rows) < 3 or rows[2][0].baseline - rows[0][0].baseline > 6 * narrowest:
        return False
    stops = not any(word.left < edge - narrowest / 10 and word.right > edge for word in rows[1])
    return stops and not any(word.left < edge - narrowest / 10 < word.right + narrowest for word in rows[2])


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
    if not left or not right:
        return False
    width = (gutter.right - gutter.left) / em
    fewest = 5 if width > 0.7 else 12  # a narrow strip is more often an accident, so it must run through more rows
    if (width > 1.5 and not nested) or _is_ruled(gutter, left, right, em):
        fewest = 2
    if len(left) < fewest:
        return False
    if width > CELL_GAP and _are_entries(left, right):
        return False
    beside = [cells_of(row, em)[-1] for row in left], [cells_of(row, em)[0] for row in right]
    widths = [sorted(cell[-1].right - cell[0].left for cell in cells) for cells in beside]
    starts = [row[0].left for row in right]
    flush = any(sum(abs(start - edge) < em / 2 for start in starts) >= len(starts) / 3 for edge in starts)
    if _is_remainder(gutter, left, right, em):
        widths.pop()
    return flush and all(side[len(side) * 2 // 3] >= _NARROWEST_COLUMN * em for side in widths)


def _are_entries(left: list[WordRow], right: list[WordRow]) -> bool:
    """Tells whether each row on the two sides of a strip begins anew, as in a table. Lines of prose may all begin
    with names, but they are long, and only some of them end a sentence."""
    ends = {is_ended(row[-1].text) for row in (left + right if len(left) < 5 else left)}
    is_prose = len(ends) == 2 and median(map(len, left)) >= 5
    return not is_prose and all(row[0].text[0].isupper() or row[0].text[0].isdigit() for row in left + right)


def _is_ruled(gutter: _Gutter, left: list[WordRow], right: list[WordRow], em: float) -> bool:
    """Tells whether a strip is too straight and too wide to be word spaces that happen to lie beneath each other."""
    straight = [row for row in right if row[0].left - gutter.right < em / 10]
    spaces = [word.left - before.right for row in left + straight for before, word in pairwise(row)]
    is_wide = len(spaces) > 3 and gutter.right - gutter.left > max(0.8 * em, 1.5 * min(spaces))
    return is_wide and (len(straight) > 1 or _is_remainder(gutter, left, right, em))


def _is_remainder(gutter: _Gutter, left: list[WordRow], right: list[WordRow], em: float) -> bool:
    """Tells whether the last column holds only one line, which ends the sentence at the foot of the column before."""
    if len(right) > 1 or abs(right[0][0].baseline - left[0][0].baseline) > em / 2:
        return False
    breaks_off = not is_ended(left[-1][-1].text) and gutter.left - left[-1][-1].right < 6 * em
    spaces = [word.left - before.right for before, word in pairwise(left[0])]
    is_apart = gutter.right - gutter.left > 1.2 * median(spaces or [0])
    return breaks_off and is_apart and is_ended(right[0][-1].text)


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
