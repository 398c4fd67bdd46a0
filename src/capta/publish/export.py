from collections.abc import Iterable

from pyoxigraph import RdfFormat, Triple, serialize

FORMATS = {
    "turtle": RdfFormat.TURTLE,
    "trig": RdfFormat.TRIG,
    "nquads": RdfFormat.N_QUADS,
    "ntriples": RdfFormat.N_TRIPLES,
    "jsonld": RdfFormat.JSON_LD,
    "rdfxml": RdfFormat.RDF_XML,
}


def serialised(triples: Iterable[Triple], format: str, prefixes: dict[str, str]) -> bytes:
    """Sorted, so that each node's triples stand together and two exports can be compared."""
    return serialize(sorted(set(triples), key=str), format=FORMATS[format], prefixes=prefixes) or b""
