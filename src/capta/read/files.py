"""Which files to read, and with which reader."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from capta.claims import Block, Document
from capta.errors import InputError
from capta.read.markdown import read_markdown
from capta.read.passages import assemble
from capta.read.pdf import read_pdf
from capta.read.plain import read_plain

MAX_BYTES = 500 * 2**20
READERS: dict[str, Callable[[bytes], list[Block]]] = {
    "": read_plain,
    ".txt": read_plain,
    ".text": read_plain,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".pdf": read_pdf,
}
_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}


def resolved(path: str | os.PathLike[str]) -> Path:
    # Not pathlib's own methods, which raise on a name like "~$report.txt" and on a loop of links.
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111


def find_files(paths: Iterable[Path], leave_out: Path) -> list[Path]:
    """The named files and those in the named folders, less hidden ones and the folder `leave_out`."""
    return sorted({file for path in map(resolved, paths) for file in list(_inside(path, {leave_out})) or [path]})


def _inside(folder: Path, seen: set[Path]) -> Iterator[Path]:
    seen.add(folder)
    try:
        entries = list(folder.iterdir())
    except OSError:
        yield folder  # a file, or a folder that cannot be listed: reading it tells which
        return
    for entry in entries:
        hidden = entry.name.startswith((".", "~$")) or entry.name.lower() in _CLUTTER
        if not hidden and (path := resolved(entry)) not in seen:
            yield from _inside(path, seen)


def read_bytes(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise InputError("a folder with no files that can be read" if path.is_dir() else "not a regular file")
        if path.suffix.lower() not in READERS:
            raise InputError(f"capta does not read {path.suffix} files; save it as .txt, .md or .pdf")
        if size > MAX_BYTES:
            raise InputError(f"larger than {MAX_BYTES // 2**20} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise InputError(str(error.strerror).lower()) from error


def read_document(content: bytes, suffix: str) -> Document:
    reader = read_pdf if content.startswith(b"%PDF-") else READERS[suffix.lower()]
    document = assemble(reader(content) if content else [])
    if not document.text.strip():
        raise InputError("the file is empty")
    return document
