"""Turns the cells of a sheet, as they are laid out, into records under a header."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from capta.errors import InputError
from capta.read.columns import Columns
from capta.read.lines import tidy
from capta.read.tables.headers import HEADER_ROWS, MOST_TIERS, Header, Merge, header_of, next_table
from capta.read.tables.sheet import Fault, Merged, Row, Sheet, Skipped, Unread, check_size

# A small workbook can repeat or merge its cells into any size.
MAX_CELLS = 50_000_000
MAX_CHARACTERS = 200_000_000
_ERRORS = frozenset(
    {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}
)


class Size(NamedTuple):
    cells: int = 0
    characters: int = 0

    def plus(self, cells: int, characters: int) -> "Size":
        """Adds to the size, and refuses a size that is past the limits."""
        size = Size(self.cells + cells, self.characters + characters)
        if size.cells > MAX_CELLS or size.characters > MAX_CHARACTERS:
            raise InputError(f"it has more than {MAX_CELLS:,} cells or {MAX_CHARACTERS:,} characters; split it")
        return size


@dataclass
class Grid:
    """Holds one sheet as its file gives it. Rows are counted from 1, and columns from 0."""

    name: str = ""
    is_hidden: bool = False
    is_ragged: bool = False  # it is CSV whose lines differ in length, so a row's cells may have shifted
    rows: dict[int, list[str]] = field(default_factory=dict)  # only those that show something
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    skipped: list[Skipped] = field(default_factory=list)
    size: Size = field(default_factory=Size)

    def add(self, number: int, cells: list[str], is_hidden: bool = False) -> None:
        if not _trimmed(cells):
            return
        check_size(number, len(cells))
        self.size = self.size.plus(len(cells), sum(map(len, cells)))
        if not _ERRORS.isdisjoint(cells):  # in CSV, and once pasted as a value, an error is mere text
            cells = [Unread(cell, Fault.ERROR) if cell in _ERRORS else cell for cell in cells]
        self.rows[number] = cells
        if is_hidden:
            self.hidden_rows.add(number)


def workbook_sheets(grids: Iterable[Grid], columns: Columns) -> list[Sheet]:
    shown, hidden, size = [], [], Size()
    for grid in grids:
        if grid.is_hidden:
            hidden.append(Sheet(grid.name, [], [], [Skipped(grid.name, "a hidden sheet")]))
        else:
            shown.append(tables_in(grid, grid.name, columns))
            size = size.plus(*grid.size)
    return [sheet._replace(name=None) if len(shown) == 1 else sheet for tables in shown for sheet in tables] + hidden


def tables_in(grid: Grid, name: str | None, columns: Columns) -> list[Sheet]:
    """Reads the table on a sheet, and any below it that have headers of their own."""
    _clear_covered_cells(grid)
    rows = [(number, cells) for number, cells in sorted(grid.rows.items()) if _trimmed(cells)]
    if not rows:
        return [Sheet(name, [], [])]
    merges, numbers, tables = sorted(grid.merges), [number for number, _ in rows], list[Sheet]()

    def merges_in(part: list[Row]) -> list[Merge]:
        return merges[bisect_left(merges, (part[0][0],)) : bisect_left(merges, (part[-1][0] + 1,))]

    top, reach = 0, HEADER_ROWS
    while top < len(rows):
        header = header_of(rows[top:reach], merges_in(rows[top:reach]), columns)
        start = max(bisect_right(numbers, header.bottom), reach - MOST_TIERS + 1 if tables else 0)
        end, next_header = next_table(rows, start, header, columns) or (len(rows), len(rows))
        table = _table(grid, name, header, rows[top:end], merges_in(rows[top:end]))
        skipped = [*table.skipped, *(grid.skipped if end == len(rows) else ())]
        tables.append(table._replace(skipped=skipped, tables_above=len(tables)))
        top, reach = end, next_header + MOST_TIERS
    return tables


def _table(grid: Grid, name: str | None, header: Header, rows: list[Row], merges: list[Merge]) -> Sheet:
    banners = _banners(grid, header, merges)
    body = [
        (number, cells)
        for number, cells in rows
        if number > header.bottom and number not in banners and cells not in header.tiers
    ]
    _fill_merged_cells(grid, [merge for merge in merges if merge.top > header.bottom], body)
    skipped = [Skipped(tidy(" ".join(header.above)), "rows above the header")] if header.above else []
    skipped += (Skipped(tidy(text), "a banner across the table", number) for number, text in sorted(banners.items()))
    width = 0 if grid.is_ragged else max((len(cells) for _, cells in body), default=0)
    names = header.names + [""] * (width - len(header.names))
    hidden = [names[column] for column in sorted(grid.hidden_columns) if column < len(names) and names[column]]
    hidden_rows = sum(number in grid.hidden_rows for number, _ in body)
    remark = f"it has {hidden_rows:,} hidden or filtered row{'s' * (hidden_rows > 1)}, read like the others"
    return Sheet(name, names, body, skipped, hidden, remark if hidden_rows else None)


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _clear_covered_cells(grid: Grid) -> None:
    """Empties the cells that lie behind a merged cell. Some programs keep what these held before the merge."""
    numbers, visited = sorted(grid.rows), 0
    for merge in grid.merges:
        for number in numbers[bisect_left(numbers, merge.top) : bisect_right(numbers, merge.bottom)]:
            cells = grid.rows[number]
            covered = range(merge.left + (number == merge.top), min(merge.right + 1, len(cells)))
            for column in covered:
                cells[column] = ""
            visited += len(covered) or 1
        if visited > MAX_CELLS:
            raise InputError(f"its merged cells cover more than {MAX_CELLS:,} cells; unmerge them")


def _first_cell(grid: Grid, merge: Merge) -> str:
    cells = grid.rows.get(merge.top, [])
    return cells[merge.left] if merge.left < len(cells) else ""


def _banners(grid: Grid, header: Header, merges: list[Merge]) -> dict[int, str]:
    """Finds the rows that hold nothing but one cell, merged across several of the table's columns."""
    return {
        merge.top: text
        for merge in merges
        if merge.top > header.bottom
        and sum(map(bool, header.names[merge.left : merge.right + 1])) > 1
        and (text := _first_cell(grid, merge).strip())
        and sum(bool(cell.strip()) for cell in grid.rows[merge.top]) == 1
    }


def _fill_merged_cells(grid: Grid, merges: list[Merge], body: list[Row]) -> None:
    """Repeats each merged cell in the records that it spans. It stays in its first column: a title that runs on over
    the next column is not the value of that column too."""
    numbers = [number for number, _ in body]
    for merge in merges:
        if not (text := _first_cell(grid, merge)).strip():
            continue
        repeated = text if isinstance(text, Unread) else Merged(text)
        for _, cells in body[bisect_right(numbers, merge.top) : bisect_right(numbers, merge.bottom)]:
            missing = max(merge.left + 1 - len(cells), 0)
            grid.size = grid.size.plus(missing, len(text))
            cells += [""] * missing
            cells[merge.left] = repeated
