"""Reads annotations from files of any format, and finds the documents that they belong to."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from io import BytesIO
from pathlib import Path, PurePosixPath

from capta.annotate.inception import read_cas
from capta.annotate.states import STATES, finished
from capta.annotate.tables import COLUMNS, from_rows
from capta.claims import Annotated, file_name
from capta.errors import InputError, UsageError
from capta.profiles import Profile
from capta.read import File, find_files, is_table, package, resolved, table_rows
from capta.settings import AnyPath
from capta.text.folding import key, words

_TYPES = "typesystem.xml"
_SHOWN = 10  # faults
_CAS = (".xmi", ".json", ".zip")
log = logging.getLogger(__name__)
OnLeftOut = Callable[[str], None]


def read_annotations(
    paths: Iterable[AnyPath], profile: Profile, strict: bool = True, on_left_out: OnLeftOut = log.warning
) -> list[Annotated]:
    """Reads annotations from tables, INCEpTION's files and folders of them. A bad row raises if `strict`, and is
    otherwise listed in its document's `faults`. `on_left_out` is told of skipped symlinks and unfinished work."""
    documents: list[Annotated] = []
    try:
        for given in map(resolved, paths):
            for file in _files_in(given, on_left_out):
                documents += _read(file, profile, on_left_out)
    except InputError as error:
        raise UsageError(str(error)) from error
    if strict and (faults := [fault for document in documents for fault in document.faults]):
        more = f"\nAnd {len(faults) - _SHOWN} more." if faults[_SHOWN:] else ""
        raise UsageError("\n".join(faults[:_SHOWN]) + more)
    return documents


def _files_in(given: Path, on_left_out: OnLeftOut) -> list[Path]:
    """Lists the annotation files at a path. In an unzipped INCEpTION project, it lists only finished work."""
    paths = find_files([given], given / "tagsets", lambda link: on_left_out(f"{link.location}: {link.fault}."))
    files = [file for file in paths if file == given or _is_annotated(file)]
    if not files or not given.exists():
        raise InputError(f"{given}: {'it has no annotations in it' if given.exists() else 'no such file'}")
    above = (folder.parent for folder in (given, *given.parents[:3]) if folder.name in ("annotation", "curation"))
    states = [*(file for file in files if file.match(STATES)), *(file for root in above for file in root.glob(STATES))]
    return finished(files, {file: file.read_bytes() for file in states}, on_left_out)


def _is_annotated(file: Path) -> bool:
    return is_table(file.name) or file.suffix.lower() in _CAS


def _read(path: Path, profile: Profile, on_left_out: OnLeftOut) -> Iterable[Annotated]:
    if is_table(path.name) and path.suffix.lower() not in _CAS:
        try:
            rows = [(f"{path.name}, row {number}", row) for number, row in table_rows(File(path), COLUMNS)]
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        return from_rows(rows, profile)
    if path.suffix.lower() not in _CAS:
        raise InputError(f"{path}: annotations are CSV, XLSX, JSON Lines, or INCEpTION's CAS JSON, XMI or ZIP")
    beside = (file for folder in (path.parent, path.parent.parent) for file in folder.glob("[Tt]ype[Ss]ystem.xml"))
    types = next((file.read_bytes() for file in beside), None)
    return _unpacked(path.name, path.read_bytes(), types, profile, on_left_out)


def _unpacked(
    name: str, content: bytes, types: bytes | None, profile: Profile, on_left_out: OnLeftOut, depth: int = 0
) -> Iterator[Annotated]:
    """Reads one annotated document in INCEpTION's format, or a ZIP of them, which may itself contain ZIPs."""
    if not name.lower().endswith(".zip") or depth > 2:
        yield read_cas(name, content, types, profile)
        return
    try:
        with package(BytesIO(content), ".zip") as archive:
            members = (member for member in archive.namelist() if "__MACOSX" not in member)
            parts = {PurePosixPath(member.lstrip("/")): archive.read(member) for member in members}
        files = [part for part in parts if part.suffix.lower() in _CAS and part.parent.name != "tagsets"]
        files = finished(files, {part: parts[part] for part in parts if part.match(STATES)}, on_left_out)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    types = next((data for part, data in parts.items() if part.name.lower() == _TYPES), types)
    for part in files:
        yield from _unpacked(f"{name}/{part}", parts[part], types, profile, on_left_out, depth + 1)


class Finder:
    """Finds which document some annotations belong to: by its text, path, or file name with or without extension."""

    def __init__(self, locations: Collection[str], texts: Mapping[str, str]) -> None:
        self.texts = texts
        self.by_text = {key(text): location for location, text in texts.items()}
        self.by_name: dict[str, list[str]] = defaultdict(list)
        for location in locations:
            for name in {location, file_name(location), Path(file_name(location)).stem}:
                self.by_name[name.casefold()].append(location)

    def location(self, document: Annotated) -> str | None:
        if location := self.by_text.get(key(document.text or "") or "\n"):
            return location
        name = document.name.casefold().replace("\\", "/")
        short = file_name(name)
        matches = next(filter(None, map(self.by_name.get, (name, short, short.removesuffix(".xmi")))), [])
        matches = [path for path in matches if path.casefold().replace("\\", "/").endswith(f"/{name}")] or matches
        if document.text:
            matches = [path for path in matches if _is_much_the_same(document.text, self.texts.get(path))]
        if matches[1:]:
            raise UsageError(f"“{document.name}” may be {' or '.join(matches)}: give its folder too.")
        return next(iter(matches), None)


def _is_much_the_same(text: str, other: str | None) -> bool:
    ours, theirs = set(words(text)), set(words(other or text))
    return len(ours & theirs) >= 0.8 * len(ours | theirs)


def titled(document: Annotated, text: str) -> Annotated:
    """Fills in annotations' missing subjects with the document's title: a short first line, or else the file name."""
    first = text.strip().partition("\n")[0].strip()
    title = first if len(first.split()) <= 12 and not first.endswith(".") else Path(document.name).stem
    return replace(document, labels=[replace(mark, subject=mark.subject or title) for mark in document.labels])
