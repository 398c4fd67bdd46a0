"""Stores imported reference graphs, and the entities and facts that each profile finds in them."""

import gzip
import json
from collections.abc import Iterable
from typing import NamedTuple

from pyoxigraph import NamedNode, RdfFormat, Store

from capta.claims import Claim, Description, Node
from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database
from capta.ledger.descriptions import DESCRIPTION
from capta.ledger.records import CLAIM


class Graph(NamedTuple):
    source: str
    document: str
    content: str
    size: int  # in triples


class Fact(NamedTuple):
    claim: Claim
    value_id: str | None
    document: str


class Graphs:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def all(self) -> list[Graph]:
        query = "SELECT source, location, content, size FROM graphs CROSS JOIN sources ON source = id ORDER BY location"
        return [Graph(*row) for row in self.database.rows(query)]

    def put(self, graph: Graph, triples: bytes) -> None:
        self.database.write("INSERT OR REPLACE INTO graphs VALUES (?, ?, ?, ?)", [graph.source, *graph[2:], triples])
        self.backlog.add(Stage.GRAPH, [graph.source])
        self.database.touch()

    def load(self, source: str, store: Store, name: NamedNode | None = None) -> Store:
        """Loads a reference graph into `store`, as the named graph `name` if given. A removed graph adds nothing."""
        packed = self.database.value("SELECT triples FROM graphs WHERE source = ?", source)
        store.bulk_load(gzip.decompress(packed or b""), RdfFormat.N_TRIPLES, to_graph=name)
        return store

    def replace_nodes(self, source: str, nodes: Iterable[Node]) -> None:
        self.backlog.add_source(source)
        self.database.write("DELETE FROM nodes WHERE source = ?", [source])
        for mention, description, facts in nodes:
            body = DESCRIPTION.dump_json(description).decode()
            self.database.write("INSERT INTO nodes VALUES (?, ?, ?)", [mention, source, body])
            rows = ([claim.id, mention, value, CLAIM.dump_json(claim).decode()] for claim, value in facts)
            self.database.write("INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?)", *rows)
            self.backlog.add(Stage.MENTION, [mention])

    def count(self, source: str | None) -> int:
        """Counts the entities that were found in a reference graph."""
        return int(self.database.value("SELECT count(*) FROM nodes WHERE source = ?", source))

    def node(self, mention: str) -> tuple[str, Description] | None:
        """Returns the id of the reference graph that a mention comes from, and its `Description`; else None."""
        rows = self.database.rows("SELECT source, body FROM nodes WHERE mention = ?", mention)
        return next(((source, DESCRIPTION.validate_json(body)) for source, body in rows), None)

    def facts(self, subjects: list[str]) -> list[Fact]:
        return self._facts("subject", subjects)

    def facts_by_id(self, ids: Iterable[str]) -> list[Fact]:
        return self._facts("facts.id", list(ids))

    def _facts(self, column: str, values: list[str]) -> list[Fact]:
        rows = self.database.rows(
            "SELECT facts.body, (SELECT entity FROM mentions WHERE id = facts.value), location FROM facts"
            " JOIN nodes ON subject = mention JOIN sources ON source = sources.id"
            f" WHERE {column} IN (SELECT value FROM json_each(?))",
            json.dumps(values),
        )
        return [Fact(CLAIM.validate_json(body), *rest) for body, *rest in rows]
