import json
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from capta.claims import digest
from capta.errors import UsageError
from capta.profiles.profile import Profile
from capta.settings import explain

_HERE = Path(__file__).parent
SHIPPED = sorted(path.parent.name for path in _HERE.glob("*/profile.yaml"))
_READING = [
    "patterns.yaml",
    "vocabularies.yaml",
    "periods.yaml",
    "wording.yaml",
    "shapes.ttl",
    "screen.json",
    "types.yaml",
]
_PROMPTS = "prompts.yaml"  # no part of the fingerprint, as the embedded engine does not read it
CONNECTIONS = "connections"
RULES = 1  # raise it with any change of code that changes entities or standings: projects then derive theirs anew
_JUDGING = ["routing.yaml", "identity.yaml", "calibration.json", "ontology.ttl"]


def load_profile(location: str | Path) -> Profile:
    """A shipped profile by its name, or anyone's by its folder."""
    folder = _HERE / location if location in SHIPPED else Path(location).resolve()
    if not (folder / "profile.yaml").is_file():
        raise UsageError(f"No profile at {location}: give {' or '.join(SHIPPED)}, or a folder with a profile.yaml.")
    files = {name: _read(folder / name) for name in ("profile.yaml", *_READING, *_JUDGING) if (folder / name).exists()}
    parts = {Path(name).stem: content for name, content in files.items() if content is not None}
    parts["questions"] = {path.stem: _read(path) for path in sorted(folder.glob("questions/*.rq"))}
    parts["connections"] = {} if location in SHIPPED else connections_in(folder / CONNECTIONS)
    try:
        parts["prompts"] = _prompts(folder / _PROMPTS)
        return Profile(
            **parts.pop("profile", {}),
            **parts,
            location=str(location if location in SHIPPED else folder),
            fingerprint=digest(*(files[name] for name in ("profile.yaml", *_READING) if name in files))[:8],
            edition=digest(files, RULES),
        )
    except (ValueError, TypeError) as error:
        raise UsageError(f"The profile {folder} has a mistake: {explain(error)}") from error


def _prompts(path: Path) -> dict[str, Any]:
    """Where a profile has no words of its own, the common ones apply."""
    common, own = _read(_HERE / "common" / _PROMPTS), dict((path.exists() and _read(path)) or {})
    return {**common, **own, "steps": {**common["steps"], **own.get("steps", {})}}


def connections_in(folder: Path) -> dict[str, str]:
    """The queries that name kinds of connection, by file name. One replaces a shipped one of its name."""
    return {path.name: _read(path) for path in sorted(folder.glob("*.rq"))}


@cache
def shipped_connections() -> dict[str, str]:
    """They apply to any graph, whatever the project's profiles."""
    return {
        name: query
        for folder in sorted(_HERE.glob(f"*/{CONNECTIONS}"))
        for name, query in connections_in(folder).items()
    }


def _read(path: Path) -> Any:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix == ".yaml":
            return yaml.load(text, yaml.CSafeLoader)
        return json.loads(text) if path.suffix == ".json" else text
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{path}: {explain(error)}") from error
