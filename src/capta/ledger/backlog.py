"""Keeps the to-do list of derived data that is out of date. Work is done in stages, the earliest stage first."""

from collections.abc import Iterable
from enum import IntEnum

from capta.ledger.database import Database


class Stage(IntEnum):
    """Names the stages of updating derived data, in order. The numbers are stored: changing one needs a migration."""

    PRINTS = 0  # fingerprint a source's text, and the words that people have marked in it
    SECRET = 1  # find the sources that contain marked words
    WITHHELD = 2  # find all that is withheld of a source; if it is a copy, that is a secret too
    GRAPH = 3  # read a reference graph's entities and facts
    SOURCE = 4  # find the statements that people have decided in a source
    STATEMENT = 5  # make sure that each statement that a person accepted has a claim
    MENTION = 6  # describe a mention
    DEPARTURE = 7  # take out a mention that no claim names any more
    KEY = 8  # compare the descriptions that share a key
    DESCRIPTION = 9  # find a description's cluster
    ENTITY = 10  # judge the claims on an entity


class Backlog:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, stage: Stage, keys: Iterable[str | None]) -> None:
        self.database.write("INSERT OR IGNORE INTO backlog VALUES (?, ?)", *((stage, key) for key in keys if key))

    def add_source(self, source: str) -> None:
        for stage in (Stage.PRINTS, Stage.WITHHELD, Stage.SOURCE):
            self.add(stage, [source])
        self.add_claims_of(source)

    def add_claims_of(self, source: str) -> None:
        self.add(Stage.MENTION, self.database.column("SELECT id FROM mentions WHERE source = ?", source))
        self.add_claims("reading IN (SELECT id FROM readings WHERE source = ?)", source)

    def add_claims(self, condition: str, *values: object) -> None:
        rows = self.database.rows(f"SELECT DISTINCT subject, value, holder FROM claims WHERE {condition}", *values)
        self.add(Stage.MENTION, {mention for row in rows for mention in row})

    def next(self, limit: int) -> tuple[Stage, list[str]] | None:
        """Returns the earliest stage with work to do and up to `limit` ids to work on, or None if there is no work."""
        stage = self.database.value("SELECT stage FROM backlog ORDER BY stage")
        if stage is None:
            return None
        return Stage(stage), self.database.column("SELECT key FROM backlog WHERE stage = ? LIMIT ?", stage, limit)

    def take(self, stage: Stage, keys: Iterable[str]) -> bool:
        """Removes these ids from one stage's list of data to update, and tells whether any of them was on the list."""
        with self.database.transaction(write=True) as db:
            rows = ((stage, key) for key in keys)
            return db.executemany("DELETE FROM backlog WHERE stage = ? AND key = ?", rows).rowcount > 0

    def take_all(self, stage: Stage) -> list[str]:
        return self.database.column("DELETE FROM backlog WHERE stage = ? RETURNING key", stage)

    def size(self, stage: Stage) -> int:
        return int(self.database.value("SELECT count(*) FROM backlog WHERE stage = ?", stage))
