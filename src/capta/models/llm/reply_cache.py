"""Caches the LLM replies that belong to no single source."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Folder:
    """Keeps each reply as a JSON file in a folder."""

    path: Path

    def get(self, request: str) -> Any:
        try:
            return json.loads((self.path / request).read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def __setitem__(self, request: str, reply: Any) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / request).write_text(json.dumps(reply), encoding="ascii")
