"""Immutable Oxigraph stores. A store is never read while it is written: Oxigraph does not allow that."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock
from pyoxigraph import Quad, Store


class Snapshots:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = FileLock(folder.with_suffix(".lock"))  # hold it to build, use or clear a snapshot

    def get(self, audience: str, edition: str, quads: Iterable[Quad]) -> Path:
        """`quads` is consumed only if the snapshot has to be built."""
        path = self.folder / audience / edition
        if not path.exists():
            if path.parent.exists():
                shutil.rmtree(path.parent)
            partial = path.with_name("partial")
            partial.mkdir(parents=True)
            store = Store(partial)
            store.bulk_extend(quads)
            store.flush()
            del store  # closes it
            partial.rename(path)
        return path

    def clear(self) -> None:
        if self.folder.exists():
            shutil.rmtree(self.folder)
