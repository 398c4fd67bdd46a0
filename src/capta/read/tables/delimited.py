"""Reads CSV and TSV, whatever their separator."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import Any

from capta.errors import InputError
from capta.read.columns import Columns
from capta.read.tables.grid import Grid, tables_in
from capta.read.tables.headers import HEADER_ROWS, header_score
from capta.read.tables.sheet import MAX_ROWS, Sheet

csv.field_size_limit(2**27)


def csv_sheets(text: str, columns: Columns) -> list[Sheet]:
    def rows(delimiter: str, **options: Any) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, **options)

    def best_header_score(delimiter: str) -> tuple[int, ...]:
        return max((header_score(row, columns) for row in islice(rows(delimiter), HEADER_ROWS)), default=())

    # csv.Sniffer is misled by a title above the header, and by the commas in descriptions.
    delimiter = max("\t;,|", key=best_header_score)
    read: list[list[str]] = []
    try:
        read.extend(islice(rows(delimiter, strict=True), MAX_ROWS + 1))
    except csv.Error as error:
        if delimiter != "\t":
            raise InputError(f"row {len(read) + 1} has a stray quotation mark; close or double it") from error
        read = list(islice(rows(delimiter, quoting=csv.QUOTE_NONE), MAX_ROWS + 1))  # TSV need not quote at all
    grid = Grid(is_ragged=len({len(row) for row in read if len(row) > 1}) > 1)
    for number, row in enumerate(read, start=1):
        grid.add(number, row)
    return tables_in(grid, None, columns)
