"""Reads an ontology's classes, and the properties of each class, from OWL, RDFS and SHACL."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pyoxigraph import Literal, NamedNode, Triple

from capta.draft.codes import Codes, is_opaque, spelt_out
from capta.profiles.phrases import known_label
from capta.rdf import PREFIXES
from capta.text.labels import local_name

_NAMESPACES = PREFIXES | {
    "sh": "http://www.w3.org/ns/shacl#",
    "schema": "http://schema.org/",
    "schemas": "https://schema.org/",
    "dcam": "http://purl.org/dc/dcam/",
}
THING = PREFIXES["owl"] + "Thing"
_PROPERTIES = ("rdf:Property", "owl:ObjectProperty", "owl:DatatypeProperty", "owl:FunctionalProperty")
_AT_MOST = ("owl:maxCardinality", "owl:cardinality", "sh:maxCount")
_AT_LEAST = ("owl:minCardinality", "owl:cardinality", "owl:minQualifiedCardinality", "sh:minCount")
_OF_SOME_AT_MOST = ("owl:maxQualifiedCardinality", "owl:qualifiedCardinality")
_OF_ALL = ("owl:allValuesFrom", "sh:class", "sh:datatype")
_OF_SOME = ("owl:someValuesFrom", "owl:onClass", "owl:onDataRange")
_DOMAIN = ("rdfs:domain", "schema:domainIncludes", "schemas:domainIncludes", "dcam:domainIncludes")
_RANGE = ("rdfs:range", "schema:rangeIncludes", "schemas:rangeIncludes", "dcam:rangeIncludes")
_LIMITS = ("pattern", "flags", "minLength", "maxLength", "minInclusive", "maxInclusive", "minExclusive", "maxExclusive")


@dataclass
class Use:
    """Describes how one class uses a property: the values that it takes, and how many."""

    property: str
    ranges: list[str] = field(default_factory=list)
    terms: dict[str, str | None] = field(default_factory=dict)  # a closed list: each label, with its IRI
    name: str | None = None  # the name that a SHACL shape gives the property
    single: bool = False
    required: bool = False
    limits: dict[str, Literal] = field(default_factory=dict)  # SHACL's limits on the value


class Ontology:
    def __init__(self, triples: Iterable[Triple]) -> None:
        self._values: dict[Any, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self._inverses: dict[Any, list[Any]] = defaultdict(list)
        for subject, predicate, value in triples:
            self._values[subject][predicate.value].append(value)
            if predicate.value == iri_of("owl:inverseOf"):
                self._inverses[subject].append(value)
                self._inverses[value].append(subject)
        terms = [node for node in self._values if isinstance(node, NamedNode)]
        labels = (text.value for node in terms for text in self._labels(node) if _is_english(text))
        self._codes = Codes([*labels, *(local_name(node.value) for node in terms)])
        self._declared: dict[str, dict[str, Use]] = defaultdict(dict)
        self._closed: set[str] = set()
        for node in list(self._values):
            self._read_property(node)
        for node in list(self._values):
            self._read_restrictions(node)
        for node in list(self._values):
            self._read_shape(node)

    @property
    def classes(self) -> list[str]:
        """Returns the IRIs of the classes that have a property, declared or inherited."""
        below = (
            node.value for node in self._values if isinstance(node, NamedNode) and self._all(node, "rdfs:subClassOf")
        )
        return sorted(iri for iri in {*self._declared, *below} if self.inherited(iri))

    def declared(self, iri: str) -> list[Use]:
        return [use for _, use in sorted(self._declared.get(iri, {}).items())]

    def inherited(self, iri: str) -> list[Use]:
        """Returns a class's own properties, then its superclasses'. A class with a closed SHACL shape inherits none."""
        uses: dict[str, Use] = {}
        for ancestor in [iri] if iri in self._closed else self.lineage(iri):
            uses |= {use.property: use for use in self.declared(ancestor) if use.property not in uses}
        return list(uses.values())

    def lineage(self, iri: str) -> list[str]:
        """Returns the class followed by all of its superclasses, the nearest first."""
        classes = [iri]
        for current in classes:
            above = (node for node in self._all(NamedNode(current), "rdfs:subClassOf") if isinstance(node, NamedNode))
            classes += sorted({node.value for node in above} - {*classes})
        return classes

    def label(self, iri: str) -> str:
        """Returns a term's English label, or else its name in words, without any code such as P52."""
        name, labels = local_name(iri), self._labels(NamedNode(iri))
        english = [text.value for text in labels if _is_english(text)]
        others = filter(None, [known_label(iri), *sorted(text.value for text in labels)] if is_opaque(name) else [])
        choices = [*sorted(english), *others, name]
        return spelt_out(self._codes.dropped_from(next((text for text in choices if not is_opaque(text)), name), iri))

    def label_of(self, use: Use) -> str:
        return use.name or self.label(use.property)

    def is_an_object_property(self, iri: str) -> bool:
        return self._is(NamedNode(iri), "owl:ObjectProperty")

    def has_inverse(self, iri: str) -> bool:
        return NamedNode(iri) in self._inverses

    def _labels(self, node: NamedNode) -> list[Literal]:
        labels = self._all(node, "rdfs:label", "skos:prefLabel")
        return [text for text in labels if isinstance(text, Literal) and text.value.strip()]

    def _all(self, node: Any, *predicates: str) -> list[Any]:
        return [value for name in predicates for value in self._values.get(node, {}).get(iri_of(name), [])]

    def _is(self, node: Any, *classes: str) -> bool:
        return any(NamedNode(iri_of(name)) in self._all(node, "rdf:type") for name in classes)

    def _listed(self, node: Any, *predicates: str) -> Iterator[Any]:
        cells = self._all(node, *predicates)
        for cell in cells:
            yield from self._all(cell, "rdf:first")
            cells += [rest for rest in self._all(cell, "rdf:rest") if rest not in cells]

    def _named(self, nodes: list[Any]) -> list[str]:
        """Returns the IRIs of these classes. A union "A or B" gives both; a datatype "integer over 0" gives integer."""
        members = (
            member
            for node in nodes
            for member in (node, *self._listed(node, "owl:unionOf"), *self._all(node, "owl:onDatatype"))
        )
        return list(dict.fromkeys(member.value for member in members if isinstance(member, NamedNode)))

    def _end(self, node: Any, end: tuple[str, ...], other: tuple[str, ...]) -> list[Any]:
        """Returns a property's domain or range. If it has none, its inverse or a superproperty supplies it."""
        properties = [node]
        for prop in properties:
            of_inverses = [value for inverse in self._inverses.get(prop, []) for value in self._all(inverse, *other)]
            if classes := self._all(prop, *end) or of_inverses:
                return classes
            properties += [above for above in self._all(prop, "rdfs:subPropertyOf") if above not in properties]
        return []

    def _use(self, owner: str, node: Any) -> Use:
        if node.value not in self._declared[owner]:
            use = self._declared[owner][node.value] = Use(node.value, single=self._is(node, "owl:FunctionalProperty"))
            self._narrow(use, self._end(node, _RANGE, _DOMAIN))
        return self._declared[owner][node.value]

    def _narrow(self, use: Use, ranges: list[Any]) -> None:
        use.ranges = self._named(ranges) or use.ranges
        alike = (same for node in ranges for same in (node, *self._all(node, "owl:equivalentClass")))
        self._close(use, [member for node in alike for member in self._listed(node, "owl:oneOf")])

    def _close(self, use: Use, members: list[Any]) -> None:
        terms: dict[str, str | None] = {}
        for member in members:
            if isinstance(member, NamedNode) and member.value.strip():
                terms[self.label(member.value)] = member.value
            elif isinstance(member, Literal) and member.value.strip():
                terms[member.value] = None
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
                for prop in self._all(restriction, "owl:onProperty"):
                    self._constrain(node.value, prop, restriction)

    def _read_shape(self, node: Any) -> None:
        is_a_class = self._is(node, "sh:NodeShape") and self._is(node, "rdfs:Class", "owl:Class")
        for owner in self._named(self._all(node, "sh:targetClass") + ([node] if is_a_class else [])):
            paths = [(path, shape) for shape in self._all(node, "sh:property") for path in self._all(shape, "sh:path")]
            for path, shape in paths:
                self._constrain(owner, path, shape)
            if paths and _is_true(self._all(node, "sh:closed")):
                self._closed.add(owner)
                allowed = {path.value for path, _ in paths}
                self._declared[owner] = {iri: use for iri, use in self._declared[owner].items() if iri in allowed}

    def _constrain(self, owner: str, prop: Any, rule: Any) -> None:
        if not isinstance(prop, NamedNode):  # a path of several steps
            return
        if owner != THING and prop.value in self._declared.get(THING, {}):  # the property has a class after all
            del self._declared[THING][prop.value]
        use, choices = self._use(owner, prop), self._listed(rule, "sh:or")
        self._narrow(use, [allowed for node in (rule, *choices) for allowed in self._all(node, *_OF_ALL)])
        some = self._named(self._all(rule, *_OF_SOME))
        if not self._end(prop, _RANGE, _DOMAIN):  # a rule on some of the values does not override a declared range
            use.ranges += [iri for iri in some if iri not in use.ranges]
        use.single |= some == use.ranges and any(count.value == "1" for count in self._all(rule, *_OF_SOME_AT_MOST))
        names = (name.value for name in self._all(rule, "sh:name") if _is_english(name))
        use.name = next((spelt_out(self._codes.dropped_from(name, prop.value)).lower() for name in names), use.name)
        self._close(use, list(self._listed(rule, "sh:in")))
        use.single |= any(count.value == "1" for count in self._all(rule, *_AT_MOST))
        use.required |= any(count.value != "0" for count in self._all(rule, *_AT_LEAST))
        use.limits |= {name: value for name in _LIMITS for value in self._all(rule, f"sh:{name}")}


def iri_of(name: str) -> str:
    prefix, _, local = name.partition(":")
    return _NAMESPACES[prefix] + local


def _is_english(text: Any) -> bool:
    return (getattr(text, "language", None) or "en").partition("-")[0] == "en"


def _is_true(values: list[Any]) -> bool:
    return any(value.value in ("true", "1") for value in values)
