"""Keeps a spare copy of each of the user's own profiles in the project's folder."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from capta.claims import digest
from capta.profiles import CONNECTIONS, FILES
from capta.profiles.pilot_and_tests import PILOT
from capta.read import resolved

_SPARES = ".profiles"
ORIGIN = "origin.json"
Files = dict[str, Path | bytes]  # by their paths in the profile


class ProfileOrigin(NamedTuple):
    """Records where a profile and its project lay when the spare copy was last made."""

    profile: str
    project: str


def spare_of(name: str, project: Path) -> Path:
    return project / _SPARES / digest(name)


def origin_of(spare: Path) -> ProfileOrigin | None:
    with suppress(OSError, ValueError, TypeError):
        return ProfileOrigin(**json.loads((spare / ORIGIN).read_bytes()))
    return None


def keep_spare(name: str, folder: Path, project: Path) -> None:
    """Updates the project's spare copy of a profile. The profile's tests are not copied, as they may quote a source
    that `capta remove` must later erase."""
    spare = spare_of(name, project)
    if folder == spare:
        return
    files = with_pilot(by_path(folder, working_files(folder)), folder)
    files[ORIGIN] = json.dumps(ProfileOrigin(str(folder), str(project))._asdict()).encode()
    spare.mkdir(parents=True, exist_ok=True)
    with FileLock(spare.with_suffix(".lock")):
        for path, file in files.items():
            copy, content = spare / path, file if isinstance(file, bytes) else file.read_bytes()
            if not copy.exists() or copy.read_bytes() != content:
                copy.parent.mkdir(exist_ok=True)
                (spare / ".part").write_bytes(content)
                (spare / ".part").replace(copy)
        for path in by_path(spare, [*working_files(spare), spare / PILOT]).keys() - files.keys():
            (spare / path).unlink()


def working_files(folder: Path) -> list[Path]:
    return [*(folder / name for name in FILES), *folder.glob("questions/*.rq"), *folder.glob(f"{CONNECTIONS}/*.rq")]


def by_path(folder: Path, files: list[Path]) -> Files:
    return {file.relative_to(folder).as_posix(): file for file in files if file.is_file()}


def with_pilot(files: Files, folder: Path) -> Files:
    """Adds `pilot.txt`, the list of a profile's trial documents. It gives absolute paths for any not among `files`."""
    lines = [
        document.as_posix() if document and os.path.normpath(line).replace(os.sep, "/") not in files else line
        for line, document in pilot_lines(folder)
    ]
    return files | {PILOT: "\n".join([*lines, ""]).encode(errors="surrogateescape")} if lines else files


def pilot_lines(folder: Path) -> Iterator[tuple[str, Path | None]]:
    """Yields each line of `pilot.txt`, the list of the profile's trial documents, with the path it names or None."""
    if (folder / PILOT).is_file():
        for line in map(str.strip, (folder / PILOT).read_text("utf-8-sig", "surrogateescape").splitlines()):
            yield line, resolved(folder / line) if line and not line.startswith("#") else None
