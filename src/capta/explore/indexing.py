"""From an RDF graph, or from claims, to a part of the network."""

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

VERSION = 3  # raise it with any change to what a part holds
_MOST = 20  # results of one query for each triple of the graph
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
    if not any(part.labels[node] for node in np.unique(part.edges[:, ::2]).tolist()):  # then the IRIs must do
        part.labels = ["" if iri.startswith("_:") else unquote(local_name(iri)).replace("_", " ") for iri in part.iris]
        part.keys = [f"| {key(label)} |" for label in part.labels]
    return part


def part_of_claims(records: list[Record], mappings: dict[str, Mapping], base: str, queries: dict[str, str]) -> Part:
    store = Store()
    store.extend(Quad(*triple) for triple in hypothetical_graph(records, mappings, base))
    builder, found = _Builder(store), list(claim_edges(records, mappings, base))
    edges = _table((builder[NamedNode(iri)] for triple, _ in found for iri in triple), 3)
    part = builder.part(queries)
    part.edges, part.said = edges, [said for _, said in found]
    part.dated = dated(records, mappings, base)
    for entity, names in names_of(records).items():
        part.keys[builder[NamedNode(absolute(entity, base))]] += "".join(f" {key(name)} |" for name in names)
    named = ((one.subject_id, one.holder_id, one.claim.value.kind and one.value_id) for one in records)
    entities = {absolute(entity, base) for own in named for entity in own if entity}
    part.incidental = _table((number for number, iri in enumerate(part.iris) if iri not in entities), 1)
    return part


class _Builder(dict[Term, int]):
    """Numbers each term as it is met."""

    def __init__(self, store: Store) -> None:
        self.store, self.kinds = store, dict[ConnectionKind, int]()
        self.named, self.years, self.incidental = array("i"), array("i"), array("i")
        self.bookkeeping: list[int] = []

    def __missing__(self, term: Term) -> int:
        return self.setdefault(term, len(self))

    def part(self, queries: dict[str, str]) -> Part:
        graph, most = Foreign(self.store), _MOST * len(self.store) + 1000
        for name, query in sorted(queries.items()):
            for number, (subject, said) in enumerate(_results(self.store, name, query)):
                if number > most:
                    raise UsageError(f"{name} gives more than {most:,} connections; try capta:shares.")
                self._take(name, subject, said)
        types = _table(
            (one for node, own in graph.classes.items() for rdf_class in own for one in (self[node], self[rdf_class])),
            2,
        )
        for node in graph.labels:
            self.__missing__(node)
        # Wikidata labels a property under its entity's IRI.
        labels = [graph.name(term) or graph.name(_entity_of(term)) for term in self]
        names = ((*graph.labels.get(term, ()), *graph.aliases.get(term, ())) for term in self)
        return Part(
            iris=[term.value if isinstance(term, NamedNode) else str(term) for term in self],
            labels=labels,
            keys=["|" + "".join(f" {key(name.value)} |" for name in own) for own in names],
            notes=[english(graph.notes.get(term, [])) for term in self],
            kinds=list(self.kinds),
            types=types,
            years=_table(self.years, 3),
            incidental=_table(self.incidental, 1),
            named=_table(self.named, WIDTH),
        )

    def _take(self, name: str, subject: Term, said: dict[str, list[Term]]) -> None:
        for is_birth, dates in enumerate((said.get("year", ()), said.get("born", ()))):
            for year in (year for date in dates if (year := year_of(date.value)) is not None and abs(year) < 100_000):
                self.years.extend((self[subject], year, is_birth))
        if _INCIDENTAL in said.get("type", ()):
            self.incidental.append(self[subject])
        if _BOOKKEEPING in said.get("type", ()):
            self.bookkeeping.append(self[subject])
        if "from" not in said:
            return
        ends = said.get("to") or said.get("shares")
        if not ends or "label" not in said:
            raise UsageError(
                f"{name}: a connection needs an rdfs:label, a capta:from, and a capta:to or a capta:shares."
            )
        if not isinstance(ends[0], NamedNode | BlankNode):
            return  # a value, which cannot be explored or passed through
        rule = next((rule for rule in ("together", "with", "against") if rule in said), None)
        kind = ConnectionKind(
            said["label"][0].value,
            "shares" in said,
            _weight(name, said),
            said["says"][0].value if "says" in said else None,
            rule,
            _years(said.get("together")),
        )
        vias = [self[via] for via in said.get("via", ())[:VIAS]]
        side = _number(said[rule][0]) if rule else 0
        begin, end = (year_of(said[part][0].value) if part in said else None for part in ("begin", "end"))
        times = (
            UNDATED if year is None or abs(year) > 100_000 else year for year in (begin, begin if end is None else end)
        )
        self.named.extend(
            (
                self.kinds.setdefault(kind, len(self.kinds)),
                self[said["from"][0]],
                self[ends[0]],
                *vias,
                *[NONE] * (VIAS - len(vias)),
                side,
                *times,
            )
        )


def _results(store: Store, name: str, query: str) -> Iterator[tuple[Term, dict[str, list[Term]]]]:
    """What the query says of each subject in turn, by the local names of the properties."""
    try:
        refuse_service(query, COMMON_PREFIXES)
        triples = store.query(query, prefixes=COMMON_PREFIXES)
    except SyntaxError as error:
        raise UsageError(f"{name} is no query that capta can run: {' '.join(str(error).split())[:200]}") from error
    if not isinstance(triples, QueryTriples):
        raise UsageError(f"{name} must be a CONSTRUCT query.")
    names: dict[NamedNode, str] = {}
    for subject, own in groupby(triples, key=lambda triple: triple.subject):
        said = defaultdict(list)
        for triple in (triple for triple in own if not isinstance(triple.object, Triple)):
            predicate = triple.predicate
            said[names.get(predicate) or names.setdefault(predicate, local_name(predicate.value))].append(triple.object)
        yield subject, said


def _weight(name: str, said: dict[str, list[Term]]) -> float:
    try:
        weight = float(said["weight"][0].value) if "weight" in said else 1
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


def _number(side: Term) -> int:
    """The same in every part."""
    return zlib.crc32(str(side).encode()) >> 1


def _table(numbers: Iterable[int], width: int) -> Ints:
    return np.fromiter(numbers, np.int32).reshape(-1, width)
