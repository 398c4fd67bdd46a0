"""Entities as a person asks for them and sees them."""

import re

from capta import resolve
from capta.claims import Description, Labels
from capta.derive.access import EVERYTHING, Audience
from capta.derive.refresher import Refresher
from capta.errors import Remedy, UsageError
from capta.ledger import Member
from capta.profiles import Namer
from capta.rdf import absolute
from capta.tables import Row
from capta.text.folding import key
from capta.text.sounds import same

SHORT = 10  # digits of an identifier, as lists show it
_MENTION = re.compile(r"(?:entity/)?([0-9a-f]{6,20})")
_LISTED = 200  # namesakes


class Entities:
    """Use it within a settled view."""

    def __init__(self, refresher: Refresher, base: str, audience: Audience = EVERYTHING) -> None:
        self.ledger, self.namers, self.base, self.audience = refresher.ledger, refresher.profiles.namers, base, audience
        self._resolver = refresher.resolver

    def may_see(self, member: Member) -> bool:
        """Says whether any claim that the audience may see names it."""
        return member.shown or self.sees_all_of(member) or bool(self._resolver.described_for(member.id, self.audience))

    def sees_all_of(self, member: Member) -> bool:
        return self.audience.sees_all or not member.withheld

    def members(self, entity: str, limit: int = -1) -> list[Member]:
        return list(filter(self.may_see, self.ledger.mentions.of_entity(entity, limit)))

    def one(self, wanted: str) -> Member:
        """The mention with this identifier or IRI, or one of the only entity with this name."""
        found = self.find(wanted)
        if not found:
            raise UsageError(f"No entity is called “{wanted}”.", Remedy.LIST_ENTITIES)
        if len(found) > 1:
            told = (f"{self.short(one)} ({self._told(one)})" for one in found[:10])
            raise UsageError(f"“{wanted}” could be {len(found)} entities. Give one's identifier: {'; '.join(told)}.")
        return found[0]

    def find(self, wanted: str) -> list[Member]:
        """One mention for each entity."""
        # An entity's IRI is that of one of its mentions, which may be a withheld one.
        identified = (
            own
            for member in self.identified(wanted)
            for own in ([member] if self.may_see(member) else self.members(member.entity)[:1])
        )
        found = list(identified) or self._named(wanted)
        return list({member.entity: member for member in reversed(found)}.values())[::-1]

    def identified(self, wanted: str) -> list[Member]:
        wanted = wanted.strip().strip("<>")
        return self._identified(wanted.removeprefix(self.base)) or self._identified(wanted)

    def _identified(self, wanted: str) -> list[Member]:
        mentions = self.ledger.mentions
        if (digits := _MENTION.fullmatch(wanted)) and (found := mentions.beginning(f"entity/{digits[1]}")):
            return found
        described = self.ledger.descriptions.under(resolve.iri_key(wanted), _LISTED)
        own = [name for name, one in described.items() if one.imported == wanted] or described
        found = [member for name in own for member in mentions.described(name, limit=1)]
        return found or mentions.forwarded(f"entity/{digits[1]}" if digits else wanted, by_beginning=bool(digits))

    def _named(self, wanted: str) -> list[Member]:
        """In any spelling. If some have the very noun too, only those."""
        found: dict[bool, list[Member]] = {True: [], False: []}
        for namers in self.namers.values():
            for kind in sorted(set(map(namers.profile.root, namers.profile.kinds))):
                described = self.ledger.descriptions.under(resolve.name_key(wanted, kind, namers), _LISTED)
                for name in (name for name, own in described.items() if _fit(wanted, own, namers[kind]) is not None):
                    for member in filter(self.may_see, self.ledger.mentions.one_of_each_entity(name, _LISTED)):
                        # A withheld alias or place must not lead to it.
                        if (is_exact := _fit(wanted, self.description(member), namers[kind])) is not None:
                            found[is_exact].append(member)
        return found[True] or found[False]

    def row(self, entity: str, limit: int = -1, among: Member | None = None) -> Row:
        """`limit` is on its mentions, of which `among` is one."""
        members = sorted({*self.members(entity, limit), *filter(None, [among])})
        described = [self.description(member) for member in members]
        names = [one.name for one in described]
        labels = self.ledger.mentions.labels([entity]).get(entity, Labels())
        return {
            "id": absolute(entity, self.base),
            "short_id": self.short(next((one for one in members if one.id == entity), members[0])),
            "name": max(sorted(names), key=names.count),
            "kind": described[0].kind,
            "names": sorted({name for one in described for name in (one.name, *one.aliases)}),
            "places": sorted({place for one in described for place in one.places}),
            "years": sorted(
                {
                    "–".join(map(str, dict.fromkeys(years)))
                    for one in described
                    for years in (*one.made, one.active)
                    if years
                }
            ),
            "identifiers": sorted({code for one in described for code in one.written}),
            "same_as": [iri for iri in labels.same_as if ":" in iri],
            "mentions": [
                {
                    "id": one.imported or absolute(member.id, self.base),
                    "short_id": self.short(member),
                    "name": one.name,
                    "document": self.ledger.sources.location(member.source),
                }
                for member, one in zip(members, described, strict=True)
            ],
        }

    def quote(self, member: Member) -> str | None:
        """Words that name it, and that say where it is if any do."""
        description = self.description(member)
        places = self.namers[description.profile][description.kind].rules.places
        records = self.ledger.records.of_mention(member.id)
        live = (one for one in records if one.standing.is_live and self.audience.sees(one.standing))
        best = min(live, key=lambda one: one.claim.property not in places, default=None)
        return best.claim.quote if best else None

    def description(self, member: Member) -> Description:
        """Gives what the audience may know of a mention that it may see."""
        description = (
            self.ledger.descriptions.get(member.description)
            if self.sees_all_of(member)
            else self._resolver.described_for(member.id, self.audience)
        )
        assert description
        return description

    def short(self, member: Member) -> str:
        return member.id.removeprefix("entity/")[:SHORT]

    def _told(self, member: Member) -> str:
        description = self.description(member)
        document = re.split(r"[/\\]", self.ledger.sources.location(member.source))[-1]
        return ", ".join([description.kind, *description.places, document])


def _fit(wanted: str, description: Description, namer: Namer) -> bool | None:
    """Says whether a description has this name with its very noun. Gives None if it does not have the name."""
    ours = namer.parsed(wanted)
    theirs = [own for own in map(namer.parsed, (description.name, *description.aliases)) if same(ours.core, own.core)]
    has_name = any(not ours.sorts or not own.sorts or ours.sorts & own.sorts for own in theirs)
    if has_name and set(map(key, ours.asides)) <= set(map(key, description.places + description.asides)):
        return any(own.sorts == ours.sorts for own in theirs)
    return None
