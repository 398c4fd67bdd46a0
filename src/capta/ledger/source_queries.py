"""Looks up sources and passages for browsing. It fetches a few at a time, so that large projects stay fast."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from capta.claims import Excerpt, Metadata
from capta.ledger.database import Database
from capta.ledger.sources import STATE
from capta.ledger.texts import excerpt

_LATEST = "(SELECT id FROM readings WHERE source = sources.id AND current ORDER BY rowid DESC)"
_CLAIMS = "readings JOIN claims ON reading = readings.id JOIN standings ON claim = claims.id"


class ListedSource(NamedTuple):
    id: str
    location: str
    metadata: Metadata
    reading: str  # the latest, if there are several profiles


class ListedPassage(NamedTuple):
    excerpt: Excerpt
    state: str
    reason: str | None
    language: str | None


class SourceQueries:
    def __init__(self, database: Database) -> None:
        self.database = database

    def newest(self) -> Iterator[ListedSource]:
        with self.database.transaction() as db:
            query = f"SELECT id, location, metadata, {_LATEST} AS latest FROM sources WHERE latest NOTNULL"
            yield from map(_listed, db.execute(f"{query} ORDER BY rowid DESC"))

    def get(self, source: str) -> ListedSource | None:
        rows = self.database.rows(f"SELECT id, location, metadata, {_LATEST} FROM sources WHERE id = ?", source)
        return next((_listed(row) for row in rows if row[-1]), None)

    def content(self, reading: str) -> str:
        return str(self.database.value("SELECT content FROM readings WHERE id = ?", reading))

    def states(self, reading: str) -> Counter[tuple[str, str | None]]:
        """Counts a reading's passages by state (waiting, read, skipped or failed) and by the reason for that state."""
        query = f"SELECT {STATE}, count(*) FROM passages WHERE reading = ? GROUP BY 1, 2"
        return Counter({(state, reason): count for state, reason, count in self.database.rows(query, reading)})

    def claims(self, source: str) -> Counter[tuple[str, bool]]:
        query = f"SELECT status, withheld, count(*) FROM {_CLAIMS} WHERE source = ? GROUP BY 1, 2"
        return Counter({(status, bool(hidden)): count for status, hidden, count in self.database.rows(query, source)})

    def withheld(self, source: str) -> list[tuple[str, int, str | None]]:
        """Returns the reading, passage and quote of each withheld claim. A claim copied from a cell has no quote."""
        quote = "iif(claims.body ->> '$.signals.copied' ISNULL, claims.body ->> '$.quote', NULL)"
        query = f"SELECT DISTINCT reading, passage, {quote} FROM {_CLAIMS} WHERE source = ? AND withheld"
        return self.database.rows(query, source)

    def unread(self, reading: str, numbers: list[int]) -> list[int]:
        """Returns those of the given passage numbers that are still waiting to be read, or have failed."""
        query = f"SELECT number, {STATE} FROM passages WHERE reading = ? AND number IN (SELECT value FROM json_each(?))"
        rows = self.database.rows(query, reading, json.dumps(numbers))
        return [number for number, state, _ in rows if state in ("waiting", "failed")]

    def passages(self, reading: str, first: int, last: int) -> list[ListedPassage]:
        return self._passages("reading = ? AND number BETWEEN ? AND ?", reading, first, last)

    def on_page(self, reading: str, page: int) -> list[ListedPassage]:
        """Returns the passages that have text on a page, including one that runs on from an earlier page."""
        before = "SELECT max(number) FROM passages WHERE reading = ?1 AND page < ?2"
        earlier = f"page = (SELECT page FROM passages WHERE reading = ?1 AND number = ({before}))"
        passages = self._passages(f"reading = ?1 AND (page = ?2 OR {earlier})", reading, page)
        return [passage for passage in passages if any(mark.page == page for mark in passage.excerpt.marks)]

    def subjects(self, profile: str, withheld: bool, limit: int, offset: int = 0) -> list[str]:
        """Returns one mention of each entity that a profile's claims are about, from the newest sources first."""
        with self.database.transaction() as db:
            by_entity: dict[str, str] = {}
            for entity, mention in db.execute(
                "SELECT entity, mentions.id FROM readings CROSS JOIN mentions USING (source)"
                " JOIN descriptions ON description = descriptions.id WHERE profile = ?1 AND current AND is_subject"
                " AND (shown OR ?2) AND body ->> '$.profile' = ?1 ORDER BY readings.rowid DESC",
                [profile, withheld],
            ):
                by_entity.setdefault(entity, mention)
                if len(by_entity) == offset + limit:
                    break
            return list(by_entity.values())[offset:]

    def _passages(self, condition: str, *values: object) -> list[ListedPassage]:
        query = f"SELECT reading, number, start, text, layout, {STATE}, language FROM passages WHERE {condition}"
        return [
            ListedPassage(excerpt(*row[:5]), *row[5:])
            for row in self.database.rows(f"{query} ORDER BY number", *values)
        ]


def _listed(row: tuple[str, str, str, str]) -> ListedSource:
    return ListedSource(row[0], row[1], json.loads(row[2]), row[3])
