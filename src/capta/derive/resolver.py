"""Resolves the ledger's mentions into entities, following people's decisions."""

from dataclasses import astuple
from itertools import chain

from pyoxigraph import Store

from capta import resolve
from capta.claims import Description, Labels, Pair, digest
from capta.derive.access import EVERYTHING, PUBLIC, Audience
from capta.derive.judge import Judge
from capta.derive.profiles_in_use import Profiles
from capta.derive.rulings import SETTLED
from capta.derive.standings import standing
from capta.ledger import Ledger, Member, Stage, Stored
from capta.resolve import Key, Neighbourhood, ReferenceGraph, WeighedClaim


class Resolver:
    def __init__(self, ledger: Ledger, profiles: Profiles, judge: Judge) -> None:
        self.ledger, self.profiles, self.judge = ledger, profiles, judge
        self.mentions, self.descriptions, self.backlog = ledger.mentions, ledger.descriptions, ledger.backlog

    def read_graph(self, source: str) -> None:
        profiles = self.profiles.in_use()
        store = self.ledger.graphs.load(source, Store()) if profiles else Store()
        inventory = self.ledger.sources.given(source).metadata.get("inventory")
        namers = self.profiles.namers
        references = (ReferenceGraph(store, source, namers[profile.name], inventory) for profile in profiles)
        self.ledger.graphs.replace_nodes(source, chain.from_iterable(graph.nodes() for graph in references))

    def describe(self, mention: str) -> None:
        old, decisions = self.mentions.get(mention), self.ledger.decisions.on_mention(mention)
        described = self._imported(mention) or self._named(mention)
        if not described:
            self.backlog.add(Stage.DEPARTURE, [old and old.id])
            self.backlog.add(Stage.ENTITY, [mention])
            return
        description, member = described
        description = resolve.decided(
            description, mention, self.ledger.links.item(mention, description.name), decisions
        )
        # By the edition too: under changed rules, every comparison is made anew.
        name = digest(self.profiles[description.profile].edition, astuple(description))
        same_as = (*member.labels.same_as, *description.same_as) if member.shown else ()
        member = member._replace(
            description=name,
            entity=old.entity if old else description.imported or mention,
            decided=any(decision.action in ("merge", "distinct", "split") for decision in decisions),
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
        """Gathers a mention's name, places, dates and so on from only the claims that the viewer may see."""
        described = self._named(mention, audience)
        return described[0] if described else None

    def _named(self, mention: str, audience: Audience = EVERYTHING) -> tuple[Description, Member] | None:
        stored = self.ledger.records.naming(mention)
        statements = self._statements(stored, audience)
        if not statements:
            return None
        first, namers = stored[0], self.profiles.namers[stored[0].profile]
        namings = [naming for statement in statements for naming in statement.naming(mention)]
        namer = namers[namings[0].kind]
        slots = namers.profile.identity.one_spot if namer is namers.places else namer.rules.active
        beside = self._statements(self.ledger.records.beside_mention(mention, slots), audience) if slots else []
        beside = _without_others_events(mention, statements, beside)
        description = resolve.described(mention, statements, beside, namers, first.metadata.get("inventory"))
        shown = [statement for statement in statements if not statement.withheld]
        return description, Member(
            mention,
            first.claim.source,
            is_subject=any(record.filed.subject == mention for record in stored),
            shown=bool(shown),
            withheld=len(shown) < len(statements),
            labels=Labels(tuple(resolve.codes_of(mention, shown)), (namings[0].term or mention,)),
        )

    def _statements(self, stored: list[Stored], audience: Audience) -> list[WeighedClaim]:
        current = [record for record in stored if not record.retired]
        statements = []
        for record, case in zip(current, self.judge.cases(current), strict=True):
            judged, verdict = standing(case, self.profiles[record.profile]), case.ruling.verdict
            # What lost a conflict was still said, and settling one must not part the entity that it was on.
            is_said = judged.is_live or (verdict and verdict.detail == SETTLED)
            if is_said and audience.sees(judged):
                confidence = 1 if verdict and judged.status == "accepted" else judged.confidence
                statements.append(WeighedClaim(record.claim, record.filed, confidence, not PUBLIC.sees(judged)))
        return statements

    def depart(self, mention: str) -> None:
        """Removes a mention that no claim names any more. Its IRI is redirected to its replacement, if it has one."""
        old = self.mentions.get(mention)
        if not old or self._imported(mention) or self._named(mention):
            return
        description = self.descriptions.get(old.description)
        assert description
        self.mentions.delete(mention)
        heirs = self.mentions.of_entity(old.entity, limit=1) or self._respelt_as(old, description)
        if heirs:
            self.mentions.forward(description.imported or mention, mention, heirs[0].id)
        self._leave(old)
        self.backlog.add(Stage.ENTITY, [old.entity] if old.is_subject else [])

    def _respelt_as(self, old: Member, description: Description) -> list[Member]:
        """Finds the mention that replaces `old` in its corrected source, if there is exactly one."""
        namers = self.profiles.namers.get(description.profile)
        keys = (key for key in self.descriptions.keys(old.description) if namers and key[0] != Key.IDENTIFIER)
        near = {
            name: d for key in keys for name, d in self.descriptions.under(key, resolve.max_block_size(key)).items()
        }
        alike = (name for name, other in near.items() if namers and resolve.is_respelt(description, other, namers))
        members = (member for name in alike for member in self.mentions.described_in(name, old.source))
        # A namesake that the source had before is no heir, and nor is anything to a mention that was only rejected.
        naming = self.ledger.records.naming
        heirs = [member for member in members if not any(stored.retired for stored in naming(member.id))]
        is_retired = all(stored.retired for stored in naming(old.id))
        return heirs if len(heirs) == 1 and is_retired and not description.imported else []

    def _leave(self, old: Member) -> None:
        self.backlog.add(Stage.DESCRIPTION, [old.description])
        if old.decided:
            self.backlog.add(Stage.DESCRIPTION, self.mentions.decided_descriptions(old.entity))
        if not self.mentions.described(old.description, limit=1):
            self.descriptions.delete(old.description)

    def compare(self, key: str) -> None:
        pairs: list[Pair] = []
        size = self.descriptions.count(key, resolve.max_block_size(key) + 1)
        if (1 if key[0] == Key.LIKE else 0) < size <= resolve.max_block_size(key):
            block = self.descriptions.under(key)
            pairs += resolve.pairs(key, block, self.profiles.namers[next(iter(block.values())).profile])
        self.descriptions.replace_pairs(key, pairs)

    def cluster(self, description: str) -> None:
        around = self._neighbourhood(description)
        self.backlog.take(Stage.DESCRIPTION, around.descriptions)
        entities = resolve.entities(around, self.profiles.namers)
        for name in around.descriptions:
            same = [peer for peer in around.descriptions if name in entities and entities.get(peer) == entities[name]]
            self.descriptions.join(name, same)
            if name in entities:
                self.mentions.gather(name, entities[name])
            else:
                decided = (mention for mention, described in around.decided.items() if described == name)
                self.mentions.scatter(name, {mention: entities[mention] for mention in decided})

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
                        merges = self.ledger.decisions.in_group(decision.group)
                        merged = (self.mentions.get(merge.mention or "") for merge in merges)
                        waiting += (other.description for other in merged if other)
        return around


def _without_others_events(mention: str, naming: list[WeighedClaim], beside: list[WeighedClaim]) -> list[WeighedClaim]:
    """Leaves out the events that name a mention only with a qualifier: a copy after Rubens does not date Rubens."""
    own = {cited.claim.occurrence for cited in naming if not (cited.claim.qualifier and cited.filed.value == mention)}
    others = {cited.claim.occurrence for cited in naming} - own
    return [cited for cited in beside if cited.claim.occurrence not in others]
