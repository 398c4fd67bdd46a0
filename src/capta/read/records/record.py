"""Lays out the records of an XML catalogue as the rows of a table, which is then read like any other."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Content
from capta.errors import InputError
from capta.read.catalogue import read_catalogue
from capta.read.columns import Columns
from capta.read.tables import Sheet

MAX_FIELDS = 1000
Fields = dict[str, str]  # the text of each cell, by its column's name
_ISO_DATE = re.compile(r"(-?)(\d{1,4})((?:-\d\d){0,2})(?:[T ]\d\d:.*|Z)?")
_NO_DATE = re.compile(r"0+(?:-00)*|-?9999.*")  # what databases write for an end that is not known


class Record(NamedTuple):
    """Describes one thing. It has a further row for each event of a type that it has had already."""

    title: str
    identifiers: Sequence[str]  # the best first
    rows: list[Fields]


def read_records(records: list[Record], descriptions: Iterable[str], columns: Columns, catalogue: str) -> Content:
    """Reads records as a catalogue. `descriptions` names the columns of prose, unless the user maps them otherwise."""
    if not records:
        raise InputError("the catalogue has no records")
    bearers = Counter(identifier for record in records for identifier in set(record.identifiers))
    rows = []
    for number, record in enumerate(records, start=1):
        # Two records with one title and one identifier would be taken for one thing.
        identifier = next((name for name in record.identifiers if name and bearers[name] == 1), "")
        # Only an identifier ties a further row to its record's first.
        identifier = identifier or (f"record {number}" if len(record.rows) > 1 else "")
        rows += [(number, {"title": record.title, "identifier": identifier} | fields) for fields in record.rows]
    filled = (name for _, fields in rows for name, text in fields.items() if text)
    header = list(dict.fromkeys(["title", "identifier", "description", *filled]))
    if len(header) > MAX_FIELDS:
        raise InputError(f"its records have more than {MAX_FIELDS:,} different fields; split it")
    sheet = Sheet(None, header, [(number, [fields.get(name, "") for name in header]) for number, fields in rows])
    prose = dict.fromkeys((name for name in ("description", *descriptions) if name in header), "description")
    return read_catalogue([sheet], replace(columns, named={**prose, **columns.named}), catalogue)


def listed(values: Iterable[str], separator: str = "; ") -> str:
    """Joins values into one cell, without empty or repeated ones."""
    return separator.join(dict.fromkeys(filter(None, values)))


def prose(paragraphs: Iterable[str]) -> str:
    return listed(paragraphs, "\n\n")


def date_range(earliest: str, latest: str) -> str:
    """Writes two dates as an EDTF range, such as "1480/1485". An end that is not given is left empty: "1480/"."""
    start, end = _edtf(earliest), _edtf(latest)
    return start if start == end else f"{start}/{end}"


def _edtf(date: str) -> str:
    date = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", date.strip())
    if _NO_DATE.fullmatch(date):
        return ""
    iso = _ISO_DATE.fullmatch(date)
    return f"{iso[1]}{iso[2]:0>4}{iso[3].replace('-00', '')}" if iso else date
