"""Stores the details that identify each mention (its `Description`), and pairs of descriptions that may match."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pydantic import TypeAdapter

from capta.claims import Description, Pair
from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database

DESCRIPTION = TypeAdapter(Description)
_parsed = lru_cache(maxsize=1 << 14)(DESCRIPTION.validate_json)
_PAIRS = "SELECT one, other, score, sure, reasons FROM pairs"


class Descriptions:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def get(self, description: str) -> Description | None:
        body = self.database.value("SELECT body FROM descriptions WHERE id = ?", description)
        return _parsed(body) if body else None

    def add(self, name: str, description: Description, keys: Iterable[str], identifying: Iterable[str]) -> None:
        """Stores a description with the id `name`, and schedules comparing it with others that share one of its `keys`.

        For an entity from a reference graph, only two sorts of key are used: those that a document's mention also has,
        and those in `identifying`, which come from identifiers such as inventory numbers."""
        keys, imported = list(keys), bool(description.imported)
        self.database.write(
            "INSERT INTO descriptions VALUES (?, ?)", [name, DESCRIPTION.dump_json(description).decode()]
        )
        self.database.write("INSERT INTO keys VALUES (?, ?, ?)", *([key, imported, name] for key in keys))
        shared = "EXISTS (SELECT 1 FROM keys WHERE key = own.key AND imported = 0)"
        local = f"SELECT key FROM keys AS own WHERE description = ? AND {shared}"
        self.backlog.add(Stage.KEY, [*identifying, *self.database.column(local, name)] if imported else keys)

    def delete(self, description: str) -> None:
        self.backlog.add(Stage.KEY, self.keys(description))
        self.database.write("DELETE FROM keys WHERE description = ?", [description])
        self.database.write("DELETE FROM descriptions WHERE id = ?", [description])

    def keys(self, description: str) -> list[str]:
        return self.database.column("SELECT key FROM keys WHERE description = ? ORDER BY key", description)

    def under(self, key: str, limit: int = -1) -> dict[str, Description]:
        query = "SELECT id, body FROM keys JOIN descriptions ON description = id WHERE key = ? LIMIT ?"
        return {name: _parsed(body) for name, body in sorted(self.database.rows(query, key, limit))}

    def count(self, key: str, limit: int) -> int:
        return len(self.database.rows("SELECT 1 FROM keys WHERE key = ? LIMIT ?", key, limit))

    def replace_pairs(self, key: str, pairs: list[Pair]) -> None:
        old = {_pair(row) for row in self.database.rows(f"{_PAIRS} WHERE key = ?", key)}
        if changed := old ^ set(pairs):
            self.database.write(
                "DELETE FROM pairs WHERE key = ? AND one = ? AND other = ?", *([key, *p[:2]] for p in changed)
            )
            rows = ([key, *pair[:-1], json.dumps(pair.reasons)] for pair in changed - old)
            self.database.write("INSERT INTO pairs VALUES (?, ?, ?, ?, ?, ?, 0)", *rows)
            self.backlog.add(Stage.DESCRIPTION, {end for pair in changed if pair.sure for end in pair[:2]})

    def pairs(self, description: str, sure_only: bool) -> list[Pair]:
        query = f"{_PAIRS} WHERE one = ?1 AND sure >= ?2 UNION {_PAIRS} WHERE other = ?1 AND sure >= ?2"
        return [_pair(row) for row in self.database.rows(query, description, sure_only)]

    def join(self, description: str, others: list[str]) -> None:
        """Marks a description's possible matches as merged with it if they are in `others`, and as unmerged if not."""
        is_joined = "(other IN (SELECT value FROM json_each(?2)))"
        update = f"UPDATE pairs SET joined = {is_joined} WHERE one = ?1 AND joined != {is_joined}"
        self.database.write(update, [description, json.dumps(others)])

    def open_pairs(self) -> Iterator[Pair]:
        """Yields the possible matches that have not been merged into one entity, the highest score first."""
        with self.database.transaction() as db:
            yield from map(_pair, db.execute(f"{_PAIRS} WHERE NOT joined ORDER BY score DESC, one, other"))


def _pair(row: tuple[str, str, float, int, str]) -> Pair:
    return Pair(*row[:3], bool(row[3]), tuple(json.loads(row[4])))
