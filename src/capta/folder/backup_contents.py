"""Chooses which files of a user's own profile go into a backup."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from capta.derive.spare_profiles import ORIGIN, Files, by_path, pilot_lines, with_pilot, working_files
from capta.profiles.pilot_and_tests import ANSWERS, GOLD, TEXTS
from capta.read import resolved

_NOTES = (".yaml", ".yml", ".ttl", ".json", ".rq", ".md")  # such as the ontology that it was drafted from
_LARGEST_NOTE = 1_000_000  # bytes


def whole_profile(folder: Path, project: Path, sources: Collection[str]) -> Files:
    """Returns the files of a profile to back up, leaving out any project or unrelated files in its folder."""
    notes = (file for file in folder.glob("*.*") if file.suffix in _NOTES and file.name != ORIGIN)
    small = (file for file in notes if file.is_file() and file.stat().st_size <= _LARGEST_NOTE)
    pilot = (document for _, document in pilot_lines(folder) if document and document.is_relative_to(folder))
    others = (file for file in (*small, *pilot) if str(file) not in sources and not file.is_symlink())
    tests = [folder / GOLD, folder / ANSWERS, *_beneath(folder / "tests", project), *_beneath(folder / TEXTS, project)]
    return with_pilot(by_path(folder, [*working_files(folder), *tests, *others]), folder)


def _beneath(top: Path, project: Path) -> Iterator[Path]:
    """Lists the files under `top`, except hidden files, those in the project's folder, and links that lead out."""
    for parent, folders, names in os.walk(top):
        if resolved(parent) == project:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (file for file in files if resolved(file).is_relative_to(resolved(top)))
