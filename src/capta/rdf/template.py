"""Fills in Turtle templates. Values are bound as RDF terms, so no text from a document is ever parsed."""

from collections.abc import Iterator, Mapping
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, parse

from capta.rdf.namespaces import PREFIXES

Node = NamedNode | Literal
_PLACEHOLDER = "placeholder://x/"


class Template:
    """Holds a Turtle template. <name> is a placeholder, and <name/part> is that placeholder's IRI plus "/part"."""

    def __init__(self, turtle: str, prefixes: Mapping[str, str] = PREFIXES) -> None:
        header = "".join(f"@prefix {prefix}: <{iri}> . " for prefix, iri in prefixes.items())
        self._triples = [
            [_placeholder(term) for term in (quad.subject, quad.predicate, quad.object)]
            for quad in parse(header + turtle, RdfFormat.TURTLE, base_iri=_PLACEHOLDER)
        ]

    def fill(self, **bound: Node | None) -> Iterator[Triple]:
        """Yields the triples with the placeholders filled in, leaving out any that has an unbound placeholder."""
        for triple in self._triples:
            terms: list[Any] = [_bind(term, bound) if isinstance(term, str) else term for term in triple]
            if all(term is not None for term in terms):
                yield Triple(*terms)

    def terms(self) -> list[object]:
        """Returns every subject, predicate and object in the template. A placeholder is given as its name."""
        return [term for triple in self._triples for term in triple]

    def pattern(self) -> str:
        """Returns the template as a SPARQL pattern, with a variable for each placeholder."""
        return " . ".join(" ".join(map(_variable, triple)) for triple in self._triples)


def _variable(term: object) -> str:
    return f"?{term.replace('/', '_')}" if isinstance(term, str) else str(term)


def _placeholder(term: object) -> object:
    if isinstance(term, BlankNode):  # it would be one node for all claims, and could not be cited or compared
        raise ValueError("a blank node cannot be used; give it a name, such as <event/text>")
    if isinstance(term, NamedNode) and term.value.startswith(_PLACEHOLDER):
        return term.value.removeprefix(_PLACEHOLDER)
    return term


def _bind(placeholder: str, bound: Mapping[str, Node | None]) -> Node | None:
    name, _, part = placeholder.partition("/")
    node = bound.get(name)
    return NamedNode(f"{node.value}/{part}") if part and node is not None else node
