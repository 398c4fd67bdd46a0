"""Keeps read-only copies of the graph on disk, because the Oxigraph database cannot be read while it is written."""

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from pyoxigraph import Store


class Snapshots:
    def __init__(self, folder: Path, longest: float) -> None:
        self.folder, self.longest = folder, longest  # the seconds that a query may go on using a snapshot
        self.lock = FileLock(folder.with_suffix(".lock"))  # hold it to build or clear a snapshot

    def get(self, audience: str, edition: str, fill: Callable[[Store], object]) -> Path:
        """Returns the folder of one copy of the graph. If that does not exist yet, `fill` is called to load it."""
        path = self.folder / audience / edition
        if not path.exists():
            for earlier in path.parent.glob("*"):
                if earlier.name == "partial" or earlier.stat().st_mtime < time.time() - 2 * self.longest:
                    shutil.rmtree(earlier)
            partial = path.with_name("partial")
            partial.mkdir(parents=True)
            store = Store(partial)
            fill(store)
            store.flush()
            del store  # closes it
            partial.rename(path)
        os.utime(path)
        return path

    def clear(self) -> None:
        if self.folder.exists():
            shutil.rmtree(self.folder)
