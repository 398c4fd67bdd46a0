"""Writes rows as an Excel workbook."""

from collections.abc import Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from capta.publish.report_html import plain
from capta.tables import Row, as_text

_LONGEST = 32_767  # characters of a cell


def as_xlsx(rows: Sequence[Row], columns: Sequence[str]) -> bytes:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Entities", "B2"
    for number, values in enumerate([columns, *([row.get(column) for column in columns] for row in rows)], start=1):
        for column, text in enumerate((plain(as_text(value)) for value in values), start=1):
            cell = sheet.cell(number, column, (text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…") or None)
            cell.data_type, cell.alignment = "s", Alignment(wrap_text=True, vertical="top")  # never a formula
    for column in range(1, len(columns) + 1):
        sheet.cell(1, column).font, sheet.column_dimensions[get_column_letter(column)].width = Font(bold=True), 30
    workbook.save(file := BytesIO())
    return file.getvalue()
