"""Finds a table's header. It may lie below a title, and may have tiers: a group's name above its columns' names."""

import re
from collections import Counter
from itertools import pairwise, zip_longest
from typing import NamedTuple

from capta.read.columns import Columns, is_another_party
from capta.read.tables.sheet import MAX_COLUMNS, Row
from capta.text.folding import key

HEADER_ROWS = 30  # how many rows are searched for the header
MOST_TIERS = 3
_DIGIT = re.compile(r"\d")
_ALSO_VALUES = frozenset({"monument", "label", "file", "path", "code"})  # headers that a record may have as its title


class Merge(NamedTuple):
    """Locates a merged cell by its first and last rows and columns."""

    top: int
    left: int
    bottom: int
    right: int


class Header(NamedTuple):
    names: list[str]
    tiers: list[list[str]]  # its rows, which a long table may repeat on each printed page
    bottom: int  # the number of its last row
    above: list[str]  # the cells above it


def header_score(row: list[str], columns: Columns) -> tuple[int, int]:
    """Scores a row as a possible header. Returns how many of its cells are known headers, and how many are filled."""
    filled = [cell for cell in row[:MAX_COLUMNS] if cell.strip()]
    return sum(len(cell) < 100 and columns.recognise(cell) for cell in filled), len(filled)


def header_of(rows: list[Row], merges: list[Merge], columns: Columns) -> Header:
    likeliest = _likeliest([cells for _, cells in rows], columns)
    merges = [merge for merge in merges if merge.top <= rows[-1][0]]
    # A row that names no title or identifier may be a lower tier.
    highest = likeliest if columns.naming(rows[likeliest][1]) else max(likeliest + 1 - MOST_TIERS, 0)
    for top in range(highest, likeliest + 1):
        tiers = _tiers(rows[top:], merges, columns)
        if top + len(tiers) > likeliest:
            break
    if top and rows[top - 1][0] + 1 == rows[top][0] and (groups := _groups_above(rows[top - 1][1], rows[top][1])):
        tiers.insert(0, (rows[top - 1][0], groups))
    above = [cell for _, cells in rows[:top] for cell in cells if cell.strip()]
    return Header(_names(_paths(tiers, merges), columns), [cells for _, cells in tiers], tiers[-1][0], above)


def next_table(rows: list[Row], start: int, header: Header, columns: Columns) -> tuple[int, int] | None:
    """Finds another table below one whose records begin at `start`. Returns where its caption and its header are."""
    names = {cell.strip().casefold() for tier in header.tiers for cell in tier if cell.strip()}
    naming = {header.names[column].casefold() for column in columns.naming(header.names)}
    caption = None  # it follows an empty row, and has one cell to a row
    for index in range(start, len(rows)):
        number, cells = rows[index]
        filled = {cell.strip().casefold() for cell in cells if cell.strip()}
        if caption is None and number > rows[index - 1][0] + 1:
            caption = index
        if len(filled) < 2:
            continue
        if cells in header.tiers:  # as on each printed page
            is_header = caption not in (None, index)
        elif len(filled & names) > 1:
            is_header = bool(columns.naming(cells))
        elif (caption is None and not filled & naming) or _DIGIT.search("".join(filled)):
            is_header = False
        else:
            is_header = any(
                cells[column].strip().casefold() not in _ALSO_VALUES - naming for column in columns.naming(cells)
            )
        if is_header:
            return index if caption is None else caption, index
        caption = None
    return None


def _likeliest(rows: list[list[str]], columns: Columns) -> int:
    """Picks the first row that names a known column, is about as wide as any, and has no "Label:" fields."""
    scores = [header_score(row, columns) for row in rows]
    widest = max(width for _, width in scores)
    ranks = [
        (not _has_labels(row), known > 0 and width > min(widest / 2, 1), width > widest / 2)
        for row, (known, width) in zip(rows, scores, strict=True)
    ]
    return ranks.index(max(ranks))


def _has_labels(row: list[str]) -> bool:
    return any(cell.endswith(":") for cell in row)


