"""Packs a project into one ZIP file, and unpacks it: the ledger, the settings, and the project's own profiles."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from capta.errors import CaptaError, UsageError
from capta.ledger.database import LEDGER, Database
from capta.profiles import CONNECTIONS
from capta.scratch import file_beside, scratch_in
from capta.settings import SETTINGS

PROFILES = "profiles"


def write_backup(database: Database, profiles: Mapping[str, Mapping[str, Path | bytes]], target: Path) -> None:
    """Writes the backup whole, or not at all. `profiles` has each profile's files, by its folder name in the backup."""
    folder = database.path.parent
    if (target.exists() and not _is_a_backup(target)) or (
        target.parent == folder and target.name.startswith((LEDGER, SETTINGS))
    ):
        raise UsageError(f"{target} is taken by something that is no backup; give another name.")
    # The scratch lies in the project, where the next command finds it if this one is killed.
    with _scratch(folder, f"Cannot write {target}") as scratch:
        partial = file_beside(target, scratch)
        database.copy(scratch / LEDGER)
        with ZipFile(partial, "w", ZIP_DEFLATED, strict_timestamps=False) as backup:
            backup.write(scratch / LEDGER, LEDGER)
            if (folder / SETTINGS).exists():
                backup.write(folder / SETTINGS, SETTINGS)
            for file in folder.glob(f"{CONNECTIONS}/*.rq"):
                backup.write(file, f"{CONNECTIONS}/{file.name}")
            for name, files in profiles.items():
                for path, content in files.items():
                    if isinstance(content, bytes):
                        backup.writestr(f"{PROFILES}/{name}/{path}", content)
                    else:
                        backup.write(content, f"{PROFILES}/{name}/{path}")
        partial.replace(target)


@contextmanager
def unpacked(file: Path, folder: Path) -> Iterator[Path]:
    """Yields a scratch folder with the backup's files, and moves them to `folder` if the block succeeds."""
    try:
        backup = ZipFile(file)
        backup.getinfo(LEDGER)
    except (BadZipFile, KeyError) as error:
        raise CaptaError(f"{file} is not a whole backup of a capta project.") from error
    except OSError as error:
        raise CaptaError(f"Cannot read {file}: {error.strerror}.") from error
    with backup, _scratch(folder, f"Cannot restore to {folder}") as scratch:
        if sum(member.file_size for member in backup.infolist()) > shutil.disk_usage(folder).free:
            raise CaptaError(f"There is too little free space for the project in {folder}.")
        try:
            backup.extractall(scratch)
        except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise CaptaError(f"{file} is damaged ({error}); restore another copy.") from error
        yield scratch
        for name in (name for name in (PROFILES, CONNECTIONS) if (scratch / name).exists()):
            shutil.copytree(scratch / name, folder / name, dirs_exist_ok=True)
        if (scratch / SETTINGS).exists():
            (scratch / SETTINGS).replace(folder / SETTINGS)
        _install(scratch / LEDGER, folder / LEDGER)  # last, as it makes the folder a project


def _install(ledger: Path, target: Path) -> None:
    """Moves a ledger into place. Leftover logs are deleted first, as SQLite would apply them to the new ledger."""
    if target.exists():  # an empty project, which a workbench may have open
        with closing(sqlite3.connect(ledger)) as restored, closing(sqlite3.connect(target)) as empty:
            restored.backup(empty)
        return
    for log in ("wal", "shm", "journal"):
        target.with_name(f"{target.name}-{log}").unlink(missing_ok=True)
    ledger.replace(target)


def _is_a_backup(path: Path) -> bool:
    with suppress(BadZipFile, OSError), ZipFile(path) as backup:
        return LEDGER in backup.namelist()
    return False


@contextmanager
def _scratch(folder: Path, failure: str) -> Iterator[Path]:
    try:
        with scratch_in(folder) as scratch:
            yield scratch
    except OSError as error:
        raise CaptaError(f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise CaptaError(f"{failure} ({error}). Check the free space, then run the command again.") from error
