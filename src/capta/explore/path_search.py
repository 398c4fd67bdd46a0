"""Finds the paths between two nodes: those that connection queries match, and other strong ones."""

from collections.abc import Iterator
from itertools import islice, pairwise, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from capta.explore.part import BEGIN, END, FROM, KIND, NONE, SIDE, TO, UNDATED, VIA, ConnectionKind, Ints, Numbers
from capta.explore.relatedness import BY_LENGTH, Relatedness

_NAMED = 2  # the factor by which a path that a query names is preferred to another of the same strength
_TRIED = 3  # the nodes that are tried at each step back from the end
Rows = NDArray[np.intp]


class Leg(NamedTuple):
    """Holds a stretch of a path that a SPARQL query found, such as from a temple to its builder."""

    nodes: tuple[int, ...]  # from its "from" to its "to"
    events: tuple[int, ...]  # the events of the project's claims that the result names
    years: tuple[int, int]
    says: str | None


class GraphPath(NamedTuple):
    strength: float
    nodes: tuple[int, ...]
    kind: ConnectionKind | None = None
    legs: tuple[Leg, ...] = ()
    times: int = 1  # how many paths of this kind join the two nodes


class _Named(NamedTuple):
    """Holds, as parallel arrays, one node's connections that SPARQL queries found, such as sharing a builder."""

    ends: Rows
    strengths: Numbers
    rows: Rows  # each connection's row in `Network.named`
    start_rows: Rows  # the start's row there, which differs if the two nodes share a third
    times: Rows  # how often each connection holds