def _filled(row: list[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if cell.strip()]


def _groups(upper: list[str], lower: list[str]) -> list[int]:
    """Finds the cells of `upper` that head several cells of `lower`. Without its merges, as in CSV, such a cell is
    followed by empty cells or by copies of itself."""
    starts = [column for column in _filled(upper) if not column or upper[column] != upper[column - 1]]
    return [start for start, end in pairwise([*starts, len(lower)]) if len(_filled(lower[start:end])) > 1]


def _tiers(rows: list[Row], merges: list[Merge], columns: Columns) -> list[Row]:
    """Takes the first row, and those below it that go on with the same header."""
    tiers = rows[:1]
    for row in rows[1:MOST_TIERS]:
        if not _is_next_tier(row, tiers, merges, columns):
            break
        tiers.append(row)
    return tiers


def _is_next_tier(row: Row, tiers: list[Row], merges: list[Merge], columns: Columns) -> bool:
    """Tells whether the row below a header goes on with the header, and is not its first record."""
    number, cells = row
    upper = [next(filter(str.strip, reversed(stack)), "") for stack in _stacks(tiers)]
    lower = ["" if cell == above else cell for above, cell in zip_longest(upper, cells, fillvalue="")]
    groups, naming = _groups(upper, lower), columns.naming(upper)
    # What stands below the title or the identifier is a record's, unless it is "Name" below a group like "Monument".
    if taken := [column for column in naming if lower[column].strip()]:
        return set(taken) <= set(groups) and bool(columns.naming(lower))
    is_merged = any(tiers[0][0] <= merge.top < number <= merge.bottom for merge in merges)
    return is_merged or (bool(naming) and (bool(groups) or any(map(columns.is_named, lower))))


def _groups_above(upper: list[str], lower: list[str]) -> list[str]:
    """Takes from the row above a header the names of its groups, and of the columns that it leaves unnamed. Returns
    nothing if that row is a title or a note."""
    groups, filled = _groups(upper, lower), _filled(upper)
    if not groups or _has_labels(upper) or filled[-1] <= _filled(lower)[0]:
        return []
    # Any other cell gives way to the header's own, but still ends the group to its left.
    return [
        below if cell.strip() and below.strip() and cell not in (upper[group] for group in groups) else cell
        for cell, below in zip(upper, lower + [""] * len(upper), strict=False)
    ]


def _stacks(tiers: list[Row]) -> list[tuple[str, ...]]:
    return list(zip_longest(*(cells for _, cells in tiers), fillvalue=""))


def _paths(tiers: list[Row], merges: list[Merge]) -> list[list[str]]:
    """Lists for each column the names above it, from its outermost group to its own."""
    ends = {(merge.top, merge.right + 1) for merge in merges}
    paths: list[list[str]] = []
    previous = [""] * len(tiers)
    for column, stack in enumerate(_stacks(tiers)):
        names = [name.strip() for name in stack]
        for tier, (number, _) in enumerate(tiers):
            if not names[tier] and any(names[tier:]) and (number, column) not in ends:
                names[tier] = previous[tier]
            if names[tier] != previous[tier]:
                break
        paths.append(list(dict.fromkeys(filter(None, names))))
        previous = names
    return paths


def _names(paths: list[list[str]], columns: Columns) -> list[str]:
    """Calls each column by its own name, and adds its group's only where that is needed or the user gave it."""
    bearers = Counter(key(path[-1]) for path in paths if path)
    members = Counter(path[0] for path in paths if path)
    names = []
    for path in paths:
        whole = " ".join(path)
        if len(path) < 2 or columns.is_named(whole) or bearers[key(path[-1])] > 1:
            names.append(whole)
        elif members[path[0]] == 1:  # not a group, but one name on two lines
            names.append(next(filter(columns.is_named, reversed(path)), whole))
        else:
            names.append(whole if is_another_party(whole) and not columns.is_named(path[-1]) else path[-1])
    return names
