"""Writes rows as CSV, in such a way that a spreadsheet never runs a document's words as a formula."""

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import Any

Row = dict[str, Any]
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def as_text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(as_text, value))
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)


def as_csv(rows: Sequence[Row], columns: Sequence[str]) -> str:
    text = io.StringIO(newline="")
    text.write("\ufeff")  # without it, Excel does not take the file for UTF-8
    csv.writer(text).writerows([columns, *([_cell(row.get(column)) for column in columns] for row in rows)])
    return text.getvalue()


def _cell(value: object) -> str:
    text = as_text(value)
    return f"'{text}" if _FORMULA.match(text) and not re.fullmatch(r"-\d+(\.\d+)?", text) else text
