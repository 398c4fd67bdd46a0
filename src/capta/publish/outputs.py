"""Makes exports and queryable copies of the graph, all from `Outputs.records`: the claims that the asker may see."""

from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from pyoxigraph import NamedNode, Quad, Store, Triple

from capta.claims import LIVE, Record, digest
from capta.derive import Entities, Refresher
from capta.derive.access import Audience, Selection, select
from capta.profiles import load_profile
from capta.publish.editions import Editions
from capta.publish.export import serialised
from capta.publish.query import Snapshot
from capta.publish.snapshots import Snapshots
from capta.rdf import PREFIXES, Mapping, absolute, graph_of
from capta.settings import Settings

DEFAULT_PROFILE = "heritage"


class Export(NamedTuple):
    data: bytes
    selection: Selection


class Outputs:
    def __init__(self, refresher: Refresher, settings: Settings, folder: Path, lag: bool) -> None:
        self.refresher, self.ledger, self.settings = refresher, refresher.ledger, settings
        self.snapshots = Snapshots(folder / "snapshots", settings.query_seconds)
        self.editions = Editions(self.ledger, lag)

    def selection(self, audience: Audience) -> Selection:
        with self.refresher.fresh():
            return select(self.ledger.records.counts(), audience)

    def export(self, format: str, beliefs: str, audience: Audience) -> Export:
        with self.refresher.fresh():
            return Export(serialised(self.graph(audience), format, beliefs, self._prefixes()), self.selection(audience))

    def snapshot(self, audience: Audience) -> Snapshot:
        settings = self.settings
        with self.snapshots.lock, self.refresher.fresh(), self.editions.making(f"query {audience.name}") as revision:
            edition = digest(revision, settings.base_iri, version("capta"))
            path = self.snapshots.get(audience.name, edition, partial(self._fill, audience))
            limits = settings.query_seconds, settings.query_megabytes
            return Snapshot(path, self._prefixes(), *limits, self.editions.is_behind)

    def entities(self, audience: Audience) -> Entities:
        return Entities(self.refresher, self.settings.base_iri, audience)

    def records(self, audience: Audience) -> list[Record]:
        records = self.ledger.records.all(*LIVE)
        return [audience.redacted(record) for record in records if audience.admits(record.standing)]

    def graph(self, audience: Audience) -> Iterator[Triple]:
        admitted = self.records(audience)
        profiles = self.refresher.profiles.in_use()
        slots = [slot for profile in profiles if profile.provenance for slot in profile.provenance.slots]
        pending = self.ledger.records.of_slots(slots, "pending") if slots and not audience.pending else []
        waiting = [record for record in pending if audience.sees(record.standing)]
        entities = {entity for rec in admitted for entity in (rec.subject_id, rec.value_id, rec.holder_id) if entity}
        mappings = {profile.name: Mapping(profile) for profile in profiles}
        labels = self.ledger.mentions.labels(list(entities))
        yield from graph_of(admitted, mappings, self.settings.base_iri, labels, waiting)

    def _fill(self, audience: Audience, store: Store) -> None:
        """Loads the project's graph into a store, with each reference graph apart from it, as a named graph."""
        store.bulk_extend(Quad(*triple) for triple in self.graph(audience))
        for graph in self.ledger.graphs.all():
            name = NamedNode(absolute(f"source/{graph.source}", self.settings.base_iri))
            self.ledger.graphs.load(graph.source, store, name)

    def _prefixes(self) -> dict[str, str]:
        profiles = self.refresher.profiles.in_use() or [load_profile(DEFAULT_PROFILE)]
        return PREFIXES | {prefix: iri for profile in profiles for prefix, iri in profile.prefixes.items()}
