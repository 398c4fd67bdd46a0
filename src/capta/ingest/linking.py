"""Links entities to Wikidata. Only names that may be published are sent."""

import logging
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from capta import resolve
from capta.claims import Decision, Description, Mention
from capta.derive import Entities, Refresher
from capta.derive.access import PUBLIC, Gate
from capta.errors import InputError
from capta.ingest.intake import Outcome
from capta.ledger import Member, Replies
from capta.rdf import absolute
from capta.resolve import WIKIDATA, Choice, Wikidata
from capta.settings import Settings

_BATCH = 10  # entities, whose candidates are fetched together
_MEMBERS = 200  # that are asked for what is known of an entity
log = logging.getLogger(__name__)


class Link(NamedTuple):
    entity: str
    name: str
    item: str | None  # None if there is no link
    score: float
    reason: str  # the item's description, or why there is none


class _Wanted(NamedTuple):
    members: list[Member]
    descriptions: list[Description]


class Linker:
    def __init__(self, refresher: Refresher, settings: Settings) -> None:
        self.refresher, self.ledger, self.base = refresher, refresher.ledger, settings.base_iri
        self.entities = Entities(refresher, self.base, PUBLIC)
        self.everyone = Entities(refresher, self.base)  # to compare with; nothing of theirs is sent
        self.wikidata = Wikidata(settings)

    def link(self, entities: list[str], on_progress: Callable[[int, int], None], explain: bool = False) -> list[Link]:
        """`explain` also gives those that were not asked for, with the reason."""
        with self.refresher.fresh():
            found = {entity: self._wanted(entity) for entity in entities}
        wanted = [one for one in found.values() if isinstance(one, _Wanted)]
        choices: list[Choice] = []
        for at in range(0, len(wanted), _BATCH):
            choices += self._chosen([(one.descriptions, one.members[0].source) for one in wanted[at : at + _BATCH]])
            on_progress(len(choices), len(wanted))
        takers: dict[str, list[Member]] = defaultdict(list)
        for one, choice in zip(wanted, choices, strict=True):
            takers[choice.item.id if choice.item else ""] += one.members
        with self.refresher.changing():
            links = [self._stored(one, choice, takers) for one, choice in zip(wanted, choices, strict=True)]
        return links + [one for one in found.values() if isinstance(one, Link) and explain]

    def link_sources(self, outcomes: list[Outcome]) -> None:
        """The entities that these have named. If Wikidata fails, what was read stands."""
        sources = filter(None, (self.ledger.sources.id_at(one.document) for one in outcomes))
        entities = sorted({member.entity for source in sources for member in self.ledger.mentions.of_source(source)})
        try:
            links = self.link(
                entities, lambda done, total: log.info("Asked Wikidata for %d of %d entities.", done, total)
            )
        except InputError as error:
            outcomes.append(Outcome("Wikidata", "failed", f"{error}. The claims are stored; run `capta link` later"))
        else:
            log.info("Linked %d of %d entities to Wikidata.", sum(bool(link.item) for link in links), len(links))

    def introduce(self, gate: Gate, holder: Mention, source: str, profile: str) -> str | None:
        """What Wikidata says that a holder is. Nothing is asked for a source with anything withheld in it."""
        try:
            gate.check(source, whole=True)
        except InputError:
            return None
        if not holder.kind:
            return None
        description = Description(profile, self.refresher.profiles[profile].root(holder.kind), holder.name)
        [choice] = self._chosen([([description], source)])
        return choice.item.description if choice.item else None

    def _wanted(self, entity: str) -> _Wanted | Link:
        members = filter(self.entities.sees_all_of, self.entities.members(entity, _MEMBERS))
        described = {member: self.entities.description(member) for member in members}
        own = {member: one for member, one in described.items() if not one.imported}
        items = [code for one in described.values() for scheme, code in one.identifiers if scheme == WIKIDATA]
        first = next(iter(own.values()), None)
        if first and not items and resolve.variants(list(own.values()), self.entities.namers[first.profile]):
            return _Wanted(list(own), list(own.values()))
        reason = (
            "linked already"
            if items
            else "the name is too short or plain, or its kind is not linked"
            if first
            else "no name may be sent"
        )
        return Link(absolute(entity, self.base), first.name if first else "", next(iter(items), None), 0, reason)

    def _chosen(self, batch: list[tuple[list[Description], str]]) -> list[Choice]:
        """For the descriptions of each entity, with the source for which the replies are kept."""
        namers, candidates = self.entities.namers, []
        for descriptions, source in batch:
            cache, names = (
                Replies(self.ledger.database, source),
                resolve.variants(descriptions, namers[descriptions[0].profile]),
            )
            candidates.append({item: cache for name in names for item in self.wikidata.search(name, cache)})
        items = self.wikidata.items({item: cache for own in candidates for item, cache in own.items()})
        return [
            resolve.chosen(descriptions, [items[one] for one in own if one in items], namers[descriptions[0].profile])
            for (descriptions, _), own in zip(batch, candidates, strict=True)
        ]

    def _stored(self, wanted: _Wanted, choice: Choice, takers: dict[str, list[Member]]) -> Link:
        item, reason = choice.item and choice.item.id, choice.reason
        decisions = [one for member in wanted.members for one in self.ledger.decisions.on_mention(member.id)]
        if item and any(one.action == "unlink" and one.detail == item for one in decisions):
            item, reason = None, f"a reviewer has withdrawn the link to {item}"
        elif item and self._has_a_rival(wanted, decisions, [*takers[item], *self.ledger.links.members(item)]):
            item, reason = None, f"{item} fits a namesake in this project too"
        elif item:
            self.ledger.links.put({member: one.name for member, one in zip(*wanted, strict=True)}, item)
        entity = absolute(wanted.members[0].entity, self.base)
        return Link(entity, wanted.descriptions[0].name, item, choice.score if item else 0, reason)

    def _has_a_rival(self, wanted: _Wanted, decisions: list[Decision], takers: list[Member]) -> bool:
        """A shared link is a merge. Only people are merged so, and not against the evidence or a decision."""
        first = wanted.descriptions[0]
        namers = self.entities.namers[first.profile]
        parted = {one.group for one in decisions if one.action == "distinct"}
        for other in (one for one in takers if one.entity != wanted.members[0].entity):
            theirs = self.ledger.decisions.on_mention(other.id)
            if not namers[first.kind].is_personal or any(one.action == "split" for one in (*decisions, *theirs)):
                return True
            if any(one.group in parted for one in theirs):
                return True
            if any(resolve.contradicted(one, self.everyone.description(other), namers) for one in wanted.descriptions):
                return True
        return False
