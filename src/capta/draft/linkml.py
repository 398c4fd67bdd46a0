"""Converts a LinkML schema to the OWL and SHACL triples that drafting reads."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from capta.draft.ontology import iri_of
from capta.errors import InputError, UsageError


def linkml_triples(path: Path, base: str) -> list[Triple]:
    try:
        from linkml_runtime import SchemaView
    except ImportError as error:
        raise UsageError('A LinkML schema needs an extra: pip install ".[linkml]".') from error
    try:
        view = SchemaView(str(path))
        # The library would fetch these imports from the web.
        if remote := [name for name in view.schema.imports if ":" in name and not name.startswith("linkml:")]:
            raise InputError(f"it imports {remote[0]}, and capta fetches nothing unasked; save that beside it")
        return [Triple(s, NamedNode(iri_of(p)), o) for s, p, o in _Schema(view, base).statements()]
    except InputError:
        raise
    except Exception as error:  # the library raises errors of many classes
        raise InputError(f"not a LinkML schema that can be read: {' '.join(str(error).split())[:200]}") from error


class _Schema:
    def __init__(self, view: Any, base: str) -> None:
        self.view, self.base = view, base

    def statements(self) -> Iterator[tuple[Any, str, Any]]:
        for name, definition in self.view.all_classes().items():
            if definition.tree_root:  # a container for the data, not a class of things
                continue
            node = self._node(name)
            yield node, "rdf:type", NamedNode(iri_of("owl:Class"))
            parents = map(self._node, self.view.class_parents(name))
            yield from ((node, "rdfs:subClassOf", parent) for parent in parents if parent != node)
            for slot in (slot for slot in self.view.class_induced_slots(name) if not slot.identifier):
                yield from self._slot(node, slot)

    def _slot(self, owner: NamedNode, slot: Any) -> Iterator[tuple[Any, str, Any]]:
        shape, rule = BlankNode(), BlankNode()
        yield from ((shape, "sh:targetClass", owner), (shape, "sh:property", rule))
        yield rule, "sh:path", self._iri(slot.slot_uri or self.view.get_uri(slot))
        yield from [] if slot.multivalued else [(rule, "sh:maxCount", Literal(1))]
        yield from [(rule, "sh:minCount", Literal(1))] if slot.required else []
        yield from [(rule, "sh:pattern", Literal(str(slot.pattern)))] if slot.pattern else []
        for name in [choice.range for choice in slot.any_of if choice.range] or filter(None, [slot.range]):
            if name in self.view.all_enums():
                cell, link = rule, "sh:in"
                for text, term in self.view.get_enum(name).permissible_values.items():
                    yield cell, link, (cell := BlankNode())
                    yield cell, "rdf:first", self._iri(term.meaning) if term.meaning else Literal(str(text))
                    yield from [(self._iri(term.meaning), "rdfs:label", Literal(str(text)))] if term.meaning else []
                    link = "rdf:rest"
            elif name in self.view.all_types():
                yield rule, "sh:datatype", self._iri(self.view.induced_type(name).uri)
            else:
                yield rule, "sh:class", self._node(name)

    def _node(self, name: str) -> NamedNode:
        return self._iri(self.view.get_uri(name))

    def _iri(self, name: str) -> NamedNode:
        whole = str(self.view.expand_curie(name))
        is_absolute = "://" in whole or whole.startswith("urn:")
        return NamedNode(whole if is_absolute else self.base + quote(whole.rpartition(":")[2]))
