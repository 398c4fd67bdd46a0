"""What OWL, RDFS and SHACL say of classes and of the properties that each has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pyoxigraph import Literal, NamedNode, Triple

from capta.rdf import PREFIXES
from capta.text.labels import in_words, local_name

_NAMESPACES = PREFIXES | {
    "sh": "http://www.w3.org/ns/shacl#",
    "schema": "http://schema.org/",
    "schemas": "https://schema.org/",
}
THING = PREFIXES["owl"] + "Thing"
_PROPERTIES = ("rdf:Property", "owl:ObjectProperty", "owl:DatatypeProperty", "owl:FunctionalProperty")
_AT_MOST = ("owl:maxCardinality", "owl:cardinality", "sh:maxCount")
_AT_LEAST = ("owl:minCardinality", "owl:cardinality", "owl:minQualifiedCardinality", "sh:minCount")
_OF_SOME_AT_MOST = ("owl:maxQualifiedCardinality", "owl:qualifiedCardinality")
_OF_ALL = ("owl:allValuesFrom", "sh:class", "sh:datatype")
_OF_SOME = ("owl:someValuesFrom", "owl:onClass", "owl:onDataRange")
_DOMAIN = ("rdfs:domain", "schema:domainIncludes", "schemas:domainIncludes")
_RANGE = ("rdfs:range", "schema:rangeIncludes", "schemas:rangeIncludes")
_LIMITS = ("pattern", "flags", "minLength", "maxLength", "minInclusive", "maxInclusive", "minExclusive", "maxExclusive")


@dataclass
class Use:
    """Of a property, on one class."""

    property: str
    ranges: list[str] = field(default_factory=list)
    terms: dict[str, str | None] = field(default_factory=dict)  # a closed list: each label, with its IRI
    name: str | None = None  # that a shape gives it
    single: bool = False
    required: bool = False
    limits: dict[str, Literal] = field(default_factory=dict)  # SHACL's, on the value


class Ontology:
    def __init__(self, triples: Iterable[Triple]) -> None:
        self._said: dict[Any, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self._inverses: dict[Any, list[Any]] = defaultdict(list)
        for subject, predicate, value in triples:
            self._said[subject][predicate.value].append(value)
            if predicate.value == iri_of("owl:inverseOf"):
                self._inverses[subject].append(value)
                self._inverses[value].append(subject)
        self._own: dict[str, dict[str, Use]] = defaultdict(dict)
        self._closed: set[str] = set()
        for node in list(self._said):
            self._read_property(node)
        for node in list(self._said):
            self._read_restrictions(node)
        for node in list(self._said):
            self._read_shape(node)

    @property
    def classes(self) -> list[str]:
        """Those with a property, their own or inherited."""
        below = (
            node.value for node in self._said if isinstance(node, NamedNode) and self._all(node, "rdfs:subClassOf")
        )
        return sorted(one for one in {*self._own, *below} if self.inherited(one))

    def own(self, iri: str) -> list[Use]:
        return [use for _, use in sorted(self._own.get(iri, {}).items())]

    def inherited(self, iri: str) -> list[Use]:
        """With its own, which come first. A closed shape allows no others."""
        uses: dict[str, Use] = {}
        for one in [iri] if iri in self._closed else self.lineage(iri):
            uses |= {use.property: use for use in self.own(one) if use.property not in uses}
        return list(uses.values())

    def lineage(self, iri: str) -> list[str]:
        """The class, and then those above it."""
        found = [iri]
        for one in found:
            above = (node for node in self._all(NamedNode(one), "rdfs:subClassOf") if isinstance(node, NamedNode))
            found += sorted({node.value for node in above} - {*found})
        return found

    def label(self, iri: str) -> str:
        labels = self._all(NamedNode(iri), "rdfs:label", "skos:prefLabel")
        english = (one.value for one in labels if isinstance(one, Literal) and (one.language or "en")[:2] == "en")
        return " ".join(in_words(min(filter(str.strip, english), default=local_name(iri))).split())

    def label_of(self, use: Use) -> str:
        return use.name or self.label(use.property)

    def is_an_object_property(self, iri: str) -> bool:
        return self._is(NamedNode(iri), "owl:ObjectProperty")

    def has_inverse(self, iri: str) -> bool:
        return NamedNode(iri) in self._inverses

    def _all(self, node: Any, *predicates: str) -> list[Any]:
        return [value for name in predicates for value in self._said.get(node, {}).get(iri_of(name), [])]

    def _is(self, node: Any, *classes: str) -> bool:
        return any(NamedNode(iri_of(one)) in self._all(node, "rdf:type") for one in classes)

    def _listed(self, node: Any, *predicates: str) -> Iterator[Any]:
        """The members of an RDF list."""
        cells = self._all(node, *predicates)
        for cell in cells:
            yield from self._all(cell, "rdf:first")
            cells += [rest for rest in self._all(cell, "rdf:rest") if rest not in cells]

    def _named(self, nodes: list[Any]) -> list[str]:
        """With the members of unions, and the datatypes that are restricted."""
        members = (
            one
            for node in nodes
            for one in (node, *self._listed(node, "owl:unionOf"), *self._all(node, "owl:onDatatype"))
        )
        return list(dict.fromkeys(one.value for one in members if isinstance(one, NamedNode)))

    def _end(self, node: Any, end: tuple[str, ...], other: tuple[str, ...]) -> list[Any]:
        """A property's domain or range: its own, its inverse's other one, or that of a property above it."""
        properties = [node]
        for one in properties:
            if found := self._all(one, *end) or [
                x for inverse in self._inverses.get(one, []) for x in self._all(inverse, *other)
            ]:
                return found
            properties += [above for above in self._all(one, "rdfs:subPropertyOf") if above not in properties]
        return []

    def _use(self, owner: str, node: Any) -> Use:
        if node.value not in self._own[owner]:
            use = self._own[owner][node.value] = Use(node.value, single=self._is(node, "owl:FunctionalProperty"))
            self._narrow(use, self._end(node, _RANGE, _DOMAIN))
        return self._own[owner][node.value]

    def _narrow(self, use: Use, ranges: list[Any]) -> None:
        use.ranges = self._named(ranges) or use.ranges
        alike = (one for node in ranges for one in (node, *self._all(node, "owl:equivalentClass")))
        self._close(use, [member for node in alike for member in self._listed(node, "owl:oneOf")])

    def _close(self, use: Use, members: list[Any]) -> None:
        terms = {
            self.label(one.value) if isinstance(one, NamedNode) else one.value: (
                one.value if isinstance(one, NamedNode) else None
            )
            for one in members
            if isinstance(one, NamedNode | Literal) and one.value.strip()
        }
        use.terms = terms or use.terms

    def _read_property(self, node: Any) -> None:
        domains = self._end(node, _DOMAIN, _RANGE)
        is_usable = not self._is(node, "owl:AnnotationProperty") and not _is_true(self._all(node, "owl:deprecated"))
        if isinstance(node, NamedNode) and is_usable and (domains or self._is(node, *_PROPERTIES)):
            for owner in self._named(domains) or [THING]:
                self._use(owner, node)

    def _read_restrictions(self, node: Any) -> None:
        for above in self._all(node, "rdfs:subClassOf", "owl:equivalentClass") if isinstance(node, NamedNode) else []:
            for restriction in (above, *self._listed(above, "owl:intersectionOf")):
                for on in self._all(restriction, "owl:onProperty"):
                    self._constrain(node.value, on, restriction)

    def _read_shape(self, node: Any) -> None:
        is_a_class = self._is(node, "sh:NodeShape") and self._is(node, "rdfs:Class", "owl:Class")
        for owner in self._named(self._all(node, "sh:targetClass") + ([node] if is_a_class else [])):
            paths = [(path, shape) for shape in self._all(node, "sh:property") for path in self._all(shape, "sh:path")]
            for path, shape in paths:
                self._constrain(owner, path, shape)
            if paths and _is_true(self._all(node, "sh:closed")):
                self._closed.add(owner)
                allowed = {path.value for path, _ in paths}
                self._own[owner] = {iri: use for iri, use in self._own[owner].items() if iri in allowed}

    def _constrain(self, owner: str, on: Any, rule: Any) -> None:
        if not isinstance(on, NamedNode):  # a path of several steps
            return
        if owner != THING and on.value in self._own.get(THING, {}):  # it has a class after all
            del self._own[THING][on.value]
        use, choices = self._use(owner, on), self._listed(rule, "sh:or")
        self._narrow(use, [one for node in (rule, *choices) for one in self._all(node, *_OF_ALL)])
        some = self._named(self._all(rule, *_OF_SOME))
        if not self._end(on, _RANGE, _DOMAIN):  # what some values are says nothing against a range
            use.ranges += [one for one in some if one not in use.ranges]
        use.single |= some == use.ranges and any(one.value == "1" for one in self._all(rule, *_OF_SOME_AT_MOST))
        names = (one for one in self._all(rule, "sh:name") if (getattr(one, "language", None) or "en")[:2] == "en")
        use.name = next((in_words(one.value).lower() for one in names), use.name)
        self._close(use, list(self._listed(rule, "sh:in")))
        use.single |= any(one.value == "1" for one in self._all(rule, *_AT_MOST))
        use.required |= any(one.value != "0" for one in self._all(rule, *_AT_LEAST))
        use.limits |= {name: value for name in _LIMITS for value in self._all(rule, f"sh:{name}")}


def iri_of(name: str) -> str:
    prefix, _, local = name.partition(":")
    return _NAMESPACES[prefix] + local


def _is_true(values: list[Any]) -> bool:
    return any(value.value in ("true", "1") for value in values)
