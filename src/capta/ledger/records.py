"""Claims with their standings."""

import json
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from capta.claims import Filed, Record, Standing
from capta.ledger.database import Database
from capta.ledger.sources import CLAIM

_STANDING = TypeAdapter(Standing)


class Stored(NamedTuple):
    filed: Filed
    profile: str
    passage: str
    retired: bool


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database

    def unsettled(self, limit: int) -> list[str]:
        with self.database.transaction() as db:
            return [block for (block,) in db.execute("SELECT block FROM unsettled LIMIT ?", [limit])]

    def block(self, block: str) -> list[Stored]:
        with self.database.transaction() as db:
            rows = db.execute(
                "SELECT body, subject, value, holder, profile, passages.text, current FROM claims"
                " JOIN readings ON claims.reading = readings.id"
                " JOIN passages ON passages.reading = claims.reading AND number = passage WHERE block = ?",
                [block],
            )
            return [
                Stored(Filed(CLAIM.validate_json(body), block, *ids), profile, passage, not current)
                for body, *ids, profile, passage, current in rows
            ]

    def settle(self, block: str, merges: dict[str, str], standings: dict[str, Standing]) -> None:
        with self.database.transaction(write=True) as db:
            db.execute("DELETE FROM merges WHERE block = ?", [block])
            db.executemany("INSERT OR REPLACE INTO merges VALUES (?, ?, ?)", ((m, block, e) for m, e in merges.items()))
            db.executemany(
                "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?)",
                ((claim, s.status, s.route, _STANDING.dump_json(s).decode()) for claim, s in standings.items()),
            )
            db.execute("DELETE FROM unsettled WHERE block = ?", [block])
            db.execute("UPDATE revision SET token = hex(randomblob(8))")

    def revision(self) -> str:
        with self.database.transaction() as db:
            return str(db.execute("SELECT token FROM revision").fetchone()[0])

    def counts(self) -> dict[tuple[str, str], int]:
        """Claims by status and route."""
        with self.database.transaction() as db:
            rows = db.execute("SELECT status, route, count(*) FROM standings GROUP BY status, route")
            return {(status, route): count for status, route, count in rows}

    def all(self, *statuses: str) -> list[Record]:
        with self.database.transaction() as db:
            rows = db.execute(
                "SELECT claims.body, standings.body, location, profile, subject,"
                " coalesce(s.entity, subject), coalesce(v.entity, value), coalesce(h.entity, holder), sources.metadata"
                " FROM claims JOIN standings ON claim = claims.id"
                " JOIN readings ON reading = readings.id JOIN sources ON source = sources.id"
                " LEFT JOIN merges s ON s.mention = subject LEFT JOIN merges v ON v.mention = value"
                " LEFT JOIN merges h ON h.mention = holder"
                f" WHERE status IN ({', '.join('?' * len(statuses))})"
                " ORDER BY location, current DESC, start, property, claims.id",
                statuses,
            )
            metadata = cache(json.loads)
            return [
                Record._make([CLAIM.validate_json(claim), _STANDING.validate_json(standing), *rest, metadata(about)])
                for claim, standing, *rest, about in rows
            ]
