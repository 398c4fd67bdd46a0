"""Drops the keys that only version 0.1.0 read, so that a profile from that version still loads."""

from typing import Any

# Each is a path into the profile, where "*" stands for any name.
_RETIRED = [
    "attribution.check",
    "attribution.debate",
    "attribution.question",
    "attribution.turning",
    "kinds.*.called",
    "patterns.*.contraries",
    "patterns.*.includes_parts",
    "patterns.*.slots.*.checks",
    "patterns.*.slots.*.nouns",
    "screen",
    "types.*.patterns",
    "vocabularies.*.general",
    "vocabularies.*.parts",
    "wording.cautions",
    "wording.contraries",
    "wording.former",
    "wording.modalities.*.clause",
    "wording.modalities.*.onward",
    "wording.modalities.*.sentence",
    "wording.resumes",
    "wording.signals",
]


def without_retired_keys(content: dict[str, Any]) -> dict[str, Any]:
    """Returns a copy of what a profile's files hold, without the retired keys."""
    for path in _RETIRED:
        content = _without(content, *path.split("."))
    return content


def _without(content: Any, first: str, *rest: str) -> Any:
    if not isinstance(content, dict):
        return content
    if not rest:
        return {name: value for name, value in content.items() if name != first}
    return {name: _without(value, *rest) if first in ("*", name) else value for name, value in content.items()}
