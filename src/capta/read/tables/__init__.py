"""Reads the rows of spreadsheets, CSV and JSON as text under their headers."""

from typing import BinaryIO

from capta.errors import InputError
from capta.read.encodings import decode
from capta.read.options import Options
from capta.read.tables.delimited import csv_sheets
from capta.read.tables.grid import workbook_sheets
from capta.read.tables.json_records import jsonl_sheets, parsed_json, sheets_in_json
from capta.read.tables.ods import ods_grids
from capta.read.tables.sheet import Sheet
from capta.read.tables.xls import xls_grids
from capta.read.tables.xlsx import xlsx_grids

_WORKBOOKS = {".xlsx": xlsx_grids, ".xlsm": xlsx_grids, ".xls": xls_grids, ".ods": ods_grids}
TEXTS = (".csv", ".tsv", ".jsonl", ".ndjson")
SUFFIXES = (*TEXTS, *_WORKBOOKS)


def sheets_of(file: BinaryIO, suffix: str, options: Options) -> list[Sheet]:
    if suffix == ".xls":
        suffix = _true_suffix(file)
    if suffix in _WORKBOOKS:
        return workbook_sheets(_WORKBOOKS[suffix](file), options.columns)
    text = decode(file.read(), options.encoding)
    if suffix == ".json":
        return sheets_in_json(parsed_json(text), options)
    return (jsonl_sheets if suffix in (".jsonl", ".ndjson") else csv_sheets)(text, options.columns)


def _true_suffix(file: BinaryIO) -> str:
    """Tells what a file named .xls holds. Databases give that name to any export that Excel can open."""
    start = file.read(512)
    file.seek(0)
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        raise InputError("it is a web page or XML with the name of a spreadsheet; open it and save it as .xlsx")
    if start.startswith(b"PK\x03\x04"):
        return ".xlsx"
    is_binary = b"\0" in start and not start.startswith((b"\xff\xfe", b"\xfe\xff"))  # UTF-16 has zeros too
    return ".xls" if is_binary else ".csv"
