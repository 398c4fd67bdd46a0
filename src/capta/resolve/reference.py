"""What a profile makes of an imported graph: entities to resolve against, and triples that claims may contradict."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyoxigraph import Literal, NamedNode, Store

from capta.claims import Claim, Description, Identifier, Mention, Node, Span, digest
from capta.dates import Date, find_dates
from capta.errors import UsageError
from capta.profiles import Namers, Slot, places_after
from capta.rdf import PREFIXES, Mapping
from capta.resolve.descriptions import NODES, few, identified, lives, period, places_among, years
from capta.text.folding import fold, key

EXTRACTOR = "imported"
_PREFIXES = PREFIXES | {
    "dc": "http://purl.org/dc/elements/1.1/", "foaf": "http://xmlns.com/foaf/0.1/", "schema": "http://schema.org/",
    "schemas": "https://schema.org/",
    "wdt": "http://www.wikidata.org/prop/direct/",
}  # fmt: skip
_LABELS = "rdfs:label|skos:prefLabel|schema:name|schemas:name|foaf:name|dcterms:title|crm:P190_has_symbolic_content"
_ALIASES = "skos:altLabel|schema:alternateName|schemas:alternateName"
_NOTES = "crm:P3_has_note|schema:description|schemas:description|dcterms:description|rdfs:comment"
_SAME = "owl:sameAs|skos:exactMatch|schema:sameAs|schemas:sameAs"
_CODES = "dcterms:identifier|dc:identifier|schema:identifier|schemas:identifier|wdt:P217"
_DEATHS = "schema:deathDate|schemas:deathDate|wdt:P570|crm:P100i_died_in/crm:P4_has_time-span/crm:P82b_end_of_the_end"
_ISO = re.compile(r"([+-]\d{4,11}|\d{4})(?:-(?:0\d|1[0-2])(?!\d).*|(?:0[1-9]|1[0-2])[0-3]\d|Z)?")
_SUMMARY = 12  # words: a longer note may name places where the thing is not
Term = Any


class Reference:
    def __init__(self, store: Store, source: str, namers: Namers, inventory: str | None) -> None:
        self.store, self.source, self.namers, self.inventory = store, source, namers, inventory
        self.profile = namers.profile
        self.labels, self.aliases, self.notes, self.same, self.codes, self.begins, self.ends = map(
            self._objects,
            (_LABELS, _ALIASES, _NOTES, _SAME, _CODES, "crm:P82a_begin_of_the_begin", "crm:P82b_end_of_the_end"),
        )
        self.deaths, self.kinds, self.twins = self._objects(_DEATHS), self._kinds(), self._twins()

    def nodes(self) -> Iterator[Node]:
        facts: dict[Term, list[tuple[Claim, str | None]]] = defaultdict(list)
        for prop, subject, value in self._statements():
            for mention in self._mentions(value, self.profile.slots[prop]):
                facts[subject].append((self._claim(prop, subject, mention), self._id(value)))
        for subject, kind in self.kinds.items():
            yield Node(
                self._id(subject) or "",
                self._described(subject, kind, [claim for claim, _ in facts[subject]]),
                facts[subject],
            )

    def _kinds(self) -> dict[Term, str]:
        """Of the nodes that have an IRI, a name and a class that the profile knows."""
        named = {name: kind for kind, rules in self.profile.identity.kinds.items() for name in rules.classes}
        named |= {_local(one.type): self.profile.root(kind) for kind, one in self.profile.kinds.items() if not one.any}
        broader = self._objects("(rdfs:subClassOf|wdt:P279)+")
        found = {}
        for subject, classes in self._objects("rdf:type|wdt:P31").items():
            every = (*classes, *(one for own in classes for one in broader.get(own, [])))
            kinds = {named.get(_local(one.value)) for one in every if isinstance(one, NamedNode)}
            kind = next((kind for kind in self.profile.kinds if kind in kinds), None)  # a temple is a place too
            if kind and isinstance(subject, NamedNode) and self._name(subject):
                found[subject] = kind
        return found

    def _twins(self) -> dict[str, str]:
        """For the nodes that the graph itself says are the same, one IRI that stands for all."""
        groups: dict[str, set[str]] = {}
        for subject, others in self.same.items():
            iris = [one.value for one in (subject, *others) if isinstance(one, NamedNode)]
            group = set(iris).union(*(groups.get(iri, ()) for iri in iris))
            groups |= dict.fromkeys(group, group)
        return {iri: min(group) for iri, group in groups.items()}

    def _statements(self) -> Iterator[tuple[str, Term, Term]]:
        mapping = Mapping(self.profile)
        for prop in self.profile.slots:
            pattern = self.profile.pattern_of(prop)
            paths = [f"?subject {path} ?value" for path in self.profile.identity.imported.get(prop, [])]
            paths += [path.replace("schema:", "schemas:") for path in paths if "schema:" in path]
            shapes = [] if pattern.held else [mapping.pattern(prop), *paths]
            for shape in shapes:
                found = {
                    (row[0], row[1])
                    for row in self._select(f"SELECT ?subject (COALESCE(?value, ?wording) AS ?v) {{ {shape} }}")
                }
                kind = self.profile.root(pattern.subject)
                yield from ((prop, one, value) for one, value in found if value and self.kinds.get(one) == kind)

    def _mentions(self, value: Term, slot: Slot) -> Iterator[Mention]:
        wording = value.value if isinstance(value, Literal) else self._name(value)
        if slot.type == "date":
            if date := self._date(value, wording):
                yield Mention(wording or date.edtf or "", date=date)
        elif slot.vocabulary:
            if term := self.profile.terms[slot.vocabulary].whole(fold(wording).text):
                yield Mention(term.label, term=term.iri)
        elif wording:
            yield Mention(wording, self.profile.as_filler(None, slot))

    def _date(self, value: Term, wording: str) -> Date | None:
        first, last = (
            _year(next((one.value for one in own.get(value, [])), wording)) for own in (self.begins, self.ends)
        )
        if first is not None or last is not None:
            return Date(first, last if value in self.ends or first is None else first)
        return next((found.date for found in find_dates(f"in {fold(wording).text}", self.profile.dated_periods)), None)

    def _claim(self, prop: str, subject: NamedNode, value: Mention) -> Claim:
        pattern, slot = prop.split(".")
        return Claim(
            source=self.source, reading=self.source, passage=0, occurrence=digest(subject.value, prop, value.key),
            pattern=pattern, slot=slot, subject=Mention(self._name(subject), term=subject.value), value=value,
            quote=f"{subject} {prop} {value.name}", span=Span(0, 0), extractor=EXTRACTOR,
        )  # fmt: skip

    def _described(self, subject: NamedNode, kind: str, facts: list[Claim]) -> Description:
        name, namer = self._name(subject), self.namers[kind]

        def values(slots: list[str]) -> list[Mention]:
            return [claim.value for claim in facts if claim.property in slots]

        notes = [one.value for one in self.notes.get(subject, []) if len(one.value.split()) <= _SUMMARY]
        places = [
            *places_among(namer.parsed(name).asides, namer),
            *(place.name for place in values(namer.rules.places)),
        ]
        if namer.rules.places or kind == self.profile.identity.place:  # "temple in Kirtipur, Nepal"
            places += (place for note in notes for place in places_after(note.partition(" in ")[0], note))
        names = (one.value for one in (*self.labels[subject], *self.aliases.get(subject, [])))
        death = next((_year(one.value) for one in self.deaths.get(subject, [])), None)
        description = Description(
            self.profile.name,
            kind,
            name,
            aliases=few(alias for alias in names if key(alias) not in ("", key(name)) and _is_legible(alias)),
            places=few(place for place in places if key(place) != key(name)),
            made=tuple(sorted(set(years(values(namer.rules.made))))),
            active=period(lives(years(values(namer.rules.born)), death)),
            offices=few(
                office
                for text in (name, *notes)
                for _, _, (_, office) in self.profile.offices.find(fold(text).text)
                if namer.is_personal
            ),
            identifiers=(Identifier(f"{NODES}{self.source}", self.twins.get(subject.value, subject.value)),),
            imported=subject.value,
            same_as=tuple(one.value for one in self.same.get(subject, []) if isinstance(one, NamedNode)),
        )
        codes = [one.value for one in self.codes.get(subject, []) if isinstance(one, Literal)]
        return replace(identified(description, codes, self.namers, self.inventory), term=namer.known(name))

    def _name(self, node: Term) -> str:
        labels = [one for one in self.labels.get(node, []) if isinstance(one, Literal) and key(one.value)]
        best = min(labels, key=lambda one: ((one.language or "en")[:2] != "en", one.value), default=None)
        return " ".join(best.value.split()) if best else ""

    def _id(self, node: Term) -> str | None:
        return f"entity/{digest(self.source, self.profile.name, node.value)}" if node in self.kinds else None

    def _objects(self, path: str) -> dict[Term, list[Term]]:
        found = defaultdict(list)
        for subject, value in self._select(f"SELECT DISTINCT ?s ?o {{ ?s {path} ?o FILTER (!isTriple(?o)) }}"):
            found[subject].append(value)
        return {subject: sorted(values, key=str) for subject, values in found.items()}

    def _select(self, query: str) -> Any:
        try:
            return self.store.query(query, prefixes=_PREFIXES | self.profile.prefixes)
        except SyntaxError as error:
            raise UsageError(f"The profile {self.profile.location} has a mistake under `imported`: {error}") from error


def _local(iri: str) -> str:
    return re.split("[/#:]", iri)[-1]


def _year(text: str) -> int | None:
    return int(found[1]) if (found := _ISO.fullmatch(text.strip())) else None


def _is_legible(name: str) -> bool:
    """In Latin letters or Devanagari: no others are compared by sound."""
    return bool(re.search("[a-z\u0900-\u097f]", key(name)))
