"""Reads JSON records as rows. A column is a path such as `makers.name`, which leads through objects and lists."""

import io
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from capta.errors import InputError
from capta.read.columns import Columns, header_key
from capta.read.options import Options
from capta.read.tables.sheet import Listed, Place, Row, Sheet, Skipped, check_size

_VALUE_FIELDS = ("value", "@value")  # an object with one of these is a value with remarks, such as its language
_LANGUAGE_FIELDS = ("lang", "language", "@language", "xml:lang")
# "title" is not among them, because a person's title is "Sir".
_NAME_FIELDS = ("value", "name", "display name", "displayname", "full name", "fullname", "label", "pref label", "text",
                "content", "term")  # fmt: skip
_LIST_OF_RECORDS = re.compile(
    r"(?:.* )?(?:record|result|item|object|row|doc|hit|feature|binding|monument|site|building|work|artwork)s"
    r"|data|graph|entries"
)
_WRAPPER_DEPTH = 3
_Values = dict[str, list[tuple[str, Place]]]  # those of one record, by their paths


def parsed_json(text: str, what: str = "it") -> Any:
    try:
        return json.loads(text)
    except RecursionError as error:
        raise InputError(f"{what} is nested too deeply") from error
    except ValueError as error:
        raise InputError(f"{what} is not valid JSON: {error}") from error


def sheets_in_json(data: Any, options: Options) -> list[Sheet]:
    """Reads a list of records, an object that wraps such a list, or one record whose fields the user has named.
    Returns no sheets for other JSON."""
    if isinstance(data, list):
        return [_sheet(None, enumerate(data, start=1), options.columns)]
    if not isinstance(data, dict):
        return []
    if not (lists := _wrapped(data, options.columns)):
        return [_sheet(None, [(1, data)], options.columns)] if any(map(options.columns.leads_into, data)) else []
    sheets = [
        _sheet(path if len(lists) > 1 else None, enumerate(records, start=1), options.columns)
        for path, records in lists.items()
    ]
    return [sheets[0]._replace(skipped=_beside(data, lists)), *sheets[1:]]


def jsonl_sheets(text: str, columns: Columns) -> list[Sheet]:
    if re.match(r"\s*\[", text):  # one list, saved under the wrong name
        return [_sheet(None, enumerate(parsed_json(text), start=1), columns)]
    lines = enumerate(io.StringIO(text, newline=None), start=1)
    records = ((number, parsed_json(line, f"line {number}")) for number, line in lines if line.strip())
    return [_sheet(None, records, columns)]


def _wrapped(data: dict[str, Any], columns: Columns) -> dict[str, list[Any]]:
    """Finds by their paths the lists of records in an API's reply. A record's own lists, such as its makers, are not
    among them: an object with a title or an identifier is a wrapper only if its list has a name like "records"."""
    lists = dict(_lists(data, "", _WRAPPER_DEPTH))
    if usual := [path for path in lists if _LIST_OF_RECORDS.fullmatch(header_key(path.rpartition(".")[2]))]:
        depth = min(path.count(".") for path in usual)
        lists = {path: lists[path] for path in usual if path.count(".") == depth}
    is_record = bool(lists) and columns.naming(list(data)) and (not usual or any(map(columns.leads_into, lists)))
    return {} if is_record else {path: records for path, records in lists.items() if usual or "." not in path}


