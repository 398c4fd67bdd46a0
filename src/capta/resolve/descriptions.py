"""What one source says of a thing, as far as that helps to identify it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Claim, Decision, Description, Filed, Identifier, Mention, Years
from capta.profiles import Namers, places_after
from capta.text.folding import contains, fold, key

ROWS, NODES = "rows of ", "nodes of "  # the schemes of a catalogue and of a reference graph
WIKIDATA = "Wikidata"
WIKIDATA_ITEMS = "http://www.wikidata.org/entity/"
_SURE = 0.7  # a doubtful reading must neither join two things nor part them
_CODE = re.compile(r" ?\( ?([A-Z]{2,6}[ -]?\d{3,8}) ?\)")
_UNIQUE = re.compile(r"(?i)(?:https?://|urn:|ark:)\S+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_A_CAREER = 60  # years
_MOST = 8  # of aliases, places and so on


class Said(NamedTuple):
    """A claim that its source is taken to make."""

    claim: Claim
    filed: Filed
    confidence: float  # 1 if a person accepted it
    withheld: bool = False  # for a curator alone

    def naming(self, mention: str) -> Iterator[Mention]:
        parts = zip(self.filed[1:], (self.claim.subject, self.claim.value, self.claim.holder), strict=True)
        return (own for identifier, own in parts if own and identifier == mention)


def described(mention: str, said: list[Said], dates: list[Said], namers: Namers, inventory: str | None) -> Description:
    """`said` name the mention, and `dates` stand in the same passages."""
    profile = namers.profile
    uses = [(one.claim, own) for one in said for own in one.naming(mention)]
    name = min(own.fullest or own.name for _, own in uses)
    namer = namers[uses[0][1].kind]

    def values(slots: list[str], *modalities: str) -> list[Mention]:
        own = (one.claim for one in said if one.filed.subject == mention and one.confidence >= _SURE)
        return [claim.value for claim in own if claim.property in slots and claim.modality in modalities]

    places = [*namer.parsed(name).places, *(place.name for place in values(namer.rules.places, "stated"))]
    if namer.kind == profile.identity.place:
        after = ((claim, place) for claim, own in uses for place in places_after(own.name, claim.quote))
        places += (
            place for claim, place in after if not contains(claim.subject.name, place)
        )  # "In Patan, Kvā Bāhāḥ is"
    held = [claim for claim, own in uses if own is claim.holder]
    events = {
        claim.occurrence for claim, own in uses if own is claim.holder or not profile.pattern_of(claim.property).held
    }
    times = (one.claim.value for one in dates if one.claim.occurrence in events and one.confidence >= _SURE)
    term = next((own.term for _, own in uses if own.term), None) or namer.known(name)
    description = Description(
        profile.name,
        namer.kind,
        name,
        aliases=few(alias.name for alias in values(namer.rules.aliases, "stated") if key(alias.name) != key(name)),
        places=() if term else few(places),
        made=tuple(sorted(set(years(values(namer.rules.made, "stated", "reported", "alleged")))))[:_MOST],
        active=period(years(times)),
        offices=few(office for claim, own in uses for office in _offices(own, claim, namers)),
        topics=few(claim.subject.name for claim in held),
        term=term,
    )
    for _, own in uses:
        if own.entry:
            description = replace(description, identifiers=(Identifier(f"{ROWS}{own.entry.catalogue}", own.entry.row),))
    return identified(description, codes_of(mention, said), namers, inventory)


def codes_of(mention: str, said: list[Said]) -> list[str]:
    """Its identifier in a catalogue, and any that follows its name in brackets: "Agnimaṭha (LAL0280)"."""
    codes = set()
    for one in said:
        for own in one.naming(mention):
            codes.add(own.entry and own.entry.identifier)
            found = _CODE.match(one.claim.quote.partition(own.name)[2]) if own.name else None
            codes.add(found[1] if found and not re.match(r"[A-Z]{2,3} \d{3,4}$", found[1]) else None)  # not "NS 757"
    return sorted(filter(None, codes))


def identified(description: Description, codes: list[str], namers: Namers, inventory: str | None) -> Description:
    identifiers, loose, unique = set(description.identifiers), set(), set(description.same_as)
    for code in codes:
        schemes = (name for name, pattern in namers.profile.identity.inventories.items() if pattern.fullmatch(code))
        if scheme := inventory or next(schemes, None):
            identifiers.add(Identifier(key(scheme), key(code)))
        elif _UNIQUE.fullmatch(code):
            unique.add(code if ":" in code else f"urn:uuid:{code.lower()}")
        else:
            loose.add(key(code))
    items = (
        iri.removeprefix(WIKIDATA_ITEMS)
        for iri in (*unique, description.imported or "")
        if iri.startswith(WIKIDATA_ITEMS)
    )
    identifiers.update(Identifier(WIKIDATA, item) for item in items)
    return replace(
        description,
        identifiers=tuple(sorted(identifiers)),
        codes=few(loose),
        written=few(codes),
        same_as=tuple(sorted(unique)),
    )


def decided(description: Description, mention: str, item: str | None, decisions: list[Decision]) -> Description:
    """With its link to Wikidata, and with what people have decided of it."""
    if item and not any(one.action == "unlink" and one.detail == item for one in decisions):
        identifiers = tuple(sorted({*description.identifiers, Identifier(WIKIDATA, item)}))
        description = replace(
            description, identifiers=identifiers, same_as=(*description.same_as, WIKIDATA_ITEMS + item)
        )
    return replace(description, split=mention) if any(one.action == "split" for one in decisions) else description


def years(values: Iterable[Mention]) -> Iterator[Years]:
    for date in (value.date for value in values):
        if date and date.earliest is not None and date.latest is not None and not date.doubt:
            yield date.earliest, date.latest


def period(times: Iterable[Years]) -> Years | None:
    """To the decade, so that the many mentions of one king have few descriptions."""
    narrow = [(first, last) for first, last in times if last - first <= _A_CAREER]
    return (min(narrow)[0] // 10 * 10, max(last for _, last in narrow) // 10 * 10 + 9) if narrow else None


def few(wordings: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({key(wording): wording for wording in sorted(wordings)}.values()))[:_MOST]


def _offices(mention: Mention, claim: Claim, namers: Namers) -> list[str]:
    """In its name, or just before it."""
    if not namers[mention.kind].is_personal:
        return []
    before = fold(claim.quote.partition(mention.name)[0] if mention.name in claim.quote else "").text
    found = namers.profile.offices.find(f"{before}{fold(mention.name).text}")
    return [office for _, end, (_, office) in found if end >= len(before) - 1]
