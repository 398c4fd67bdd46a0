"""Checks claims against the profile's SHACL shapes (rules for valid RDF). Each event in a sentence is checked alone."""

from dataclasses import replace

import shacl
from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from capta.claims import Claim, Mention, digest
from capta.errors import UsageError
from capta.rdf import Mapping


class ShapeChecker:
    def __init__(self, mapping: Mapping) -> None:
        self.mapping = mapping
        try:
            self.shapes = shacl.Shapes.from_turtle(mapping.profile.shapes)
        except ValueError as error:
            raise UsageError(f"The profile {mapping.profile.location} has a mistake in shapes.ttl: {error}") from error

    def check(self, claims: list[Claim]) -> list[Claim]:
        """Sets `fault` on each claim that breaks a SHACL shape, and then checks the rest again without those claims."""
        while faults := self._faults([claim for claim in claims if not claim.fault]):
            claims = [replace(claim, fault=faults[claim.id]) if claim.id in faults else claim for claim in claims]
        return claims

    def _faults(self, claims: list[Claim]) -> dict[str, str]:
        triples: list[Triple] = []
        values: dict[str, set[str]] = {}  # by claim: its node, and its literals
        for claim in claims:
            subject, value = _node(claim, claim.subject), _node(claim, claim.value)
            triples += self.mapping.describe(subject, claim.subject)
            triples += self.mapping.describe_value(value, claim)
            facts = list(self.mapping.facts(claim, subject=subject, event=_node(claim), value=value))
            values[claim.id] = {str(value), *(str(fact.object) for fact in facts if isinstance(fact.object, Literal))}
            triples += facts
        graph = (serialize(triples, format=RdfFormat.N_TRIPLES) or b"").decode()
        faults: dict[str, str] = {}
        violations = [result for result in self.shapes.validate_turtle(graph).results if result.severity == "Violation"]
        for result in sorted(violations, key=lambda result: (result.value is None, result.message or "")):
            inside = [claim for claim in claims if result.focus_node.startswith(f"<{_node(claim).value}")]
            at_fault = [claim for claim in inside if result.value in values[claim.id]]
            for claim in at_fault or inside:
                faults.setdefault(claim.id, result.message or f"shape: {result.component} on {result.path}")
        return faults


def _node(claim: Claim, mention: Mention | None = None) -> NamedNode:
    occurrence = f"urn:occurrence:{digest(claim.occurrence)}"
    return NamedNode(f"{occurrence}/{digest(mention.kind, mention.key)}" if mention else occurrence)
