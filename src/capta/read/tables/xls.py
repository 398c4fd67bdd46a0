"""Reads the sheets of an Excel 97–2003 workbook (.xls) as they are shown."""

import io
from collections.abc import Iterator
from typing import Any, BinaryIO

import xlrd

from capta.errors import CaptaError, InputError
from capta.read.tables.grid import Grid
from capta.read.tables.headers import Merge
from capta.read.tables.number_formats import GENERAL, NumberFormat, built_in, number_format
from capta.read.tables.sheet import Fault, Unread


def xls_grids(file: BinaryIO) -> Iterator[Grid]:
    try:
        book = xlrd.open_workbook(
            file_contents=file.read(), logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        )
        codes = (book.format_map[style.format_key].format_str or built_in(style.format_key) for style in book.xf_list)
        formats = {style: number_format(code, is_1904=bool(book.datemode)) for style, code in enumerate(codes)}
        for index in range(book.nsheets):
            yield _grid(book.sheet_by_index(index), formats)
            book.unload_sheet(index)
    except (CaptaError, MemoryError):
        raise
    except Exception as error:  # xlrd raises errors of every class on damaged files
        if "encrypted" in str(error):
            raise InputError("it has a password; save it without one") from error
        raise InputError("it is damaged, or not a .xls file; open it and save it again") from error


def _grid(sheet: Any, formats: dict[int, NumberFormat]) -> Grid:
    grid = Grid(sheet.name, is_hidden=bool(sheet.visibility))
    grid.merges = [Merge(top + 1, left, bottom, right - 1) for top, bottom, left, right in sheet.merged_cells]
    grid.hidden_columns = {column for column, layout in sheet.colinfo_map.items() if layout.hidden}
    for row in range(0 if grid.is_hidden else sheet.nrows):
        cells = [_shown(cell, formats.get(cell.xf_index, GENERAL)) for cell in sheet.row(row)]
        grid.add(row + 1, cells, row in sheet.rowinfo_map and sheet.rowinfo_map[row].hidden)
    return grid


def _shown(cell: Any, shown: NumberFormat) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            return shown.text(cell.value)
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            return shown.number(cell.value)
        case xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        case xlrd.XL_CELL_ERROR:
            return Unread(xlrd.error_text_from_code.get(cell.value, "#N/A"), Fault.ERROR)
    return ""
