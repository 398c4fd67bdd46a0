"""Finds entities by name or identifier, and describes them from only the claims that the viewer may see."""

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
    """Looks up the entities that a viewer may see. Use it inside `Refresher.fresh` or `Refresher.changing`."""

    def __init__(self, refresher: Refresher, base: str, audience: Audience = EVERYTHING) -> None:
        self.ledger, self.namers, self.base, self.audience = refresher.ledger, refresher.profiles.namers, base, audience
        self._resolver = refresher.resolver

    def may_see(self, member: Member) -> bool:
        """Tells whether a mention is named by any claim that the viewer may see."""
        return member.shown or self.sees_all_of(member) or bool(self._resolver.described_for(member.id, self.audience))

    def sees_all_of(self, member: Member) -> bool:
        return self.audience.sees_all or not member.withheld

    def members(self, entity: str, limit: int = -1) -> list[Member]:
        return list(filter(self.may_see, self.ledger.mentions.of_entity(entity, limit)))

    def get(self, wanted: str) -> Member:
        """Returns the mention with this identifier or IRI, or a mention of the only entity with this name."""
        members = self.find(wanted)
        if not members:
            raise UsageError(f"No entity is called “{wanted}”.", Remedy.LIST_ENTITIES)
        if len(members) > 1:
            choices = "; ".join(f"{self.short(member)} ({self._summary(member)})" for member in members[:10])
            raise UsageError(f"“{wanted}” could be {len(members)} entities. Choose one by identifier: {choices}.")
        return members[0]

    def find(self, wanted: str) -> list[Member]:
        """Returns one mention for each entity that has this identifier, IRI or name."""
        # An entity's IRI is that of one of its mentions, which may be a withheld one.
        identified = (
            visible
            for member in self.identified(wanted)
            for visible in ([member] if self.may_see(member) else self.members(member.entity)[:1])
        )
        members = list(identified) or self._named(wanted)
        return list({member.entity: member for member in reversed(members)}.values())[::-1]

    def identified(self, wanted: str) -> list[Member]:
        wanted = wanted.strip().strip("<>")
        return self._identified(wanted.removeprefix(self.base)) or self._identified(wanted)

    def _identified(self, wanted: str) -> list[Member]:
        mentions = self.ledger.mentions
        if (digits := _MENTION.fullmatch(wanted)) and (members := mentions.beginning(f"entity/{digits[1]}")):
            return members
        described = self.ledger.descriptions.under(resolve.iri_key(wanted), _LISTED)
        names = [name for name, about in described.items() if about.imported == wanted] or described
        members = [member for name in names for member in mentions.described(name, limit=1)]
        return members or mentions.forwarded(f"entity/{digits[1]}" if digits else wanted, by_beginning=bool(digits))

    def _named(self, wanted: str) -> list[Member]:
        """Finds the mentions with this name in any spelling. If some also agree in the word for what the thing is, such
        as "temple", only those are returned."""
        by_exactness: dict[bool, list[Member]] = {True: [], False: []}
        for namers in self.namers.values():
            for kind in sorted(set(map(namers.profile.root, namers.profile.kinds))):
                described = self.ledger.descriptions.under(resolve.name_key(wanted, kind, namers), _LISTED)
                for name in (name for name in described if _fit(wanted, described[name], namers[kind]) is not None):
                    for member in filter(self.may_see, self.ledger.mentions.representatives(name, _LISTED)):
                        # A withheld alias or place must not lead to it.
                        if (is_exact := _fit(wanted, self.description(member), namers[kind])) is not None:
                            by_exactness[is_exact].append(member)
        return by_exactness[True] or by_exactness[False]

    def row(self, entity: str, limit: int = -1, among: Member | None = None) -> Row:
        """Summarises an entity as a dict, from at most `limit` of its mentions plus the mention `among`."""
        members = sorted({*self.members(entity, limit), *filter(None, [among])})
        described = [self.description(member) for member in members]
        names = [about.name for about in described]
        periods = [years for about in described for years in (*about.made, about.active) if years]
        labels = self.ledger.mentions.labels([entity]).get(entity, Labels())
        return {
            "id": absolute(entity, self.base),
            "short_id": self.short(next((member for member in members if member.id == entity), members[0])),
            "name": max(sorted(names), key=names.count),
            "kind": described[0].kind,
            "names": sorted({name for about in described for name in (about.name, *about.aliases)}),
            "places": sorted({place for about in described for place in about.places}),
            "years": sorted({"–".join(map(str, dict.fromkeys(years))) for years in periods}),
            "identifiers": sorted({code for about in described for code in about.written}),
            "same_as": [iri for iri in labels.same_as if ":" in iri],
            "mentions": [
                {
                    "id": about.imported or absolute(member.id, self.base),
                    "short_id": self.short(member),
                    "name": about.name,
                    "document": self.ledger.sources.location(member.source),
                }
                for member, about in zip(members, described, strict=True)
            ],
        }

    def quote(self, member: Member) -> str | None:
        """Returns a quote that names a mention, preferring one that says where the thing is."""
        description = self.description(member)
        places = self.namers[description.profile][description.kind].rules.places
        records = self.ledger.records.of_mention(member.id)
        live = (record for record in records if record.standing.is_live and self.audience.sees(record.standing))
        best = min(live, key=lambda record: record.claim.property not in places, default=None)
        return best.claim.quote if best else None

    def description(self, member: Member) -> Description:
        """Returns a mention's name, places, dates and so on, from only the claims that the viewer may see."""
        description = (
            self.ledger.descriptions.get(member.description)
            if self.sees_all_of(member)
            else self._resolver.described_for(member.id, self.audience)
        )
        assert description
        return description

    def short(self, member: Member) -> str:
        return member.id.removeprefix("entity/")[:SHORT]

    def _summary(self, member: Member) -> str:
        description = self.description(member)
        document = re.split(r"[/\\]", self.ledger.sources.location(member.source))[-1]
        return ", ".join([description.kind, *description.places, document])


def _fit(wanted: str, description: Description, namer: Namer) -> bool | None:
    """Returns None if a mention is not called `wanted`, or else whether the two names agree in words like "temple"."""
    ours = namer.parsed(wanted)
    names = map(namer.parsed, (description.name, *description.aliases))
    theirs = [name for name in names if same(ours.core, name.core)]
    has_name = any(not ours.sorts or not name.sorts or ours.sorts & name.sorts for name in theirs)
    if has_name and set(map(key, ours.asides)) <= set(map(key, description.places + description.asides)):
        return any(name.sorts == ours.sorts for name in theirs)
    return None
