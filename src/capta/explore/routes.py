"""The ways between two nodes that are worth telling: those that a query names, and the strongest others."""

from collections.abc import Iterator
from itertools import islice, pairwise, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import breadth_first_order

from capta.explore.part import BEGIN, END, FROM, KIND, NONE, SIDE, TO, UNDATED, VIA, ConnectionKind, Ints, Numbers
from capta.explore.relatedness import BY_LENGTH, Relatedness

_NAMED = 2  # how much rather a named way is told than another of its strength
_TRIED = 3  # nodes, at each step back from the end
Rows = NDArray[np.intp]


class Leg(NamedTuple):
    """The part of a route that one result of a query gave."""

    nodes: tuple[int, ...]  # from its "from" to its "to"
    events: tuple[int, ...]  # what else it names: the events of the project's own claims
    years: tuple[int, int]
    says: str | None


class Route(NamedTuple):
    strength: float
    nodes: tuple[int, ...]
    kind: ConnectionKind | None = None
    legs: tuple[Leg, ...] = ()
    times: int = 1  # how many such there are


class _Named(NamedTuple):
    """Of each connection: its other end, its strength, its row and the start's own row, and how often it holds."""

    ends: Rows
    strengths: Numbers
    rows: Rows
    own_rows: Rows
    times: Rows


