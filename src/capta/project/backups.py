"""A project as one file, and back."""

from contextlib import closing, suppress
from pathlib import Path

from capta.claims import digest
from capta.errors import UsageError
from capta.ledger import LEDGER, Ledger
from capta.ledger.backups import PROFILES, unpacked, write_backup
from capta.profiles import SHIPPED, load_profile
from capta.project.profiles import Profiles


def back_up(ledger: Ledger, target: Path) -> None:
    profiles = {digest(name): Path(at) for name, (at, _) in ledger.sources.profiles().items() if at not in SHIPPED}
    write_backup(ledger.database, profiles, target)


def restore(file: Path, folder: Path) -> None:
    if (folder / LEDGER).exists():
        with closing(Ledger(folder)) as ledger:
            if ledger.sources.locations():
                raise UsageError(f"{folder} holds a project; restore to another folder with --project.")
    with unpacked(file, folder) as scratch, closing(Ledger(scratch)) as ledger:
        ledger.database.check()
        for name, (location, edition) in ledger.sources.profiles().items():
            if location not in SHIPPED and not _is_there(location, edition, ledger):
                ledger.sources.use_profile(name, str(folder / PROFILES / digest(name)), edition)


def _is_there(location: str, edition: str, ledger: Ledger) -> bool:
    with suppress(UsageError):
        return Profiles(ledger).taught(load_profile(location)).edition == edition
    return False
