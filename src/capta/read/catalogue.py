"""Reads a catalogue as one document. Each row becomes a heading, a line of facts, and paragraphs. The heading is the
row's title, the facts are its cells for slots such as `construction.date`, and the paragraphs are its descriptions."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from capta.claims import Block, Cell, Content, Entry, Mark, Metadata, Span, digest
from capta.errors import InputError
from capta.read.cell_text import paragraphs_in, values_in
from capta.read.columns import ROLES, Columns, holds_codes
from capta.read.lines import tidy
from capta.read.metadata import field_named, metadata_of
from capta.read.qualifiers import qualified, qualifiers_in
from capta.read.tables.sheet import Fault, Listed, Merged, Sheet, Unread
from capta.read.units import with_unit
from capta.text.folding import key
from capta.text.lexicon import is_no_value

_UNMAPPED = "columns that are not mapped to a slot (--column)"
_NO_CLAIMS = "columns that identify a row or qualify its values, and give no claims of their own"
_ON_A_SOURCE = re.compile("(?i)notes?|remarks?|abstract")
_OF_SOURCES = "a table of sources' metadata"
Cells = list[tuple[str, str | None, str]]  # header, role, text; the empty ones are left out


class CatalogueRow(NamedTuple):
    where: Mark
    cells: Cells
    entry: Entry | None
    metadata: Metadata  # of the file that it names
    fault: str | None
    unread: list[tuple[str, str | None, Unread]]
    qualifying: Collection[str]  # the headers of the columns that qualify mapped ones

    def first(self, role: str) -> str | None:
        return _first(self.cells, role)


def _first(cells: Cells, role: str) -> str | None:
    return next((tidy(text) for _, its_role, text in cells if its_role == role), None)


def rows_of(sheet: Sheet, columns: Columns, catalogue: str) -> Iterator[CatalogueRow]:
    roles = _roles(sheet, columns)
    qualifiers = qualifiers_in(sheet, roles)
    qualifying = {sheet.header[qualifier.column] for qualifier in qualifiers}
    of_sources = _is_of_sources(sheet.header, roles)
    filled = [list(_cells(sheet.header, roles, values)) for _, values in sheet.rows]
    previous = None
    for (number, values), cells, row_key in zip(sheet.rows, filled, _row_keys(sheet.name, filled), strict=True):
        if qualifiers:
            cells = list(_cells(sheet.header, roles, qualified(values, sheet.header, qualifiers)))
        cells = [
            (header, role, with_unit(values_in(text), header) if columns.is_a_size(role) else text)
            for header, role, text in cells
        ]
        if sheet.tables_above:  # each table may number its rows from 1
            row_key += f"!table {sheet.tables_above + 1}"
        identifier = _identifier(cells)
        is_sum = bool(cells) and key(cells[0][2]) in ("total", "totals", "sum", "grand total", "जम्मा")
        title = None if is_sum else _first(cells, "title") or identifier
        shifted = len(values) > len(sheet.header)
        fault = f"row {number} has more cells than the header; quote the cell with the separator" if shifted else None
        entry = Entry(catalogue, row_key, title, identifier) if title and not of_sources else None
        if entry and previous and _goes_on(cells):
            entry = previous
            cells = [cell for cell in cells if cell[1] != "description" or not isinstance(cell[2], Merged)]
        previous = entry
        metadata = metadata_of({header: text for header, _, text in cells}) if of_sources else {}
        placed = zip(sheet.header, roles, values, strict=False)
        unread = [(header, role, cell) for header, role, cell in placed if isinstance(cell, Unread)]
        yield CatalogueRow(Mark(sheet=sheet.name, row=number), cells, entry, metadata, fault, unread, qualifying)


def _roles(sheet: Sheet, columns: Columns) -> list[str | None]:
    roles = columns.roles(sheet.header, sheet.aside)
    for column, header in enumerate(sheet.header):
        cells = (cell for _, row in sheet.rows for cell in row[column : column + 1])
        if not roles[column] and "identifier" not in roles and holds_codes(header, cells):
            roles[column] = "identifier"
    if _is_of_sources(sheet.header, roles):  # its "type" is a type of document
        return roles
    usual = (None if header in sheet.aside else columns.usual_slot(header) for header in sheet.header)
    return [role or slot for role, slot in zip(roles, usual, strict=True)]


def _cells(headers: list[str], roles: list[str | None], values: list[str]) -> Iterator[tuple[str, str | None, str]]:
    for header, role, text in zip(headers, roles, values, strict=False):
        if isinstance(text, Listed) and len(text.values) > 1 and role in ("title", "identifier"):
            yield header, role, text.values[0]  # a thing goes by the first of its names
            yield header, None, "; ".join(text.values[1:])
        elif text and tidy(text) and not isinstance(text, Unread):
            yield header, role, text


def _goes_on(cells: Cells) -> bool:
    """Tells whether a row says more about the thing above it: the two share one merged title and identifier."""
    return all(isinstance(text, Merged) for _, role, text in cells if role in ("title", "identifier"))


def _identifier(cells: Cells) -> str | None:
    identifier = _first(cells, "identifier")
    return None if not identifier or is_no_value(identifier) else identifier


def _row_keys(sheet: str | None, rows: list[Cells]) -> Iterator[str]:
    """Yields a unique key for each row, made from its cells so that it does not change when rows are added or moved."""
    named = [(_identifier(cells), key(_first(cells, "title") or "")) for cells in rows]
    bearers = Counter(identifier for identifier, _ in set(named))
    namesakes, twins = Counter(named), Counter[str]()
    for cells, (identifier, title) in zip(rows, named, strict=True):
        if identifier:
            yield identifier if bearers[identifier] == 1 else f"{identifier}!{title}"
        else:
            row_key = (
                f"{sheet or ''}!{title}!{digest([text for *_, text in cells]) if namesakes[None, title] > 1 else ''}"
            )
            twins[row_key] += 1
            yield f"{row_key}!{twins[row_key]}"


def _is_of_sources(headers: list[str], roles: list[str | None]) -> bool:
    """Tells whether a table only gives the metadata of other files, and has nothing to read of its own."""
    to_read = any(
        role not in (None, *ROLES) or (role == "description" and not _ON_A_SOURCE.fullmatch(header))
        for header, role in zip(headers, roles, strict=True)
    )
    fields = {field_named(header) for header in headers} - {None, "title", "type"}
    return "file" in roles and bool(fields or len(headers) <= 3) and not to_read


def read_catalogue(sheets: list[Sheet], columns: Columns, catalogue: str) -> Content:
    blocks: list[Block] = []
    headers = [header for sheet in sheets for header in sheet.header]
    usable = [sheet for sheet in sheets if columns.naming(sheet.header)]
    if headers and not usable:
        shown = ", ".join(header[:40] for header in headers[:40])
        raise InputError(f"no column seems to hold the title; name it with --column HEADER=title. It has: {shown}")
    for sheet in sheets:
        if columns.naming(sheet.header):
            blocks += (block for row in rows_of(sheet, columns, catalogue) for block in _blocks(row))
        elif sheet.header:
            blocks.append(
                Block(sheet.name or "", skipped="a sheet with no title column", marks=(Mark(sheet=sheet.name),))
            )
    if headers and not blocks:
        raise InputError("the table has a header, but no rows")
    for sheet in sheets:
        blocks += (
            Block(tidy(text), skipped=reason, marks=(Mark(sheet=sheet.name, row=row),))
            for text, reason, row in sheet.skipped
        )
    return Content(blocks, {}, _remark(usable, headers, columns))


def _remark(sheets: list[Sheet], headers: list[str], columns: Columns) -> str | None:
    """Says what the columns were taken to hold, and what else the user should know of the table."""
    taken = dict.fromkeys(choice for sheet in sheets for choice in _taken(sheet, columns))
    gone = [name for name in columns.named if key(name) not in map(key, headers)]
    remarks = [f"took {', '.join(taken)}" if taken else "", f"it has no column {', '.join(gone)}" if gone else ""]
    return "; ".join(filter(None, [*remarks, *(sheet.remark for sheet in sheets)])) or None


def _taken(sheet: Sheet, columns: Columns) -> Iterator[str]:
    headers, roles = list(map(tidy, sheet.header)), _roles(sheet, columns)
    yield from (
        f"{header} as {role}" for header, role in zip(headers, roles, strict=True) if role not in (None, "none")
    )
    for column, owners, is_clear in qualifiers_in(sheet, roles):
        qualifier = "a qualifier" if is_clear else "a possible qualifier"
        yield f"{headers[column]} as {qualifier} of {' or '.join(headers[owner] for owner in owners)}"


def _blocks(row: CatalogueRow) -> Iterator[Block]:
    if row.entry and not row.fault:
        yield from _record(row, row.entry)
    elif row.cells:
        reason = row.fault or (_OF_SOURCES if row.metadata else "a row with no title")
        yield _listed(row, row.cells)._replace(skipped=reason, failed=bool(row.fault))
    for header, role, cell in row.unread:
        if role != "none":
            # A value that capta would have read, and that the user can supply, fails the run.
            failed = bool(role) and cell.fault in (Fault.UNSAVED, Fault.FORMAT)
            reason = f"the column “{tidy(header)}” has {cell.fault}"
            yield _listed(row, [(header, None, cell)])._replace(skipped=reason, failed=failed)


def _record(row: CatalogueRow, entry: Entry) -> Iterator[Block]:
    yield Block(entry.title, level=1, marks=(row.where,), entry=entry)
    if rest := [cell for cell in row.cells if cell[1] in (None, "identifier", "file")]:
        are_used = all(role or header in row.qualifying for header, role, _ in rest)
        yield _listed(row, rest)._replace(skipped=_NO_CLAIMS if are_used else _UNMAPPED)
    if mapped := [cell for cell in row.cells if cell[1] not in (None, *ROLES)]:
        yield _listed(row, mapped)
    for header, role, text in row.cells:
        for paragraph in paragraphs_in(text) if role == "description" else []:
            yield paragraph._replace(marks=(row.where._replace(column=header),), entry=entry)


def _listed(row: CatalogueRow, cells: Cells) -> Block:
    text, marks, mapped = "", [row.where], []
    for header, role, value in cells:
        text += (" | " if text else "") + (f"{tidy(header)}: " if header else "")
        is_mapped = role not in ROLES and not row.fault and row.entry
        span = Span(len(text), len(text := text + (values_in if role and is_mapped else tidy)(value)))
        if role and is_mapped:
            marks.append(row.where._replace(offset=span.start, column=header))
            mapped.append(Cell(span, role))
    return Block(text, marks=tuple(marks), entry=row.entry, cells=tuple(mapped))
