"""Writes the graph as a file. Beliefs are written as nodes, named graphs, RDF 1.2 triple terms or RDF-star."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from pyoxigraph import NamedNode, Quad, RdfFormat, Triple, serialize

from capta.errors import UsageError
from capta.rdf import PREFIXES

FORMATS = {
    "turtle": RdfFormat.TURTLE,
    "trig": RdfFormat.TRIG,
    "nquads": RdfFormat.N_QUADS,
    "ntriples": RdfFormat.N_TRIPLES,
    "jsonld": RdfFormat.JSON_LD,
    "rdfxml": RdfFormat.RDF_XML,
}
_BELIEFS = {
    "nodes": list(FORMATS),
    "graphs": ["trig", "nquads", "jsonld"],
    "triple-terms": ["turtle", "trig", "nquads", "ntriples"],
    "rdf-star": ["turtle", "trig"],
}
_PARTS = [NamedNode(PREFIXES["rdf"] + part) for part in ("subject", "predicate", "object")]
_STATEMENT, _REIFIES = (NamedNode(PREFIXES["rdf"] + name) for name in ("Statement", "reifies"))
_TO_AN_OPINION = {NamedNode(PREFIXES["prov"] + "wasGeneratedBy"), NamedNode(PREFIXES["capta"] + "rejectedIn")}


def serialised(triples: Iterable[Triple], format: str, beliefs: str, prefixes: dict[str, str]) -> bytes:
    """Returns the triples in a format, sorted so that a node's triples stand together and exports can be compared."""
    if format not in FORMATS:
        raise UsageError(f"No format “{format}”: choose from {', '.join(FORMATS)}.")
    if beliefs not in _BELIEFS:
        raise UsageError(f"No way “{beliefs}” of writing beliefs: choose from {', '.join(_BELIEFS)}.")
    if format not in _BELIEFS[beliefs]:
        raise UsageError(f"{format} cannot hold beliefs as {beliefs}: choose from {', '.join(_BELIEFS[beliefs])}.")
    plain, believed = (set(triples), {}) if beliefs == "nodes" else _split_beliefs(triples)
    if beliefs == "triple-terms":
        plain |= {Triple(node, _REIFIES, triple) for node, triple in believed.items()}
    quads = [Quad(*triple) for triple in sorted(plain, key=str)]
    if beliefs == "graphs":
        quads += [Quad(t.subject, t.predicate, t.object, node) for node, t in believed.items()]
    data = serialize(quads, format=FORMATS[format], prefixes=prefixes) or b""
    return data + _as_rdf_star(plain, believed) if beliefs == "rdf-star" else data


def _split_beliefs(triples: Iterable[Triple]) -> tuple[set[Triple], dict[Any, Triple]]:
    """Separates the graph's ordinary triples from its rdf:Statement nodes, each mapped to the triple it describes."""
    plain: set[Triple] = set()
    parts: dict[Any, dict[NamedNode, Any]] = defaultdict(dict)
    for triple in triples:
        if triple.predicate in _PARTS:
            parts[triple.subject][triple.predicate] = triple.object
        elif triple.object != _STATEMENT:
            plain.add(triple)
    return plain, {node: Triple(*(parts[node][part] for part in _PARTS)) for node in sorted(parts, key=str)}


def _as_rdf_star(plain: set[Triple], believed: dict[Any, Triple]) -> bytes:
    """Writes the beliefs' triples as RDF-star, by hand: the Oxigraph library cannot write a triple as a subject."""
    links = [(node, f"<{PREFIXES['capta']}proposition>", str(node)) for node in believed]
    links += [(t.subject, str(t.predicate), str(t.object)) for t in plain if t.predicate in _TO_AN_OPINION]
    lines = {f"<< {believed[node]} >> {link} {target} .\n" for node, link, target in links if node in believed}
    return "".join(sorted(lines)).encode()
