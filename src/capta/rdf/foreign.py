"""Reads the names, notes and classes of the nodes in someone else's RDF graph, whatever ontology it uses."""

import re
from collections import defaultdict
from functools import cached_property
from typing import Any

from pyoxigraph import Literal, NamedNode, Store

from capta.rdf.namespaces import PREFIXES

COMMON_PREFIXES = PREFIXES | {
    "dc": "http://purl.org/dc/elements/1.1/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "schema": "http://schema.org/",
    "schemas": "https://schema.org/",
    "wdt": "http://www.wikidata.org/prop/direct/",
}
_LABELS = (
    "rdfs:label|skos:prefLabel|schema:name|schemas:name|foaf:name|dcterms:title|dc:title|crm:P190_has_symbolic_content"
)
_NOTES = "crm:P3_has_note|schema:description|schemas:description|dcterms:description|rdfs:comment"
_ISO = re.compile(r"([+-]\d{4,11}|\d{4})(?:-(?:0\d|1[0-2])(?!\d).*|(?:0[1-9]|1[0-2])[0-3]\d|Z)?")
Term = Any


class Foreign:
    def __init__(self, store: Store) -> None:
        self.store = store

    def objects(self, path: str) -> dict[Term, list[Term]]:
        """Returns, by subject, the objects that a SPARQL property path leads to, in a fixed order."""
        objects = defaultdict(list)
        rows: Any = self.store.query(
            f"SELECT DISTINCT ?s ?o {{ ?s {path} ?o FILTER (!isTriple(?o)) }}", prefixes=COMMON_PREFIXES
        )
        for subject, value in rows:
            objects[subject].append(value)
        return {subject: sorted(values, key=str) if values[1:] else values for subject, values in objects.items()}

    @cached_property
    def labels(self) -> dict[Term, list[Term]]:
        return self.objects(_LABELS)

    @cached_property
    def aliases(self) -> dict[Term, list[Term]]:
        return self.objects("skos:altLabel|schema:alternateName|schemas:alternateName")

    @cached_property
    def notes(self) -> dict[Term, list[Term]]:
        return self.objects(_NOTES)

    @cached_property
    def classes(self) -> dict[Term, list[NamedNode]]:
        """Returns each node's classes: first those that the graph states, then their superclasses."""
        broader = self.objects("(rdfs:subClassOf|wdt:P279)+")
        classes = {}
        for node, stated in self.objects("rdf:type|wdt:P31").items():
            inherited = [superclass for term in stated for superclass in broader.get(term, [])]
            classes[node] = [term for term in dict.fromkeys(stated + inherited) if isinstance(term, NamedNode)]
        return classes

    def name(self, node: Term) -> str:
        return english(self.labels.get(node, []))


def english(terms: list[Term]) -> str:
    """Returns the text of an English literal among the terms, or else of any literal, or else ""."""
    texts = [term for term in terms if isinstance(term, Literal) and any(map(str.isalnum, term.value))]
    best = min(texts, key=lambda term: ((term.language or "en")[:2] != "en", term.value), default=None)
    return " ".join(best.value.split()) if best else ""


def year_of(text: str) -> int | None:
    """Returns the year of a date as XML Schema or Wikidata writes it, or None for any other text."""
    return int(match[1]) if (match := _ISO.fullmatch(text.strip())) else None
