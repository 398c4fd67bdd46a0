"""All that is said of one entity, drawn from the claims that the role may see and from nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyoxigraph import Triple

from capta.claims import Record, SlotName
from capta.derive import Entities, Row
from capta.errors import NotFound
from capta.profiles import sentence
from capta.publish import serialised
from capta.rdf import PREFIXES, Mapping, absolute, graph_of
from capta.rdf.graph import names_of
from capta.review import Part

MENTIONS = 40  # of an entity in claims on others; a town may have thousands


class Event(NamedTuple):
    sentence: str
    pattern: str
    status: str
    claims: list[Row]


class Dossier(NamedTuple):
    id: str
    name: str
    kind: str
    names: list[str]  # its others
    identifiers: list[str]
    same_as: list[str]
    events: list[Event]  # the accepted and the pending claims on one event stand apart
    disagreements: list[list[Event]]  # each with its sides
    mentioned: list[Event]  # in claims on other things
    has_more: bool  # of those
    is_debated: bool


class Dossiers(Part):
    def search(self, words: str, limit: int = 50) -> list[Row]:
        """The entities with these words in a name, in any spelling and either script."""
        with self.refresher.fresh():
            whole = [one.id for one in self.entities.find(words) if not self.entities.description(one).imported]
            found = self.ledger.words.mentions(words, self.session.audience.sees_all, limit)
            return self._listed([*whole, *found])[:limit]

    def subjects(self, limit: int, offset: int = 0, *, debated: bool = False) -> list[Row]:
        """What the latest sources are about: the items of debates, or all else."""
        with self.refresher.fresh():
            profiles = (one.name for one in self.refresher.profiles.in_use() if bool(one.attribution) == debated)
            queries, withheld = self.ledger.source_queries, self.session.audience.sees_all
            found = [one for name in profiles for one in queries.subjects(name, withheld, offset + limit)]
            return self._listed(found[offset : offset + limit])

    def dossier(self, entity: str, offset: int = 0, limit: int = MENTIONS) -> Dossier:
        """By its identifier or IRI. `offset` and `limit` are on the claims that only mention it."""
        with self.refresher.fresh():
            entity, own, others = self.about(entity, offset, limit + 1)
            [name, *names] = names_of([*own, *others])[entity]
            first = [*own, *others][0]
            ids = first.subject_id, first.value_id, first.holder_id
            mention = (first.claim.subject, first.claim.value, first.claim.holder)[ids.index(entity)]
            labels = self.ledger.mentions.labels([entity]).get(entity)
            rows, profiles = self.presenter.claims(own), self.refresher.profiles
            disputed = [row for row in rows if row["reconciliation"] == "conflicting"]
            imported = self.presenter.rivals(
                sorted({one for row in disputed for one in row["conflicts_with"]} - {row["id"] for row in rows})
            )
            by_slot: dict[str, list[Row]] = defaultdict(list)
            for row in [*disputed, *imported]:
                by_slot[row["property"]].append(row | {"subject": name})
            return Dossier(
                absolute(entity, self.session.base),
                name,
                (mention and mention.kind) or "",
                names,
                list(labels.identifiers) if labels else [],
                [iri for iri in labels.same_as if ":" in iri] if labels else [],
                self.events(row | {"subject": name} for row in rows if row["reconciliation"] != "conflicting"),
                [self.events(rows, by=("edtf", "value_id", "modality")) for rows in by_slot.values()],
                self.events(self.presenter.claims(others[:limit])),
                len(others) > limit,
                any(profiles[one.profile].attribution for one in own),
            )

    def knows(self, entity: str) -> bool:
        """Whether it has a dossier."""
        with self.refresher.fresh():
            members = Entities(self.refresher, self.session.base).identified(entity)[:1]
            own = (one for member in members for one in self.ledger.mentions.of_entity(member.entity, MENTIONS))
            return any(self.entities.may_see(one) and not self.entities.description(one).imported for one in own)

    def describe(self, entity: str, format: str) -> bytes:
        """Its part of the graph, with pending claims as beliefs."""
        with self.refresher.fresh():
            _, own, others = self.about(entity, 0, MENTIONS)
            prefixes = {name: iri for one in self.refresher.profiles.in_use() for name, iri in one.prefixes.items()}
            return serialised(self.graph([*own, *others]), format, "nodes", PREFIXES | prefixes)

    def graph(self, records: list[Record]) -> Iterator[Triple]:
        mappings = {name: Mapping(self.refresher.profiles[name]) for name in {one.profile for one in records}}
        labels = self.ledger.mentions.labels(list({one.subject_id for one in records}))
        return graph_of(list(map(self.session.audience.redacted, records)), mappings, self.session.base, labels)

    def about(self, wanted: str, offset: int, limit: int) -> tuple[str, list[Record], list[Record]]:
        records = self.ledger.records
        for member in Entities(self.refresher, self.session.base).identified(wanted)[:1]:
            own = self.session.live(records.of_entity(member.entity))
            others = records.mentioning(member.entity, self.session.audience.sees_all, limit, offset)
            if own or others:
                return member.entity, own, [one for one in others if one.subject_id != member.entity]
        raise NotFound("No source that you may read says anything of this.")

    def events(self, rows: Iterable[Row], by: tuple[str, ...] = ("event", "holder_id")) -> list[Event]:
        groups: dict[tuple[object, ...], list[Row]] = defaultdict(list)
        for row in rows:
            groups[row["status"], row["profile"], *(row[key] for key in by)].append(row)

        def order(rows: list[Row]) -> tuple[int, float]:
            patterns = list(self.refresher.profiles[rows[0]["profile"]].patterns)
            years = (row["earliest"] or row["latest"] for row in rows if row["edtf"])
            return patterns.index(SlotName.of(rows[0]["property"]).pattern), min(
                filter(None, years), default=float("inf")
            )

        return [
            Event(
                sentence(own, self.refresher.profiles[own[0]["profile"]]),
                SlotName.of(own[0]["property"]).pattern,
                own[0]["status"],
                own,
            )
            for own in sorted(groups.values(), key=order)
        ]

    def _listed(self, mentions: list[str]) -> list[Row]:
        rows: dict[str, Row] = {}
        for member in filter(None, map(self.ledger.mentions.get, mentions)):
            description = self.entities.description(member)
            row = {"name": description.name, "kind": description.kind, "places": list(description.places)}
            rows.setdefault(member.entity, {"id": absolute(member.entity, self.session.base), **row})
        return list(rows.values())
