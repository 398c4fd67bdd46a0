"""Reads the sheets of an Excel workbook (.xlsx) as they are shown.

It reads the XML itself: when openpyxl streams a sheet, it tells neither the merged cells nor the formulas that lack a
value, and otherwise it makes an object for every cell of a merged range."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import BinaryIO
from zipfile import ZipFile

from lxml.etree import _Element

from capta.read.packages import package, parsed_xml, streamed_xml
from capta.read.tables.grid import Grid
from capta.read.tables.headers import Merge
from capta.read.tables.number_formats import GENERAL, NumberFormat, built_in, number_format
from capta.read.tables.sheet import MAX_COLUMNS, MAX_ROWS, Fault, Unread, check_size

_TRUE = ("1", "true")
_DIGITS = "0123456789"
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")  # such as _x000D_, for a carriage return


def xlsx_grids(file: BinaryIO) -> Iterator[Grid]:
    with package(file, ".xlsx") as archive:
        path = _related(archive, "")["officeDocument"]
        root, parts = parsed_xml(archive.read(path)), _related(archive, path)
        is_1904 = _is_set(root, "workbookPr", "date1904")
        strings = streamed_xml(archive, parts["sharedStrings"], "{*}si") if "sharedStrings" in parts else ()
        codes = _format_codes(parsed_xml(archive.read(parts["styles"]))) if "styles" in parts else []
        workbook = _Workbook(
            list(map(_string, strings)),
            {str(style): number_format(code, is_1904) for style, code in enumerate(codes)},
            _is_set(root, "calcPr", "fullCalcOnLoad"),
        )
        for sheet in root.iterfind("{*}sheets/{*}sheet"):
            grid = Grid(sheet.get("name", ""), is_hidden=sheet.get("state", "visible") != "visible")
            [relation] = (str(value) for name, value in sheet.items() if str(name).endswith("}id"))
            if "chartsheets/" in parts.get(relation, "chartsheets/"):  # a chart or a macro has no cells
                continue
            if not grid.is_hidden:
                workbook.fill(grid, streamed_xml(archive, parts[relation], "{*}row", "{*}col", "{*}mergeCell"))
            yield grid


@dataclass
class _Workbook:
    strings: list[str]
    formats: dict[str, NumberFormat]  # by the number of a cell's style
    is_uncalculated: bool  # a program wrote its formulas, and left them for the spreadsheet to work out

    def fill(self, grid: Grid, parts: Iterator[_Element]) -> None:
        number = 0
        for element in parts:
            namespace, brace, tag = str(element.tag).rpartition("}")
            is_hidden = element.get("hidden") in _TRUE
            if tag == "row":
                number = int(float(element.get("r", number + 1)))
                grid.add(number, self._cells(element, namespace + brace), is_hidden)
            elif tag == "mergeCell":
                grid.merges.append(_merge(element.get("ref", "")))
            elif is_hidden:
                last = min(int(element.get("max", 0)), MAX_COLUMNS)
                grid.hidden_columns.update(range(int(element.get("min", 1)) - 1, last))

    def _cells(self, row: _Element, namespace: str) -> list[str]:
        cells: list[str] = []
        column = -1
        for cell in row.iterchildren(f"{namespace}c"):
            column = _column(place.rstrip(_DIGITS)) if (place := cell.get("r")) else column + 1
            if (text := self._shown(cell, namespace)) and not text.isspace():
                if column >= len(cells):
                    check_size(0, column + 1)
                    cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        return cells

    def _shown(self, cell: _Element, namespace: str) -> str:
        kind, formula, value = cell.get("t", "n"), None, None
        for child in cell[:]:  # a slice is quicker than lxml's iterator
            tag = str(child.tag).removeprefix(namespace)
            if tag == "v":
                value = child.text or ""
            elif tag == "is":
                value = _string(child)
            elif tag == "f":
                formula = child.text or ""
        # Some programs save 0 for every formula. An empty result counts only where it is marked as text.
        is_saved = not (self.is_uncalculated and value == "0") if value else value == "" and kind == "str"
        if formula is not None and not is_saved:
            return Unread(f"={formula}", Fault.UNSAVED)
        if not value:
            return ""
        shown = self.formats.get(cell.get("s", "0"), GENERAL)
        match kind:
            case "s":
                return shown.text(self.strings[int(value)])
            case "n":
                return shown.number(float(value))
            case "b":
                return "TRUE" if value in _TRUE else "FALSE"
            case "e":
                return Unread(value, Fault.ERROR)
            case "d" if "-" in value:
                return shown.date(datetime.fromisoformat(value))
        return shown.text(value)


def _related(archive: ZipFile, part: str) -> dict[str, str]:
    """Finds the parts that a part refers to. Each is listed under its relation's id, and under its type."""
    folder, name = posixpath.split(part)
    parts = {}
    for relation in parsed_xml(archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))).iter("{*}Relationship"):
        path = posixpath.normpath(posixpath.join(folder, relation.get("Target", ""))).lstrip("/")
        if path in archive.NameToInfo or relation.get("Type", "").endswith("/worksheet"):
            parts[relation.get("Id", "")] = parts[posixpath.basename(relation.get("Type", ""))] = path
    return parts


def _is_set(workbook: _Element, tag: str, setting: str) -> bool:
    return any(element.get(setting) in _TRUE for element in workbook.iterfind(f"{{*}}{tag}"))


def _format_codes(styles: _Element) -> list[str]:
    own = {code.get("numFmtId"): code.get("formatCode", "") for code in styles.iterfind("{*}numFmts/{*}numFmt")}
    numbers = (style.get("numFmtId", "0") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return [own.get(number) or built_in(int(number)) for number in numbers]


def _string(item: _Element) -> str:
    """Joins the runs of a string, leaving out the phonetic guides that Japanese text may have."""
    runs = (child for child in item if not str(child.tag).endswith("rPh"))
    text = "".join(piece.text or "" for run in runs for piece in run.iter("{*}t"))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text) if "_x" in text else text


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters.upper()):
        raise ValueError(f"no column is called {letters}")
    return sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(reversed(letters.upper()))) - 1


def _merge(cells: str) -> Merge:
    """Reads a range such as "C2:C4", or "C:C" for a whole column."""
    corners = re.findall(r"(?=\w)([A-Za-z]*)(\d*)", cells.replace("$", ""))
    (left, top), (right, bottom) = corners[0], corners[-1]
    return Merge(int(top or 1), _column(left or "A"), int(bottom or MAX_ROWS), _column(right or "XFD"))
