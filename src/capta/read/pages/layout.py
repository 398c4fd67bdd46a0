"""Arranges a page's words into lines, in reading order."""

import re
import unicodedata
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise
from operator import attrgetter
from statistics import fmean, median

from capta.claims import Printed
from capta.read.lines import tidy
from capta.read.pages.gutters import cells_of, columns_of, rows_of
from capta.read.pages.mastheads import TITLE, beside_the_title
from capta.read.pages.page import Column, PrintedLine, Word, WordRow
from capta.read.writer import power

_NOTE_MARK = re.compile(r"\d{1,3}(?:[,–-]\d{1,3})*|[*†‡]+")
_MARGIN = 0.12  # of the page; a line apart from the rest is a margin's only if it is near the edge, or far from them


def lines_of(words: Sequence[Word], width: float, cells: Sequence[int] = ()) -> list[PrintedLine]:
    """Arranges a page's words into lines. `cells` gives the number of each word's cell in a ruled table, or 0."""
    by_cell: dict[int, list[Word]] = defaultdict(list)
    for word, cell in zip(_with_initials_set_in(words), cells or [0] * len(words), strict=True):
        by_cell[cell] += [word._replace(text=text)] if (text := tidy(word.text)) else []
    free = by_cell.pop(0, [])
    table = list(_table([cell_words for cell_words in by_cell.values() if cell_words]))
    rows = [list(row) for _, row in groupby(table, key=attrgetter("row"))]
    tops = [min(line.baseline for line in row) for row in rows]
    between: list[list[Word]] = [[] for _ in range(len(rows) + 1)]
    for word in free:
        between[bisect(tops, word.baseline)].append(word)
    lines = [line for above, row in zip(between, [*rows, []], strict=True) for line in (*_flowing(above, width), *row)]
    numbers: dict[Column, int] = {}
    for line in lines:
        line.column = line.column._replace(number=numbers.setdefault(line.column, len(numbers)))
    return lines


def _with_initials_set_in(words: Sequence[Word]) -> Iterator[Word]:
    """Yields the words, moving each drop cap (a large initial several lines tall) to the first line beside it."""
    em = median([word.size for word in words] or [0])
    for word in words:
        if len(word.text) == 1 and word.text.isupper() and word.size > 2 * em:
            near = (other for other in words if other.size < 2 * em and -em < other.left - word.right < em)
            beside = [other for other in near if -em / 2 < word.baseline - other.baseline < 0.8 * word.size]
            if first := min(beside, key=lambda other: other.baseline, default=None):
                word = word._replace(baseline=first.baseline, size=first.size, right=first.left, bold=first.bold)
        yield word


def _flowing(words: list[Word], width: float) -> Iterator[PrintedLine]:
    rows = rows_of(words)
    leading = _leading(rows)
    beside = beside_the_title(rows, leading)
    rows = rows_of([word for word in words if word not in beside]) if beside else rows
    is_above = len(rows) > 1 and all(rows[0][0].size < TITLE * word.size for word in beside)
    head = [rows.pop(0)] if is_above and _is_margin(rows[0], rows[1], leading) else []
    head += rows_of(beside)
    foot = [rows.pop()] if len(rows) > 1 and _is_margin(rows[-1], rows[-2], leading) else []
    columns = list(columns_of([word for row in rows for word in row]))
    groups = [[line_of(row) for row in column] for column in (head, *columns, foot)]
    side_by_side = [lines for lines in groups[1:-1] if any(_are_beside(lines, other) for other in groups[1:-1])]
    if side_by_side:  # what spans the columns has their margins
        width = min(lines[0].left for lines in side_by_side) + max(line.right for line in chain(*side_by_side))
    for number, (column, lines) in enumerate(zip([head, *columns, foot], groups, strict=True)):
        is_column = lines in side_by_side
        edges = _edges(lines, 0 if is_column else width) if lines else (0, 0)
        for line, row in zip(lines, column, strict=True):
            line.column, line.spans = Column(number, *edges), bool(side_by_side) and not is_column
            tabular = len(cells_of(row, line.size)) > 2 and line.right - line.left > 20 * line.size
            line.kind = "table" if tabular else "text"
            if column is head or column is foot:
                line.kind = "margin"
        yield from lines


