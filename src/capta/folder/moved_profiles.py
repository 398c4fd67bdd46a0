"""Finds a project's own profiles again, after the project or they have moved."""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from capta.claims import digest
from capta.derive import ProfileOrigin, Profiles, origin_of, spare_of
from capta.errors import UsageError
from capta.folder.backup_zip import PROFILES
from capta.ledger import LEDGER, Ledger
from capta.ledger.moves import move_profile
from capta.profiles import SHIPPED, load_profile
from capta.profiles.loader import read_file
from capta.read import resolved

_LEVELS = 2  # above the project, from which a profile may have moved with it
log = logging.getLogger(__name__)


def follow_profiles(ledger: Ledger) -> None:
    """Points the ledger to where each profile now is or, while a profile is missing, to its spare copy."""
    project = ledger.database.path.parent
    for name, (location, edition) in ledger.sources.profiles().items():
        if location in SHIPPED:
            continue
        spare = spare_of(name, project)
        origin = origin_of(spare)
        is_on_a_spare = Path(location).parts[-2:] == spare.parts[-2:]
        home = Path(origin.profile if origin and is_on_a_spare else location)
        folder = _find_folder(name, home, origin if origin and origin.profile == str(home) else None, edition, ledger)
        if not folder and _holds(spare, name):
            folder = spare
            log.warning(
                "The profile “%s” is no longer at %s, so the project's copy is used. Put it back, or ingest with "
                "its new folder.", name, home,
            )  # fmt: skip
        if folder and str(folder) != location:
            move_profile(ledger.database, name, str(folder))


def restored_folder(name: str, project: Path) -> Path:
    return project / PROFILES / digest(name)


def has_edition(folder: Path, edition: str, ledger: Ledger) -> bool:
    """Tells whether the profile in a folder, with the ledger's calibrations applied, is exactly version `edition`."""
    with suppress(UsageError, OSError):
        return Profiles(ledger).calibrated(load_profile(folder)).edition == edition
    return False


def _find_folder(name: str, home: Path, origin: ProfileOrigin | None, edition: str, ledger: Ledger) -> Path | None:
    project, is_there = ledger.database.path.parent, _holds(home, name)
    if is_there and origin and origin.project == str(project):
        return home
    for folder, earlier in _counterparts(home, project, origin):
        if not _holds(folder, name):
            continue
        if not is_there:
            return folder
        # With both there, the project may be a copy, which must not depend on the original.
        was_copied = earlier != project and (str(earlier) == origin.project if origin else (earlier / LEDGER).exists())
        if was_copied and (folder.is_relative_to(project) or has_edition(folder, edition, ledger)):
            return folder
    if is_there:
        return home
    restored = restored_folder(name, project)
    return restored if has_edition(restored, edition, ledger) else None


def _counterparts(home: Path, project: Path, origin: ProfileOrigin | None) -> Iterator[tuple[Path, Path]]:
    """Guesses where a profile may be if it moved with the project. Each guess comes with the project's old path."""
    if origin:
        with suppress(ValueError):  # they were on different drives
            yield resolved(project / os.path.relpath(home, origin.project)), Path(origin.project)
    # A ledger does not say where its project lay, so any folder above the profile may be the one that moved.
    for base in (project, *project.parents[:_LEVELS]):
        for moved in reversed((home, *home.parents)):
            yield resolved(base / home.relative_to(moved)), moved / project.relative_to(base)


def _holds(folder: Path, name: str) -> bool:
    """Tells whether a folder has a profile of this name. An unreadable profile counts, so that loading reports why."""
    if not os.path.isfile(folder / "profile.yaml"):  # noqa: PTH113 (Path's own raises where it may not look)
        return False
    with suppress(UsageError, LookupError, TypeError):
        return bool(read_file(folder / "profile.yaml")["name"] == name)
    return True
