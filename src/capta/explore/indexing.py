"""Indexes an imported RDF graph, or the project's claims, as a part of the network that is explored."""

import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any
from urllib.parse import unquote

import numpy as np
from pyoxigraph import BlankNode, NamedNode, Quad, QueryTriples, Store, Triple

from capta.claims import Record
from capta.errors import UsageError
from capta.explore.claims import claim_edges, dated
from capta.explore.part import NONE, UNDATED, VIAS, WIDTH, ConnectionKind, Ints, Part
from capta.rdf import PREFIXES, Mapping, absolute
from capta.rdf.foreign import COMMON_PREFIXES, Foreign, Term, english, year_of
from capta.rdf.graph import names_of
from capta.rdf.hypothetical import hypothetical_graph
from capta.sparql import refuse_service
from capta.text.folding import key
from capta.text.labels import local_name

VERSION = 5  # raise it with any change to what a part holds
_MOST = 20  # the most results that a query may give for each triple of the graph
_EDGES = """
SELECT ?s ?p ?o { ?s ?p ?o FILTER (!isLiteral(?o) && !isTriple(?o) && ?s != ?o)
  FILTER (?p NOT IN (rdf:type, wdt:P31, wdt:P279, rdfs:subClassOf, rdfs:subPropertyOf, rdfs:domain, rdfs:range,
                     rdfs:isDefinedBy, rdfs:seeAlso, owl:sameAs, skos:exactMatch, schema:sameAs, schemas:sameAs))
  FILTER (!STRSTARTS(STR(?p), STR(prov:)) || ?p IN (prov:used, prov:wasAssociatedWith, prov:wasAttributedTo)) }
"""
_INCIDENTAL, _BOOKKEEPING = (NamedNode(PREFIXES["capta"] + name) for name in ("Incidental", "Bookkeeping"))


def part_of_graph(store: Store, queries: dict[str, str], document: str) -> Part:
    builder = _Builder(store)
    rows: Any = store.query(_EDGES, prefixes=COMMON_PREFIXES)
    edges = _table((builder[term] for row in rows for term in row), 3)
    part = builder.part(queries)
    is_kept = ~np.isin(edges[:, ::2], builder.bookkeeping).any(axis=1)
    part.document, part.edges = document, edges[is_kept]
    if not any(part.labels[node] for node in np.unique(part.edges[:, ::2]).tolist()):  # no labels: use the IRIs
        part.labels = ["" if iri.startswith("_:") else unquote(local_name(iri)).replace("_", " ") for iri in part.iris]
        part.keys = [f"| {key(label)} |" for label in part.labels]
    return part


def part_of_claims(records: list[Record], mappings: dict[str, Mapping], base: str, queries: dict[str, str]) -> Part:
    store = Store()
    store.extend(Quad(*triple) for triple in hypothetical_graph(records, mappings, base))
    builder, claimed = _Builder(store), list(claim_edges(records, mappings, base))
    edges = _table((builder[NamedNode(iri)] for triple, _ in claimed for iri in triple), 3)
    part = builder.part(queries)
    part.edges, part.said = edges, [claim for _, claim in claimed]
    part.dated = dated(records, mappings, base)
    for entity, names in names_of(records).items():
        part.keys[builder[NamedNode(absolute(entity, base))]] += "".join(f" {key(name)} |" for name in names)
    named = ((record.subject_id, record.holder_id, record.claim.value.kind and record.value_id) for record in records)
    entities = {absolute(entity, base) for ids in named for entity in ids if entity}
    part.incidental = _table((number for number, iri in enumerate(part.iris) if iri not in entities), 1)
    return part


