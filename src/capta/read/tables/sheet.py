"""Defines the table that every format is read into, and the cells that are more than plain text."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from capta.errors import InputError

MAX_ROWS = 1_048_576  # Excel's limit
MAX_COLUMNS = 1000
Row = tuple[int, list[str]]  # its number in the file, and its cells
Place = tuple[int, ...]  # where a value is in a JSON record: the list index of each object that encloses it


class Skipped(NamedTuple):
    """Holds text of a table that belongs to no record, such as a banner between the rows."""

    text: str
    reason: str
    row: int | None = None


class Sheet(NamedTuple):
    name: str | None
    header: list[str]
    rows: list[Row]  # the empty ones are left out
    skipped: Sequence[Skipped] = ()
    aside: Collection[str] = ()  # the headers of columns that are read as descriptions only if the user says so
    remark: str | None = None
    tables_above: int = 0  # on the same sheet


class Fault(StrEnum):
    """Says why a cell has no value that can be read."""

    ERROR = "an error value"
    CONCEALED = "a value that its format hides"
    UNSAVED = "a formula with no saved value; open the file in a spreadsheet program and save it"
    FORMAT = "a number that capta cannot show in its format; change the format, or type the value as text"


class Unread(str):
    """Stands for a cell with no value that can be read. Its text is only for reporting it."""

    fault: Fault

    def __new__(cls, text: str, fault: Fault) -> Self:
        cell = super().__new__(cls, text)
        cell.fault = fault
        return cell


class Merged(str):
    """Holds the text of a merged cell, in a row below the one where the cell begins."""


class Listed(str):
    """Holds several values in one cell. Its text is the values, separated by semicolons."""

    values: Sequence[str]
    places: Sequence[Place]

    def __new__(cls, values: Sequence[str], places: Sequence[Place]) -> Self:
        cell = super().__new__(cls, "; ".join(filter(None, values)))
        cell.values, cell.places = values, places
        return cell


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise InputError(f"it has more than {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns; split it")
