"""Finds the files to read, and opens them."""

import hashlib
import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO, ClassVar

from capta.claims import Block, Content, Passage, digest
from capta.errors import InputError
from capta.read import formats, xml_formats
from capta.read.columns import Columns
from capta.read.encodings import remark_on_encoding
from capta.read.options import Options
from capta.read.pages import picture_of
from capta.read.tables import Sheet, sheets_of
from capta.settings import AnyPath

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", "@eadir", "$recycle.bin", "system volume information"}
_LISTED_COLUMN = re.compile(r"(?:^| \| )(\S+): ")  # as read/catalogue.py lists a row
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class File:
    path: Path

    @property
    def location(self) -> str:
        return str(self.path).encode(errors="replace").decode()

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def checksum(self) -> str:
        with self.opened() as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def content(self, options: Options) -> Content:
        with self.opened() as file:
            return self.content_in(file, options)

    def content_in(self, file: BinaryIO, options: Options) -> Content:
        content = formats.content_of(file, self.suffix, options, digest(self.location))
        if options.encoding or self.suffix not in formats.WITH_AN_ENCODING:
            return content
        file.seek(0)
        remarks = remark_on_encoding(file.read(), self.suffix in formats.WEB_PAGES), content.remark
        return content._replace(remark="; ".join(filter(None, remarks)) or None)

    def sheets(self, columns: Columns, encoding: str | None = None) -> list[Sheet]:
        with self.opened() as file:
            return sheets_of(file, self.suffix, Options(columns=columns, encoding=encoding))

    def headers(self, options: Options) -> list[str]:
        """Returns the headers of a catalogue's columns. XML that is a document has none."""
        if formats.is_table(self.location):
            return [header for sheet in self.sheets(options.columns, options.encoding) for header in sheet.header]
        blocks = self.content(Options()).blocks  # with no mapping, each row lists its columns
        if not is_catalogue(self.location, blocks):
            return []
        listed = (header for block in blocks if block.skipped for header in _LISTED_COLUMN.findall(block.text))
        prose = (mark.column for block in blocks for mark in block.marks if mark.column)
        return list(dict.fromkeys(["title", "identifier", "description", *listed, *prose]))

    @contextmanager
    def opened(self) -> Iterator[BufferedReader]:
        if self.location != str(self.path):
            raise InputError("the file's name is not valid text; rename it")
        try:
            size = self.path.stat().st_size
            if not self.path.is_file():
                fault = "a folder with no files that can be read" if self.path.is_dir() else "not a regular file"
                raise InputError(fault)
            formats.check(self.suffix, size)
            with self.path.open("rb") as file:
                yield file
        except OSError as error:
            raise InputError(str(error.strerror or error).lower()) from error


@dataclass(frozen=True, order=True)
class Symlink:
    """Stands for a symbolic link that is not followed. Reading it raises an error that says why."""

    path: Path
    fault: ClassVar[str] = "a link that leads outside what was named, and is not followed; name it too, to read it"

    @property
    def location(self) -> str:
        return File(self.path).location

    def checksum(self) -> str:
        raise InputError(self.fault)

    def content(self, options: Options) -> Content:
        raise InputError(self.fault)


def may_be_catalogue(location: str) -> bool:
    """Tells whether a file's name is that of a table, or of XML, which may hold either records or a document."""
    return formats.is_table(location) or location.lower().endswith(xml_formats.SUFFIXES)


def is_catalogue(location: str, parts: Iterable[Block | Passage]) -> bool:
    """Tells whether a file is a table, or XML whose `parts` are catalogue rows, as in LIDO and EAD."""
    own = digest(location)
    return formats.is_table(location) or any(part.entry and part.entry.catalogue == own for part in parts)


def page_picture(path: Path, checksum: str, page: int) -> bytes:
    """Returns a page as a JPEG, for highlighting a quote on. It refuses a file that has changed since it was read."""
    if not path.is_file() or _checksum(path, path.stat().st_mtime_ns, path.stat().st_size) != checksum:
        raise InputError("the file has been moved or changed since it was read")
    return picture_of(path, page)


@lru_cache(maxsize=256)
def _checksum(path: Path, modified: int, size: int) -> str:
    return File(path).checksum()


def resolved(path: AnyPath) -> Path:
    # Not pathlib's own methods, which raise on a name like "~$report.txt" and on a loop of links.
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111


def warn_of_link(link: Symlink) -> None:
    log.warning("%s: %s.", link.location, link.fault)


def find_files(paths: Iterable[Path], leave_out: Path, on_link: Callable[[Symlink], None] = warn_of_link) -> list[Path]:
    """Finds the named files and the files in the named folders, except hidden ones and the folder `leave_out`. A
    symbolic link that leads outside all the named paths is passed to `on_link`."""
    named = set(map(resolved, paths))
    entries = {entry for path in named for entry in list(_inside(path, named, {leave_out})) or [path]}
    for link in sorted(entry for entry in entries if isinstance(entry, Symlink)):
        on_link(link)
    return sorted(entry for entry in entries if isinstance(entry, Path))


def is_clutter(path: Path) -> bool:
    """Tells whether a path is a hidden or system file, or the folder that a browser saves beside a web page."""
    page = path.name.removesuffix("_files")
    saved_with_a_page = page != path.name and any(path.with_name(f"{page}.{end}").exists() for end in ("html", "htm"))
    return path.name.startswith((".", "~$")) or path.name.lower() in _CLUTTER or saved_with_a_page


def _inside(folder: Path, named: set[Path], seen: set[Path]) -> Iterator[Path | Symlink]:
    seen.add(folder)
    try:
        entries = list(folder.iterdir())
    except OSError:
        yield folder  # a file, or a folder that cannot be listed: reading it tells which
        return
    for entry in entries:
        if is_clutter(entry) or (path := resolved(entry)) in seen:
            continue
        if path != entry and named.isdisjoint((path, *path.parents)):
            yield Symlink(entry)
        else:
            yield from _inside(path, named, seen)