class PathFinder:
    def __init__(self, relatedness: Relatedness, start: int) -> None:
        self.network, self.passage, self.start = relatedness.network, relatedness.passage, start
        self.ways = relatedness.ways(start)
        nothing = _Named(*(np.empty(0, np.intp) for _ in _Named._fields))  # type: ignore[arg-type]
        self._named = _Named._make(map(np.concatenate, zip(nothing, *self._connections(), strict=True)))
        self.named: Numbers = np.bincount(self._named.ends, self._named.strengths, self.network.size).astype(float)

    def of_kind(self, label: str) -> Rows:
        kinds = [number for number, kind in enumerate(self.network.kinds) if kind.label == label]
        return self._named.ends[np.isin(self.network.named[self._named.rows, KIND], kinds)]

    def paths(self, end: int, most: int) -> list[GraphPath]:
        """Returns up to `most` paths from the start to `end`, the strongest first, each through different nodes."""
        entries = np.flatnonzero(self._named.ends == end)
        best = entries[np.argsort(-self._named.strengths[entries], kind="stable")][:most]
        paths = list(filter(None, (self._path(int(entry)) for entry in best)))
        for length, weight in enumerate(BY_LENGTH, start=1):
            if len(paths) < most or length < 3:
                walks = islice(self._walks_back((end,), length), most)
                paths += (GraphPath(weight * strength, nodes) for strength, nodes in walks)
        if len(best) and paths and not any(path.kind for path in paths):
            # A query that names no nodes in between is shown by the strongest path that there is.
            kind = self.network.kinds[self.network.named[self._named.rows[best[0]], KIND]]
            at = max(range(len(paths)), key=lambda at: paths[at].strength)
            paths[at] = paths[at] if kind.shared else paths[at]._replace(kind=kind)
        by_nodes: dict[tuple[int, ...], GraphPath] = {}
        for path in paths:  # a named path keeps its name, and takes the greater strength
            first = by_nodes.setdefault(path.nodes, path)
            by_nodes[path.nodes] = first._replace(strength=max(first.strength, path.strength))
        return sorted(by_nodes.values(), key=lambda path: -path.strength)[:most]

    def shortest(self, end: int) -> list[GraphPath]:
        """Returns a list with the shortest path to `end`, however long it is, or an empty list if there is none."""
        from scipy.sparse.csgraph import breadth_first_order

        before = breadth_first_order(self.network.weights, self.start, return_predecessors=True)[1]
        nodes = [end]
        while nodes[-1] >= 0 and nodes[-1] != self.start:
            nodes.append(int(before[nodes[-1]]))
        return [GraphPath(0, tuple(reversed(nodes)))] if nodes[-1] == self.start else []

    def _walks_back(self, tail: tuple[int, ...], left: int) -> Iterator[tuple[float, tuple[int, ...]]]:
        if left == 1:
            if strength := self.ways[0][tail[0]]:
                yield strength, (self.start, *tail)
            return
        neighbours, weights = self.network.neighbours(tail[0])
        onward = weights * self.passage[neighbours]
        promise = self.ways[left - 2][neighbours] * onward
        possible = np.flatnonzero(promise > 1e-12)
        for at in possible[np.argsort(-promise[possible], kind="stable")[: _TRIED + len(tail)]]:
            if (node := int(neighbours[at])) not in tail:
                for strength, nodes in islice(self._walks_back((node, *tail), left - 1), 1):
                    yield strength * onward[at], nodes

    def _connections(self) -> Iterator[_Named]:
        network, table = self.network, self.network.named
        for rows, far in ((network.named_from[self.start], TO), (network.named_to[self.start], FROM)):
            for number in np.unique(table[rows, KIND]).tolist():
                kind, of_kind = network.kinds[number], rows[table[rows, KIND] == number]
                if not kind.shared:
                    # Of many works that show one place, the work that shows least else is chosen.
                    of_kind = of_kind[
                        np.lexsort((table[of_kind, VIA.start], network.degrees[table[of_kind, VIA.start]]))
                    ]
                    ends, firsts, times = np.unique(table[of_kind, far], return_index=True, return_counts=True)
                    strengths = kind.weight * np.sqrt(times) * self._sureness(self.start, ends)
                    yield _Named(ends, strengths, of_kind[firsts], of_kind[firsts], times)
                elif far == TO:
                    distinct = np.unique(table[of_kind][:, [TO, SIDE, BEGIN]], axis=0, return_index=True)[1]
                    yield from (self._sharing(int(row), kind) for row in of_kind[distinct])

    def _sharing(self, row: int, kind: ConnectionKind) -> _Named:
        table = self.network.named
        ours, rows = table[row], self.network.named_to[table[row, TO]]
        unworded = kind._replace(says=None)
        alike = [at for at, other in enumerate(self.network.kinds) if other._replace(says=None) == unworded]
        rows = rows[np.isin(table[rows, KIND], alike) & (table[rows, FROM] != self.start)]
        if kind.rule == "together":
            begins, ends = (table[rows, column].astype(np.int64) for column in (BEGIN, END))
            gaps = np.maximum(begins, ours[BEGIN]) - np.minimum(ends, ours[END])
            rows = rows[(gaps <= kind.within) & (begins != UNDATED) & (ours[BEGIN] != UNDATED)]
        elif kind.rule:
            rows = rows[(table[rows, SIDE] == ours[SIDE]) == (kind.rule == "with")]
        rows = rows[np.lexsort((table[rows, VIA.start], table[rows, BEGIN]))]
        others, firsts = np.unique(table[rows, FROM], return_index=True)
        ones = np.ones(len(others), np.intp)
        sureness = self._sureness(ours[TO], np.append(others, self.start))
        strengths = kind.weight * sureness[:-1] * sureness[-1] / np.sqrt(len(others) + 1)
        return _Named(others, strengths, rows[firsts], ones * row, ones)

    def _sureness(self, node: int, others: Ints) -> Numbers:
        """Returns how sure the link from `node` to each of `others` is: 1, or less if it rests on a doubtful claim."""
        neighbours, weights = self.network.neighbours(node)
        if not len(neighbours):
            return np.ones(len(others))
        at = np.minimum(np.searchsorted(neighbours, others), len(neighbours) - 1)
        return np.where(neighbours[at] == others, np.minimum(weights[at], 1), 1)

    def _path(self, entry: int) -> GraphPath | None:
        row, start_row = int(self._named.rows[entry]), int(self._named.start_rows[entry])
        kind = self.network.kinds[self.network.named[row, KIND]]
        legs = tuple(filter(None, map(self._leg, (start_row, row) if kind.shared else (row,))))
        if len(legs) != (2 if kind.shared else 1):
            return None
        nodes = legs[0].nodes + legs[1].nodes[-2::-1] if kind.shared else legs[0].nodes
        nodes = nodes if nodes[0] == self.start else nodes[::-1]
        if len(set(nodes)) < len(nodes):
            return None  # a path may not pass a node twice: two builders of one temple did not merely meet in its town
        return GraphPath(_NAMED * float(self._named.strengths[entry]), nodes, kind, legs, int(self._named.times[entry]))

    def _leg(self, row: int) -> Leg | None:
        """Orders the nodes of one SPARQL query result into a chain of edges. Returns None if they form no chain."""
        result = self.network.named[row].tolist()
        vias = [node for node in result[VIA] if node != NONE]
        passed = [node for node in vias if self.network.degrees[node]]
        for size in range(len(passed), -1, -1):
            for order in permutations(passed, size):
                nodes = (result[FROM], *order, result[TO])
                if all(any(self.network.between(*hop)) for hop in pairwise(nodes)):
                    events = tuple(node for node in vias if node not in passed)
                    return Leg(nodes, events, (result[BEGIN], result[END]), self.network.kinds[result[KIND]].says)
        return None
