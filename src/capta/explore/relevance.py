"""Scores how near a connection is to a user's interests."""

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
        """Tells whether the user gave interests or expertise. Past searches, saved automatically, do not count."""
        return bool(self.interests or self.expertise)


class Vectors:
    """Embeds texts as unit vectors, and caches the vectors on disk by a digest of the text."""

    def __init__(self, embedder: Embedder, path: Path) -> None:
        self.embedder, self.path = embedder, path

    def __call__(self, texts: Sequence[str]) -> Numbers:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        names = {text: digest(self.embedder.name, text) for text in texts}
        with closing(sqlite3.connect(self.path, timeout=60)) as db:
            db.execute("CREATE TABLE IF NOT EXISTS vectors (name TEXT PRIMARY KEY, vector BLOB)")
            query = "SELECT vector FROM vectors WHERE name = ?"
            vectors = {text: row[0] for text, name in names.items() for row in db.execute(query, [name])}
            if missing := [text for text in names if text not in vectors]:
                made = dict(zip(missing, (vector.tobytes() for vector in self.embedder.embed(missing)), strict=True))
                rows = ((names[text], vector) for text, vector in made.items())
                with db:
                    db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
                vectors |= made
        return np.array([np.frombuffer(vectors[text], np.float32) for text in texts], float)


def cosines(texts: Sequence[str], context: UserContext, vectors: Vectors) -> tuple[Numbers, list[tuple[float, str]]]:
    """Returns each text's cosine similarity to the user's interests, expertise and searches taken together.

    It also returns a list with, for each text, the nearest single interest as (cosine, interest)."""
    groups = (
        (1, context.interests),
        (_EXPERTISE, [context.expertise] if context.expertise else []),
        (_SEARCHES, context.searches),
    )
    whole = np.sum([weight * vectors(group).mean(axis=0) for weight, group in groups if group], axis=0)
    embedded = vectors(texts)
    each = embedded @ vectors(context.interests).T if context.interests else np.zeros((len(texts), 1))
    nearest = [(float(row.max()), (context.interests or ("",))[int(row.argmax())]) for row in each]
    return embedded @ whole / np.linalg.norm(whole), nearest
