"""Sources, their readings and their passages. Every change marks the blocks whose standings it affects."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter

from capta.claims import Claim, Document, Filed
from capta.ledger.database import Database

CLAIM = TypeAdapter(Claim)
_UNSETTLE = "INSERT OR IGNORE INTO unsettled SELECT block FROM claims JOIN readings ON reading = readings.id WHERE "


class Reading(NamedTuple):
    id: str
    source: str
    profile: str
    content: str


@dataclass
class Source:
    """How far a source has been read."""

    document: str
    passages: Counter[str] = field(default_factory=Counter)  # waiting, read, skipped, failed
    remarks: list[tuple[int | None, str, str]] = field(default_factory=list)  # page, state, reason


class Sources:
    def __init__(self, database: Database) -> None:
        self.database = database

    def id_at(self, location: str) -> str | None:
        with self.database.transaction() as db:
            return next((row[0] for row in db.execute("SELECT id FROM sources WHERE location = ?", [location])), None)

    def exists(self, source: str) -> bool:
        with self.database.transaction() as db:
            return bool(db.execute("SELECT 1 FROM sources WHERE id = ?", [source]).fetchone())

    def locations(self) -> dict[str, str]:
        with self.database.transaction() as db:
            return dict(db.execute("SELECT location, id FROM sources ORDER BY location"))

    def holding(self, content: str) -> dict[str, str]:
        """The sources, by location, whose current text came from these bytes."""
        with self.database.transaction() as db:
            query = "SELECT location, source FROM readings JOIN sources ON source = sources.id"
            return dict(db.execute(f"{query} WHERE content = ? AND current ORDER BY location", [content]))

    def text(self, source: str) -> str | None:
        with self.database.transaction() as db:
            rows = db.execute("SELECT text FROM readings WHERE source = ? AND current ORDER BY rowid DESC", [source])
            return next((row[0] for row in rows), None)

    def move(self, source: str, location: str) -> None:
        with self.database.transaction(write=True) as db:
            db.execute("UPDATE sources SET location = ? WHERE id = ?", [location, source])
            db.execute(_UNSETTLE + "source = ?", [source])

    def to_read(self, reading: Reading) -> set[int] | None:
        """The passages still to be read; None unless this is its source's current reading."""
        with self.database.transaction() as db:
            if not db.execute("SELECT 1 FROM readings WHERE id = ? AND current", [reading.id]).fetchone():
                return None
            query = "SELECT number FROM passages WHERE reading = ? AND state IN ('waiting', 'failed')"
            return {number for (number,) in db.execute(query, [reading.id])}

    def begin(self, reading: Reading, location: str, document: Document) -> set[int]:
        """Makes a reading current, retiring the one before it, and gives the passages still to be read."""
        with self.database.transaction(write=True) as db:
            db.execute("INSERT OR IGNORE INTO sources VALUES (?, ?)", [reading.source, location])
            db.execute("DELETE FROM tombstones WHERE id = ?", [reading.source])
            self.retire(reading.source, reading.profile)
            db.execute(
                "INSERT INTO readings VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (id) DO UPDATE SET current = 1",
                [*reading, document.text],
            )
            rows = (
                (reading.id, p.number, p.span.start, document.page(p.span.start),
                 "skipped" if p.skipped else "waiting", p.skipped, p.text)
                for p in document.passages
            )  # fmt: skip
            db.executemany("INSERT OR IGNORE INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            return self.to_read(reading) or set()

    def retire(self, source: str, profile: str) -> None:
        with self.database.transaction(write=True) as db:
            db.execute("UPDATE readings SET current = 0 WHERE source = ? AND profile = ?", [source, profile])
            db.execute(_UNSETTLE + "source = ?", [source])

    def finish(
        self, reading: Reading, passage: int, state: str, reason: str | None, claims: Iterable[Filed] = ()
    ) -> None:
        """Stores a passage's result, unless another command has meanwhile read it or removed its source."""
        with self.database.transaction(write=True) as db:
            updated = db.execute(
                "UPDATE passages SET state = ?, reason = ? WHERE reading = ? AND number = ? AND state != 'read'",
                [state, reason, reading.id, passage],
            )
            for claim, *ids in claims if updated.rowcount else []:
                row = [claim.id, reading.id, passage, claim.span.start, claim.property, *ids]
                db.execute(
                    f"INSERT OR IGNORE INTO claims VALUES ({'?, ' * 9}?)", [*row, CLAIM.dump_json(claim).decode()]
                )
                db.execute("INSERT OR IGNORE INTO unsettled VALUES (?)", [ids[0]])
                db.execute("DELETE FROM tombstones WHERE id = ?", [claim.id])

    def erase(self, source: str) -> int:
        """Erases a source's text and claims, and gives the number of claims."""
        with self.database.transaction(write=True) as db:
            db.execute(_UNSETTLE + "source = ?", [source])
            claims = "SELECT claims.id FROM claims JOIN readings ON reading = readings.id WHERE source = ?"
            erased = db.execute(f"INSERT OR REPLACE INTO tombstones (id) {claims}", [source]).rowcount
            db.execute("INSERT OR REPLACE INTO tombstones (id) VALUES (?)", [source])
            db.execute("DELETE FROM sources WHERE id = ?", [source])
            return erased

    def progress(self) -> list[Source]:
        sources: dict[str, Source] = {}
        with self.database.transaction() as db:
            for location, page, state, reason in db.execute(
                "SELECT location, page, state, reason FROM sources JOIN readings ON source = sources.id AND current"
                " JOIN passages ON reading = readings.id ORDER BY location, number"
            ):
                source = sources.setdefault(location, Source(location))
                source.passages[state] += 1
                if reason:
                    source.remarks.append((page, state, reason))
        return list(sources.values())

    def profiles(self) -> dict[str, tuple[str, str]]:
        """The location and edition of each profile in use, by name."""
        with self.database.transaction() as db:
            rows = db.execute("SELECT * FROM profiles WHERE EXISTS (SELECT 1 FROM readings WHERE profile = name)")
            return {name: (location, edition) for name, location, edition in rows}

    def use_profile(self, name: str, location: str, edition: str) -> None:
        with self.database.transaction(write=True) as db:
            if self.profiles().get(name) != (location, edition):
                db.execute(
                    "INSERT INTO profiles VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET location = ?2, edition = ?3",
                    [name, location, edition],
                )
                db.execute(_UNSETTLE + "profile = ?", [name])
