"""Tracks the source files inside a project's folder: finds them after a move, and erases capta's own copies."""

import hashlib
import re
import shutil
from contextlib import suppress
from pathlib import Path

from capta.ledger import LEDGER, Ledger
from capta.ledger.moves import checksums_of
from capta.read import resolved
from capta.scratch import sweep

UPLOADS = "uploads"
UPLOAD_OPTIONS = ".order.json"  # stays in a batch of uploads until they are read, so that the next start resumes them
_BATCH = re.compile(r"[0-9a-f]{8}|[0-9a-f]{16}")  # of a text that came with annotations, or of uploaded files
_DEMO = Path(__file__).parent / "demo"


def copy_demo(profile: str, folder: Path) -> Path:
    return Path(shutil.copytree(_DEMO / profile, folder / "texts" / profile, dirs_exist_ok=True))


def sweep_scratch(folder: Path) -> None:
    """Deletes what a killed backup, restore or upload has left."""
    sweep(folder)
    sweep(folder / UPLOADS)


def follow_files(ledger: Ledger) -> None:
    """Updates the paths of the sources whose files were moved or copied along with the project's folder."""
    folder, locations = ledger.database.path.parent, ledger.sources.locations()
    names = {entry.name for entry in folder.iterdir()}
    moves = {}
    for location, source in locations.items():
        parts = _parts(location)
        for depth in (depth for depth, part in enumerate(parts) if part in names):
            file = folder.joinpath(*parts[depth:])
            if str(file) not in locations and _came_along(file, location, len(parts) - depth, source, ledger):
                moves[str(file)] = source
                break
    if moves:
        with ledger.transaction(write=True):
            for location, source in moves.items():
                if not ledger.sources.id_at(location):  # another command may have been quicker
                    ledger.sources.move(source, location)


def _came_along(file: Path, location: str, depth: int, source: str, ledger: Ledger) -> bool:
    """Tells whether a file, `depth` levels down in the project, is the one that was read at `location`."""
    folder = ledger.database.path.parent
    with suppress(OSError):  # a place that may not be looked into says nothing
        if not file.is_file() or resolved(file) != file:
            return False
        if _is_in_a_batch(file, folder):  # no other file has such a path
            return True
        was_copied = Path(*Path(location).parts[:-depth], LEDGER).exists()
        if was_copied or not Path(location).exists():
            return _checksum(file) in checksums_of(ledger.database, source)
    return False


def erase_copies(ledger: Ledger, source: str) -> None:
    """Deletes the copies that capta made of a source, and any uploads that no longer belong to a source."""
    folder, file = ledger.database.path.parent, Path(ledger.sources.location(source))
    sweep_scratch(folder)
    if _is_a_copy(file, folder):
        file.unlink(missing_ok=True)
    # The batches are looked at first: one that has been read by then has its sources in the ledger.
    batches = {
        batch: (batch / UPLOAD_OPTIONS).exists()
        for batch in folder.glob(f"{UPLOADS}/*")
        if _BATCH.fullmatch(batch.name) and resolved(batch) == batch
    }
    others = (_parts(location) for location, other in ledger.sources.locations().items() if other != source)
    needed = {tuple(parts[-depth:]) for parts in others for depth in (3, 4)}  # wherever the project then lay
    checksums = checksums_of(ledger.database, source)
    for batch, is_waiting in batches.items():
        for copy in [copy for copy in batch.rglob("[!.]*") if copy.is_file()]:
            if copy.relative_to(folder).parts not in needed and (not is_waiting or _checksum(copy) in checksums):
                copy.unlink(missing_ok=True)


def _is_a_copy(file: Path, folder: Path) -> bool:
    """Tells whether a file is a copy that capta made. A user's files may lie in the project's folder too."""
    texts = folder / "texts"
    is_of_the_demo = file.is_relative_to(texts) and (_DEMO / file.relative_to(texts)).is_file()
    return (is_of_the_demo or file.is_relative_to(folder / UPLOADS)) and resolved(file.parent) == file.parent


def _is_in_a_batch(file: Path, folder: Path) -> bool:
    top, *rest = file.relative_to(folder).parts
    return top == UPLOADS and len(rest) > 1 and bool(_BATCH.fullmatch(rest[0]))


def _parts(location: str) -> list[str]:
    """Splits a path at slashes or backslashes, as it may have been stored on another operating system."""
    return location.replace("\\", "/").split("/")


def _checksum(file: Path) -> str | None:
    with suppress(OSError), file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
    return None