def _lists(data: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    for name, value in data.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield prefix + name, value
        elif isinstance(value, dict) and depth > 1:
            yield from _lists(value, f"{prefix}{name}.", depth - 1)


def _beside(wrapper: dict[str, Any], lists: Iterable[str]) -> list[Skipped]:
    holders = {path.partition(".")[0] for path in lists}
    others = ", ".join(name for name in wrapper if name not in holders)
    return [Skipped(others, "fields beside the list of records")] if others else []


def _sheet(name: str | None, records: Iterable[tuple[int, Any]], columns: Columns) -> Sheet:
    table, skipped, are_replies = _Table(columns), set[Skipped](), None
    for number, record in records:
        # A harvest is often saved as one reply after another. The first record shows whether this file is one.
        lists = {}
        if are_replies is not False and isinstance(record, dict) and not columns.naming(list(record)):
            lists = {} if any(map(columns.leads_into, record)) and not are_replies else _wrapped(record, columns)
            skipped.update(_beside(record, lists) if lists else ())
        are_replies = are_replies or bool(lists)
        for inner in (inner for listed in lists.values() for inner in listed) if lists else [record]:
            table.add(number, inner)
    table.check_objects()
    return Sheet(name, list(table.header), table.rows, sorted(skipped), table.aside)


class _Table:
    def __init__(self, columns: Columns) -> None:
        self.header: dict[str, int] = {}
        self.rows: list[Row] = []
        self.aside: set[str] = set()
        self._columns = columns
        self._nameless: set[str] = set()  # the paths that are mapped, and lead to an object with no obvious name
        self._is_known, self._is_named = cache(columns.recognise), cache(columns.is_named)
        self._leads_into, self._name_field = cache(columns.leads_into), cache(_name_field)

    def add(self, number: int, record: Any) -> None:
        if not isinstance(record, dict):
            raise InputError(f"record {number} is not a JSON object")
        values: _Values = defaultdict(list)
        try:
            for name, value in record.items():
                self._gather(value, name, values, is_aside=False, place=())
        except RecursionError as error:
            raise InputError(f"record {number} is nested too deeply") from error
        for path in values:
            self.header.setdefault(path, len(self.header))
        check_size(len(self.rows) + 1, len(self.header))
        cells = [""] * len(self.header)
        for path, found in values.items():
            texts, places = [text for text, _ in found], [place for _, place in found]
            cells[self.header[path]] = Listed(texts, places) if len(texts) > 1 or any(places) else "".join(texts)
        self.rows.append((number, cells))

    def check_objects(self) -> None:
        """Refuses a mapped column of objects, if none of them has a field that is plainly its value."""
        for path in sorted(self._nameless):
            column = self.header.get(path, len(self.header))
            if not any(any(cells[column : column + 1]) for _, cells in self.rows):
                inner = ", ".join([name for name in self.header if name.startswith(f"{path}.")][:30])
                raise InputError(f"“{path}” holds objects with no obvious name; give --column one of: {inner}")

    def _gather(self, value: Any, path: str, values: _Values, is_aside: bool, place: Place) -> None:
        """Adds each text and number within a value to the `values` of its path."""
        if isinstance(value, list) and value:
            for position, item in enumerate(value):
                self._gather(item, path, values, is_aside, (*place, position) if isinstance(item, dict) else place)
        elif isinstance(value, dict) and value:
            self._gather_fields(value, path, values, is_aside, place)
        else:
            texts = values[path]
            if text := _text(value):
                texts.append((text, place))
            if is_aside:
                self.aside.add(path)

    def _gather_fields(self, fields: dict[str, Any], path: str, values: _Values, is_aside: bool, place: Place) -> None:
        own = next((name for name in _VALUE_FIELDS if name in fields), None)
        if not own and self._is_known(path):
            own = self._name_field(path, tuple(fields))
            if not own and (path in self._columns.slots or self._is_named(path)):
                self._nameless.add(path)
        for name, value in fields.items():
            inner = f"{path}.{name}"
            is_wanted = self._leads_into(inner)
            if name == own and (not is_wanted or self._is_named(path)):
                self._gather(value, path, values, is_aside, place)
            if is_wanted or not (name == own or (own and name in _LANGUAGE_FIELDS)):
                # A list's objects are other things, such as exhibitions, so their descriptions are not the record's.
                is_remark = bool(own) and not self._is_known(name)
                self._gather(value, inner, values, is_aside or bool(place) or is_remark, place)


def _text(value: object) -> str:
    if isinstance(value, float):  # pandas writes NaN for an empty cell, and 1850.0 for a year
        return "" if math.isnan(value) else str(int(value) if value.is_integer() else value)
    return str(value) if isinstance(value, str | int) else ""


def _name_field(path: str, fields: tuple[str, ...]) -> str | None:
    """Finds the field that stands for a whole object, such as "name", or "title" in a list called "titles"."""
    thing = header_key(path.rpartition(".")[2]).removesuffix("s")
    by_key = {header_key(field): field for field in reversed(fields)}
    return next((by_key[name] for name in (thing, f"{thing} name", *_NAME_FIELDS) if name in by_key), None)
