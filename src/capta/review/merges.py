"""Records a reviewer's decisions on which mentions are the same entity."""

from collections import Counter
from typing import Unpack
from uuid import uuid4

from capta.claims import Action, Decision, Signature
from capta.errors import Remedy, UsageError
from capta.ledger import Member
from capta.resolve import WIKIDATA_ITEMS
from capta.review.session import Grounds, ReviewPart

_MENTIONS_LOGGED = 25  # for each entity, so that a decision outlives the removal of some sources


class Merges(ReviewPart):
    def merge(self, *entities: str, **grounds: Unpack[Grounds]) -> int:
        """Merges entities, each given by an identifier, an IRI, or a name that only one entity has."""
        with self.refresher.changing():
            sides = self._sides(entities)
            if len(sides) < 2:
                message = "These are one entity already." if len(entities) > 1 else "Name at least two entities."
                raise UsageError(message)
            self._require_to_overturn(sides, "distinct", "split")
            return self.session.log(self._on_sides("merge", sides, self.session.signed(grounds)))

    def distinct(self, first: str, second: str, **grounds: Unpack[Grounds]) -> int:
        """Records that two entities are different, so that they stay apart and no one is asked again."""
        with self.refresher.changing():
            sides = self._sides((first, second))
            if len(sides) < 2:
                raise UsageError("These are one entity now.", Remedy.SPLIT_ENTITY)
            return self.session.log(self._on_sides("distinct", sides, self.session.signed(grounds)))

    def split(self, mention: str, **grounds: Unpack[Grounds]) -> int:
        """Takes one source's mention out of its entity. From then on, only a person merges it with anything."""
        with self.refresher.changing():
            member = self.entities.get(mention)
            is_alone = len(self.ledger.mentions.of_entity(member.entity, limit=2)) < 2
            if is_alone and not self.entities.description(member).term:
                raise UsageError(f"“{mention}” is merged with nothing.")
            if not self.entities.identified(mention):
                raise UsageError("Give the identifier of the mention to take out.", Remedy.LIST_MENTIONS)
            self._require_to_overturn([[member]], "merge")
            return self.session.log([self._on_mention("split", member, self.session.signed(grounds))])

    def unlink(self, entity: str, **grounds: Unpack[Grounds]) -> int:
        """Withdraws an entity's link to Wikidata. `Project.link` will not make the same link again."""
        with self.refresher.changing():
            by, decisions = self.session.signed(grounds), []
            for member in self.entities.members(self.entities.get(entity).entity):
                description = self.entities.description(member)
                item = self.ledger.links.item(member.id, description.name)
                if item and WIKIDATA_ITEMS + item in description.same_as:
                    decisions.append(self._on_mention("unlink", member, by, item))
            if not decisions:
                raise UsageError(f"capta has not linked “{entity}” to Wikidata.")
            return self.session.log(decisions)

    def _require_to_overturn(self, sides: list[list[Member]], *actions: Action) -> None:
        """Raises if a higher role has taken one of `actions`, such as a merge, on the mentions grouped in `sides`."""
        on_mention = self.ledger.decisions.on_mention
        by_side = [[decision for member in side for decision in on_mention(member.id)] for side in sides]
        groups = Counter(group for side in by_side for group in {decision.group for decision in side})
        for decision in (decision for side in by_side for decision in side if decision.action in actions):
            if decision.action != "distinct" or groups[decision.group] > 1:  # else it concerns a third entity
                self.session.require(decision.by.role, f"overturn act {decision.act}")

    def _sides(self, entities: tuple[str, ...]) -> list[list[Member]]:
        named = {member.entity: member for member in map(self.entities.get, entities)}
        return [list({member, *self.entities.members(entity, _MENTIONS_LOGGED)}) for entity, member in named.items()]

    def _on_sides(self, action: Action, sides: list[list[Member]], by: Signature) -> list[Decision]:
        group = uuid4().hex
        return [
            self._on_mention(action, member, by, str(number), group)
            for number, side in enumerate(sides)
            for member in sorted(side)
        ]

    def _on_mention(
        self, action: Action, member: Member, by: Signature, detail: str | None = None, group: str | None = None
    ) -> Decision:
        name = self.entities.description(member).name
        return Decision(action, member.source, by, detail, mention=member.id, name=name, group=group)
