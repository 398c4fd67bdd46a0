"""Gathers all that is said of one entity, from the claims that the role may see and from nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyoxigraph import Triple

from capta.browse.owners import ChainEntry, Owners
from capta.claims import Record, SlotName
from capta.derive import Entities, Row
from capta.errors import NotFound
from capta.profiles import sentence
from capta.publish import is_weak, serialised
from capta.rdf import PREFIXES, Mapping, absolute, graph_of
from capta.rdf.graph import names_of
from capta.review import ReviewPart

MENTIONS = 40  # claims on other things that one page of a dossier shows; a town may have thousands


class ClaimGroup(NamedTuple):
    sentence: str
    pattern: str
    status: str
    claims: list[Row]


class Dossier(NamedTuple):
    id: str
    name: str
    kind: str
    names: list[str]  # its other names
    identifiers: list[str]
    same_as: list[str]
    events: list[ClaimGroup]  # an event's accepted claims and its pending claims are separate groups
    disagreements: list[list[ClaimGroup]]  # each with its sides
    mentioned: list[ClaimGroup]  # in claims on other things
    has_more: bool  # there are more than `mentioned` holds
    is_debated: bool
    owners: list[ChainEntry]
    weak: int  # how many of a debate's weak readings on it are left out
    weak_mentions: int  # and how many that name it

    @property
    def other_events(self) -> list[ClaimGroup]:
        """Returns the events that the chain of owners does not already show."""
        shown = {row["id"] for entry in self.owners for row in entry.claims}
        return [event for event in self.events if not shown.issuperset(row["id"] for row in event.claims)]


class Dossiers(ReviewPart):
    def search(self, words: str, limit: int = 50) -> list[Row]:
        """Finds the entities with these words in a name, in any spelling, in Latin letters or in Devanagari."""
        with self.refresher.fresh():
            whole = [
                member.id for member in self.entities.find(words) if not self.entities.description(member).imported
            ]
            partial = self.ledger.words.mentions(words, self.session.audience.sees_all, limit)
            return self._listed([*whole, *partial])[:limit]

    def subjects(self, limit: int, offset: int = 0, *, debated: bool = False) -> list[Row]:
        """Lists the entities that sources are about, starting with the newest source.
        With `debated` it covers only sources read as debates, and without it only the other sources."""
        with self.refresher.fresh():
            profiles = (
                profile.name for profile in self.refresher.profiles.in_use() if bool(profile.attribution) == debated
            )
            queries, withheld = self.ledger.source_queries, self.session.audience.sees_all
            mentions = [mention for name in profiles for mention in queries.subjects(name, withheld, offset + limit)]
            return self._listed(mentions[offset : offset + limit])

    def dossier(self, entity: str, offset: int = 0, limit: int = MENTIONS) -> Dossier:
        """Gathers the claims about an entity, given its identifier or IRI, and other claims that name it, as a temple's
        claims name its builder. `offset` and `limit` apply only to those other claims."""
        with self.refresher.fresh():
            entity, on_entity, others = self.about(entity, offset, limit + 1)
            [name, *names] = names_of([*on_entity, *others])[entity]
            first = [*on_entity, *others][0]
            ids = first.subject_id, first.value_id, first.holder_id
            mention = (first.claim.subject, first.claim.value, first.claim.holder)[ids.index(entity)]
            labels = self.ledger.mentions.labels([entity]).get(entity)
            (rows, weak), (mentioned, weak_mentions) = self._findings(on_entity), self._findings(others[:limit])
            conflicting = (row for row in rows if row["reconciliation"] == "conflicting")
            disputed = {row["id"]: row for row in conflicting if not (weak and weak >= set(row["conflicts_with"]))}
            rivals = {rival for row in disputed.values() for rival in row["conflicts_with"]} - weak
            imported = self.presenter.rivals(sorted(rivals - {row["id"] for row in rows}))
            by_slot: dict[str, list[Row]] = defaultdict(list)
            for row in [*disputed.values(), *imported]:
                by_slot[row["property"]].append(row | {"subject": name})
            return Dossier(
                absolute(entity, self.session.base),
                name,
                (mention and mention.kind) or "",
                names,
                list(labels.identifiers) if labels else [],
                [iri for iri in labels.same_as if ":" in iri] if labels else [],
                self.events(row | {"subject": name} for row in rows if row["id"] not in disputed),
                [self.events(rows, by=("edtf", "value_id", "modality", "role")) for rows in by_slot.values()],
                self.events(mentioned),
                len(others) > limit,
                any(self.refresher.profiles[record.profile].attribution for record in on_entity),
                Owners(self.session).chain_in(on_entity),
                len(weak),
                len(weak_mentions),
            )

    def _findings(self, records: list[Record]) -> tuple[list[Row], set[str]]:
        """Returns claims as pages show them, but for the weak readings of any debate, and then the ids of those."""
        rows, profiles = self.presenter.claims(records), self.refresher.profiles
        weak = {row["id"] for row in rows if profiles[row["profile"]].attribution and is_weak(row)}
        return [row for row in rows if row["id"] not in weak], weak

    def knows(self, entity: str) -> bool:
        """Tells whether the reviewer may see a source's mention of this entity. Reference graphs do not count."""
        with self.refresher.fresh():
            members = Entities(self.refresher, self.session.base).identified(entity)[:1]
            mentions = self.ledger.mentions.of_entity(members[0].entity, MENTIONS) if members else []
            visible = filter(self.entities.may_see, mentions)
            return any(not self.entities.description(mention).imported for mention in visible)

    def describe(self, entity: str, format: str) -> bytes:
        """Returns the entity's part of the graph as RDF, with pending claims as beliefs."""
        with self.refresher.fresh():
            _, on_entity, others = self.about(entity, 0, MENTIONS)
            prefixes = {
                name: iri for profile in self.refresher.profiles.in_use() for name, iri in profile.prefixes.items()
            }
            return serialised(self.graph([*on_entity, *others]), format, "nodes", PREFIXES | prefixes)

    def graph(self, records: list[Record]) -> Iterator[Triple]:
        mappings = {name: Mapping(self.refresher.profiles[name]) for name in {record.profile for record in records}}
        labels = self.ledger.mentions.labels(list({record.subject_id for record in records}))
        return graph_of(list(map(self.session.audience.redacted, records)), mappings, self.session.base, labels)

    def about(self, wanted: str, offset: int, limit: int) -> tuple[str, list[Record], list[Record]]:
        """Returns an entity's identifier, the claims about it, and up to `limit` other claims that name it."""
        records = self.ledger.records
        if members := Entities(self.refresher, self.session.base).identified(wanted):
            entity = members[0].entity
            on_entity = self.session.live(records.of_entity(entity))
            others = records.mentioning(entity, self.session.audience.sees_all, limit, offset)
            if on_entity or others:
                return entity, on_entity, [record for record in others if record.subject_id != entity]
        raise NotFound("No source that you may read says anything of this.")

    def events(self, rows: Iterable[Row], by: tuple[str, ...] = ("event", "holder_id")) -> list[ClaimGroup]:
        groups: dict[tuple[object, ...], list[Row]] = defaultdict(list)
        for row in rows:
            groups[row["status"], row["profile"], *(row[key] for key in by)].append(row)

        def order(rows: list[Row]) -> tuple[int, float]:
            patterns = list(self.refresher.profiles[rows[0]["profile"]].patterns)
            years = (row["earliest"] or row["latest"] for row in rows if row["edtf"])
            first_year = min(filter(None, years), default=float("inf"))
            return patterns.index(SlotName.of(rows[0]["property"]).pattern), first_year

        def group(claims: list[Row]) -> ClaimGroup:
            wording = sentence(claims, self.refresher.profiles[claims[0]["profile"]])
            return ClaimGroup(wording, SlotName.of(claims[0]["property"]).pattern, claims[0]["status"], claims)

        return list(map(group, sorted(groups.values(), key=order)))

    def _listed(self, mentions: list[str]) -> list[Row]:
        rows: dict[str, Row] = {}
        for member in filter(None, map(self.ledger.mentions.get, mentions)):
            description = self.entities.description(member)
            row = {"name": description.name, "kind": description.kind, "places": list(description.places)}
            rows.setdefault(member.entity, {"id": absolute(member.entity, self.session.base), **row})
        return list(rows.values())
