"""Reads the rows of CSV, XLSX and JSON Lines files as text under their headers."""

import csv
import io
import json
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

from capta.errors import InputError
from capta.read.options import Options
from capta.read.packages import package
from capta.read.plain import decode

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".jsonl", ".ndjson")
MAX_ROWS = 1_048_576  # Excel's limit
MAX_COLUMNS = 1000
_HEADER_ROWS = 30  # how many rows are searched for the header
Recognise = Callable[[str], bool]
csv.field_size_limit(2**27)


class Sheet(NamedTuple):
    name: str | None
    header: list[str]
    rows: list[tuple[int, list[str]]]  # by their numbers in a spreadsheet; the empty ones are left out
    above: Sequence[str] = ()  # the cells above the header


def sheets_of(file: BinaryIO, suffix: str, options: Options) -> list[Sheet]:
    if suffix in (".xlsx", ".xlsm"):
        return xlsx_sheets(file, options.columns.recognise)
    text = decode(file.read(), options.encoding)
    if suffix == ".json":
        return sheets_in_json(parsed_json(text), options)
    return jsonl_sheets(text) if suffix in (".jsonl", ".ndjson") else csv_sheets(text, options.columns.recognise)


def sheets_in_json(data: Any, options: Options) -> list[Sheet]:
    return json_sheets(enumerate(data, start=1)) if isinstance(data, list) else []


def csv_sheets(text: str, recognise: Recognise) -> list[Sheet]:
    def rows(delimiter: str, **options: Any) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, **options)

    def best_header_score(delimiter: str) -> tuple[int, ...]:
        return max((_header_score(row, recognise) for row in islice(rows(delimiter), _HEADER_ROWS)), default=())

    # csv.Sniffer is misled by a title above the header, and by the commas in descriptions.
    delimiter = max("\t;,|", key=best_header_score)
    read: list[list[str]] = []
    try:
        read.extend(islice(rows(delimiter, strict=True), MAX_ROWS + 1))
    except csv.Error as error:
        if delimiter != "\t":
            raise InputError(f"row {len(read) + 1} has a stray quotation mark; close or double it") from error
        read = list(islice(rows(delimiter, quoting=csv.QUOTE_NONE), MAX_ROWS + 1))  # TSV need not quote at all
    return [_sheet(None, read, recognise)]


def xlsx_sheets(file: BinaryIO, recognise: Recognise) -> list[Sheet]:
    from openpyxl import load_workbook

    with package(file, ".xlsx"), warnings.catch_warnings(action="ignore"):  # the warnings are about styles
        worksheets = load_workbook(file, read_only=True, data_only=True).worksheets
        shown = [sheet for sheet in worksheets if sheet.sheet_state == "visible"]
        sheets = []
        for sheet in shown:
            sheet.reset_dimensions()  # some programs write wrong ones, and rows would be lost
            rows = ([_text(value) for value in row] for row in sheet.iter_rows(values_only=True))
            sheets.append(_sheet(sheet.title if len(shown) > 1 else None, rows, recognise))
        return sheets


def jsonl_sheets(text: str) -> list[Sheet]:
    lines = enumerate(io.StringIO(text, newline=None), start=1)
    return json_sheets((number, parsed_json(line, f"line {number}")) for number, line in lines if line.strip())


def json_sheets(records: Iterable[tuple[int, Any]]) -> list[Sheet]:
    flat = []
    for number, record in records:
        if not isinstance(record, dict):
            raise InputError(f"record {number} is not a JSON object")
        try:
            flat.append((number, dict(_flattened(record))))
        except RecursionError as error:
            raise InputError(f"record {number} is nested too deeply") from error
    header = list(dict.fromkeys(name for _, record in flat for name in record))
    _check_size(len(flat), len(header))
    return [Sheet(None, header, [(number, [record.get(name, "") for name in header]) for number, record in flat])]


def parsed_json(text: str, what: str = "it") -> Any:
    try:
        return json.loads(text)
    except RecursionError as error:
        raise InputError(f"{what} is nested too deeply") from error
    except ValueError as error:
        raise InputError(f"{what} is not valid JSON: {error}") from error


def _flattened(record: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        if isinstance(value, dict) and "value" not in value and "@value" not in value:
            yield from ((f"{name}.{inner}", text) for inner, text in _flattened(value))
        else:
            yield name, _text(value)


def _text(value: object) -> str:
    if isinstance(value, dict):  # such as {"value": "Krishna Mandir", "lang": "en"}
        wordings = (value[key] for key in ("value", "@value", "label", "name") if key in value)
        return _text(next(wordings, list(value.values())))
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _header_score(row: list[str], recognise: Recognise) -> tuple[int, int]:
    """Scores a row as a possible header. Returns how many of its cells are known headers, and how many are filled."""
    filled = [cell for cell in row[:MAX_COLUMNS] if cell.strip()]
    return sum(len(cell) < 100 and recognise(cell) for cell in filled), len(filled)


def _sheet(name: str | None, rows: Iterable[list[str]], recognise: Recognise) -> Sheet:
    filled = []
    for number, row in enumerate(rows, start=1):
        while row and not row[-1].strip():
            row.pop()
        _check_size(number, len(row))
        filled += [(number, row)] if row else []
    if not filled:
        return Sheet(name, [], [])
    # The header is the first row that names a known column, is about as wide as any, and has no "Label:" fields.
    candidates = [row for _, row in filled[:_HEADER_ROWS]]
    widest = max(_header_score(row, recognise)[1] for row in candidates)
    ranks = []
    for row in candidates:
        known, width = _header_score(row, recognise)
        has_labels = any(cell.endswith(":") for cell in row)
        ranks.append((not has_labels, known > 0 and width > min(widest / 2, 1), width > widest / 2))
    top = ranks.index(max(ranks))
    header, above = filled[top][1], [cell for _, row in filled[:top] for cell in row if cell.strip()]
    body = [(number, row) for number, row in filled[top + 1 :] if row != header]
    return Sheet(name, list(map(str.strip, header)), body, above)


def _check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise InputError(f"it has more than {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns; split it")
