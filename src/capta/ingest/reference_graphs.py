"""Imports a reference graph, which mentions are resolved against."""

import hashlib
from pathlib import Path

from capta.claims import digest
from capta.errors import InputError
from capta.ingest.intake import Outcome
from capta.ledger import Given, Graph, Ledger
from capta.read import File, read_graph


def import_graph(ledger: Ledger, path: Path, inventory: str | None, base: str) -> Outcome:
    """Stores a graph file in the ledger, replacing any from that path. A copied or moved file is recognised."""
    location = File(path).location
    try:
        triples, size, faults = read_graph(path, f"{base}graph/{digest(location)}/")
        with path.open("rb") as file:
            content = hashlib.file_digest(file, "sha256").hexdigest()
    except InputError as error:
        return Outcome(location, "failed", str(error))
    with ledger.transaction(write=True):
        graphs, known = ledger.graphs.all(), ledger.sources.id_at(location)
        if known and ledger.sources.read_with(known):
            return Outcome(location, "failed", "it is a document of this project; `capta remove` it first")
        twin = next((graph for graph in graphs if graph.content == content), None)
        if twin and twin.document != location and (known or Path(twin.document).exists()):
            return Outcome(location, "duplicate", f"the same as {twin.document}")
        source = twin.source if twin else known or digest(location, content)
        ledger.sources.add(source, location)
        if twin and twin.document != location:
            ledger.sources.move(source, location)
        if inventory is not None:
            ledger.sources.describe(source, Given({"inventory": inventory}), {})
        if twin and inventory is None:
            return Outcome(location, "unchanged")
        ledger.graphs.put(Graph(source, location, content, size), triples)
    return Outcome(location, detail="; ".join(filter(None, [f"{size:,} triples", faults])))
