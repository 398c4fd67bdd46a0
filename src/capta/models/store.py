"""Fetches and converts a model once; from then on it loads with no network."""

import logging
import os
import shutil
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from capta.claims import digest
from capta.errors import CaptaError

log = logging.getLogger(__name__)
_FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json", "vocab.*", "merges.txt"]


def prepared(model: str) -> Path:
    """Returns the folder of a converted model. `model` is a Hub name, or a folder of published or converted weights."""
    given = Path(model).expanduser()
    if (given / "model.bin").exists():
        return given
    weights = given / "model.safetensors"
    version = digest(str(weights.resolve()), weights.stat().st_mtime_ns) if weights.exists() else digest(model)
    home = Path(os.environ.get("CAPTA_MODELS") or user_cache_path("capta", appauthor=False) / "models")
    target = home / version[:8] / given.name  # calibrations know a model by the last part of its name
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            if not target.exists():
                _prepare(model, given if weights.exists() else None, target)
    return target


def _prepare(model: str, folder: Path | None, target: Path) -> None:
    from capta.models.convert import convert

    # Kept when a run is interrupted, so that the next one fetches only what is missing.
    work = target.with_name(f"{target.name}.partial")
    source = folder or _download(model, work / "published")
    log.info("Converting %s (once).", model)
    (work / "converted").mkdir(parents=True, exist_ok=True)
    try:
        convert(source, work / "converted")
    except (FileNotFoundError, KeyError) as error:
        raise CaptaError(f"{model} is not a complete model with safetensors weights: {error}") from error
    (work / "converted").rename(target)
    shutil.rmtree(work)


def _download(model: str, folder: Path) -> Path:
    from huggingface_hub import snapshot_download

    log.info("Downloading %s (once).", model)
    try:
        snapshot_download(model, local_dir=folder, allow_patterns=_FILES)
        if not (folder / "model.safetensors").exists():
            raise FileNotFoundError("no model.safetensors was received")
    except Exception as error:  # the Hub's client raises its own errors, its HTTP library's and the system's
        cause = str(error).strip().splitlines()[0].split(". ")[0][:160] if str(error).strip() else type(error).__name__
        raise CaptaError(
            f"Could not download the model {model} ({cause}). Check the name, the network and the free space, "
            "or name a folder that holds the model in capta.toml."
        ) from error
    return folder
