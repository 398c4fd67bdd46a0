"""Counts the simple paths from one node to all others exactly, without listing them."""

from typing import TYPE_CHECKING

import numpy as np

from capta.explore.part import Numbers

if TYPE_CHECKING:  # scipy is slow to import, so each function that needs it imports it
    from scipy.sparse import csr_array

LONGEST = 4


def path_counts(graph: "csr_array", start: int, length: int, triangles: Numbers | None = None) -> list[Numbers]:
    """Returns the number of simple paths from `start` to every node, for each length from 1 to `length`.

    `graph` is a symmetric matrix of ones with no loops. Length 4 needs `triangles`, from `triangles_at`."""

    def step(walks: Numbers) -> Numbers:
        """Takes the number of walks that end at each node, and extends them by one edge, never into `start`."""
        onward: Numbers = graph @ walks
        onward[start] = 0
        return onward

    first = np.zeros(graph.shape[0])
    first[graph.indices[graph.indptr[start] : graph.indptr[start + 1]]] = 1
    degrees = np.diff(graph.indptr) - first
    counts = [first]
    if length > 1:
        counts.append(step(first))
    if length > 2:
        counts.append(step(counts[1]) - degrees * first)  # less the walks that turn back
    if length > 3:
        assert triangles is not None
        # Less those that go round a triangle, in either direction; the start's own triangles are not in this graph.
        counts.append(step(counts[2]) - (degrees - 1) * counts[1] - 2 * first * (triangles - counts[1]))
    return counts


def published(counts: list[Numbers]) -> Numbers:
    """Returns each node's relatedness for `--relatedness paths`: sum(1 / path length) / (number of paths + 1)."""
    shares = np.sum([count / length for length, count in enumerate(counts, start=1)], axis=0)
    return np.asarray(shares / (np.sum(counts, axis=0) + 1))


def triangles_at(graph: "csr_array") -> Numbers:
    """Counts the triangles at each node. For speed, each edge is followed only towards its end with more edges."""
    from scipy.sparse import csr_array, triu

    order = np.argsort(np.diff(graph.indptr), kind="stable")
    upward = csr_array(triu(graph[order][:, order]))
    across, above = (upward @ upward) * upward, (upward.T @ upward) * upward
    triangles = np.empty(graph.shape[0])
    triangles[order] = across.sum(axis=1) + across.sum(axis=0) + above.sum(axis=1)
    return triangles