def _are_beside(lines: list[PrintedLine], others: list[PrintedLine]) -> bool:
    top = max(first.baseline - first.size / 2 for first in (lines[0], others[0]))
    return lines is not others and top < min(lines[-1].baseline, others[-1].baseline)


def _leading(rows: list[WordRow]) -> float:
    """Returns the usual vertical distance between lines, measured in the page's leftmost column."""
    left = min((row[0].left for row in rows), default=0)
    steps = sorted(b - a for a, b in pairwise(row[0].baseline for row in rows if row[0].left < left + 5 * row[0].size))
    return steps[len(steps) // 4] if len(steps) > 2 else 0


def _is_margin(row: WordRow, neighbour: WordRow, leading: float) -> bool:
    distance, em = abs(row[0].baseline - neighbour[0].baseline), median(word.size for word in neighbour)
    at_the_edge = not _MARGIN < row[0].box.top < 1 - _MARGIN
    return distance > max(1.2 * leading, (1.7 if at_the_edge or len(row) == 1 else 2.5) * em)


def _edges(lines: list[PrintedLine], width: float) -> tuple[float, float]:
    """Returns a column's left and right edges. Pass the page's width as `width`, or 0 if another is beside it."""
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    full = sum(line.right > right - 0.15 * (right - left) for line in lines)
    fewest = 3 if width else 2 if len(lines) > 3 else 1
    if full >= fewest and right - left > 10 * lines[0].size:
        return left, right
    # A few short lines do not show the right edge. A lone column's right margin is taken to equal its left one.
    return left, max(right, width - left) if width else right + (right - left) / 2


def _table(cells: list[list[Word]]) -> Iterator[PrintedLine]:
    cells.sort(key=lambda cell: min(word.baseline for word in cell))
    rows: list[list[list[Word]]] = []
    for cell in cells:
        reach = max(word.baseline for word in rows[-1][0]) + cell[0].size if rows else 0
        if not rows or min(word.baseline for word in cell) > reach:
            rows.append([])
        rows[-1].append(cell)
    for number, row in enumerate(rows):
        for cell in sorted(row, key=lambda cell: min(word.left for word in cell)):
            left, right = min(word.left for word in cell), max(word.right for word in cell)
            for line in map(line_of, rows_of(cell)):
                line.kind, line.row, line.column = "cell", number, Column(-1 - number, left, right)
                yield line


def line_of(row: WordRow) -> PrintedLine:
    main = max(row, key=lambda word: len(word.text))
    size = median(word.size for word in row for _ in word.text)
    text, packed = "", []
    for before, word in zip([None, *row], row, strict=False):
        if before and word.text == before.text and word.left - before.left < size / 10:
            continue  # drawn twice, to look bold
        raised = word.size < 0.85 * size and main.baseline - word.baseline > size / 6
        is_mark = raised and _NOTE_MARK.fullmatch(word.text)
        touches = not before or (not word.spaced and word.left - before.right < size / 8 and text[-1] != "]")
        initial = word.text[0]
        glued = touches or is_mark or unicodedata.combining(initial) or (initial in ".,;:)" and text[-1] == "]")
        text += ("" if glued else " ") + (power(text, word.text) or f"[{word.text}]" if is_mark else word.text)
        packed.append(Printed(len(text), word.box, word.quality).packed())
    qualities = [word.quality for word in row if word.quality is not None]
    bold = all(word.bold for word in row if word.text[0].isalpha()) and main.bold
    left, right = row[0].left, max(word.right for word in row)
    quality = fmean(qualities) if qualities else None
    return PrintedLine(
        tidy(text), b"".join(packed), left, right, main.baseline, size, bold, quality,
        first_word=row[0].right - left, top=main.box.top, split=len(cells_of(row, size)) > 1,
    )  # fmt: skip
