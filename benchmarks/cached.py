"""An engine that remembers its models' outputs on disk, so that a fit can be repeated without them."""

import pickle
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Any

from capta.claims import digest
from capta.models import Answer, LocalEngine, Tags
from capta.settings import Settings


class CachedEngine(LocalEngine):
    def __init__(self, path: Path, settings: Settings) -> None:
        super().__init__(settings.models, settings.threads)
        path.parent.mkdir(parents=True, exist_ok=True)
        self._cache = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
        self._cache.executescript(
            "PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS outputs (call PRIMARY KEY, out)"
        )
        self._lock = Lock()

    def find_names(self, text: str) -> Tags:
        return self._remembered(super().find_names, self.models.names, text)

    def answer(self, question: str, text: str) -> Answer:
        return self._remembered(super().answer, self.models.answer, question, text)

    def choose(self, prompt: str, options: Sequence[str]) -> list[float]:
        return self._remembered(super().choose, self.models.choose, prompt, options)

    def generate(self, prompt: str) -> str:
        return self._remembered(super().generate, self.models.choose, prompt)

    def _remembered(self, ask: Any, model: str, *arguments: Any) -> Any:
        call = digest(model, arguments)
        with self._lock:
            row = self._cache.execute("SELECT out FROM outputs WHERE call = ?", [call]).fetchone()
        if row:
            return pickle.loads(row[0])
        output = ask(*arguments)
        with self._lock:
            self._cache.execute("INSERT OR IGNORE INTO outputs VALUES (?, ?)", [call, pickle.dumps(output)])
        return output
