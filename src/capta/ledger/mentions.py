"""Stores mentions, the entity that each belongs to, and the former IRIs that forward to them."""

import json
from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from capta.claims import Labels
from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database


class Member(NamedTuple):
    """Holds a mention's row in the ledger, which says what entity the mention belongs to."""

    id: str
    source: str
    description: str = ""
    entity: str = ""
    is_subject: bool = False
    decided: bool = False  # a person has made a decision on its identity
    shown: bool = True  # a public claim names it
    withheld: bool = False  # a withheld claim names it
    labels: Labels = Labels()


class Mentions:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def get(self, mention: str) -> Member | None:
        return next(iter(self._load("id = ?", mention)), None)

    def put(self, member: Member) -> None:
        labels = json.dumps(member.labels) if any(member.labels) else None
        self.database.write(
            "INSERT OR REPLACE INTO mentions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [*member[:-1], labels]
        )

    def delete(self, mention: str) -> None:
        self.database.write("DELETE FROM mentions WHERE id = ?", [mention])

    def of_entity(self, entity: str, limit: int = -1) -> list[Member]:
        return sorted(self._load("entity = ? LIMIT ?", entity, limit))

    def of_source(self, source: str) -> list[Member]:
        return self._load("source = ? ORDER BY id", source)

    def described(self, description: str, limit: int = -1) -> list[Member]:
        return self._load("description = ? ORDER BY id LIMIT ?", description, limit)

    def representatives(self, description: str, limit: int) -> list[Member]:
        """Returns the mentions that have this `Description`, but only one per entity: if possible, one not withheld."""
        best = "substr(min(withheld || (NOT shown) || id), 3)"
        firsts = f"SELECT {best} FROM mentions WHERE description = ? GROUP BY entity LIMIT ?"
        return self._load(f"id IN ({firsts}) ORDER BY id", description, limit)

    def decided(self, description: str) -> list[Member]:
        return self._load("description = ? AND decided", description, index="INDEXED BY mentions_decided")

    def described_in(self, description: str, source: str) -> list[Member]:
        return self._load("description = ? AND +source = ?", description, source)

    def decided_descriptions(self, entity: str) -> list[str]:
        return self.database.column("SELECT DISTINCT description FROM mentions WHERE entity = ? AND decided", entity)

    def identified(self, entity: str, limit: int = 20) -> list[Member]:
        """Returns an entity's mentions that are subjects of claims. Only those can carry inventory numbers or codes."""
        return self._load("entity = ? AND is_subject = 1 LIMIT ?", entity, limit)

    def beginning(self, prefix: str) -> list[Member]:
        return self._load("id >= ?1 AND id < ?1 || 'g' LIMIT 2", prefix)

    def subjects(self, entity: str) -> list[str]:
        return self.database.column("SELECT id FROM mentions WHERE entity = ? AND is_subject = 1", entity)

    def entities(self) -> list[str]:
        """Returns the entities that some source's claims name, leaving out those found only in reference graphs."""
        query = "SELECT DISTINCT entity FROM mentions WHERE source NOT IN (SELECT source FROM graphs) ORDER BY entity"
        return self.database.column(query)

    def gather(self, description: str, entity: str) -> None:
        """Moves all the mentions that share a `Description` into one entity."""
        query = "SELECT id, entity FROM mentions WHERE description = ?1 AND entity {} ?2"
        rows = self.database.rows(f"{query.format('<')} UNION ALL {query.format('>')}", description, entity)
        self._move([(mention, old, entity) for mention, old in rows])

    def scatter(self, description: str, entities: dict[str, str]) -> None:
        """Makes each mention that has this `Description` its own entity, unless `entities` maps it to another."""
        rows = self.database.rows("SELECT id, entity FROM mentions WHERE description = ? AND entity != id", description)
        old = dict(rows)
        mentions = old.keys() | entities.keys()
        moves = ((mention, old.get(mention, mention), entities.get(mention, mention)) for mention in mentions)
        self._move([move for move in moves if move[1] != move[2]])

    def _move(self, moves: list[tuple[str, str, str]]) -> None:
        rows = ((new, mention) for mention, _, new in moves)
        self.database.write("UPDATE mentions SET entity = ? WHERE id = ?", *rows)
        for mention, old, _ in moves:
            # Values that merge or part may settle a conflict, or make one.
            subjects = "SELECT subject FROM claims WHERE value = ?1 UNION SELECT subject FROM facts WHERE value = ?1"
            self.backlog.add(Stage.ENTITY, self.database.column(subjects, mention))
            if self.database.value("SELECT is_subject FROM mentions WHERE id = ?", mention):
                self.backlog.add(Stage.ENTITY, [mention, old])

    def forward(self, iri: str, gone: str, heir: str) -> None:
        """Forwards `iri`, and every IRI that was forwarded to the mention `gone`, to the mention `heir`."""
        self.database.write("UPDATE forwards SET mention = ? WHERE mention = ?", [heir, gone])
        self.database.write("INSERT OR REPLACE INTO forwards VALUES (?, ?)", [iri, heir])

    def reclaim(self, iris: list[str]) -> None:
        self.database.write("DELETE FROM forwards WHERE iri = ?", *([iri] for iri in iris))

    def forwarded(self, iri: str, by_beginning: bool) -> list[Member]:
        """Returns the mention that an old IRI redirects to. With `by_beginning`, a prefix of the old IRI is enough."""
        condition = "iri >= ?1 AND iri < ?1 || 'g'" if by_beginning else "iri = ?1"
        return self._load(f"id IN (SELECT mention FROM forwards WHERE {condition}) LIMIT 2", iri)

    def labels(self, entities: list[str]) -> dict[str, Labels]:
        """Returns the identifiers and other IRIs, former ones included, of each of these entities that has any."""
        listed, by_entity = "entity IN (SELECT value FROM json_each(?))", defaultdict[str, list[Labels]](list)
        for entity, labels in self.database.rows(
            f"SELECT DISTINCT entity, labels FROM mentions WHERE labels IS NOT NULL AND {listed}", json.dumps(entities)
        ):
            by_entity[entity].append(Labels(*json.loads(labels)))
        for entity, iri in self.database.rows(
            f"SELECT entity, iri FROM forwards CROSS JOIN mentions ON mention = id WHERE +{listed}",
            json.dumps(entities),
        ):
            by_entity[entity].append(Labels(same_as=(iri,)))
        return {
            entity: Labels(*(tuple(sorted(set(chain(*field)) - {entity})) for field in zip(*labels, strict=True)))
            for entity, labels in by_entity.items()
        }

    def _load(self, condition: str, *values: object, index: str = "") -> list[Member]:
        rows = self.database.rows(f"SELECT * FROM mentions {index} WHERE {condition}", *values)
        return [Member._make([*row, Labels(*map(tuple, json.loads(labels or "[]")))]) for *row, labels in rows]
