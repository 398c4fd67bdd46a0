"""A project in one ZIP file: its ledger, its settings, and the profiles that capta does not ship."""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from capta.errors import CaptaError, UsageError
from capta.ledger.database import LEDGER, Database
from capta.profiles import CONNECTIONS
from capta.settings import SETTINGS

PROFILES = "profiles"


def write_backup(database: Database, profiles: dict[str, Path], target: Path) -> None:
    """`profiles` has the folder of each, by the name that it gets in the file."""
    folder = database.path.parent
    if (target.exists() and not _is_a_backup(target)) or (
        target.parent == folder and target.name.startswith((LEDGER, SETTINGS))
    ):
        raise UsageError(f"{target} is taken by something that is no backup; give another name.")
    with _scratch(target.parent, f"Cannot write {target}") as scratch:
        database.copy(scratch / LEDGER)
        with ZipFile(scratch / "backup", "w", ZIP_DEFLATED, strict_timestamps=False) as backup:
            backup.write(scratch / LEDGER, LEDGER)
            if (folder / SETTINGS).exists():
                backup.write(folder / SETTINGS, SETTINGS)
            for file in folder.glob(f"{CONNECTIONS}/*.rq"):
                backup.write(file, f"{CONNECTIONS}/{file.name}")
            for name, profile in profiles.items():
                for file in (*profile.glob("*.*"), *profile.glob("*/*.rq"), *profile.glob("tests/**/*.*")):
                    if file.suffix in (".yaml", ".ttl", ".json", ".rq"):
                        backup.write(file, f"{PROFILES}/{name}/{file.relative_to(profile).as_posix()}")
        (scratch / "backup").chmod(0o600)  # it holds restricted knowledge too
        (scratch / "backup").replace(target)


@contextmanager
def unpacked(file: Path, folder: Path) -> Iterator[Path]:
    """Gives a scratch folder with the backup's files. If all goes well there, they are then moved to `folder`."""
    try:
        backup = ZipFile(file)
        backup.getinfo(LEDGER)
    except (BadZipFile, KeyError) as error:
        raise CaptaError(f"{file} is not a whole backup of a capta project.") from error
    except OSError as error:
        raise CaptaError(f"Cannot read {file}: {error.strerror}.") from error
    folder.mkdir(parents=True, exist_ok=True)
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
        for name in (SETTINGS, LEDGER):  # the ledger last, which makes it a project
            if (scratch / name).exists():
                (scratch / name).replace(folder / name)


def _is_a_backup(path: Path) -> bool:
    with suppress(BadZipFile, OSError), ZipFile(path) as backup:
        return LEDGER in backup.namelist()
    return False


@contextmanager
def _scratch(folder: Path, failure: str) -> Iterator[Path]:
    try:
        with TemporaryDirectory(dir=folder, prefix=".capta-") as scratch:
            yield Path(scratch)
    except OSError as error:
        raise CaptaError(f"{failure}: {error.strerror}.") from error
