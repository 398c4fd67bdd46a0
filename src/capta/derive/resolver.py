"""From the ledger's mentions and decisions to entities."""

from dataclasses import astuple
from itertools import chain

from pyoxigraph import Store

from capta import resolve
from capta.claims import Description, Labels, Pair, digest
from capta.derive.access import EVERYTHING, PUBLIC, Audience
from capta.derive.judge import Judge
from capta.derive.profiles import Profiles
from capta.derive.rulings import SETTLED
from capta.derive.standings import standing
from capta.ledger import Ledger, Member, Stage, Stored
from capta.resolve import Key, Neighbourhood, ReferenceGraph, Said


class Resolver:
    def __init__(self, ledger: Ledger, profiles: Profiles, judge: Judge) -> None:
        self.ledger, self.profiles, self.judge = ledger, profiles, judge
        self.mentions, self.descriptions, self.backlog = ledger.mentions, ledger.descriptions, ledger.backlog

    def read_graph(self, source: str) -> None:
        profiles = self.profiles.in_use()
        store = self.ledger.graphs.load(source, Store()) if profiles else Store()
        inventory = self.ledger.sources.given(source).metadata.get("inventory")
        references = (ReferenceGraph(store, source, self.profiles.namers[one.name], inventory) for one in profiles)
        self.ledger.graphs.replace_nodes(source, chain.from_iterable(one.nodes() for one in references))

    def describe(self, mention: str) -> None:
        old, decisions = self.mentions.get(mention), self.ledger.decisions.on_mention(mention)
        found = self._imported(mention) or self._named(mention)
        if not found:
            self.backlog.add(Stage.DEPARTURE, [old and old.id])
            self.backlog.add(Stage.ENTITY, [mention])
            return
        description, member = found
        description = resolve.decided(
            description, mention, self.ledger.links.item(mention, description.name), decisions
        )
        # By the edition too: under changed rules, every comparison is made anew.
        name = digest(self.profiles[description.profile].edition, astuple(description))
        same_as = (*member.labels.same_as, *description.same_as) if member.shown else ()
        member = member._replace(
            description=name,
            entity=old.entity if old else description.imported or mention,
            decided=any(one.action in ("merge", "distinct", "split") for one in decisions),
            labels=member.labels._replace(same_as=same_as),
        )
        self.mentions.put(member)
        if not old:
            self.mentions.reclaim([mention, member.entity])
        if not self.descriptions.get(name):
            keys = resolve.keys(description, self.profiles.namers[description.profile])
            self.descriptions.add(name, description, keys, [key for key in keys if key[0] == Key.IDENTIFIER])
            if not description.imported:
                self.ledger.words.add(name, description)
        if old:
            self._leave(old)
        self.backlog.add(Stage.DESCRIPTION, [name])
        self.backlog.add(Stage.ENTITY, [mention] if member.is_subject else [])

    def _imported(self, mention: str) -> tuple[Description, Member] | None:
        if not (node := self.ledger.graphs.node(mention)):
            return None
        source, description = node
        labels = Labels(description.written, (description.imported or "",))
        return description, Member(mention, source, is_subject=True, labels=labels)

    def described_for(self, mention: str, audience: Audience) -> Description | None:
        """Describes a mention from only those claims that the audience may see."""
        found = self._named(mention, audience)
        return found[0] if found else None

    def _named(self, mention: str, audience: Audience = EVERYTHING) -> tuple[Description, Member] | None:
        stored = self.ledger.records.naming(mention)
        said = self._said(stored, audience)
        if not said:
            return None
        first, namers = stored[0], self.profiles.namers[stored[0].profile]
        own = [own for one in said for own in one.naming(mention)]
        namer = namers[own[0].kind]
        slots = namers.profile.identity.one_spot if namer is namers.places else namer.rules.active
        beside = self._said(self.ledger.records.beside_mention(mention, slots), audience) if slots else []
        description = resolve.described(mention, said, beside, namers, first.metadata.get("inventory"))
        shown = [one for one in said if not one.withheld]
        return description, Member(
            mention,
            first.claim.source,
            is_subject=any(one.filed.subject == mention for one in stored),
            shown=bool(shown),
            withheld=len(shown) < len(said),
            labels=Labels(tuple(resolve.codes_of(mention, shown)), (own[0].term or mention,)),
        )

    def _said(self, stored: list[Stored], audience: Audience) -> list[Said]:
        current = [one for one in stored if not one.retired]
        said = []
        for one, case in zip(current, self.judge.cases(current), strict=True):
            own, verdict = standing(case, self.profiles[one.profile]), case.ruling.verdict
            # What lost a conflict was still said, and settling one must not part the entity that it was on.
            is_said = own.is_live or (verdict and verdict.detail == SETTLED)
            if is_said and audience.sees(own):
                confidence = 1 if verdict and own.status == "accepted" else own.confidence
                said.append(Said(one.claim, one.filed, confidence, not PUBLIC.sees(own)))
        return said

    def depart(self, mention: str) -> None:
        """No claim names it any more. Its IRI may have been published, so that goes on leading somewhere."""
        old = self.mentions.get(mention)
        if not old or self._imported(mention) or self._named(mention):
            return
        description = self.descriptions.get(old.description)
        assert description
        self.mentions.delete(mention)
        heirs = self.mentions.of_entity(old.entity, limit=1) or self._respelt(old, description)
        if heirs:
            self.mentions.forward(description.imported or mention, mention, heirs[0].id)
        self._leave(old)
        self.backlog.add(Stage.ENTITY, [old.entity] if old.is_subject else [])

    def _respelt(self, old: Member, description: Description) -> list[Member]:
        """The mention that its corrected source has in its place."""
        namers = self.profiles.namers.get(description.profile)
        keys = (key for key in self.descriptions.keys(old.description) if namers and key[0] != Key.IDENTIFIER)
        near = {name: one for key in keys for name, one in self.descriptions.under(key, resolve.crowd(key)).items()}
        alike = (name for name, one in near.items() if namers and resolve.is_respelt(description, one, namers))
        own = (member for name in alike for member in self.mentions.described_in(name, old.source))
        # A namesake that the source had before is no heir, and nor is anything to a mention that was only rejected.
        found = [one for one in own if not any(stored.retired for stored in self.ledger.records.naming(one.id))]
        is_retired = all(stored.retired for stored in self.ledger.records.naming(old.id))
        return found if len(found) == 1 and is_retired and not description.imported else []

    def _leave(self, old: Member) -> None:
        self.backlog.add(Stage.DESCRIPTION, [old.description])
        if old.decided:
            self.backlog.add(Stage.DESCRIPTION, self.mentions.decided_descriptions(old.entity))
        if not self.mentions.described(old.description, limit=1):
            self.descriptions.delete(old.description)

    def compare(self, key: str) -> None:
        pairs: list[Pair] = []
        size = self.descriptions.count(key, resolve.crowd(key) + 1)
        if (1 if key[0] == Key.LIKE else 0) < size <= resolve.crowd(key):
            block = self.descriptions.under(key)
            pairs += resolve.pairs(key, block, self.profiles.namers[next(iter(block.values())).profile])
        self.descriptions.replace_pairs(key, pairs)

    def cluster(self, description: str) -> None:
        around = self._neighbourhood(description)
        self.backlog.take(Stage.DESCRIPTION, around.descriptions)
        entities = resolve.entities(around, self.profiles.namers)
        for name in around.descriptions:
            self.descriptions.join(
                name, [one for one in around.descriptions if name in entities and entities.get(one) == entities[name]]
            )
            if name in entities:
                self.mentions.gather(name, entities[name])
            else:
                self.mentions.scatter(name, {one: entities[one] for one, own in around.decided.items() if own == name})

    def _neighbourhood(self, start: str) -> Neighbourhood:
        around, waiting, groups = Neighbourhood(), [start], set()
        for name in waiting:
            if name in around.descriptions or not (description := self.descriptions.get(name)):
                continue
            around.descriptions[name] = description
            first, *others = self.mentions.described(name, limit=2)
            around.first[name] = first.id
            around.several.update([name] if others else [])
            pairs = self.descriptions.pairs(name, sure_only=True)
            around.pairs.update(pairs)
            waiting += {end for pair in pairs for end in pair[:2]} - around.descriptions.keys()
            for member in self.mentions.decided(name):
                around.decided[member.id] = name
                for decision in self.ledger.decisions.on_mention(member.id):
                    around.decisions.append(decision)
                    if decision.action == "merge" and decision.group and decision.group not in groups:
                        groups.add(decision.group)
                        merged = (
                            self.mentions.get(one.mention or "")
                            for one in self.ledger.decisions.in_group(decision.group)
                        )
                        waiting += (one.description for one in merged if one)
        return around
