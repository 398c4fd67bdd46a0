"""A route as cited hops, and as sentences."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from capta.explore.network import Edge, Network
from capta.explore.routes import Route
from capta.explore.wording import Statement, known_label, phrase, sentences

_PARALLEL = 3  # edges that are told for one hop
_MANY = 5
_GLOSS = 120  # characters
_NO_CLAIM = dict.fromkeys(("claim", "quote", "page", "status", "confidence", "modality", "holder"))
Hop = dict[str, Any]


class Teller:
    def __init__(self, network: Network) -> None:
        self.network = network

    def kind(self, route: Route) -> str:
        """A query's name for it, or else one from its edges."""
        if route.kind:
            return route.kind.label
        edges = [own[0] for own in self._edges(route)]
        labels, half = list(map(self._label, edges)), len(edges) // 2
        if len(edges) % 2 or labels != labels[::-1]:
            return ", then ".join(label for label, _ in groupby(labels)) if len(labels) < 3 else "a longer path"
        label, middle = labels[half], route.nodes[half]
        if edges[half].subject == middle:
            return f"{label} of the same {''.join(map(self.network.term, self.network.classes(middle)[:1])) or 'thing'}"
        return f"{label} the same" if phrase(label) == label else f"shared {label}"

    def shape(self, route: Route) -> tuple[int, ...]:
        """The same for routes that differ only in the nodes that they pass."""
        return tuple(own[0].predicate for own in self._edges(route))

    def summary(self, route: Route) -> str:
        """What a connection is about, for comparing with someone's interests. The start is the same in all."""
        end = route.nodes[-1]
        names = (self.network.labels[node] for node in reversed(route.nodes[1:-1]))
        return ". ".join(
            filter(None, [self.network.labels[end], self.network.notes[end][:_GLOSS], self.kind(route), *names])
        )

    def hops(self, route: Route) -> list[Hop]:
        return [self._hop(edge) for own in self._edges(route) for edge in own]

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
            **(edge.said.citation if edge.said else _NO_CLAIM | {"document": edge.document, "status": "imported"}),
        }

    def told(self, route: Route) -> list[str]:
        """Sentences, without their full stops."""
        edges, kind = [edge for own in self._edges(route) for edge in own], route.kind
        has_no_name = not all(self.network.labels[node] for node in route.nodes)
        if kind and kind.says and has_no_name and not any(edge.said for edge in edges):
            ends = ({"from": self.name(leg.nodes[0]), "to": self.name(leg.nodes[-1])} for leg in route.legs)
            return [_filled(kind.says, names) for names in ends]
        found: list[str] = []
        for is_claim, own in groupby(edges, key=lambda edge: bool(edge.said)):
            if is_claim:
                found += (edge.said.sentence for edge in own if edge.said)
            else:
                found += sentences(
                    Statement(self.name(one.subject), self._label(one), self.name(one.object)) for one in own
                )
        return found

    def explanation(self, routes: list[Route], is_expert: bool, interest: str | None) -> str:
        """A newcomer is told what the other end is; an expert, how often the connection holds and what else does."""
        first, end = routes[0], routes[0].nodes[-1]
        told = self.told(first)
        if first.times > 1 and not any(edge.said for own in self._edges(first) for edge in own):
            told.append(f"The graph has {first.times - 1:,} more such link{'s' * (first.times > 2)} between the two")
        common = len(np.intersect1d(self.network.neighbours(first.nodes[0])[0], self.network.neighbours(end)[0]))
        if common >= _MANY and first.times == 1 and len(first.nodes) == 3:
            told.append(f"Altogether {common:,} things are linked to both")
        if first.kind and first.kind.rule == "together" and all(map(self.years, (first.nodes[0], end))):
            start = first.nodes[0]
            told.append(f"Their dates are {self.years(start)} and {self.years(end)}")
        for route in routes[1:]:
            told += self.told(route)
        gloss = [] if is_expert else list(self._gloss(end))
        closing = [f"This bears on your interest in {interest}"] if interest else []
        return " ".join(f"{one}." if one[-1] != "." else one for one in dict.fromkeys([*told, *gloss, *closing]))

    def name(self, node: int) -> str:
        classes = self.network.classes(node)
        return self.network.labels[node] or f"an unnamed {self.network.term(classes[0]) if classes else 'thing'}"

    def years(self, node: int) -> str | None:
        first, last = self.network.first[node], self.network.last[node]
        return "–".join(dict.fromkeys(str(int(year)) for year in (first, last))) if first == first else None

    def _gloss(self, node: int) -> Iterator[str]:
        if 0 < len(note := self.network.notes[node].rstrip(".")) <= _GLOSS:
            yield f"{self.name(node)} is described as “{note}”"

    def _edges(self, route: Route) -> list[list[Edge]]:
        """For each hop: those of the events that the query found, or else the surest of each property."""
        events = {self.network.iris[node] for leg in route.legs for node in leg.events}
        found = []
        for hop in pairwise(route.nodes):
            edges = sorted(self.network.between(*hop), key=lambda edge: edge.said.weight if edge.said else 1)
            meant = [edge for edge in edges if edge.said and edge.said.event in events]
            by_property = {(edge.subject, edge.predicate): edge for edge in meant or edges}
            found.append(sorted(by_property.values(), key=self._label)[:_PARALLEL])
        return found

    def _label(self, edge: Edge) -> str:
        network = self.network
        if edge.said:
            return (
                network.iris[edge.predicate].rpartition("#")[2].rpartition("/")[2].replace(".", " ").replace("_", " ")
            )
        return (not network.labels[edge.predicate] and known_label(network.iris[edge.predicate])) or network.term(
            edge.predicate
        )


def _filled(template: str, names: dict[str, str]) -> str:
    return re.sub(r"\{(from|to)\}", lambda blank: names[blank[1]], template)
