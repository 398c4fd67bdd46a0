"""Lists the files that make up a profile, and keeps a spare copy of them in the project."""

import json
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from capta.claims import digest
from capta.profiles import CONNECTIONS, FILES
from capta.profiles.workfiles import ANSWERS, GOLD, PILOT, TEXTS
from capta.read import resolved

_SPARES = ".profiles"
_ORIGIN = "origin.json"
_NOTES = (".yaml", ".yml", ".ttl", ".json", ".rq", ".md")  # such as the ontology that it was drafted from
_LARGEST_NOTE = 1_000_000  # bytes
Files = dict[str, Path | bytes]  # by their paths in the profile


class ProfileOrigin(NamedTuple):
    """Records where a profile and its project lay when the spare copy was last made."""

    profile: str
    project: str


def spare_of(name: str, project: Path) -> Path:
    return project / _SPARES / digest(name)


def origin_of(spare: Path) -> ProfileOrigin | None:
    with suppress(OSError, ValueError, TypeError):
        return ProfileOrigin(**json.loads((spare / _ORIGIN).read_bytes()))
    return None


def keep_spare(name: str, folder: Path, project: Path) -> None:
    """Brings a profile's spare copy up to date. Tests are left out: they quote sources, which `remove` must erase."""
    spare = spare_of(name, project)
    if folder == spare:
        return
    files = _with_pilot(_named(folder, _working_files(folder)), folder)
    files[_ORIGIN] = json.dumps(ProfileOrigin(str(folder), str(project))._asdict()).encode()
    spare.mkdir(parents=True, exist_ok=True)
    with FileLock(spare.with_suffix(".lock")):
        for path, file in files.items():
            copy, content = spare / path, file if isinstance(file, bytes) else file.read_bytes()
            if not copy.exists() or copy.read_bytes() != content:
                copy.parent.mkdir(exist_ok=True)
                (spare / ".part").write_bytes(content)
                (spare / ".part").replace(copy)
        for path in _named(spare, [*_working_files(spare), spare / PILOT]).keys() - files.keys():
            (spare / path).unlink()


def whole_profile(folder: Path, project: Path, sources: Collection[str]) -> Files:
    """Returns the files of a profile that a backup takes. Its folder may also hold the project, sources or more."""
    notes = (file for file in folder.glob("*.*") if file.suffix in _NOTES and file.name != _ORIGIN)
    small = (file for file in notes if file.is_file() and file.stat().st_size <= _LARGEST_NOTE)
    pilot = (document for _, document in _pilot(folder) if document and document.is_relative_to(folder))
    others = (file for file in (*small, *pilot) if str(file) not in sources and not file.is_symlink())
    tests = [folder / GOLD, folder / ANSWERS, *_beneath(folder / "tests", project), *_beneath(folder / TEXTS, project)]
    return _with_pilot(_named(folder, [*_working_files(folder), *tests, *others]), folder)


def _working_files(folder: Path) -> list[Path]:
    return [*(folder / name for name in FILES), *folder.glob("questions/*.rq"), *folder.glob(f"{CONNECTIONS}/*.rq")]


def _named(folder: Path, files: list[Path]) -> Files:
    return {file.relative_to(folder).as_posix(): file for file in files if file.is_file()}


def _beneath(top: Path, project: Path) -> Iterator[Path]:
    """Lists a folder's files, except the project's, the hidden ones and those that link to outside it."""
    for parent, folders, names in os.walk(top):
        if resolved(parent) == project:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (file for file in files if resolved(file).is_relative_to(resolved(top)))


def _with_pilot(files: Files, folder: Path) -> Files:
    """Adds the pilot list to the files. A document that is not copied along is listed by its absolute path."""
    lines = [
        document.as_posix() if document and os.path.normpath(line).replace(os.sep, "/") not in files else line
        for line, document in _pilot(folder)
    ]
    return files | {PILOT: "\n".join([*lines, ""]).encode(errors="surrogateescape")} if lines else files


def _pilot(folder: Path) -> Iterator[tuple[str, Path | None]]:
    """Yields each line of the pilot list, with the document that it names."""
    if (folder / PILOT).is_file():
        for line in map(str.strip, (folder / PILOT).read_text("utf-8-sig", "surrogateescape").splitlines()):
            yield line, resolved(folder / line) if line and not line.startswith("#") else None
