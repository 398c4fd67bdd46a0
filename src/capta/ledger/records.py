"""Stores claims and their standings, and looks them up."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

from capta.claims import Claim, Filed, Metadata, Record, Standing, Tally
from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database

CLAIM = TypeAdapter(Claim)
_STANDING = TypeAdapter(Standing)
_metadata = lru_cache(maxsize=1024)(json.loads)
_FILED = "statement, subject, value, holder"
_SOURCES = "JOIN readings ON claims.reading = readings.id JOIN sources ON readings.source = sources.id"
_LISTED = "IN (SELECT value FROM json_each(?))"
_NAMING = "subject = ?1 OR value = ?1 OR holder = ?1"
_RETIRED = "NOT current OR (claims.second IS NOT NULL AND claims.second IS NOT passages.second)"
_IF_RETIRED = f"SELECT 1 FROM passages WHERE passages.reading = claims.reading AND number = passage AND ({_RETIRED})"
_PAGE = 16  # records in the first page, as most callers want only a few; each later page is twice as long


class Stored(NamedTuple):
    claim: Claim
    filed: Filed
    profile: str
    passage: str
    language: str | None
    retired: bool
    document: str
    value_id: str | None
    metadata: Metadata


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def add(self, claims: Iterable[tuple[Claim, Filed]]) -> None:
        with self.database.transaction(write=True) as db:
            for claim, filed in claims:
                row = [claim.id, claim.reading, claim.passage, claim.span.start, claim.property, claim.decision, *filed]
                second = claim.extractor if claim.second and not claim.decision else None
                db.execute(
                    f"INSERT OR IGNORE INTO claims VALUES ({'?, ' * 11}?)",
                    [*row, CLAIM.dump_json(claim).decode(), second],
                )
                db.execute("DELETE FROM tombstones WHERE id = ?", [row[0]])
                self.backlog.add(Stage.MENTION, filed[1:])

    def replace_derived(self, statement: str, claims: list[tuple[Claim, Filed]]) -> None:
        """Replaces the claims that people's decisions, such as corrections, created under this `Filed.statement` hash.

        It also schedules an update of every mention in the passages that the old and new claims come from."""
        self.backlog.add_claims(_in_passages_with("statement = ?"), statement)
        self.database.write("DELETE FROM claims WHERE statement = ? AND decision IS NOT NULL", [statement])
        self.add(claims)
        self.backlog.add_claims(_in_passages_with("statement = ?"), statement)

    def first_read(self, reading: str) -> list[Claim]:
        """Returns the claims that a reading's extractor found, without those of a cascade's LLM or of a person."""
        query = "SELECT body FROM claims WHERE reading = ? AND second IS NULL AND decision IS NULL ORDER BY start, id"
        return list(map(CLAIM.validate_json, self.database.column(query, reading)))

    def stating(self, *statements: str) -> list[Stored]:
        return self._stored(f"statement {_LISTED}", json.dumps(statements))

    def about(self, subjects: list[str]) -> list[Stored]:
        return self._stored(f"subject {_LISTED}", json.dumps(subjects))

    def stored_of(self, source: str) -> list[Stored]:
        return self._stored("readings.source = ?", source)

    def naming(self, mention: str) -> list[Stored]:
        return self._stored(_NAMING, mention)

    def beside_mention(self, mention: str, properties: list[str]) -> list[Stored]:
        """Returns the claims on these slots from every passage in which some claim names the mention."""
        return self._stored(f"{_in_passages_with(_NAMING)} AND property {_LISTED}", mention, json.dumps(properties))

    def _stored(self, condition: str, *values: object) -> list[Stored]:
        rows = self.database.rows(
            f"SELECT claims.body, {_FILED}, profile, passages.text, language, {_RETIRED}, location,"
            f" (SELECT entity FROM mentions WHERE id = value), sources.metadata FROM claims {_SOURCES}"
            f" JOIN passages ON passages.reading = claims.reading AND number = passage WHERE {condition}",
            *values,
        )
        return [
            Stored._make([CLAIM.validate_json(row[0]), Filed(*row[1:5]), *row[5:-1], _metadata(row[-1])])
            for row in rows
        ]

    def put_standings(self, standings: dict[str, Standing], is_public: Callable[[Standing], bool]) -> None:
        rows = []
        for claim, standing in standings.items():
            columns = standing.status, standing.route, standing.restricted, bool(standing.flags), standing.event
            body = _STANDING.dump_json(standing).decode()
            rows.append((claim, *columns, standing.priority, not is_public(standing), body, standing.confirmable))
        # Not REPLACE, which would bypass the trigger that keeps the tally.
        self.database.write("DELETE FROM standings WHERE claim = ?", *([claim] for claim in standings))
        self.database.write("INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *rows)

    def revision(self) -> str:
        return str(self.database.value("SELECT token FROM revision"))

    def secrecy(self) -> str:
        return str(self.database.value("SELECT secrecy FROM revision"))

    def counts(self) -> Counter[Tally]:
        rows = self.database.rows("SELECT * FROM tally WHERE claims")
        return Counter({Tally(status, route, bool(restricted)): claims for status, route, restricted, claims in rows})

    def slots(self, profile: str) -> dict[str, int]:
        """Counts the claims of a profile's current readings, by slot."""
        query = "SELECT property, count(*) FROM readings JOIN claims ON reading = readings.id"
        return dict(self.database.rows(f"{query} WHERE profile = ? AND current GROUP BY 1", profile))

    def all(self, *statuses: str) -> list[Record]:
        return self._records(f"status {_LISTED}", json.dumps(statuses))

    def of_slots(self, slots: list[str], *statuses: str) -> list[Record]:
        return self._records(f"property {_LISTED} AND status {_LISTED}", json.dumps(slots), json.dumps(statuses))

    def as_read(self) -> list[Record]:
        """Returns the claims that the engines found in the current texts, whatever their status is now."""
        return self._records(f"decision IS NULL AND NOT EXISTS ({_IF_RETIRED})")

    def unseen(self, bound: str) -> Iterator[Record]:
        """Yields a random sample, for the audit, of the automatically accepted or rejected claims that have no verdict.

        A claim is in the sample if its hash, `Filed.statement`, is below `bound`. The lowest hashes come first."""
        query = (
            "SELECT claim FROM claims CROSS JOIN standings ON claim = id WHERE statement < ? AND route IN"
            " ('auto', 'reject') AND status != 'superseded' AND standings.body ->> 'verdict' IS NULL ORDER BY statement"
        )
        return (record for claim in self.database.column(query, bound) for record in self.by_id(claim))

    def by_id(self, *ids: str) -> list[Record]:
        return self._records(f"claims.id {_LISTED}", json.dumps(ids))

    def ids_from(self, prefix: str) -> list[str]:
        return self.database.column("SELECT id FROM claims WHERE id >= ?1 AND id < ?1 || 'g' LIMIT 2", prefix)

    def of_statement(self, statement: str) -> list[Record]:
        return self._records("statement = ?", statement)

    def of_event(self, event: str) -> list[Record]:
        return self._records("event = ?", event)

    def of_passage(self, claim: Claim) -> list[Record]:
        return self._records("claims.reading = ? AND passage = ?", claim.reading, claim.passage)

    def of_passages(self, source: str, first: int, last: int) -> list[Record]:
        return self._records("readings.source = ? AND current AND passage BETWEEN ? AND ?", source, first, last)

    def mentioning(self, entity: str, withheld: bool, limit: int, offset: int) -> list[Record]:
        """Returns a page of the accepted and pending claims whose value or holder is the entity."""
        ids = self.database.column(
            " UNION ALL ".join(
                f"SELECT claim FROM mentions CROSS JOIN claims ON {part} = mentions.id"
                " JOIN standings ON claim = claims.id"
                " WHERE entity = ?1 AND status IN ('accepted', 'pending') AND standings.withheld <= ?2"
                for part in ("holder", "value")
            ) + " LIMIT ?3 OFFSET ?4",
            entity, withheld, limit, offset,
        )  # fmt: skip
        place = {claim: number for number, claim in enumerate(ids)}
        return sorted(self.by_id(*ids), key=lambda record: place[record.claim.id])

    def of_source(self, source: str) -> list[Record]:
        return self._records("readings.source = ?", source)

    def of_mention(self, mention: str) -> list[Record]:
        return self._records(_NAMING, mention)

    def of_entity(self, entity: str) -> list[Record]:
        return self._records("subject IN (SELECT id FROM mentions WHERE entity = ? AND is_subject)", entity)

    def flagged(self) -> list[Record]:
        return self._records("claims.id IN (SELECT claim FROM standings WHERE flagged)")

    def waiting(self, route: str) -> Iterator[Record]:
        """Yields the pending claims on a route, the highest priority first."""
        query = "SELECT claim FROM standings WHERE status = 'pending' AND route = ? ORDER BY priority DESC, claim"
        with self.database.transaction() as db:
            cursor, size = db.execute(query, [route]), _PAGE
            while page := cursor.fetchmany(size):
                size = min(2 * size, 512)
                records = self.by_id(*(claim for (claim,) in page))
                yield from sorted(records, key=lambda record: (-record.standing.priority, record.claim.id))

    def _records(self, condition: str, *values: object) -> list[Record]:
        roles = "subject", "value", "holder"
        entities = ", ".join(f"(SELECT entity FROM mentions WHERE id = {role})" for role in roles)
        rows = self.database.rows(
            f"SELECT claims.body, standings.body, location, profile, {_FILED}, {entities}, sources.metadata"
            f" FROM claims JOIN standings ON claim = claims.id {_SOURCES} WHERE {condition}"
            " ORDER BY location, current DESC, start, property, claims.id",
            *values,
        )
        records = []
        for body, standing, location, profile, *ids, subject, value, holder, metadata in rows:
            claim, filed = CLAIM.validate_json(body), Filed(*ids)
            # A mention of which every claim is rejected belongs to no cluster.
            subject = subject or claim.subject.term or filed.subject
            value = value or claim.value.term or filed.value
            holder = holder or filed.holder
            standing, metadata = _STANDING.validate_json(standing), _metadata(metadata)
            records.append(Record(claim, standing, location, profile, filed, subject, value, holder, metadata))
        return records


def _in_passages_with(condition: str) -> str:
    return f"(claims.reading, passage) IN (SELECT reading, passage FROM claims WHERE {condition})"
