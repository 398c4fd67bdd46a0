"""Explains a path between two nodes, as sentences and as a list of edges with citations."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from capta.explore.network import Edge, Network
from capta.explore.path_search import GraphPath
from capta.explore.wording import Statement, phrase, sentences
from capta.profiles.phrases import known_label

_PARALLEL = 4  # the most edges that are given for one hop
_SOUND = 0.25  # the weight of a claim that is as likely right as wrong
_MANY = 5
_GLOSS = 120  # characters
_NO_CLAIM = dict.fromkeys(("claim", "quote", "page", "status", "confidence", "modality", "role", "qualifier", "holder"))
Hop = dict[str, Any]


class Explainer:
    def __init__(self, network: Network) -> None:
        self.network = network

    def kind(self, path: GraphPath) -> str:
        """Returns a label for the way in which a path links its two end nodes, such as "shared creator"."""
        if path.kind:
            return path.kind.label
        edges = [hop[0] for hop in self._edges(path)]
        labels, half = list(map(self._label, edges)), len(edges) // 2
        if len(edges) % 2 or labels != labels[::-1]:
            return ", then ".join(label for label, _ in groupby(labels)) if len(labels) < 3 else "a longer path"
        label, middle = labels[half], path.nodes[half]
        sort = "".join(map(self.network.term, self.network.classes(middle)[:1])) or "thing"
        if edges[half].claim or phrase(label) == label:
            return f"{label} the same {sort}" if edges[half].object == middle else f"the same {sort} {label} both"
        return f"shared {label}" if edges[half].object == middle else f"{label} of the same {sort}"

    def is_worth_adding(self, path: GraphPath) -> bool:
        """Tells whether a path merits showing beside the main one between the same two nodes.

        It must use no doubtful claim, and either have at most two edges or be found by a SPARQL connection query."""
        weights = (edge.claim.weight for hop in self._edges(path) for edge in hop if edge.claim)
        return bool(path.kind or len(path.nodes) <= 3) and min(weights, default=1) >= _SOUND

    def shape(self, path: GraphPath) -> tuple[int, ...]:
        """Returns the properties along a path, so that paths that differ only in their nodes compare as equal."""
        return tuple(hop[0].predicate for hop in self._edges(path))

    def summary(self, path: GraphPath) -> str:
        """Returns a short text about a path, to compare with a user's interests. The first node is left out."""
        end = path.nodes[-1]
        names = (self.network.labels[node] for node in reversed(path.nodes[1:-1]))
        return ". ".join(
            filter(None, [self.network.labels[end], self.network.notes[end][:_GLOSS], self.kind(path), *names])
        )

    def hops(self, path: GraphPath) -> list[Hop]:
        return [self._hop(edge) for hop in self._edges(path) for edge in hop]

    def all_hops(self) -> Iterator[Hop]:
        pairs = sorted({tuple(sorted(pair)) for pair in self.network.edges[:, ::2].tolist()})
        return (self._hop(edge) for pair in pairs for edge in self.network.between(*pair))

    def _hop(self, edge: Edge) -> Hop:
        iris = self.network.iris
        return {
            "subject": iris[edge.subject],
            "predicate": iris[edge.predicate],
            "object": iris[edge.object],
            "subject_label": self.name(edge.subject),
            "predicate_label": self._label(edge),
            "object_label": self.name(edge.object),
            **(edge.claim.citation if edge.claim else _NO_CLAIM | {"document": edge.document, "status": "imported"}),
        }

    def describe(self, path: GraphPath) -> list[str]:
        """Returns the sentences that describe a path, without their full stops."""
        edges, kind = [edge for hop in self._edges(path) for edge in hop], path.kind
        has_no_name = not all(self.network.labels[node] for node in path.nodes)
        has_templates = kind and path.legs and all(leg.says for leg in path.legs)
        if has_templates and has_no_name and not any(edge.claim for edge in edges):
            return [
                _filled(leg.says or "", {"from": self.name(leg.nodes[0]), "to": self.name(leg.nodes[-1])})
                for leg in path.legs
            ]
        names, texts = self._names(path), list[str]()
        for is_claim, run in groupby(edges, key=lambda edge: bool(edge.claim)):
            if is_claim:
                texts += (edge.claim.sentence for edge in run if edge.claim)
            else:
                texts += sentences(
                    Statement(names[edge.subject], self._label(edge), names[edge.object]) for edge in run
                )
        return texts

    def also(self, paths: list[GraphPath]) -> list[dict[str, Any]]:
        """Returns citations for the dates, and the details of opinions, that the explanation of these paths gives."""
        edges = (edge for path in paths for hop in self._edges(path) for edge in hop)
        qualifiers = (citation for edge in edges if edge.claim for citation in edge.claim.also)
        return [*qualifiers, *(citation for _, citation in self._dates(paths[0]))]

    def _dates(self, path: GraphPath) -> list[tuple[str, dict[str, Any]]]:
        legs = path.legs if path.kind and path.kind.rule == "together" else ()
        keys = (f"{self.network.iris[event]} {leg.years[0]}" for leg in legs for event in leg.events)
        return [part.dated[key] for key in keys for part in self.network.parts if key in part.dated]

    def _names(self, path: GraphPath) -> dict[int, str]:
        """Returns a distinct name for each node of a path, so that two works called "Study" do not read as one."""
        names, seen = {}, Counter[str]()
        for node in path.nodes:
            seen[name := self.name(node)] += 1
            order = {1: "", 2: "another"}.get(seen[name], f"a further ({seen[name]})")
            names[node] = f"{order} {name.removeprefix('an ')}" if order else name
        return names

    def explanation(self, paths: list[GraphPath], is_expert: bool, interest: str | None) -> str:
        """Returns the paragraph that explains a connection. A non-expert also gets a note on what the last node is."""
        first, end = paths[0], paths[0].nodes[-1]
        texts = self.describe(first)
        if first.times > 1 and not any(edge.claim for hop in self._edges(first) for edge in hop):
            links = "links" if first.times > 2 else "link"
            texts.append(f"The graph has {first.times - 1:,} more such {links} between the two")
        common = len(np.intersect1d(self.network.neighbours(first.nodes[0])[0], self.network.neighbours(end)[0]))
        if common >= _MANY and first.times == 1 and len(first.nodes) == 3:
            texts.append(f"Altogether {common:,} things are linked to both")
        if dates := self._dates(first):
            texts += (sentence for sentence, _ in dates)
        elif first.kind and first.kind.rule == "together":
            texts.append(f"The graph gives the years {' and '.join(_years(*leg.years) for leg in first.legs)}")
        for path in paths[1:]:
            texts += self.describe(path)
        gloss = [] if is_expert else list(self._gloss(end))
        closing = [f"This bears on your interest in {interest}"] if interest else []
        return " ".join(f"{text}." if text[-1] != "." else text for text in dict.fromkeys([*texts, *gloss, *closing]))

    def name(self, node: int) -> str:
        classes = self.network.classes(node)
        return self.network.labels[node] or f"an unnamed {self.network.term(classes[0]) if classes else 'thing'}"

    def _gloss(self, node: int) -> Iterator[str]:
        if 0 < len(note := self.network.notes[node].rstrip(".")) <= _GLOSS:
            yield f"{self.name(node)} is described as “{note}”"

    def _edges(self, path: GraphPath) -> list[list[Edge]]:
        """Returns the edges to show between each node of a path and the next: the surest one for each property.

        If a SPARQL query found the path through an event, such as a restoration, that event's edges are preferred."""
        events = {self.network.iris[node] for leg in path.legs for node in leg.events}
        by_hop, named = [], path.kind.label if path.kind else ""
        for hop in pairwise(path.nodes):
            edges = sorted(self.network.between(*hop), key=lambda edge: edge.claim.weight if edge.claim else 1)
            meant = [edge for edge in edges if edge.claim and edge.claim.event in events]
            by_property = {(edge.subject, edge.predicate): edge for edge in meant or edges}
            edges = sorted(by_property.values(), key=self._label)
            edges.sort(key=lambda edge: named not in (phrase(self._label(edge)) or ""))  # the kind's own edges first
            by_hop.append(edges[:_PARALLEL])
        return by_hop

    def _label(self, edge: Edge) -> str:
        network = self.network
        if edge.claim:
            return edge.claim.label
        known = None if network.labels[edge.predicate] else known_label(network.iris[edge.predicate])
        return known or network.term(edge.predicate)


def _filled(template: str, names: dict[str, str]) -> str:
    return re.sub(r"\{(from|to)\}", lambda blank: names[blank[1]], template)


def _years(*years: int) -> str:
    return "–".join(dict.fromkeys(str(year) if year > 0 else f"{1 - year} BC" for year in years))
