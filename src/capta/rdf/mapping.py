"""Maps a claim to the triples that it would make true in a profile's ontology."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, parse

from capta.claims import Claim, Mention, digest
from capta.errors import Remedy, UsageError
from capta.profiles import Profile
from capta.rdf.namespaces import PREFIXES
from capta.rdf.template import Node, Template

_TYPE = NamedNode(PREFIXES["rdf"] + "type")
_SUBCLASS = NamedNode(PREFIXES["rdfs"] + "subClassOf")
_PREFERRED_LABEL, _EXACT_MATCH = (NamedNode(PREFIXES["skos"] + name) for name in ("prefLabel", "exactMatch"))
_DATE_TIME, _DAY, _YEAR, _DECIMAL, _INTEGER = (
    NamedNode(PREFIXES["xsd"] + name) for name in ("dateTime", "date", "gYear", "decimal", "integer")
)
_DAYS = ("%d %B %Y", "%B %d %Y", "%Y-%m-%d")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)(?: of)?|,")
_EDTF = NamedNode("http://id.loc.gov/datatypes/edtf/EDTF")
_NAMED = Template("<node> a <type> ; rdfs:label <label> .")


class Mapping:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.prefixes = PREFIXES | profile.prefixes
        self._broader: dict[object, list[NamedNode]] = defaultdict(list)
        self._classes: dict[object, list[Triple]] = defaultdict(list)  # of the terms that the ontology describes
        try:
            self._time = Template(profile.time, self.prefixes)
            self._step = Template(profile.provenance.rdf if profile.provenance else "", self.prefixes)
            self._slots = {
                f"{name}.{slot_name}": Template(f"{pattern.rdf} {slot.rdf}", self.prefixes)
                for name, pattern in profile.patterns.items()
                for slot_name, slot in pattern.slots.items()
            }
            self._propositions = {name: Template(s.proposition, self.prefixes) for name, s in profile.slots.items()}
            for quad in parse(profile.ontology, RdfFormat.TURTLE):
                if quad.predicate == _TYPE and not str(quad.object).startswith(f"<{PREFIXES['owl']}"):
                    self._classes[quad.subject].append(quad.triple)
                if quad.predicate == _SUBCLASS and isinstance(quad.object, NamedNode):
                    self._broader[quad.subject].append(quad.object)
            self._kinds = {name: self._expand(kind.type) for name, kind in profile.kinds.items()}
            self._term_classes = {
                name: self._expand(vocabulary.type)
                for name, vocabulary in profile.vocabularies.items()
                if vocabulary.type
            }
            self._terms = {
                profile.term(name, label).iri: (name, label)
                for name, vocabulary in profile.vocabularies.items()
                for label in vocabulary.terms
            }
        except (SyntaxError, ValueError) as error:
            raise UsageError(f"{profile.location} has a mistake in its RDF: {error}.", Remedy.CHECK_PROFILE) from error

    def facts(self, claim: Claim, **bound: Node | None) -> Iterator[Triple]:
        """Yields the triples that a claim asserts. `bound` must give the nodes `subject`, `event` and `value`."""
        vocabulary = self.profile.vocabularies.get(self.profile.slots[claim.property].vocabulary or "")
        number = vocabulary.numbers.get(claim.value.name) if vocabulary else None
        bound |= {"wording": Literal(claim.value.name), "number": None if number is None else Literal(number)}
        bound["literal"] = _literal(claim.value)
        return self._with_superclasses(self._slots[claim.property].fill(**bound))

    def step(self, **bound: Node | None) -> Iterator[Triple]:
        """Yields the triples that place an `event` in a chain of owners, by its `giver` and the `earlier` event."""
        return self._step.fill(**bound)

    def pattern(self, prop: str) -> str:
        """Returns SPARQL for a slot's triples. The subject is ?subject; the value is ?value, ?wording or ?literal."""
        return self._slots[prop].pattern()

    def proposition(self, claim: Claim, subject: NamedNode, value: NamedNode) -> Triple | None:
        """Returns one triple that sums up the opinion in a claim, or None if the profile defines none for the slot."""
        template = self._propositions[claim.property]
        return next(template.fill(subject=subject, value=value, wording=Literal(claim.value.name)), None)

    def describe(self, node: NamedNode, mention: Mention) -> Iterator[Triple]:
        """Yields the triples that give a node's class and name or, for a date, its wording, calendar and range."""
        if date := mention.date:
            return self._time.fill(
                value=node,
                wording=Literal(mention.name),
                calendar=Literal(date.calendar),
                edtf=Literal(date.edtf, datatype=_EDTF) if date.edtf else None,
                earliest=_instant(date.earliest, "01-01T00:00:00"),
                latest=_instant(date.latest, "12-31T23:59:59"),
            )
        vocabulary, label = self._terms.get(mention.term or "", ("", mention.fullest or mention.name))
        return self._named(node, self._kinds.get(mention.kind or "") or self._term_classes.get(vocabulary), label)

    def describe_value(self, node: NamedNode, claim: Claim, name: str | None = None) -> Iterator[Triple]:
        """Describes a claim's value. An unlisted term gets its vocabulary's class, and `name` or else its wording."""
        if vocabulary := self.unlisted_in(claim):
            return self._named(node, self._term_classes.get(vocabulary), name or claim.value.name)
        return self.describe(node, claim.value)

    def unlisted_in(self, claim: Claim) -> str | None:
        """Returns the name of the slot's vocabulary, if that is open and does not list the claim's value."""
        name = self.profile.slots[claim.property].vocabulary
        return name if name and self.profile.vocabularies[name].open and not claim.value.term else None

    def thesaurus_entry(self, term: str) -> Iterator[Triple]:
        """Yields a listed term's label in each language, and its links to other thesauri."""
        if term not in self._terms:
            return
        name, label = self._terms[term]
        vocabulary, node = self.profile.vocabularies[name], NamedNode(term)
        for language, text in vocabulary.translations(label).items():
            yield Triple(node, _PREFERRED_LABEL, Literal(text, language=language))
        yield from (Triple(node, _EXACT_MATCH, self._expand(iri)) for iri in vocabulary.matches(label))

    def _named(self, node: NamedNode, rdf_class: NamedNode | None, label: str) -> Iterator[Triple]:
        named = _NAMED.fill(node=node, type=rdf_class, label=Literal(label))
        return self._with_superclasses([*named, *self._classes.get(node, [])])

    def _with_superclasses(self, triples: Iterable[Triple]) -> Iterator[Triple]:
        for triple in triples:
            yield triple
            classes = list(self._broader.get(triple.object, [])) if triple.predicate == _TYPE else []
            for rdf_class in classes:
                yield Triple(triple.subject, _TYPE, rdf_class)
                classes += [broader for broader in self._broader.get(rdf_class, []) if broader not in classes]

    def _expand(self, name: str) -> NamedNode:
        prefix, _, local = name.partition(":")
        return NamedNode(self.prefixes[prefix] + local if prefix in self.prefixes else name)


def value_node(event: NamedNode, value: Mention) -> NamedNode:
    """Returns the IRI of a value that is not an entity, such as a date. Each event gets its own IRI for the value."""
    return NamedNode(f"{event.value}/{digest(value.key, value.name)}")


def _literal(value: Mention) -> Literal:
    """Returns a value as a literal, typed if it is a date or a bare number. A number with a unit stays text."""
    if (date := value.date) and date.edtf:
        is_a_year = date.earliest == date.latest and not date.approximate and (date.earliest or 0) > 0
        for form in _DAYS if is_a_year else ():
            with suppress(ValueError):
                return Literal(datetime.strptime(_ORDINAL.sub("", value.name), form).date().isoformat(), datatype=_DAY)
        return Literal(date.edtf, datatype=_YEAR if is_a_year else _EDTF)  # a gYear would lose a "circa"
    if re.fullmatch(r"(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?", value.name, re.ASCII):
        return Literal(value.name.replace(",", ""), datatype=_DECIMAL if "." in value.name else _INTEGER)
    return Literal(value.name)


def _instant(year: int | None, rest: str) -> Literal | None:
    return None if year is None else Literal(f"{'-' if year < 0 else ''}{abs(year):04}-{rest}", datatype=_DATE_TIME)
