"""Reads a table that a person has filled in for capta, such as a spreadsheet of verdicts on claims."""

import re
from collections.abc import Iterator, Sequence

from capta.errors import InputError
from capta.read.columns import Columns
from capta.read.files import File
from capta.read.tables.sheet import Unread
from capta.text.folding import key

_GUARD = re.compile(r"^'(?=\s*[=+\-@])")  # the apostrophe kept a spreadsheet from running the cell


class MissingColumns(InputError):
    """A table lacks one of the columns that are needed."""


def table_rows(file: File, needed: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yields each row with its number, from every sheet of the file that has the `needed` columns."""
    sheets = file.sheets(Columns(dict.fromkeys(needed, "none")))
    headers = [[key(name).replace(" ", "_") for name in sheet.header] for sheet in sheets]
    usable = [(header, sheet) for header, sheet in zip(headers, sheets, strict=True) if set(needed) <= set(header)]
    if not usable:
        raise MissingColumns(
            f"it lacks the columns {', '.join(f'“{name}”' for name in needed[:-1])} and “{needed[-1]}”"
        )
    for header, sheet in usable:
        for number, cells in sheet.rows:
            filled = dict.fromkeys(header, "")
            for name, cell in zip(header, cells, strict=False):
                if not isinstance(cell, Unread):
                    filled[name] = _GUARD.sub("", cell).strip()
                elif name in needed:
                    raise InputError(f"in row {number}, “{name}” has {cell.fault}")
            yield number, filled
