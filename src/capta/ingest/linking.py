"""Links entities to Wikidata. Only names that may be published are sent."""

import logging
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from capta import resolve
from capta.claims import Decision, Description
from capta.derive import Entities, Refresher
from capta.derive.access import PUBLIC
from capta.errors import InputError
from capta.ingest.outcomes import Outcome
from capta.ledger import Member, Replies
from capta.rdf import absolute
from capta.resolve import WIKIDATA, Choice, Wikidata
from capta.settings import Settings

_BATCH = 10  # entities, whose candidates are fetched together
_MEMBERS = 200  # the most mentions from which an entity is described
log = logging.getLogger(__name__)


class Link(NamedTuple):
    entity: str
    name: str
    item: str | None  # None if there is no link
    score: float
    reason: str  # the item's description, or why there is none


class _Query(NamedTuple):
    members: list[Member]
    descriptions: list[Description]


class Linker:
    def __init__(self, refresher: Refresher, settings: Settings) -> None:
        self.refresher, self.ledger, self.base = refresher, refresher.ledger, settings.base_iri
        self.entities = Entities(refresher, self.base, PUBLIC)
        self.everyone = Entities(refresher, self.base)  # to compare with; nothing of theirs is sent
        self.wikidata = Wikidata(settings)

    def link(self, entities: list[str], on_progress: Callable[[int, int], None], explain: bool = False) -> list[Link]:
        """Links these entities to Wikidata. With `explain`, it also returns those not looked up, with the reason."""
        with self.refresher.fresh():
            queries = {entity: self._wanted(entity) for entity in entities}
        wanted = [query for query in queries.values() if isinstance(query, _Query)]
        choices: list[Choice] = []
        for at in range(0, len(wanted), _BATCH):
            batch = wanted[at : at + _BATCH]
            choices += self._chosen([(query.descriptions, query.members[0].source) for query in batch])
            on_progress(len(choices), len(wanted))
        takers: dict[str, list[Member]] = defaultdict(list)
        for query, choice in zip(wanted, choices, strict=True):
            takers[choice.item.id if choice.item else ""] += query.members
        with self.refresher.changing():
            links = [self._stored(query, choice, takers) for query, choice in zip(wanted, choices, strict=True)]
        return links + [link for link in queries.values() if isinstance(link, Link) and explain]

    def link_sources(self, outcomes: list[Outcome]) -> None:
        """Links the entities that the ingested sources name. If Wikidata fails, the claims stay stored."""
        sources = filter(None, (self.ledger.sources.id_at(outcome.document) for outcome in outcomes))
        entities = sorted({member.entity for source in sources for member in self.ledger.mentions.of_source(source)})
        try:
            links = self.link(
                entities, lambda done, total: log.info("Asked Wikidata for %d of %d entities.", done, total)
            )
        except InputError as error:
            outcomes.append(Outcome("Wikidata", "failed", f"{error}. The claims are stored; run `capta link` later"))
        else:
            log.info("Linked %d of %d entities to Wikidata.", sum(bool(link.item) for link in links), len(links))

    def _wanted(self, entity: str) -> _Query | Link:
        members = filter(self.entities.sees_all_of, self.entities.members(entity, _MEMBERS))
        described = {member: self.entities.description(member) for member in members}
        local = {member: about for member, about in described.items() if not about.imported}
        items = [code for about in described.values() for scheme, code in about.identifiers if scheme == WIKIDATA]
        first = next(iter(local.values()), None)
        if first and not items and resolve.variants(list(local.values()), self.entities.namers[first.profile]):
            return _Query(list(local), list(local.values()))
        reason = "the name is too short or plain, or its kind is not linked" if first else "no name may be sent"
        if items:
            reason = "linked already"
        return Link(absolute(entity, self.base), first.name if first else "", next(iter(items), None), 0, reason)

    def _chosen(self, batch: list[tuple[list[Description], str]]) -> list[Choice]:
        """Chooses a Wikidata item for each entity. `batch` pairs its mentions with a source to cache replies under."""
        namers, candidates = self.entities.namers, []
        for descriptions, source in batch:
            cache = Replies(self.ledger.database, source)
            names = resolve.variants(descriptions, namers[descriptions[0].profile])
            candidates.append({item: cache for name in names for item in self.wikidata.search(name, cache)})
        items = self.wikidata.items({item: cache for caches in candidates for item, cache in caches.items()})
        return [
            resolve.chosen(descriptions, [items[id_] for id_ in ids if id_ in items], namers[descriptions[0].profile])
            for (descriptions, _), ids in zip(batch, candidates, strict=True)
        ]

    def _stored(self, wanted: _Query, choice: Choice, takers: dict[str, list[Member]]) -> Link:
        item, reason = choice.item and choice.item.id, choice.reason
        decisions = [decision for member in wanted.members for decision in self.ledger.decisions.on_mention(member.id)]
        if item and any(decision.action == "unlink" and decision.detail == item for decision in decisions):
            item, reason = None, f"a reviewer has withdrawn the link to {item}"
        elif item and self._has_a_rival(wanted, decisions, [*takers[item], *self.ledger.links.members(item)]):
            item, reason = None, f"{item} fits a namesake in this project too"
        elif item:
            self.ledger.links.put({member: about.name for member, about in zip(*wanted, strict=True)}, item)
        entity = absolute(wanted.members[0].entity, self.base)
        return Link(entity, wanted.descriptions[0].name, item, choice.score if item else 0, reason)

    def _has_a_rival(self, wanted: _Query, decisions: list[Decision], takers: list[Member]) -> bool:
        """Tells whether linking an entity to a Wikidata item would wrongly merge it with another that matches the item.
        Only persons may be merged this way, and never against the evidence or a reviewer's decision."""
        first = wanted.descriptions[0]
        namers = self.entities.namers[first.profile]
        parted = {decision.group for decision in decisions if decision.action == "distinct"}
        for other in (member for member in takers if member.entity != wanted.members[0].entity):
            theirs = self.ledger.decisions.on_mention(other.id)
            is_split = any(decision.action == "split" for decision in (*decisions, *theirs))
            if not namers[first.kind].is_personal or is_split or any(decision.group in parted for decision in theirs):
                return True
            described = self.everyone.description(other)
            if any(resolve.contradicted(ours, described, namers) for ours in wanted.descriptions):
                return True
        return False
