"""Finds what nearby tables say about a file: its author, for example, or which monument the file is about."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from capta.claims import Block, Content, Entry, Metadata, digest
from capta.errors import InputError
from capta.read.catalogue import CatalogueRow, rows_of
from capta.read.files import File, Symlink, is_clutter, resolved, warn_of_link
from capta.read.lines import tidy
from capta.read.options import Options
from capta.read.tables import SUFFIXES
from capta.text.folding import key


class Joined(NamedTuple):
    """Holds what nearby tables say about one file: its catalogue row, if any, and metadata such as its author."""

    entry: Entry | None
    metadata: Metadata
    cells: tuple[str, ...] = ()  # of the rows that name it

    def applied(self, content: Content) -> Content:
        """Adds the title of a file's catalogue row as a heading above its text, to show what the text is about."""
        if not self.entry:
            return content
        entry = self.entry._replace(edited=any(block.entry and block.entry.edited for block in content.blocks))
        blocks = [block._replace(level=block.level and block.level + 1, entry=entry) for block in content.blocks]
        if blocks and key(blocks[0].text) == key(entry.title) and blocks[0].level:
            del blocks[0]
        return content._replace(blocks=[Block(entry.title, level=1, entry=entry), *blocks])


class Joiner:
    """Finds the table rows that are about a file. It searches every table in the file's own folder. In the folders
    above, it searches only the tables in `named`, the paths that the user gave."""

    def __init__(self, named: Iterable[Path], options_of: Callable[[File], Options]) -> None:
        self._named = {path for path in named if path.suffix.lower() in SUFFIXES}
        self._options_of = options_of
        self._beside, self._rows = cache(self._tables_in), cache(self._index)

    def joined(self, path: Path) -> Joined:
        if path.suffix.lower() in SUFFIXES:
            return Joined(None, {})
        entries: list[tuple[Path, Entry]] = []
        metadata: Metadata = {}
        cells: list[str] = []
        tables = self._beside(path.parent) | {table for table in self._named if table.parent in path.parents}
        for table in sorted(tables, key=lambda table: (len(table.parts), table)):
            for row in self._matches(table, path):
                metadata |= row.metadata
                cells += (text for *_, text in row.cells if row.entry)
                entries += [(table, row.entry)] if row.entry else []
        nearest = [(table, entry) for table, entry in entries if table.parent == entries[-1][0].parent]
        if len({key(entry.title) for _, entry in nearest}) > 1:
            rivals = " and ".join(f"“{entry.title}” in {table.name}" for table, entry in nearest[:3])
            raise InputError(f"its name fits several rows ({rivals}); correct the identifiers, or rename it")
        return Joined(nearest[0][1] if nearest else None, metadata, tuple(cells))

    def _matches(self, table: Path, path: Path) -> list[CatalogueRow]:
        """Finds a table's rows about a file. They give the file's name or, failing that, an identifier that the name
        starts with, such as "PT-12" for "PT-12_notes.pdf". The longest such identifier wins."""
        rows, name = self._rows(table), _plain(path.name)
        keys = [
            _plain(str(path)),
            *([f"/{name}"] if path.parent == table.parent or not (table.parent / path.name).exists() else []),
        ]
        for stop in reversed(list(re.finditer(r"[._ -]|$", name))):
            start, rest = name[: stop.start()], name[stop.start() :]
            is_part = re.match(r"[.-]\d", rest)  # 1990.1 is not 1990.1.2
            # A mere number may be anything's.
            is_code = re.search(r"\d", start) and not start.isdecimal()
            if not is_part and (is_code or (rest[:1] in ("", ".") and (table in self._named or not start.isdecimal()))):
                keys.append(start)
        return next((rows[name] for name in keys if name in rows), [])

    def _tables_in(self, folder: Path) -> set[Path]:
        """Finds a folder's tables. A symbolic link to a table elsewhere counts only if the user named the table."""
        tables = set()
        with suppress(OSError):
            for path in (path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and not is_clutter(path)):
                if (table := resolved(path)) in self._named or table.is_relative_to(resolved(folder)):
                    tables.add(table)
                else:
                    warn_of_link(Symlink(path))
        return tables

    def _index(self, table: Path) -> dict[str, list[CatalogueRow]]:
        index, file = defaultdict(list), File(table)
        options = self._options_of(file)
        columns = options.columns
        with suppress(InputError):  # if it is to be ingested, that reports its fault
            for sheet in file.sheets(columns, options.encoding):
                for row in (row for row in rows_of(sheet, columns, digest(file.location)) if not row.fault):
                    if identifier := row.first("identifier"):
                        index[_plain(identifier).replace("/", "_")].append(row)
                    for name in filter(None, map(str.strip, (row.first("file") or "").replace("\\", "/").split(";"))):
                        index[_plain(str(resolved(table.parent / name)) if "/" in name else f"/{name}")].append(row)
        return index


def _plain(name: str) -> str:
    return tidy(name).casefold()
