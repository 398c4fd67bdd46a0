"""Stores which parts of sources are withheld, and hashes of their text by which capta recognises copies elsewhere."""

import json
from typing import Literal, NamedTuple

from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database

# A person restricted it; a person flagged it as sensitive; or the profile keeps its topic for a curator.
Ground = Literal["restricted", "sensitive", "topic"]


class Secret(NamedTuple):
    """Holds hashes of a text that was restricted or flagged as sensitive, wholly or in part, to recognise copies by."""

    source: str | None  # None once it has been removed
    is_inherited: bool  # the source is only a copy of one that a person marked
    ground: Ground
    decision: int | None  # that marked the whole source
    segments: tuple[tuple[int, int], ...]  # or else each marked segment's number, with its decision
    prints: bytes


class Withheld(NamedTuple):
    """Identifies withheld text: a stretch of one passage or, if `reading` is None, the whole source."""

    ground: Ground
    decision: int = 0
    reason: str | None = None  # None if a person marked it in this very source
    reading: str | None = None
    passage: int | None = None
    start: int = 0
    end: int = 0


_COLUMNS = "source, is_inherited, ground, decision, segments, prints"
_WITHHELD = 'SELECT ground, decision, reason, reading, passage, start, "end" FROM withheld'


class Secrets:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def prints(self, source: str) -> dict[str, bytes | None]:
        """Returns {reading id: hashes of its text, for finding copies}, with None for a reading not yet hashed."""
        query = "SELECT id, body FROM readings LEFT JOIN prints ON reading = id WHERE source = ? ORDER BY id"
        return dict(self.database.rows(query, source))

    def put_prints(self, reading: str, prints: bytes, samples: list[int]) -> None:
        self.database.write("INSERT OR REPLACE INTO prints VALUES (?, ?)", [reading, prints])
        self.database.write("INSERT OR IGNORE INTO samples VALUES (?, ?)", *([sample, reading] for sample in samples))

    def sampled(self, hashes: list[int]) -> dict[str, str]:
        """Returns {source id: path or URL} for the sources that may be copies of a text, given that text's `hashes`.

        The ledger keeps a few sample hashes for each reading. A source matches if a quarter of them are in `hashes`."""
        hits = "SELECT reading, count(*) AS hits FROM samples WHERE hash IN (SELECT value FROM json_each(?)) GROUP BY 1"
        return dict(
            self.database.rows(
                f"SELECT source, location FROM ({hits}) AS found CROSS JOIN readings ON found.reading = readings.id"
                " CROSS JOIN sources ON source = sources.id"
                " WHERE 4 * hits >= (SELECT count(*) FROM samples WHERE reading = found.reading) ORDER BY location",
                json.dumps(hashes),
            )
        )

    def all(self) -> dict[int, Secret]:
        return self._secrets("1")

    def by_id(self, ids: list[int]) -> dict[int, Secret]:
        return self._secrets("id IN (SELECT value FROM json_each(?))", json.dumps(ids))

    def version(self) -> tuple[int, int, int]:
        """Returns numbers that change whenever a stored `Secret` does, for use as a cache key."""
        [(count, live, tokens)] = self.database.rows("SELECT count(*), count(source), sum(token) FROM secrets")
        return count, live, tokens

    def replace(self, source: str, is_inherited: bool, secrets: set[Secret]) -> None:
        """Replaces the hashes of a source's restricted or sensitive text, and schedules an update of what is withheld.

        A source has two sets: one for text that people marked in it, and one (`is_inherited`) if it is a copy."""
        old = self._secrets("source = ? AND is_inherited = ?", source, is_inherited)
        if gone := [[number] for number, secret in old.items() if secret not in secrets]:
            self.database.write("DELETE FROM secrets WHERE id = ?", *gone)
            self.backlog.add(Stage.WITHHELD, [source, *self.repeating()])
        with self.database.transaction(write=True) as db:
            for secret in sorted(secrets - set(old.values()), key=repr):
                row = [*secret[:4], json.dumps(secret.segments), secret.prints]
                number = db.execute(f"INSERT INTO secrets ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", row).lastrowid
                self.backlog.add(Stage.SECRET, [str(number)])

    def withheld(self, source: str) -> list[Withheld]:
        return list(map(Withheld._make, self.database.rows(f"{_WITHHELD} WHERE source = ?", source)))

    def withheld_at(self, source: str, reading: str | None = None, passage: int | None = None) -> list[Withheld]:
        """Returns the withheld parts of one passage. Given only `source`, it looks for a wholly withheld source."""
        query = f"{_WITHHELD} WHERE source = ? AND reading IS ? AND passage IS ?"
        return list(map(Withheld._make, self.database.rows(query, source, reading, passage)))

    def has_withheld(self, source: str) -> bool:
        return bool(self.database.value("SELECT 1 FROM withheld WHERE source = ?", source))

    def closed(self) -> list[str]:
        """Returns the sources that are withheld as a whole."""
        return self.database.column("SELECT DISTINCT source FROM withheld WHERE reading ISNULL")

    def repeating(self) -> list[str]:
        """Returns the sources that are withheld, wholly or in part, for repeating another source's withheld words."""
        return self.database.column("SELECT DISTINCT source FROM withheld WHERE reason NOTNULL AND ground != 'topic'")

    def withhold(self, source: str, pieces: set[Withheld]) -> None:
        """Replaces the list of a source's withheld text, and schedules new standings for the claims affected."""
        if changed := pieces ^ set(self.withheld(source)):
            self.database.write("DELETE FROM withheld WHERE source = ?", [source])
            self.database.write("INSERT INTO withheld VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *([source, *p] for p in pieces))
            places = {(piece.reading, piece.passage) for piece in changed}
            if (None, None) in places:
                self.backlog.add_claims_of(source)
            for place in places:
                self.backlog.add_claims("reading = ? AND passage = ?", *place)

    def _secrets(self, condition: str, *values: object) -> dict[int, Secret]:
        rows = self.database.rows(f"SELECT id, {_COLUMNS} FROM secrets WHERE {condition} ORDER BY id", *values)
        return {
            number: Secret(source, bool(is_inherited), ground, decision, tuple(map(tuple, json.loads(marked))), prints)
            for number, source, is_inherited, ground, decision, marked, prints in rows
        }
