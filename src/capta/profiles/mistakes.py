"""Reports mistakes in a profile, each with its file and line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from capta.errors import UsageError


class Mistake(NamedTuple):
    file: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {' '.join(self.message.split())}"


class ProfileError(UsageError):
    def __init__(self, *mistakes: Mistake) -> None:
        self.mistakes = list(dict.fromkeys(mistakes))
        super().__init__("\n".join(map(str, self.mistakes)))


def at_key(file: Path, keys: Sequence[str | int], message: str) -> Mistake:
    """Returns a `Mistake` at the line of nested YAML `keys`. If a key is missing, it uses the deepest one found."""
    node, line = _tree(file), 1
    for name in keys:
        for key, value in _children(node):
            if (key if isinstance(key, int) else key.value) == name:
                node, line = value, (value if isinstance(key, int) else key).start_mark.line + 1
                break
    return Mistake(file, line, message)


def repeated_keys(file: Path) -> Iterator[Mistake]:
    """Yields a mistake for each key that a YAML mapping repeats, since YAML would silently keep only the last."""
    nodes = [_tree(file)]
    for node in nodes:
        seen = set()
        for key, value in _children(node):
            if isinstance(value, yaml.CollectionNode) and value not in nodes:
                nodes.append(value)
            if not isinstance(key, int) and str(key.value) in seen:
                yield Mistake(file, key.start_mark.line + 1, f"“{key.value}” is given twice")
            seen.add(key if isinstance(key, int) else str(key.value))


def _tree(file: Path) -> yaml.Node | None:
    with suppress(OSError):
        return yaml.compose(file.read_text(encoding="utf-8-sig"), yaml.CSafeLoader)
    return None


def _children(node: yaml.Node | None) -> list[tuple[yaml.Node | int, yaml.Node]]:
    if isinstance(node, yaml.SequenceNode):
        return list(enumerate(node.value))
    return list(node.value) if isinstance(node, yaml.MappingNode) else []
