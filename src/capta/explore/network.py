"""Joins the project's claims and its imported graphs into one network, held as sparse matrices."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from capta.claims import digest
from capta.explore.part import FROM, KIND, NONE, TO, VIA, ConnectionKind, EdgeClaim, Ints, Numbers, Part
from capta.text.labels import in_words, local_name

if TYPE_CHECKING:  # scipy is slow to import, so each function that needs it imports it
    from scipy.sparse import csr_array

_REPEATS = 3  # the most that several edges between two nodes count for
_A_LIFE = 70  # the years that a life is taken to last, where no death is known
Mask = NDArray[np.bool_]


class Edge(NamedTuple):
    subject: int
    predicate: int
    object: int
    claim: EdgeClaim | None  # None for an imported triple
    document: str


class Grouped:
    """Finds the rows of a table that have a given value in one column."""

    def __init__(self, column: Ints, size: int) -> None:
        self.order = np.argsort(column, kind="stable")
        self.starts = np.concatenate([[0], np.cumsum(np.bincount(column, minlength=size))])

    def __getitem__(self, value: int) -> NDArray[np.intp]:
        return self.order[self.starts[value] : self.starts[value + 1]]


class Network:
    def __init__(self, parts: list[Part]) -> None:
        """Joins several indexed graphs. If they give one node different labels, the first graph's label is used."""
        from scipy.sparse import csr_array

        names = [[_unique(iri, part) for iri in part.iris] for part in parts]
        # In a fixed order, so that no tie is decided by the order of a file.
        self.parts, self.iris = parts, sorted({name for part_names in names for name in part_names})
        self.numbers = {iri: number for number, iri in enumerate(self.iris)}
        numberings = [np.array([*map(self.numbers.__getitem__, part_names), NONE], np.int32) for part_names in names]
        self.size = len(self.iris)
        self.labels, self.keys, self.notes = (self._texts(name, numberings) for name in ("labels", "keys", "notes"))
        pairs = list(zip(parts, numberings, strict=True))
        self.edges = np.concatenate([numbers[part.edges] for part, numbers in pairs])
        self.types = np.concatenate([numbers[part.types] for part, numbers in pairs])
        members = np.bincount(self.types[:, 1], minlength=self.size)
        self.types = self.types[np.argsort(members[self.types[:, 1]], kind="stable")]  # the narrowest class first
        self._firsts = np.cumsum([0, *(len(part.edges) for part in parts)])
        self.kinds: list[ConnectionKind] = list(dict.fromkeys(kind for part in parts for kind in part.kinds))
        self.named = np.concatenate([self._named(part, numbers) for part, numbers in pairs])
        self.first, self.last, self.middle = self._years(
            np.concatenate([np.column_stack([numbers[part.years[:, 0]], part.years[:, 1:]]) for part, numbers in pairs])
        )

        weights = np.concatenate([[claim.weight for claim in part.said] or np.ones(len(part.edges)) for part in parts])
        self.directed = csr_array((weights, (self.edges[:, 0], self.edges[:, 2])), shape=(self.size, self.size))
        self.weights = csr_array(self.directed + self.directed.T)
        self.weights.data = np.minimum(self.weights.data, _REPEATS)
        self.weights.sort_indices()
        self.degrees = np.diff(self.weights.indptr)
        is_named = [bool(label) and not iri.startswith("_:") for iri, label in zip(self.iris, self.labels, strict=True)]
        self.is_end: Mask = np.array(is_named, bool) & (self.degrees > 0)  # the nodes at which a connection may end
        for part, numbers in pairs:
            self.is_end[numbers[part.incidental[:, 0]]] = False
        self._by_subject = Grouped(self.edges[:, 0], self.size)
        self._types_by_node = Grouped(self.types[:, 0], self.size)
        self.first_class = np.full(self.size, NONE, np.int32)
        self.first_class[self.types[::-1, 0]] = self.types[::-1, 1]
        self.named_from, self.named_to = (Grouped(self.named[:, end], self.size) for end in (FROM, TO))

    def _texts(self, name: str, numberings: list[Ints]) -> list[str]:
        texts = [""] * self.size
        for part, numbers in zip(self.parts, numberings, strict=True):
            for number, text in zip(numbers.tolist(), getattr(part, name), strict=False):
                texts[number] = texts[number] + text if name == "keys" else texts[number] or text
        return texts

    def _named(self, part: Part, numbers: Ints) -> Ints:
        named = part.named.copy()
        named[:, KIND] = np.array([self.kinds.index(kind) for kind in part.kinds], np.int32)[named[:, KIND]]
        for column in (FROM, TO, VIA):
            named[:, column] = numbers[named[:, column]]
        return named

    def _years(self, years: Ints) -> tuple[Numbers, Numbers, Numbers]:
        first, last = np.full(self.size, np.nan), np.full(self.size, np.nan)
        np.fmin.at(first, years[:, 0], years[:, 1])
        np.fmax.at(last, years[:, 0], years[:, 1])
        born, middle = years[years[:, 2] == 1, 0], (first + last) / 2
        middle[born] = np.where(last[born] - first[born] < 2, first[born] + _A_LIFE / 2, middle[born])
        return first, last, middle

    def neighbours(self, node: int) -> tuple[Ints, Numbers]:
        """Returns the neighbours of a node, and the weight of the edges to each."""
        row = slice(self.weights.indptr[node], self.weights.indptr[node + 1])
        return self.weights.indices[row], self.weights.data[row]

    def between(self, first: int, second: int) -> Iterator[Edge]:
        for start, end in ((first, second), (second, first)):
            rows = self._by_subject[start]
            for row in rows[self.edges[rows, 2] == end].tolist():
                number = int(np.searchsorted(self._firsts, row, side="right")) - 1
                part = self.parts[number]
                claim = part.said[row - self._firsts[number]] if part.said else None
                yield Edge(start, int(self.edges[row, 1]), end, claim, part.document)

    def described(self, node: int) -> str:
        """Returns the short note that a node's graph gives about it, or else the name of the node's class."""
        return self.notes[node] or "".join(map(self.term, self.classes(node)[:1]))

    def classes(self, node: int) -> list[int]:
        return list(dict.fromkeys(self.types[self._types_by_node[node], 1].tolist()))

    def term(self, node: int) -> str:
        """Returns the name of a class or a property in plain words."""
        return in_words(self.labels[node] or local_name(self.iris[node]))

    @cached_property
    def simple(self) -> "csr_array":
        """Returns the adjacency matrix without weights: 1 wherever two nodes have any edge between them."""
        from scipy.sparse import csr_array

        return csr_array(
            (np.ones(self.weights.nnz), self.weights.indices, self.weights.indptr), shape=self.weights.shape
        )


def _unique(iri: str, part: Part) -> str:
    """Returns the IRI, with a suffix if it is a blank node, so that blank nodes of different graphs stay apart."""
    return f"{iri}-{digest(part.document)[:6]}" if iri.startswith("_:") else iri
