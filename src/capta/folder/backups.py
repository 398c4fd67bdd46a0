"""Backs a project up to one file, and restores it."""

import logging
from contextlib import closing
from pathlib import Path

from capta.claims import digest
from capta.derive import Files, spare_of
from capta.errors import UsageError
from capta.folder.backup_contents import whole_profile
from capta.folder.backup_zip import unpacked, write_backup
from capta.folder.moved_profiles import has_edition, restored_folder
from capta.folder.own_files import sweep_scratch
from capta.ledger import LEDGER, Ledger
from capta.ledger.moves import move_profile
from capta.profiles import SHIPPED

_LISTED = 7  # names in a message
log = logging.getLogger(__name__)


def back_up(ledger: Ledger, target: Path) -> None:
    project, sources, profiles = ledger.database.path.parent, ledger.sources.locations(), {}
    for name, (location, _) in ledger.sources.profiles().items():
        if location not in SHIPPED:
            folder = Path(location)
            files = whole_profile(folder, project, sources)
            profiles[digest(name)] = {path: file for path, file in files.items() if file != target}
            if folder not in (project, spare_of(name, project)):
                _log_left_out(folder, files, [project, target])
    write_backup(ledger.database, profiles, target)


def _log_left_out(folder: Path, files: Files, but: list[Path]) -> None:
    taken = {path.partition("/")[0] for path in files}
    if left := sorted(entry.name for entry in folder.glob("[!.]*") if entry.name not in taken and entry not in but):
        more = f", and {len(left) - _LISTED:,} more" if left[_LISTED:] else ""
        log.info("Left out, as no part of the profile in %s: %s%s.", folder, ", ".join(left[:_LISTED]), more)


def restore(file: Path, folder: Path) -> None:
    if (folder / LEDGER).exists():
        with closing(Ledger(folder)) as ledger:
            if ledger.sources.locations():
                raise UsageError(f"{folder} holds a project; restore to another folder with --project.")
    sweep_scratch(folder)
    with unpacked(file, folder) as scratch, closing(Ledger(scratch)) as ledger:
        ledger.database.check()
        for name, (location, edition) in ledger.sources.profiles().items():
            if location not in SHIPPED and not _still_serves(Path(location), edition, ledger, folder):
                move_profile(ledger.database, name, str(restored_folder(name, folder)))


def _still_serves(profile: Path, edition: str, ledger: Ledger, folder: Path) -> bool:
    """Tells whether a profile's folder can still be used: it is unchanged, and is not inside another project."""
    around = (above for above in (profile, *profile.parents) if above != folder)
    return has_edition(profile, edition, ledger) and not any((above / LEDGER).exists() for above in around)
