"""Fetches and converts a model once; from then on it loads with no network."""

import logging
import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from capta.claims import digest
from capta.errors import CaptaError

log = logging.getLogger(__name__)
_FILES = ["config.json", "model.safetensors", "tokenizer.json"]
# A publisher may change a model, and the calibrations hold only for the versions that were measured.
REVISIONS = {
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


def prepared(model: str) -> Path:
    """Returns the folder of a converted model. `model` is a Hub name, or a folder of published or converted weights."""
    given = Path(model).expanduser()
    if (given / "model.bin").exists():
        return given
    weights = given / "model.safetensors"
    version = digest(str(weights.resolve()), weights.stat().st_mtime_ns) if weights.exists() else digest(model)
    return converted(version[:8], given.name, partial(_convert, model, given if weights.exists() else None))


def converted(version: str, name: str, convert: Callable[[Path], None]) -> Path:
    """Returns a folder in the store of models. If it is not there yet, `convert` is called to fill it."""
    return _made(_home() / version / name, convert)


def keep_newest(name: str, count: int) -> None:
    """Deletes all but the newest conversions of this name. One that is needed again is converted again."""
    for folder in sorted(_home().glob(f"*/{name}"), key=lambda folder: -folder.stat().st_mtime)[count:]:
        shutil.rmtree(folder.parent, ignore_errors=True)


def published(model: str, revision: str) -> Path:
    """Returns the folder of a model's files as they were published. They are kept, as each new reader needs them."""
    return _made(_home() / revision[:8] / Path(model).name, partial(_download, model, revision))


def _home() -> Path:
    return Path(os.environ.get("CAPTA_MODELS") or user_cache_path("capta", appauthor=False) / "models")


def _made(target: Path, fill: Callable[[Path], None]) -> Path:
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.parent / "lock"):
            if not target.exists():
                # Kept when a run is interrupted, so that the next one fetches only what is missing.
                work = target.with_name(f"{target.name}.partial")
                work.mkdir(exist_ok=True)
                fill(work)
                work.rename(target)
    return target


def _convert(model: str, folder: Path | None, target: Path) -> None:
    from capta.models.convert import convert

    if not folder:
        _download(model, REVISIONS.get(model), target / "published")
    convert(folder or target / "published", target)
    shutil.rmtree(target / "published", ignore_errors=True)


def _download(model: str, revision: str | None, folder: Path) -> None:
    from huggingface_hub import snapshot_download

    log.info("Downloading %s (once).", model)
    try:
        snapshot_download(model, revision=revision, local_dir=folder, allow_patterns=_FILES)
        if not (folder / "model.safetensors").exists():
            raise FileNotFoundError("no model.safetensors was received")
    except Exception as error:  # the Hub's client raises its own errors, its HTTP library's and the system's
        cause = str(error).strip().splitlines()[0].split(". ")[0][:160] if str(error).strip() else type(error).__name__
        raise CaptaError(
            f"Could not download the model {model} ({cause}). Check the name, the network and the free space, "
            "or name a folder that holds the model in capta.toml."
        ) from error
