"""Reads the sheets of an OpenDocument spreadsheet (.ods) as they are shown.

The file holds each cell's text as it was shown, so only dates and unformatted numbers are written anew."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import BinaryIO

from lxml.etree import _Element

from capta.errors import InputError
from capta.read.packages import package, parsed_xml, streamed_xml
from capta.read.tables.grid import Grid
from capta.read.tables.headers import Merge
from capta.read.tables.number_formats import GENERAL, number_format
from capta.read.tables.sheet import MAX_COLUMNS, Fault, Skipped, Unread, check_size

_OFFICE, _TABLE, _TEXT, _STYLE, _NUMBER = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "datastyle")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SHEET, _COLUMN, _ROW, _CELL, _COVERED = (
    _TABLE + name for name in ("table", "table-column", "table-row", "table-cell", "covered-table-cell")
)
_VALUED = {f"{_OFFICE}value-type", f"{_TABLE}formula"}
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_DATE_PARTS = {"year": "yyyy", "month": "m", "day": "d", "day-of-week": "ddd", "hours": "h", "minutes": "m",
               "seconds": "s", "am-pm": "AM/PM"}  # fmt: skip
_MOST_COPIES = 1000  # of a row. More come from filling whole columns, and are not records.
_TEXT_CONTENT, _CONCEALING = f"{_NUMBER}text-content", ";;;"
_PLAIN_NUMBER = re.compile(r"[-+\d.,E#]*")
_FIRST_GREGORIAN_DAY = "1582-10-15"


def ods_grids(file: BinaryIO) -> Iterator[Grid]:
    with package(file, ".ods") as archive:
        parts = archive.namelist()
        if "META-INF/manifest.xml" in parts and b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise InputError("it has a password; save it without one")
        styles = _Styles()
        if "styles.xml" in parts:
            styles.add(parsed_xml(archive.read("styles.xml")).iterfind(f"{_OFFICE}styles/*"))
        sheet = _SheetReader(styles)
        for element in streamed_xml(archive, "content.xml", f"{_OFFICE}automatic-styles", _SHEET, _COLUMN, _ROW):
            if element.tag == _ROW:
                sheet.add_row(element)
            elif element.tag == _COLUMN:
                sheet.add_column(element)
            elif element.tag == _SHEET:
                sheet.grid.name = element.get(f"{_TABLE}name", "")
                sheet.grid.is_hidden = element.get(f"{_TABLE}style-name") in styles.hidden_sheets
                yield sheet.grid
                sheet = _SheetReader(styles)
            else:
                styles.add(iter(element))


class _Styles:
    def __init__(self) -> None:
        self.hidden_sheets: set[str] = set()
        self._inherited: dict[str, str] = {}  # by a style's name, its data style or else its parent
        self._codes: dict[str, str] = {}  # by a data style's name; "" for one that shows a number in its own way

    def add(self, styles: Iterator[_Element]) -> None:
        for style in styles:
            name = style.get(f"{_STYLE}name", "")
            branches = style.findall(f"{_STYLE}map") if style.tag == f"{_NUMBER}text-style" else []
            if len(branches) == 1:  # a format with one section for numbers and one for text, such as "yyyy;@"
                self._inherited[name] = branches[0].get(f"{_STYLE}apply-style-name", "")
            elif str(style.tag).startswith(_NUMBER):
                self._codes[name] = _code(style)
            elif style.get(f"{_STYLE}family") == "table-cell":
                self._inherited[name] = style.get(
                    f"{_STYLE}data-style-name", style.get(f"{_STYLE}parent-style-name", "")
                )
            elif any(part.get(f"{_TABLE}display") == "false" for part in style):
                self.hidden_sheets.add(name)

    def code(self, name: str) -> str:
        """Returns the format of a cell style in Excel's notation, or "" if the cell's saved text is to be taken."""
        for _ in range(20):  # styles may inherit in a circle
            if name in self._codes or name not in self._inherited:
                break
            name = self._inherited[name]
        return self._codes.get(name, "General")


def _code(style: _Element) -> str:
    if style.tag == f"{_NUMBER}text-style" and not any(part.text or part.tag == _TEXT_CONTENT for part in style):
        return _CONCEALING
    if style.tag != f"{_NUMBER}date-style":
        parts = [(part.tag, dict(part.attrib)) for part in style]
        return "General" if parts == [(f"{_NUMBER}number", {f"{_NUMBER}min-integer-digits": "1"})] else ""
    code = ""
    for part in style.iterchildren(f"{_NUMBER}*"):
        name = str(part.tag).removeprefix(_NUMBER)
        if part.get(f"{_NUMBER}calendar", "gregorian") != "gregorian" or name not in ("text", *_DATE_PARTS):
            return ""
        if name == "text":
            code += "".join(f"\\{character}" for character in part.text or "")
        elif part.get(f"{_NUMBER}textual") == "true":
            code += 'mmmm""' if part.get(f"{_NUMBER}style") == "long" else 'mmm""'
        else:
            code += f'{_DATE_PARTS[name]}""'
    return code


class _SheetReader:
    def __init__(self, styles: _Styles) -> None:
        self.grid = Grid()
        self._styles = styles
        self._column_styles: dict[int, str] = {}
        self._number = 1

    def add_column(self, column: _Element) -> None:
        first = len(self._column_styles)
        columns = range(first, min(first + int(column.get(f"{_TABLE}number-columns-repeated", 1)), MAX_COLUMNS))
        self._column_styles |= dict.fromkeys(columns, column.get(f"{_TABLE}default-cell-style-name", "Default"))
        self.grid.hidden_columns.update(columns if _is_hidden(column) else ())

    def add_row(self, row: _Element) -> None:
        first, copies = self._number, int(row.get(f"{_TABLE}number-rows-repeated", 1))
        self._number += copies
        if not (cells := self._cells(row, first)):
            return
        if copies > _MOST_COPIES:
            text = f"rows {first + 1} to {first + copies - 1}"
            self.grid.skipped.append(Skipped(text, "copies of the row above", first + 1))
            copies = 1
        for number in range(first, first + copies):
            self.grid.add(number, cells.copy(), _is_hidden(row))

    def _cells(self, row: _Element, number: int) -> list[str]:
        cells: list[str] = []
        column = 0
        for cell in row.iterchildren(_CELL, _COVERED):
            attributes = dict(cell.items())
            copies = int(attributes.get(f"{_TABLE}number-columns-repeated", 1))
            style = attributes.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
            is_filled = cell.tag == _CELL and (len(cell) or not _VALUED.isdisjoint(attributes))
            if is_filled and (text := self._shown(cell, attributes, style, column)).strip():
                check_size(number, column + copies)
                cells += [""] * (column - len(cells)) + [text]
                cells += (self._shown(cell, attributes, style, column + copy) for copy in range(1, copies))
                rows = int(attributes.get(f"{_TABLE}number-rows-spanned", 1))
                columns = int(attributes.get(f"{_TABLE}number-columns-spanned", 1))
                if rows > 1 or columns > 1:
                    self.grid.merges.append(Merge(number, column, number + rows - 1, column + columns - 1))
            column += copies
        return cells

    def _shown(self, cell: _Element, attributes: dict[str, str], style: str | None, column: int) -> str:
        paragraphs = [_text(paragraph) for paragraph in cell.iterchildren(f"{_TEXT}p")]
        text, kind = "\n".join(paragraphs), attributes.get(f"{_OFFICE}value-type")
        if attributes.get(f"{_CALC}value-type") == "error":
            return Unread(text, Fault.ERROR)
        if not kind and not paragraphs and (formula := attributes.get(f"{_TABLE}formula")):
            return Unread(formula.removeprefix("of:"), Fault.UNSAVED)
        code = self._styles.code(style or self._column_styles.get(column, "Default"))
        if kind in (None, "string"):
            text = text or attributes.get(f"{_OFFICE}string-value", "")
            return Unread(text, Fault.CONCEALED) if code == _CONCEALING else text
        if kind == "boolean":
            return attributes.get(f"{_OFFICE}boolean-value", text).upper()
        if date := attributes.get(f"{_OFFICE}date-value"):
            # An earlier day is saved in the Gregorian calendar, but typed and shown in the Julian.
            is_plain = code and date >= _FIRST_GREGORIAN_DAY and date[4:5] == "-"
            return number_format(code).date(datetime.fromisoformat(date)) if is_plain else text or date
        if not (value := attributes.get(f"{_OFFICE}value")):
            return text
        if code == "General" and (kind == "float" or not text) and _PLAIN_NUMBER.fullmatch(text):
            return GENERAL.number(float(value))
        if text or (paragraphs and not float(value)):
            return text.strip()
        return Unread(value, Fault.CONCEALED if paragraphs else Fault.FORMAT)


def _is_hidden(element: _Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _text(element: _Element) -> str:
    inner = ((_SPACES.get(str(child.tag)) or _text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner) if len(element) else element.text or ""
