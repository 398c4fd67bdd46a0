"""Reads the things and facts in a reference graph, to match mentions to and to check claims against."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyoxigraph import Literal, NamedNode, Store

from capta.claims import Claim, Description, Identifier, Mention, Node, SlotName, Span, digest
from capta.dates import Date, find_dates
from capta.errors import UsageError
from capta.profiles import Namers, Slot, places_after
from capta.rdf import Mapping
from capta.rdf.foreign import COMMON_PREFIXES, Foreign, Term, year_of
from capta.resolve.descriptions import NODES, first_distinct, identified, period, places_among, working_years, years
from capta.text.folding import fold, key
from capta.text.labels import local_name

EXTRACTOR = "imported"
_SAME = "owl:sameAs|skos:exactMatch|schema:sameAs|schemas:sameAs"
_CODES = "dcterms:identifier|dc:identifier|schema:identifier|schemas:identifier|wdt:P217"
_DEATHS = "schema:deathDate|schemas:deathDate|wdt:P570|crm:P100i_died_in/crm:P4_has_time-span/crm:P82b_end_of_the_end"
_SUMMARY = 12  # words: a longer note may name places where the thing is not


class ReferenceGraph:
    def __init__(self, store: Store, source: str, namers: Namers, inventory: str | None) -> None:
        self.store, self.source, self.namers, self.inventory = store, source, namers, inventory
        self.profile = namers.profile
        self.graph = Foreign(store)
        paths = _SAME, _CODES, "crm:P82a_begin_of_the_begin", "crm:P82b_end_of_the_end"
        self.same, self.codes, self.begins, self.ends = map(self.graph.objects, paths)
        self.deaths, self.kinds, self.twins = self.graph.objects(_DEATHS), self._kinds(), self._twins()

    def nodes(self) -> Iterator[Node]:
        facts: dict[Term, list[tuple[Claim, str | None]]] = defaultdict(list)
        for prop, subject, value in self._statements():
            for mention in self._mentions(value, self.profile.slots[prop]):
                facts[subject].append((self._claim(prop, subject, mention), self._id(value)))
        for subject, kind in self.kinds.items():
            description = self._described(subject, kind, [claim for claim, _ in facts[subject]])
            yield Node(self._id(subject) or "", description, facts[subject])

    def _kinds(self) -> dict[Term, str]:
        """Returns the profile's kind, such as person, for each node that has an IRI, a name and a known class."""
        named = {name: kind for kind, rules in self.profile.identity.kinds.items() for name in rules.classes}
        named |= {
            local_name(spec.type): self.profile.root(kind) for kind, spec in self.profile.kinds.items() if not spec.any
        }
        by_node = {}
        for subject, classes in self.graph.classes.items():
            kinds = {named.get(local_name(rdf_class.value)) for rdf_class in classes}
            kind = next((kind for kind in self.profile.kinds if kind in kinds), None)  # a temple is a place too
            if kind and isinstance(subject, NamedNode) and self.graph.name(subject):
                by_node[subject] = kind
        return by_node

    def _twins(self) -> dict[str, str]:
        """Maps IRIs that the graph declares equal, as with owl:sameAs, to a single one of them."""
        groups: dict[str, set[str]] = {}
        for subject, others in self.same.items():
            iris = [node.value for node in (subject, *others) if isinstance(node, NamedNode)]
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
                rows = self._select(f"SELECT ?subject (COALESCE(?value, ?wording, ?literal) AS ?v) {{ {shape} }}")
                pairs = {(row[0], row[1]) for row in rows}
                kind = self.profile.root(pattern.subject)
                yield from ((prop, node, value) for node, value in pairs if value and self.kinds.get(node) == kind)

    def _mentions(self, value: Term, slot: Slot) -> Iterator[Mention]:
        wording = value.value if isinstance(value, Literal) else self.graph.name(value)
        if slot.type == "date":
            if date := self._date(value, wording):
                yield Mention(wording or date.edtf or "", date=date)
        elif slot.vocabulary:
            if term := self.profile.term_for(slot.vocabulary, wording):
                yield term
        elif wording:
            yield Mention(wording, self.profile.as_filler(None, slot))

    def _date(self, value: Term, wording: str) -> Date | None:
        first, last = (
            year_of(next((term.value for term in bounds.get(value, [])), wording))
            for bounds in (self.begins, self.ends)
        )
        if first is not None or last is not None:
            return Date(first, last if value in self.ends or first is None else first)
        return next((match.date for match in find_dates(f"in {fold(wording).text}", self.profile.dated_periods)), None)

    def _claim(self, prop: str, subject: NamedNode, value: Mention) -> Claim:
        pattern, slot = SlotName.of(prop)
        return Claim(
            source=self.source, reading=self.source, passage=0, occurrence=digest(subject.value, prop, value.key),
            pattern=pattern, slot=slot, subject=Mention(self.graph.name(subject), term=subject.value), value=value,
            quote=f"{subject} {prop} {value.name}", span=Span(0, 0), extractor=EXTRACTOR,
        )  # fmt: skip

    def _described(self, subject: NamedNode, kind: str, facts: list[Claim]) -> Description:
        name, namer = self.graph.name(subject), self.namers[kind]

        def values(slots: list[str]) -> list[Mention]:
            return [claim.value for claim in facts if claim.property in slots]

        notes = [term.value for term in self.graph.notes.get(subject, []) if len(term.value.split()) <= _SUMMARY]
        places = [
            *places_among(namer.parsed(name).asides, namer),
            *(place.name for place in values(namer.rules.places)),
        ]
        if namer.rules.places or kind == self.profile.identity.place:  # "temple in Kirtipur, Nepal"
            places += (place for note in notes for place in places_after(note.partition(" in ")[0], note))
        names = (term.value for term in (*self.graph.labels[subject], *self.graph.aliases.get(subject, [])))
        death = next((year_of(term.value) for term in self.deaths.get(subject, [])), None)
        description = Description(
            self.profile.name,
            kind,
            name,
            aliases=first_distinct(
                alias for alias in names if key(alias) not in ("", key(name)) and _is_legible(alias)
            ),
            places=first_distinct(place for place in places if key(place) != key(name)),
            made=tuple(sorted(set(years(values(namer.rules.made))))),
            active=period(working_years(years(values(namer.rules.born)), death)),
            offices=first_distinct(
                title
                for text in (name, *notes)
                for _, _, (_, title) in self.profile.offices.find(fold(text).text)
                if namer.is_personal
            ),
            identifiers=(Identifier(f"{NODES}{self.source}", self.twins.get(subject.value, subject.value)),),
            imported=subject.value,
            same_as=tuple(term.value for term in self.same.get(subject, []) if isinstance(term, NamedNode)),
        )
        codes = [term.value for term in self.codes.get(subject, []) if isinstance(term, Literal)]
        return replace(identified(description, codes, self.namers, self.inventory), term=namer.known(name))

    def _id(self, node: Term) -> str | None:
        return f"entity/{digest(self.source, self.profile.name, node.value)}" if node in self.kinds else None

    def _select(self, query: str) -> Any:
        try:
            return self.store.query(query, prefixes=COMMON_PREFIXES | self.profile.prefixes)
        except SyntaxError as error:
            raise UsageError(f"The profile {self.profile.location} has a mistake under `imported`: {error}") from error


def _is_legible(name: str) -> bool:
    """Tells whether a name has Latin or Devanagari letters, the only scripts that are compared by sound."""
    return bool(re.search("[a-z\u0900-\u097f]", key(name)))
