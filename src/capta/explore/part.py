"""Holds one graph as arrays: its nodes, its edges, and the results of the SPARQL queries that find connections."""

import json
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Numbers = NDArray[np.float64]
NONE = -1
UNDATED = np.iinfo(np.int32).min
VIAS = 3
# The columns of `Part.named`.
KIND, FROM, TO, VIA, SIDE, BEGIN, END, WIDTH = 0, 1, 2, slice(3, 3 + VIAS), 3 + VIAS, 4 + VIAS, 5 + VIAS, 6 + VIAS


class ConnectionKind(NamedTuple):
    """Describes a kind of connection, such as sharing a builder, that a SPARQL query defines."""

    label: str
    shared: bool  # whether it joins the nodes that share a third node, rather than a node with its far end
    weight: float = 1
    says: str | None = None  # a sentence with {from} and {to}, for a path through nodes that have no name
    rule: str | None = None  # among those that share: "together" in time, "with" or "against" each other
    within: int = 0  # the years that may lie between two that are together


class EdgeClaim(NamedTuple):
    sentence: str
    event: str
    weight: float
    citation: dict[str, Any]
    label: str  # the claim's slot, in words
    also: list[dict[str, Any]]  # the citations of the claims that qualify it in the sentence


def _empty(width: int) -> Ints:
    return np.empty((0, width), np.int32)


@dataclass
class Part:
    document: str = ""  # the file name of an imported graph
    iris: list[str] = field(default_factory=list)  # of all nodes, classes and properties
    labels: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # each node's names, folded for lookup and set between bars
    notes: list[str] = field(default_factory=list)
    kinds: list[ConnectionKind] = field(default_factory=list)
    said: list[EdgeClaim] = field(default_factory=list)  # for each edge, if it is a claim
    dated: dict[str, tuple[str, dict[str, Any]]] = field(default_factory=dict)  # a date's claim, by its event and year
    edges: Ints = field(default_factory=partial(_empty, 3))  # subject, property, object
    types: Ints = field(default_factory=partial(_empty, 2))  # node, class
    years: Ints = field(default_factory=partial(_empty, 3))  # node, year, whether it is of a birth
    incidental: Ints = field(default_factory=partial(_empty, 1))  # nodes that are never the end of a connection
    named: Ints = field(default_factory=partial(_empty, WIDTH))

    def save(self, path: Path) -> None:
        values = {attribute.name: getattr(self, attribute.name) for attribute in fields(self)}
        arrays: dict[str, Any] = {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
        rest = json.dumps({name: value for name, value in values.items() if name not in arrays}).encode()
        with path.with_suffix(".partial").open("wb") as file:
            np.savez(file, rest=np.frombuffer(rest, np.uint8), **arrays)
        path.with_suffix(".partial").replace(path)

    @staticmethod
    def load(path: Path) -> "Part":
        with np.load(path) as file:
            part = Part(**json.loads(file["rest"].tobytes()), **{name: file[name] for name in file if name != "rest"})
        part.kinds, part.said = list(map(ConnectionKind._make, part.kinds)), list(map(EdgeClaim._make, part.said))
        return part
