"""How near a connection is to what someone cares about."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from capta.claims import digest
from capta.explore.part import Numbers
from capta.models import Embedder

_EXPERTISE, _SEARCHES = 0.4, 0.2  # their weights, where stated interests have 1


class UserContext(NamedTuple):
    interests: tuple[str, ...] = ()
    expertise: str = ""
    searches: tuple[str, ...] = ()  # the names of what was explored before

    @property
    def is_stated(self) -> bool:
        """Past searches refine a context and do not make one, or the same call would never give the same answer."""
        return bool(self.interests or self.expertise)


class Vectors:
    """Unit vectors, kept on disk by a digest of their text."""

    def __init__(self, embedder: Embedder, path: Path) -> None:
        self.embedder, self.path = embedder, path

    def __call__(self, texts: Sequence[str]) -> Numbers:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        names = {text: digest(self.embedder.name, text) for text in texts}
        with closing(sqlite3.connect(self.path, timeout=60)) as db:
            db.execute("CREATE TABLE IF NOT EXISTS vectors (name TEXT PRIMARY KEY, vector BLOB)")
            query = "SELECT vector FROM vectors WHERE name = ?"
            found = {text: row[0] for text, name in names.items() for row in db.execute(query, [name])}
            if missing := [text for text in names if text not in found]:
                made = dict(zip(missing, (one.tobytes() for one in self.embedder.embed(missing)), strict=True))
                with db:
                    db.executemany(
                        "INSERT OR REPLACE INTO vectors VALUES (?, ?)", ((names[t], v) for t, v in made.items())
                    )
                found |= made
        return np.array([np.frombuffer(found[text], np.float32) for text in texts], float)


def cosines(texts: Sequence[str], context: UserContext, vectors: Vectors) -> tuple[Numbers, list[tuple[float, str]]]:
    """Of each text with the whole context; and with the nearest of the stated interests, which is given too."""
    groups = (
        (1, context.interests),
        (_EXPERTISE, [context.expertise] * bool(context.expertise)),
        (_SEARCHES, context.searches),
    )
    whole = np.sum([weight * vectors(own).mean(axis=0) for weight, own in groups if own], axis=0)
    embedded = vectors(texts)
    each = embedded @ vectors(context.interests).T if context.interests else np.zeros((len(texts), 1))
    nearest = [(float(row.max()), (context.interests or ("",))[int(row.argmax())]) for row in each]
    return embedded @ whole / np.linalg.norm(whole), nearest
