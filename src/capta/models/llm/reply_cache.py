"""Caches LLM replies in files, for prompts that are not part of an ingest, such as to reword an explanation."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Folder:
    path: Path

    def get(self, request: str) -> Any:
        try:
            return json.loads((self.path / request).read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def __setitem__(self, request: str, reply: Any) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / request).write_text(json.dumps(reply), encoding="ascii")