class _Builder(dict[Term, int]):
    """Indexes an RDF store as arrays (a `Part`). `builder[term]` gives an RDF term's number, adding it if new."""

    def __init__(self, store: Store) -> None:
        self.store, self.kinds = store, dict[ConnectionKind, int]()
        self.named, self.years, self.incidental = array("i"), array("i"), array("i")
        self.bookkeeping: list[int] = []

    def __missing__(self, term: Term) -> int:
        return self.setdefault(term, len(self))

    def part(self, queries: dict[str, str]) -> Part:
        graph, most = Foreign(self.store), _MOST * len(self.store) + 1000
        for name, query in sorted(queries.items()):
            for number, (subject, values) in enumerate(_results(self.store, name, query)):
                if number > most:
                    raise UsageError(f"{name} gives more than {most:,} connections; try capta:shares.")
                self._add_result(name, subject, values)
        typed = ((node, rdf_class) for node, classes in graph.classes.items() for rdf_class in classes)
        types = _table((self[term] for pair in typed for term in pair), 2)
        for node in graph.labels:
            self.__missing__(node)
        # Wikidata labels a property under its entity's IRI.
        labels = [graph.name(term) or graph.name(_entity_of(term)) for term in self]
        names = ((*graph.labels.get(term, ()), *graph.aliases.get(term, ())) for term in self)
        return Part(
            iris=[term.value if isinstance(term, NamedNode) else str(term) for term in self],
            labels=labels,
            keys=["|" + "".join(f" {key(name.value)} |" for name in literals) for literals in names],
            notes=[english(graph.notes.get(term, [])) for term in self],
            kinds=list(self.kinds),
            types=types,
            years=_table(self.years, 3),
            incidental=_table(self.incidental, 1),
            named=_table(self.named, WIDTH),
        )

    def _add_result(self, name: str, subject: Term, values: dict[str, list[Term]]) -> None:
        for is_birth, dates in enumerate((values.get("year", ()), values.get("born", ()))):
            for year in (year for date in dates if (year := year_of(date.value)) is not None and abs(year) < 100_000):
                self.years.extend((self[subject], year, is_birth))
        if _INCIDENTAL in values.get("type", ()):
            self.incidental.append(self[subject])
        if _BOOKKEEPING in values.get("type", ()):
            self.bookkeeping.append(self[subject])
        if "from" not in values:
            return
        ends = values.get("to") or values.get("shares")
        if not ends or "label" not in values:
            raise UsageError(
                f"{name}: a connection needs an rdfs:label, a capta:from, and a capta:to or a capta:shares."
            )
        if not isinstance(ends[0], NamedNode | BlankNode):
            return  # a value, which cannot be explored or passed through
        rule = next((rule for rule in ("together", "with", "against") if rule in values), None)
        kind = ConnectionKind(
            values["label"][0].value,
            "shares" in values,
            _weight(name, values),
            values["says"][0].value if "says" in values else None,
            rule,
            _years(values.get("together")),
        )
        vias = [self[via] for via in values.get("via", ())[:VIAS]]
        side = _side_number(values[rule][0]) if rule else 0
        begin, end = (year_of(values[part][0].value) if part in values else None for part in ("begin", "end"))
        end = begin if end is None else end
        times = (UNDATED if year is None or abs(year) > 100_000 else year for year in (begin, end))
        kind_number = self.kinds.setdefault(kind, len(self.kinds))
        vias += [NONE] * (VIAS - len(vias))
        self.named.extend((kind_number, self[values["from"][0]], self[ends[0]], *vias, side, *times))


def _results(store: Store, name: str, query: str) -> Iterator[tuple[Term, dict[str, list[Term]]]]:
    """Runs a CONSTRUCT query, and yields each subject with its values, keyed by the properties' local names."""
    try:
        refuse_service(query, COMMON_PREFIXES)
        triples = store.query(query, prefixes=COMMON_PREFIXES)
    except SyntaxError as error:
        raise UsageError(f"{name} is not a query that capta can run: {' '.join(str(error).split())[:200]}") from error
    if not isinstance(triples, QueryTriples):
        raise UsageError(f"{name} must be a CONSTRUCT query.")
    names: dict[NamedNode, str] = {}
    for subject, group in groupby(triples, key=lambda triple: triple.subject):
        values = defaultdict(list)
        for triple in (triple for triple in group if not isinstance(triple.object, Triple)):
            predicate = triple.predicate
            values[names.get(predicate) or names.setdefault(predicate, local_name(predicate.value))].append(
                triple.object
            )
        yield subject, values


def _weight(name: str, values: dict[str, list[Term]]) -> float:
    try:
        weight = float(values["weight"][0].value) if "weight" in values else 1
    except ValueError:
        weight = 0
    if not 0 < weight <= 100:
        raise UsageError(f"{name}: capta:weight must be a number above 0, and at most 100.")
    return weight


def _entity_of(term: Term) -> Term:
    is_a_property = isinstance(term, NamedNode) and term.value.startswith(COMMON_PREFIXES["wdt"])
    return NamedNode(term.value.replace("/prop/direct/", "/entity/")) if is_a_property else None


def _years(together: list[Term] | None) -> int:
    return int(together[0].value) if together and together[0].value.isdecimal() else 0


def _side_number(side: Term) -> int:
    """Turns a side in a debate, such as "forgery", into a number: a checksum, so that it is equal in every graph."""
    return zlib.crc32(str(side).encode()) >> 1


def _table(numbers: Iterable[int], width: int) -> Ints:
    return np.fromiter(numbers, np.int32).reshape(-1, width)
