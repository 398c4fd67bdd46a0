"""A route as cited hops, and as sentences."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from capta.explore.network import Edge, Network
from capta.explore.routes import Route
from capta.explore.wording import Statement, phrase, sentences
from capta.profiles.phrases import known_label

_PARALLEL = 4  # edges that are told for one hop
_SOUND = 0.25  # the weight of a claim that is as likely right as wrong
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
        sort = "".join(map(self.network.term, self.network.classes(middle)[:1])) or "thing"
        if edges[half].said or phrase(label) == label:
            return f"{label} the same {sort}" if edges[half].object == middle else f"the same {sort} {label} both"
        return f"shared {label}" if edges[half].object == middle else f"{label} of the same {sort}"

    def is_worth_adding(self, route: Route) -> bool:
        """As a further way: short, and not through a doubtful claim or a mere quality."""
        weights = (edge.said.weight for own in self._edges(route) for edge in own if edge.said)
        return bool(route.kind or len(route.nodes) <= 3) and min(weights, default=1) >= _SOUND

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
        if (
            kind
            and route.legs
            and all(leg.says for leg in route.legs)
            and has_no_name
            and not any(edge.said for edge in edges)
        ):
            return [
                _filled(leg.says or "", {"from": self.name(leg.nodes[0]), "to": self.name(leg.nodes[-1])})
                for leg in route.legs
            ]
        names, found = self._names(route), list[str]()
        for is_claim, own in groupby(edges, key=lambda edge: bool(edge.said)):
            if is_claim:
                found += (edge.said.sentence for edge in own if edge.said)
            else:
                found += sentences(Statement(names[one.subject], self._label(one), names[one.object]) for one in own)
        return found

    def also(self, routes: list[Route]) -> list[dict[str, Any]]:
        """The claims that an explanation rests on, though they are no hops: qualifiers and dates."""
        qualifiers = (
            one for route in routes for own in self._edges(route) for edge in own if edge.said for one in edge.said.also
        )
        return [*qualifiers, *(citation for _, citation in self._dates(routes[0]))]

    def _dates(self, route: Route) -> list[tuple[str, dict[str, Any]]]:
        legs = route.legs if route.kind and route.kind.rule == "together" else ()
        keys = (f"{self.network.iris[event]} {leg.years[0]}" for leg in legs for event in leg.events)
        return [part.dated[key] for key in keys for part in self.network.parts if key in part.dated]

    def _names(self, route: Route) -> dict[int, str]:
        """Two works called "Study" must not read as one."""
        names, seen = {}, Counter[str]()
        for node in route.nodes:
            seen[name := self.name(node)] += 1
            order = "" if seen[name] == 1 else "another" if seen[name] == 2 else f"a further ({seen[name]})"
            names[node] = f"{order} {name.removeprefix('an ')}" if order else name
        return names

    def explanation(self, routes: list[Route], is_expert: bool, interest: str | None) -> str:
        """A newcomer is told what the other end is; an expert, how often the connection holds and what else does."""
        first, end = routes[0], routes[0].nodes[-1]
        told = self.told(first)
        if first.times > 1 and not any(edge.said for own in self._edges(first) for edge in own):
            told.append(f"The graph has {first.times - 1:,} more such link{'s' * (first.times > 2)} between the two")
        common = len(np.intersect1d(self.network.neighbours(first.nodes[0])[0], self.network.neighbours(end)[0]))
        if common >= _MANY and first.times == 1 and len(first.nodes) == 3:
            told.append(f"Altogether {common:,} things are linked to both")
        if dates := self._dates(first):
            told += (sentence for sentence, _ in dates)
        elif first.kind and first.kind.rule == "together":
            told.append(f"The graph gives the years {' and '.join(_years(*leg.years) for leg in first.legs)}")
        for route in routes[1:]:
            told += self.told(route)
        gloss = [] if is_expert else list(self._gloss(end))
        closing = [f"This bears on your interest in {interest}"] if interest else []
        return " ".join(f"{one}." if one[-1] != "." else one for one in dict.fromkeys([*told, *gloss, *closing]))

    def name(self, node: int) -> str:
        classes = self.network.classes(node)
        return self.network.labels[node] or f"an unnamed {self.network.term(classes[0]) if classes else 'thing'}"

    def _gloss(self, node: int) -> Iterator[str]:
        if 0 < len(note := self.network.notes[node].rstrip(".")) <= _GLOSS:
            yield f"{self.name(node)} is described as “{note}”"

    def _edges(self, route: Route) -> list[list[Edge]]:
        """For each hop: those of the events that the query found, or else the surest of each property."""
        events = {self.network.iris[node] for leg in route.legs for node in leg.events}
        found, named = [], route.kind.label if route.kind else ""
        for hop in pairwise(route.nodes):
            edges = sorted(self.network.between(*hop), key=lambda edge: edge.said.weight if edge.said else 1)
            meant = [edge for edge in edges if edge.said and edge.said.event in events]
            by_property = {(edge.subject, edge.predicate): edge for edge in meant or edges}
            found.append(
                sorted(
                    by_property.values(),
                    key=lambda edge: (named not in (phrase(self._label(edge)) or ""), self._label(edge)),
                )[:_PARALLEL]
            )
        return found

    def _label(self, edge: Edge) -> str:
        network = self.network
        if edge.said:
            return edge.said.label
        return (not network.labels[edge.predicate] and known_label(network.iris[edge.predicate])) or network.term(
            edge.predicate
        )


def _filled(template: str, names: dict[str, str]) -> str:
    return re.sub(r"\{(from|to)\}", lambda blank: names[blank[1]], template)


def _years(*years: int) -> str:
    return "–".join(dict.fromkeys(str(year) if year > 0 else f"{1 - year} BC" for year in years))
