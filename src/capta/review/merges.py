"""People's word on which mentions are one thing."""

from collections import Counter
from typing import Unpack
from uuid import uuid4

from capta.claims import Action, Decision, Signature
from capta.errors import Remedy, UsageError
from capta.ledger import Member
from capta.resolve import WIKIDATA_ITEMS
from capta.review.session import Grounds, Part

_WITNESSES = 25  # mentions of each entity that a decision names, so that it outlives the removal of some


class Merges(Part):
    def merge(self, *entities: str, **grounds: Unpack[Grounds]) -> int:
        """Each is an identifier, an IRI, or a name that only one entity has."""
        with self.refresher.changing():
            sides = self._sides(entities)
            if len(sides) < 2:
                raise UsageError(
                    "These are one entity already." if len(entities) > 1 else "Name at least two entities."
                )
            self._require_to_overturn(sides, "distinct", "split")
            return self.session.log(self._on_sides("merge", sides, self.session.signed(grounds)))

    def distinct(self, one: str, other: str, **grounds: Unpack[Grounds]) -> int:
        """They are not the same: they stay apart, and no one is asked again."""
        with self.refresher.changing():
            sides = self._sides((one, other))
            if len(sides) < 2:
                raise UsageError("These are one entity now.", Remedy.SPLIT_ENTITY)
            return self.session.log(self._on_sides("distinct", sides, self.session.signed(grounds)))

    def split(self, mention: str, **grounds: Unpack[Grounds]) -> int:
        """Takes one source's mention out of its entity. From then on, only a person merges it with anything."""
        with self.refresher.changing():
            member = self.entities.one(mention)
            if (
                len(self.ledger.mentions.of_entity(member.entity, limit=2)) < 2
                and not self.entities.description(member).term
            ):
                raise UsageError(f"“{mention}” is merged with nothing.")
            if not self.entities.identified(mention):
                raise UsageError("Give the identifier of the mention to take out.", Remedy.LIST_MENTIONS)
            self._require_to_overturn([[member]], "merge")
            return self.session.log([self._on_mention("split", member, self.session.signed(grounds))])

    def unlink(self, entity: str, **grounds: Unpack[Grounds]) -> int:
        """Withdraws its link to Wikidata. `link` does not make that one again."""
        with self.refresher.changing():
            by, members = self.session.signed(grounds), self.entities.members(self.entities.one(entity).entity)
            items = {one: self.ledger.links.item(one.id, self.entities.description(one).name) for one in members}
            linked = [
                one
                for one, item in items.items()
                if item and WIKIDATA_ITEMS + item in self.entities.description(one).same_as
            ]
            if not linked:
                raise UsageError(f"capta has not linked “{entity}” to Wikidata.")
            return self.session.log([self._on_mention("unlink", one, by, items[one]) for one in linked])

    def _require_to_overturn(self, sides: list[list[Member]], *actions: Action) -> None:
        on_sides = [[one for member in side for one in self.ledger.decisions.on_mention(member.id)] for side in sides]
        groups = Counter(group for own in on_sides for group in {one.group for one in own})
        for one in (one for own in on_sides for one in own if one.action in actions):
            if one.action != "distinct" or groups[one.group] > 1:  # else it parts them from something else
                self.session.require(one.by.role, f"overturn act {one.act}")

    def _sides(self, entities: tuple[str, ...]) -> list[list[Member]]:
        named = {member.entity: member for member in map(self.entities.one, entities)}
        return [list({member, *self.entities.members(entity, _WITNESSES)}) for entity, member in named.items()]

    def _on_sides(self, action: Action, sides: list[list[Member]], by: Signature) -> list[Decision]:
        group = uuid4().hex
        return [
            self._on_mention(action, one, by, str(number), group)
            for number, side in enumerate(sides)
            for one in sorted(side)
        ]

    def _on_mention(
        self, action: Action, member: Member, by: Signature, detail: str | None = None, group: str | None = None
    ) -> Decision:
        name = self.entities.description(member).name
        return Decision(action, member.source, by, detail, mention=member.id, name=name, group=group)
