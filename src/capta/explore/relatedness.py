"""Scores how closely the graph ties two nodes. docs/explore.md gives the formula."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from capta.explore.network import Network
from capta.explore.part import Numbers
from capta.explore.path_counts import path_counts, published, triangles_at

if TYPE_CHECKING:  # scipy is slow to import, so each function that needs it imports it
    from scipy.sparse import csr_array

BY_LENGTH = (1, 1, 0.3, 0.003)  # the weight of a path with one, two, three and four edges
_GENERATIONS = 50  # the gap in years at which the tie between two nodes counts about half
_UNDATED = 0.6
_HUB = 200  # a node with more incoming edges than this becomes less and less notable
_STRANGERS = 0.02  # the likeness of two nodes whose works have nothing in common


class Relatedness:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.passage = np.maximum(network.degrees, 1) ** -0.5  # the share of a path's weight that passes each node
        outgoing = np.diff(network.directed.indptr)
        incoming = np.bincount(network.directed.indices, minlength=network.size)
        self.notability: Numbers = (1 + outgoing) ** 0.4 * (1 + incoming) ** 0.3 / (1 + incoming / _HUB)

    def ways(self, start: int) -> list[Numbers]:
        """Sums the weights of the walks from `start` to each node, by length. Walks like A-B-A are left out."""
        weights, first = self.network.weights, np.zeros(self.network.size)
        neighbours, edge_weights = self.network.neighbours(start)
        first[neighbours] = edge_weights
        by_length = [first]
        for length in range(2, len(BY_LENGTH) + 1):
            onward = weights @ (by_length[-1] * self.passage)
            if length == 3:
                back = self._returns - first**2 * self.passage[start]
                onward = np.maximum(onward - first * self.passage * back, 0)
            onward[start] = 0
            by_length.append(onward)
        return by_length

    def weighted(self, start: int, ways: list[Numbers], named: Numbers) -> Numbers:
        ties = np.sum([weight * walks for weight, walks in zip(BY_LENGTH, ways, strict=True)], axis=0) + named
        return np.asarray(ties * self._in_time(start) * self._alike(start) * self.notability)

    def by_paths(self, start: int, length: int) -> Numbers:
        return published(path_counts(self.network.simple, start, length, self._triangles if length > 3 else None))

    def _in_time(self, start: int) -> Numbers:
        gaps = (self.network.middle - self.network.middle[start]) / _GENERATIONS
        return np.where(np.isnan(gaps), _UNDATED, (1 + np.nan_to_num(gaps) ** 2) ** -0.65)

    def _alike(self, start: int) -> Numbers:
        """Scores each node's likeness to `start`. Two painters are alike if their works link to the same subjects."""
        return np.asarray(np.sqrt(_STRANGERS + self._works @ self._works[[start]].toarray()[0]))

    @cached_property
    def _works(self) -> "csr_array":
        from scipy.sparse import csr_array, diags_array

        works = csr_array(self.network.directed.T @ self.network.directed)
        works.data = np.sqrt(works.data) * np.sqrt(self.passage)[works.indices]
        works = csr_array(works - diags_array(works.diagonal()))
        return csr_array(diags_array(1 / np.maximum(np.sqrt((works * works).sum(axis=1)), 1e-9)) @ works)

    @cached_property
    def _returns(self) -> Numbers:
        return np.asarray((self.network.weights * self.network.weights) @ self.passage)

    @cached_property
    def _triangles(self) -> Numbers:
        return triangles_at(self.network.simple)
