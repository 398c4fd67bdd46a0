"""Builds the graph as it would be if every claim were true, for finding how entities connect. It is never published."""

from collections.abc import Iterator

from pyoxigraph import Triple

from capta.claims import Record
from capta.rdf.graph import described, names_of, nodes_of, with_unlisted_terms
from capta.rdf.mapping import Mapping


def hypothetical_graph(records: list[Record], mappings: dict[str, Mapping], base: str) -> Iterator[Triple]:
    records = with_unlisted_terms(records, mappings)
    names = names_of(records)
    for record in records:
        mapping, nodes = mappings[record.profile], nodes_of(record, base)
        yield from described(record, nodes["value"], names, mapping, base)
        if record.claim.modality != "denied" and not record.claim.qualifier:
            yield from mapping.facts(record.claim, **nodes)
