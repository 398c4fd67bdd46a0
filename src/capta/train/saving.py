"""Puts a trained reader in its profile's folder, and finds the readers that have learnt from a source."""

import shutil
from contextlib import suppress
from pathlib import Path

from capta.derive import spare_of
from capta.ledger import Ledger
from capta.ledger.moves import checksums_of
from capta.profiles import SHIPPED
from capta.profiles.reader import CARD, INFO, WEIGHTS, Reader, ReaderInfo

FOLDER = Path(INFO).parent
_NEW, _OLD = ".reader-new", ".reader-old"
_TRAINED = ".trained"  # in a project: the folders of the profiles that were trained there, one on each line


def save(reader: Reader, card: str, profile: Path, project: Path) -> None:
    """Replaces the reader's whole folder at once, so that a kill never leaves the files of two readers together."""
    if profile not in _trained_in(project):
        with (project / _TRAINED).open("ab") as listed:
            listed.write(bytes(profile) + b"\n")
    folder, new = profile / FOLDER, profile / _NEW
    if folder.exists():
        shutil.copytree(folder, new)  # a user may keep a licence there
    new.mkdir(exist_ok=True)
    files = {INFO: f"{reader.info.model_dump_json(indent=1)}\n".encode(), WEIGHTS: reader.weights, CARD: card.encode()}
    for name, content in files.items():
        (new / Path(name).name).write_bytes(content)
    if folder.exists():
        (profile / _OLD).mkdir()
        folder.rename(profile / _OLD / FOLDER)
    new.rename(folder)
    tidy(profile)


def tidy(profile: Path) -> None:
    """Deletes what `save` leaves beside a reader. After a kill between its two moves, the old reader comes back."""
    if (profile / _OLD / FOLDER).exists() and not (profile / FOLDER).exists():
        (profile / _OLD / FOLDER).rename(profile / FOLDER)
    for left in filter(Path.exists, (profile / _NEW, profile / _OLD)):
        shutil.rmtree(left)


def readers_that_saw(ledger: Ledger, source: str) -> list[Path]:
    """Looks in the project's profiles, its spare copies of them, and the profiles that were trained in it."""
    project, checksums = ledger.database.path.parent, checksums_of(ledger.database, source)
    used = {
        name: Path(location) for name, (location, _) in ledger.sources.profiles().items() if location not in SHIPPED
    }
    profiles = [*used.values(), *_trained_in(project), *(spare_of(name, project) for name in used)]
    return [profile / FOLDER for profile in dict.fromkeys(profiles) if checksums.intersection(_seen(profile))]


def _seen(profile: Path) -> list[str]:
    with suppress(OSError, ValueError):  # it has no reader
        return ReaderInfo.model_validate_json((profile / INFO).read_bytes()).seen
    return []


def _trained_in(project: Path) -> list[Path]:
    listed = project / _TRAINED
    return list(map(Path, listed.read_text("utf-8", "surrogateescape").splitlines())) if listed.exists() else []