class Surroundings:
    """All that one node is tied to."""

    def __init__(self, relatedness: Relatedness, start: int) -> None:
        self.network, self.passage, self.start = relatedness.network, relatedness.passage, start
        self.ways = relatedness.ways(start)
        nothing = _Named(*(np.empty(0, np.intp) for _ in _Named._fields))  # type: ignore[arg-type]
        self._named = _Named._make(map(np.concatenate, zip(nothing, *self._connections(), strict=True)))
        self.named: Numbers = np.bincount(self._named.ends, self._named.strengths, self.network.size).astype(float)

    def of_kind(self, label: str) -> Rows:
        kinds = [number for number, kind in enumerate(self.network.kinds) if kind.label == label]
        return self._named.ends[np.isin(self.network.named[self._named.rows, KIND], kinds)]

    def routes(self, end: int, most: int) -> list[Route]:
        """The strongest first, each through other nodes."""
        entries = np.flatnonzero(self._named.ends == end)
        best = entries[np.argsort(-self._named.strengths[entries], kind="stable")][:most]
        found = list(filter(None, (self._route(int(entry)) for entry in best)))
        for length, weight in enumerate(BY_LENGTH, start=1):
            if len(found) < most or length < 3:
                found += (
                    Route(weight * strength, nodes) for strength, nodes in islice(self._back((end,), length), most)
                )
        if len(best) and found and not any(route.kind for route in found):
            # A query that names no nodes in between is shown by the strongest way that there is.
            kind = self.network.kinds[self.network.named[self._named.rows[best[0]], KIND]]
            at = max(range(len(found)), key=lambda at: found[at].strength)
            found[at] = found[at] if kind.shared else found[at]._replace(kind=kind)
        by_nodes: dict[tuple[int, ...], Route] = {}
        for route in found:  # a named one keeps its name, and takes the greater strength
            first = by_nodes.setdefault(route.nodes, route)
            by_nodes[route.nodes] = first._replace(strength=max(first.strength, route.strength))
        return sorted(by_nodes.values(), key=lambda route: -route.strength)[:most]

    def shortest(self, end: int) -> list[Route]:
        """However long it is."""
        before = breadth_first_order(self.network.weights, self.start, return_predecessors=True)[1]
        nodes = [end]
        while nodes[-1] >= 0 and nodes[-1] != self.start:
            nodes.append(int(before[nodes[-1]]))
        return [Route(0, tuple(reversed(nodes)))] if nodes[-1] == self.start else []

    def _back(self, tail: tuple[int, ...], left: int) -> Iterator[tuple[float, tuple[int, ...]]]:
        if left == 1:
            yield from [(self.ways[0][tail[0]], (self.start, *tail))] if self.ways[0][tail[0]] else []
            return
        neighbours, weights = self.network.neighbours(tail[0])
        onward = weights * self.passage[neighbours]
        promise = self.ways[left - 2][neighbours] * onward
        possible = np.flatnonzero(promise > 1e-12)
        for at in possible[np.argsort(-promise[possible], kind="stable")[: _TRIED + len(tail)]]:
            if (node := int(neighbours[at])) not in tail:
                yield from (
                    (strength * onward[at], nodes) for strength, nodes in islice(self._back((node, *tail), left - 1), 1)
                )

    def _connections(self) -> Iterator[_Named]:
        network, table = self.network, self.network.named
        for rows, far in ((network.named_from[self.start], TO), (network.named_to[self.start], FROM)):
            for number in np.unique(table[rows, KIND]).tolist():
                kind, own = network.kinds[number], rows[table[rows, KIND] == number]
                if not kind.shared:
                    # Of many works that show one place, the one that shows least else is told.
                    own = own[np.lexsort((table[own, VIA.start], network.degrees[table[own, VIA.start]]))]
                    ends, firsts, times = np.unique(table[own, far], return_index=True, return_counts=True)
                    yield _Named(
                        ends,
                        kind.weight * np.sqrt(times) * self._sureness(self.start, ends),
                        own[firsts],
                        own[firsts],
                        times,
                    )
                elif far == TO:
                    yield from (
                        self._sharing(int(row), kind)
                        for row in own[np.unique(table[own][:, [TO, SIDE, BEGIN]], axis=0, return_index=True)[1]]
                    )

    def _sharing(self, row: int, kind: ConnectionKind) -> _Named:
        table = self.network.named
        ours, rows = table[row], self.network.named_to[table[row, TO]]
        alike = [at for at, one in enumerate(self.network.kinds) if one._replace(says=None) == kind._replace(says=None)]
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
        return _Named(
            others,
            kind.weight * sureness[:-1] * sureness[-1] / np.sqrt(len(others) + 1),
            rows[firsts],
            ones * row,
            ones,
        )

    def _sureness(self, node: int, others: Ints) -> Numbers:
        """Less than 1 where only a doubtful claim joins them."""
        neighbours, weights = self.network.neighbours(node)
        if not len(neighbours):
            return np.ones(len(others))
        at = np.minimum(np.searchsorted(neighbours, others), len(neighbours) - 1)
        return np.where(neighbours[at] == others, np.minimum(weights[at], 1), 1)

    def _route(self, entry: int) -> Route | None:
        row, own_row = int(self._named.rows[entry]), int(self._named.own_rows[entry])
        kind = self.network.kinds[self.network.named[row, KIND]]
        legs = tuple(filter(None, map(self._leg, (own_row, row) if kind.shared else (row,))))
        if len(legs) != 1 + kind.shared:
            return None
        nodes = legs[0].nodes + legs[1].nodes[-2::-1] if kind.shared else legs[0].nodes
        nodes = nodes if nodes[0] == self.start else nodes[::-1]
        if len(set(nodes)) < len(nodes):
            return None  # two who built one temple did not merely meet in its town
        return Route(_NAMED * float(self._named.strengths[entry]), nodes, kind, legs, int(self._named.times[entry]))

    def _leg(self, row: int) -> Leg | None:
        """A query does not say in which order its nodes are passed; the edges do."""
        found = self.network.named[row].tolist()
        vias = [node for node in found[VIA] if node != NONE]
        passed = [node for node in vias if self.network.degrees[node]]
        for size in range(len(passed), -1, -1):
            for order in permutations(passed, size):
                nodes = (found[FROM], *order, found[TO])
                if all(any(self.network.between(*hop)) for hop in pairwise(nodes)):
                    return Leg(
                        nodes,
                        tuple(node for node in vias if node not in passed),
                        (found[BEGIN], found[END]),
                        self.network.kinds[found[KIND]].says,
                    )
        return None
