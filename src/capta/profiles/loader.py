import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from capta.claims import digest
from capta.errors import UsageError
from capta.profiles.mistakes import Mistake, ProfileError, at_key
from capta.profiles.profile import Profile
from capta.profiles.reader import CARD, INFO, WEIGHTS, Reader, ReaderInfo
from capta.profiles.references import faults
from capta.profiles.retired import without_retired_keys
from capta.settings import explain

_HERE = Path(__file__).parent
SHIPPED = sorted(path.parent.name for path in _HERE.glob("*/profile.yaml"))
# By strategy, the folder whose reader serves a profile that has none.
_LENDERS = {"facts": "heritage", "attributed": "authenticity", "relations": "common"}
_READING = [
    "patterns.yaml", "vocabularies.yaml", "periods.yaml", "wording.yaml", "shapes.ttl", "screen.json", "types.yaml",
]  # fmt: skip
_PROMPTS = "prompts.yaml"  # no part of the fingerprint, as the embedded engine does not read it
CONNECTIONS = "connections"
RULES = 4  # raise it with any change of code that changes entities or standings: projects then derive theirs anew
_JUDGING = ["routing.yaml", "identity.yaml", "calibration.json", "ontology.ttl", "annotations.yaml", "provenance.yaml"]
_GUARDING = ["events.yaml"]  # applied to finished claims, and so no part of the fingerprint
_TELLING = ["account.yaml"]  # no part of the fingerprint, so that a new phrase has nothing read again
_CLAIMING = ["profile.yaml", *_READING, *_GUARDING, *_JUDGING, *_TELLING]
FILES = [*_CLAIMING, _PROMPTS, INFO, WEIGHTS, CARD]


class _Loader(yaml.CSafeLoader):
    """Loads YAML, but keeps a date such as 1637-05-01 as text."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def load_profile(location: str | Path) -> Profile:
    """Loads a shipped profile by its name, or any other profile by the path of its folder."""
    folder = _HERE / location if location in SHIPPED else Path(location).resolve()
    if not (folder / "profile.yaml").is_file():
        raise UsageError(f"No profile at {location}: give {' or '.join(SHIPPED)}, or a folder with a profile.yaml.")
    files = {name: read_file(folder / name) for name in _CLAIMING if (folder / name).exists()}
    parts = {Path(name).stem: content for name, content in files.items() if content is not None}
    questions = sorted(folder.glob("questions/*.rq"), key=lambda path: path.stem)
    parts["questions"] = {path.stem: read_file(path) for path in questions}
    parts["connections"] = {} if location in SHIPPED else connections_in(folder / CONNECTIONS)
    parts["prompts"] = _prompts(folder / _PROMPTS)
    parts["location"], parts["folder"] = str(location if location in SHIPPED else folder), folder
    parts["fingerprint"] = digest(*(files[name] for name in ("profile.yaml", *_READING) if name in files))[:8]
    head = _checked_mapping(folder / "profile.yaml", parts.pop("profile", {}))
    lender = _HERE / _LENDERS.get(str(head.get("strategy")), "common")
    parts["reader"] = reader = _reader(folder if (folder / INFO).exists() else lender)
    try:
        edition = digest(files, RULES, reader.info.model_dump_json())
        profile = Profile(**without_retired_keys(head | parts), edition=edition)
    except ValidationError as error:
        raise ProfileError(
            *(mistake_at(folder, fault["loc"], _message_for(fault)) for fault in error.errors())
        ) from error
    if mistakes := [mistake_at(folder, keys, message) for keys, message in faults(profile)]:
        raise ProfileError(*mistakes)
    return profile


@cache
def general_reader() -> Reader:
    """Returns the reader of the slots that no reader was trained on."""
    return _reader(_HERE / "common")


def _reader(folder: Path) -> Reader:
    try:
        return Reader(info=ReaderInfo.model_validate(read_file(folder / INFO)), weights=(folder / WEIGHTS).read_bytes())
    except (ValidationError, OSError) as error:
        raise ProfileError(Mistake(folder / INFO, None, f"the reader cannot be loaded: {explain(error)}")) from error


def mistake_at(folder: Path, keys: Sequence[str | int], message: str) -> Mistake:
    """Returns a `Mistake` with the profile's file and line for nested YAML `keys`, such as ["routing", 0]."""
    file = next((name for name in FILES if keys and Path(name).stem == keys[0]), None)
    return at_key(folder / file, keys[1:], message) if file else at_key(folder / "profile.yaml", keys, message)


def _message_for(fault: Mapping[str, Any]) -> str:
    name = next((key for key in reversed(fault["loc"]) if isinstance(key, str) and "[" not in key), "it")
    if isinstance(fault["input"], bool) and fault["type"] == "string_type":
        return "put no, yes, on and off in quotation marks: YAML takes them for false and true"
    messages = {"missing": f"“{name}” is missing", "extra_forbidden": f"there is no key “{name}”"}
    return messages.get(fault["type"], f"{name}: {fault['msg'].removeprefix('Value error, ')}")


def _checked_mapping(path: Path, content: Any) -> dict[str, Any]:
    if not isinstance(content, dict) or not all(isinstance(key, str) for key in content):
        raise ProfileError(Mistake(path, 1, "it should have keys with values, as in “name: value”"))
    return content


def _prompts(path: Path) -> dict[str, Any]:
    """Returns the prompts in a profile's file, with capta's default for each prompt that the file leaves out."""
    common, custom = common_file(_PROMPTS), _checked_mapping(path, (path.exists() and read_file(path)) or {})
    return {**common, **custom, "steps": {**common["steps"], **_checked_mapping(path, custom.get("steps", {}))}}


def common_file(name: str) -> Any:
    """Reads one of the data files that all profiles share."""
    return read_file(_HERE / "common" / name)


def connections_in(folder: Path) -> dict[str, str]:
    """Reads the SPARQL queries in a folder, each of which finds one way that entities connect, keyed by file name."""
    return {path.name: read_file(path) for path in sorted(folder.glob("*.rq"))}


@cache
def shipped_connections() -> dict[str, str]:
    """Returns the shipped profiles' SPARQL queries for how entities are connected. They apply to any project."""
    return {
        name: query
        for folder in sorted(_HERE.glob(f"*/{CONNECTIONS}"))
        for name, query in connections_in(folder).items()
    }


def read_file(path: Path, loader: Any = _Loader) -> Any:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix in (".yaml", ".yml"):
            return yaml.load(text, loader)
        return json.loads(text) if path.suffix == ".json" else text
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        begun = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise ProfileError(Mistake(path, mark.line + 1 if mark else None, f"{error.problem}{begun}")) from error
    except UnicodeDecodeError as error:
        raise ProfileError(Mistake(path, error.object[: error.start].count(b"\n") + 1, "save it as UTF-8")) from error
    except (yaml.YAMLError, ValueError, OSError) as error:
        raise ProfileError(Mistake(path, getattr(error, "lineno", None), explain(error))) from error
