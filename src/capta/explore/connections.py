"""Answers requests to explore a project, and keeps the index of its claims and imported graphs up to date."""

import logging
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pyoxigraph import Store

from capta.claims import digest
from capta.derive.access import Audience
from capta.explore.explorer import FACETS, Explored, Explorer, Request
from capta.explore.graphml import graphml
from capta.explore.indexing import VERSION, part_of_claims, part_of_graph
from capta.explore.lookup import nodes_named, only_node
from capta.explore.network import Network
from capta.explore.part import Part
from capta.explore.relevance import UserContext, Vectors
from capta.explore.rewording import Reworder
from capta.ledger import Graph
from capta.models import Embedder
from capta.models.llm import Llm
from capta.profiles import CONNECTIONS, connections_in, load_profile, shipped_connections
from capta.publish import DEFAULT_PROFILE, Outputs
from capta.rdf import Mapping, absolute
from capta.tables import Row

log = logging.getLogger(__name__)


class Connections:
    def __init__(self, outputs: Outputs, folder: Path) -> None:
        self.outputs, self.folder = outputs, folder
        self.refresher, self.ledger, self.settings = outputs.refresher, outputs.ledger, outputs.settings
        self.cache = outputs.snapshots.folder / "explore"  # among the snapshots, which `remove` empties
        self.vectors = Vectors(Embedder(self.settings.embedding, self.settings.threads), self.cache / "vectors.sqlite")
        self._loaded: tuple[list[Path], Explorer] | None = None

    def explore(
        self,
        entities: tuple[str, ...],
        to: str | None,
        request: Request,
        audience: Audience,
        user: str,
        llm: Llm | None,
        on_progress: Callable[[int, int], object],
    ) -> Explored:
        explorer = self.explorer(audience)
        network = explorer.network
        starts = list(dict.fromkeys(self._node(network, name, audience) for name in entities))
        end = self._node(network, to, audience) if to else None
        stored = self.context(user)
        searched = (network.numbers.get(iri) for iri in stored.searches)
        searches = tuple(
            network.labels[node]
            for node in searched
            if node is not None and node not in starts and network.labels[node]
        )
        given = request.context
        context = UserContext(given.interests or stored.interests, given.expertise or stored.expertise, searches)
        request = replace(request, context=context)
        results = [] if starts else [explorer.everywhere(request)]
        for start in starts:
            results.append(explorer.around(start, request) if end is None else explorer.between(start, end, request))
            on_progress(len(results), len(starts))
        self.ledger.contexts.remember(user, [network.iris[start] for start in starts])
        facets = {name: sum((part.facets.get(name, Counter()) for part in results), Counter[str]()) for name in FACETS}
        rows = [row for result in results for row in result.connections]
        return Explored(self._reworded(rows, llm, network, request.context) if llm else rows, facets)

    def _reworded(self, rows: list[Row], llm: Llm, network: Network, context: UserContext) -> list[Row]:
        [profile, *_] = self.refresher.profiles.in_use() or [load_profile(DEFAULT_PROFILE)]
        reworder = Reworder(llm, profile.prompts, self.cache / "replies")

        def reworded(row: Row) -> Row:
            start, end = (network.described(network.numbers[row[end]]) for end in ("entity", "other"))
            return reworder.reworded(row, (start, end), context)

        log.info("Asking %s for up to %d explanations.", llm.name, len(rows))
        with ThreadPoolExecutor(llm.settings.concurrency) as pool:
            return list(pool.map(reworded, rows))

    def lookup(self, words: str, audience: Audience, limit: int) -> list[Row]:
        network = self.explorer(audience).network
        nodes = nodes_named(network, words, only_whole=False)[:limit]
        return [
            {"id": network.iris[node], "name": network.labels[node], "about": network.described(node)} for node in nodes
        ]

    def context(self, user: str) -> UserContext:
        """Returns a user's stored interests and expertise, and the IRIs of the things that they have searched for."""
        interests, expertise, searches = (
            self.ledger.contexts.get(user, sort) for sort in ("interest", "expertise", "search")
        )
        return UserContext(tuple(interests), "".join(expertise), tuple(searches))

    def graphml(self, connections: list[dict[str, Any]] | None, audience: Audience) -> bytes:
        """Returns the given connections as GraphML, or all of the project's claims if `connections` is None."""
        explorer = self.explorer(audience, imported=connections is not None)
        if connections is None:
            return graphml(explorer.explainer.all_hops(), explorer.network)
        hops = (hop for row in connections for path in (row["path"], *row["other_paths"]) for hop in path)
        return graphml(hops, explorer.network)

    def _node(self, network: Network, name: str, audience: Audience) -> int:
        if name in network.numbers:
            return network.numbers[name]
        with self.refresher.fresh():
            matches = self.outputs.entities(audience).find(name)
            iris = (absolute(match.entity, self.settings.base_iri) for match in matches)
            nodes = [network.numbers[iri] for iri in iris if iri in network.numbers]
        named = nodes_named(network, name)
        # The project's entities come before imported nodes, and among them an exact name comes before other spellings.
        return only_node(network, name, [node for node in named if node in nodes] or nodes or named)

    def explorer(self, audience: Audience, imported: bool = True) -> Explorer:
        """Returns an Explorer of the current claims that the audience may see, plus reference graphs if `imported`."""
        making = self.outputs.editions.making(f"explore {audience.name}")
        with self.outputs.snapshots.lock, self.refresher.fresh(), making as revision:
            profiles, base = self.refresher.profiles.in_use(), self.settings.base_iri
            of_profiles = {name: query for profile in profiles for name, query in profile.connections.items()}
            queries = shipped_connections() | of_profiles | connections_in(self.folder / CONNECTIONS)
            edition = digest(VERSION, queries)

            def index_claims() -> Part:
                mappings = {profile.name: Mapping(profile) for profile in profiles}
                return part_of_claims(self.outputs.records(audience), mappings, base, queries)

            makers: dict[Path, Callable[[], Part]] = {
                self.cache / f"{audience.name}.{digest(edition, base, revision)}.npz": index_claims
            }
            for graph in self.ledger.graphs.all() if imported else []:
                path = self.cache / f"{graph.source}.{digest(edition, graph)}.npz"
                makers[path] = partial(self._indexed, graph, queries)
            if not self._loaded or self._loaded[0] != list(makers):
                self._loaded = None  # so that two networks are never in memory at once
                network = Network([_load_or_make(path, make) for path, make in makers.items()])
                self._loaded = list(makers), Explorer(network, self.vectors)
            return self._loaded[1]

    def _indexed(self, graph: Graph, queries: dict[str, str]) -> Part:
        log.info("Indexing %s (once).", graph.document)
        return part_of_graph(self.ledger.graphs.load(graph.source, Store()), queries, Path(graph.document).name)


def _load_or_make(path: Path, make: Callable[[], Part]) -> Part:
    if path.exists():
        return Part.load(path)
    part = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    for earlier in path.parent.glob(f"{path.name.partition('.')[0]}.*"):
        earlier.unlink()
    part.save(path)
    return part
