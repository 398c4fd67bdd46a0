"""Converts the axioms of OWL/XML to triples, following the W3C's mapping of OWL 2 to RDF graphs."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any
from urllib.parse import urljoin

from lxml.etree import _Element
from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from capta.read.graphs.faults import Faults, checked_iri
from capta.read.trees import name_of

NAMESPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_XML = "{http://www.w3.org/XML/1998/namespace}"
_ENTITIES = {
    "Class": "owl:Class", "Datatype": "rdfs:Datatype", "NamedIndividual": "owl:NamedIndividual",
    "ObjectProperty": "owl:ObjectProperty", "DataProperty": "owl:DatatypeProperty",
    "AnnotationProperty": "owl:AnnotationProperty",
}  # fmt: skip
# These keys are the names of elements, without the words Object and Data.
_LINKS = {
    "SubClassOf": "rdfs:subClassOf", "EquivalentClasses": "owl:equivalentClass",
    "DatatypeDefinition": "owl:equivalentClass", "SameIndividual": "owl:sameAs",
    "SubPropertyOf": "rdfs:subPropertyOf", "SubAnnotationPropertyOf": "rdfs:subPropertyOf",
    "EquivalentProperties": "owl:equivalentProperty", "InverseProperties": "owl:inverseOf",
    "PropertyDomain": "rdfs:domain", "AnnotationPropertyDomain": "rdfs:domain",
    "PropertyRange": "rdfs:range", "AnnotationPropertyRange": "rdfs:range",
}  # fmt: skip
_DIFFERENCES = {  # the link between two, and the class of a group of more
    "DisjointClasses": ("owl:disjointWith", "owl:AllDisjointClasses"),
    "DisjointProperties": ("owl:propertyDisjointWith", "owl:AllDisjointProperties"),
    "DifferentIndividuals": ("owl:differentFrom", "owl:AllDifferent"),
}
_CHARACTERISTIC = re.compile("(?:(?:Inverse)?Functional|Symmetric|Asymmetric|Reflexive|Irreflexive|Transitive)Property")


class OwlXml:
    """Converts one file. The annotations of an axiom, such as who added it, are counted as left out."""

    def __init__(self, base: str, faults: Faults) -> None:
        self._base, self._faults, self._prefixes = base, faults, dict(NAMESPACES)
        self._ontology: Any = None
        self._triples: list[Triple] = []  # of the axiom in hand

    def triples(self, root: _Element) -> Iterator[Triple]:
        """Yields the triples of the root's children. Call it with each part of the file in turn."""
        self._base = root.get(f"{_XML}base") or root.get("ontologyIRI") or self._base
        for element in root if self._ontology else (root, *root):
            self._triples = []
            try:
                self._add_axiom(element)
            except ValueError as error:
                self._faults.leave_out(str(error), element.sourceline)
            except TypeError:  # such as a literal where a class belongs
                self._faults.leave_out(f"its <{name_of(element)}> is not valid OWL/XML", element.sourceline)
            else:
                yield from self._triples

    def _add_axiom(self, axiom: _Element) -> None:
        name = _kind(axiom)
        match name, self._operands(axiom):
            case "Ontology", _:
                self._ontology = BlankNode()
                self._ontology = checked_iri(iri) if (iri := axiom.get("ontologyIRI")) else self._ontology
                self._add(self._ontology, "rdf:type", _iri("owl:Ontology"))
            case "Prefix", []:
                self._prefixes[axiom.get("name", "")] = axiom.get("IRI", "")
            case "Import", []:
                self._add(self._ontology, "owl:imports", self._resolved(axiom.text or ""))
            case "Annotation", [prop, value]:
                self._add(self._ontology, prop, value)
            case "Declaration", [entity] if name_of(axiom[-1]) in _ENTITIES:
                self._add(entity, "rdf:type", _iri(_ENTITIES[name_of(axiom[-1])]))
            case "SubPropertyOf", [chain, prop] if _kind(axiom[-2]) == "PropertyChain":
                self._add(prop, "owl:propertyChainAxiom", chain)
            case "EquivalentClasses", [BlankNode() as definition, owl_class]:
                self._add(owl_class, _LINKS[name], definition)
            case _, [_, _, *_] as operands if name in _LINKS:
                for subject, value in pairwise(operands):
                    self._add(subject, _LINKS[name], value)
            case _, [first, second] if name in _DIFFERENCES:
                self._add(first, _DIFFERENCES[name][0], second)
            case _, operands if name in _DIFFERENCES:
                self._node(_DIFFERENCES[name][1], members=self._list(operands))
            case _, [prop] if _CHARACTERISTIC.fullmatch(name):
                self._add(prop, "rdf:type", _iri(f"owl:{name}"))
            case "DisjointUnion" | "HasKey", [owner, *members]:
                self._add(owner, "owl:hasKey" if name == "HasKey" else "owl:disjointUnionOf", self._list(members))
            case "ClassAssertion", [owl_class, individual]:
                self._add(individual, "rdf:type", owl_class)
            case "PropertyAssertion", [BlankNode(), subject, value]:  # the inverse of a property
                self._add(value, self._term(axiom[-3][0]), subject)
            case "PropertyAssertion" | "AnnotationAssertion", [prop, subject, value]:
                self._add(subject, prop, value)
            case _:
                raise ValueError(f"capta does not read this <{name_of(axiom)}>")

    def _operands(self, element: _Element) -> list[Any]:
        if name_of(element) in ("Ontology", "DLSafeRule"):
            return []
        for annotation in element.iterfind("{*}Annotation"):
            self._faults.pass_over("capta does not read the annotations of an axiom", annotation.sourceline)
        return [self._term(child) for child in element if name_of(child) != "Annotation"]

    def _term(self, element: _Element) -> Any:
        """Returns the node for an entity, a literal or an expression, and adds the triples that describe it."""
        name, text = _kind(element), element.text or ""
        link = name[:1].lower() + name[1:]
        of_data = name_of(element).startswith("Data")
        sort = "rdfs:Datatype" if of_data else "owl:Class"
        match name, self._operands(element):
            case _, [] if name_of(element) in _ENTITIES:
                iri = element.get("IRI")
                return self._expanded(element.get("abbreviatedIRI", "")) if iri is None else self._resolved(iri)
            case "IRI", []:
                return self._resolved(text)
            case "AbbreviatedIRI", []:
                return self._expanded(text)
            case "AnonymousIndividual", []:
                return BlankNode("n" + element.get("nodeID", "").encode().hex())
            case "Literal", []:
                return self._literal(element)
            case "PropertyChain", operands:
                return self._list(operands)
            case "InverseOf", [prop]:
                return self._node(inverseOf=prop)
            case "UnionOf" | "IntersectionOf" | "OneOf", operands:
                return self._node(sort, **{link: self._list(operands)})
            case "ComplementOf", [operand]:
                return self._node(sort, **{"datatypeComplementOf" if of_data else link: operand})
            case "SomeValuesFrom" | "AllValuesFrom" | "HasValue", [prop, value]:
                return self._node("owl:Restriction", onProperty=prop, **{link: value})
            case "HasSelf", [prop]:
                return self._node("owl:Restriction", onProperty=prop, hasSelf=Literal(True))
            case "MinCardinality" | "MaxCardinality" | "ExactCardinality", [prop, *ranges]:
                ranges = [allowed for allowed in ranges if allowed not in (_iri("owl:Thing"), _iri("rdfs:Literal"))]
                link = name.replace("Exact", "").replace("Card", "QualifiedCard" if ranges else "Card")
                count = Literal(element.get("cardinality", ""), datatype=_iri("xsd:nonNegativeInteger"))
                limits = {"onDataRange" if of_data else "onClass": allowed for allowed in ranges}
                return self._node("owl:Restriction", onProperty=prop, **{link[0].lower() + link[1:]: count}, **limits)
            case "DatatypeRestriction", [datatype, *facets]:
                return self._node(sort, onDatatype=datatype, withRestrictions=self._list(facets))
            case "FacetRestriction", [limit]:
                self._add(facet := BlankNode(), self._resolved(element.get("facet", "")), limit)
                return facet
        raise ValueError(f"capta does not read this <{name_of(element)}>")

    def _literal(self, element: _Element) -> Literal:
        text, datatype = element.text or "", element.get("datatypeIRI")
        if language := element.get(f"{_XML}lang"):
            return Literal(text, language=self._faults.language(language))
        if not datatype or datatype.endswith(("#PlainLiteral", "#langString")):
            return Literal(text)
        return Literal(text, datatype=self._resolved(datatype))

    def _resolved(self, iri: str) -> NamedNode:
        iri = iri.strip()
        if re.match(r"[A-Za-z][\w+.-]*:", iri):
            return checked_iri(iri)
        if iri.startswith("#"):
            return checked_iri(self._base.partition("#")[0] + iri)
        # Protégé makes an IRI relative by cutting the base off its front, even where that leaves "/Mill".
        is_cut = iri.startswith("/") or self._base.endswith(("#", "/"))
        return checked_iri(self._base + iri if is_cut else urljoin(self._base, iri))

    def _expanded(self, name: str) -> NamedNode:
        prefix, _, local = name.strip().partition(":") if ":" in name else ("", "", name.strip())
        if prefix not in self._prefixes:
            raise ValueError(f"the prefix of “{name}” is not declared")
        return self._resolved(self._prefixes[prefix] + local)

    def _add(self, subject: Any, predicate: Any, value: Any) -> None:
        self._triples.append(Triple(subject, _iri(predicate) if isinstance(predicate, str) else predicate, value))

    def _node(self, sort: str | None = None, **owl_properties: Any) -> BlankNode:
        node = BlankNode()
        if sort:
            self._add(node, "rdf:type", _iri(sort))
        for name, value in owl_properties.items():
            self._add(node, f"owl:{name}", value)
        return node

    def _list(self, members: list[Any]) -> Any:
        rest: Any = _iri("rdf:nil")
        for member in reversed(members):
            self._add(cell := BlankNode(), "rdf:first", member)
            self._add(cell, "rdf:rest", rest)
            rest = cell
        return rest


def _kind(element: _Element) -> str:
    """Returns an element's name without Object or Data, so that ObjectUnionOf and DataUnionOf are both UnionOf."""
    return re.sub("(?:Object|Data)(?=[A-Z])", "", name_of(element))


def _iri(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(NAMESPACES[prefix] + local)
