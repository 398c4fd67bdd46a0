"""What one source says of a thing, as far as that helps to identify it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Claim, Decision, Description, Filed, Identifier, Mention, Years
from capta.dates import find_dates
from capta.profiles import Namer, Namers, places_after
from capta.text.folding import contains, fold, key

ROWS, NODES = "rows of ", "nodes of "  # the schemes of a catalogue and of a reference graph
WIKIDATA = "Wikidata"
WIKIDATA_ITEMS = "http://www.wikidata.org/entity/"
_SURE = 0.7  # a doubtful reading must neither join two things nor part them
_CODE = re.compile(r" ?\( ?([A-Z]{2,6}[ -]?\d{3,8}) ?\)")
_UNIQUE = re.compile(r"(?i)(?:https?://|urn:|ark:)\S+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_A_CAREER = 60  # years
_OF_AGE = 20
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


def described(mention: str, said: list[Said], beside: list[Said], namers: Namers, inventory: str | None) -> Description:
    """`said` name the mention, and `beside` give dates or places in the same passages."""
    profile = namers.profile
    uses = [(one.claim, own) for one in said for own in one.naming(mention)]
    name = min(own.fullest or own.name for _, own in uses)
    namer = namers[uses[0][1].kind]

    def values(slots: list[str], *modalities: str) -> list[Mention]:
        own = (one.claim for one in said if one.filed.subject == mention and one.confidence >= _SURE)
        return [claim.value for claim in own if claim.property in slots and claim.modality in modalities]

    asides = [
        *namer.parsed(name).asides,
        *(aside for claim, own in uses if own is claim.subject for aside in _of_title(claim, namer)),
    ]
    dated = [Mention(aside, date=found.date) for aside in asides for found in find_dates(fold(aside).text)]
    places = [*places_among(asides, namer), *(place.name for place in values(namer.rules.places, "stated"))]
    if namer is namers.places:
        places += _around(mention, uses, beside, namers)
    debated = [claim for claim, own in uses if profile.attribution and own is not claim.subject]
    events = {
        claim.occurrence for claim, own in uses if own is claim.holder or not profile.pattern_of(claim.property).held
    }
    times = (one.claim.value for one in beside if one.claim.occurrence in events and one.confidence >= _SURE)
    term = next((own.term for _, own in uses if own.term), None) or namer.known(name)
    description = Description(
        profile.name,
        namer.kind,
        name,
        aliases=few(alias.name for alias in values(namer.rules.aliases, "stated") if key(alias.name) != key(name)),
        places=() if term else few(places),
        asides=few(aside for aside in asides if aside not in places),
        made=tuple(sorted(set(years([*values(namer.rules.made, "stated", "reported", "alleged"), *dated]))))[:_MOST]
        if namer.rules.made
        else (),
        active=period([*years(times), *lives(years(values(namer.rules.born, "stated")))])
        if namer.rules.active
        else None,
        offices=few(office for claim, own in uses for office in _offices(own, claim, namers)),
        topics=few(claim.subject.name for claim in debated),
        term=term,
    )
    for _, own in uses:
        if own.entry:
            description = replace(description, identifiers=(Identifier(f"{ROWS}{own.entry.catalogue}", own.entry.row),))
    return identified(description, codes_of(mention, said), namers, inventory)


def _of_title(claim: Claim, namer: Namer) -> Iterator[str]:
    """What follows its name in its row's title or in its heading."""
    entry = claim.subject.entry
    for title in [entry.title] if entry else claim.place.section:
        if key(title.partition("(")[0]) == claim.subject.key:
            yield from namer.parsed(title).asides


def places_among(asides: Iterable[str], namer: Namer) -> list[str]:
    is_located = namer.rules.places or namer.kind == namer.profile.identity.place
    return [aside for aside in asides if is_located and not aside[0].islower() and not re.search(r"\d", aside)]


def _around(mention: str, uses: list[tuple[Claim, Mention]], beside: list[Said], namers: Namers) -> Iterator[str]:
    """The wider places that follow a place's name, and the country that is named with it."""
    for claim, own in uses:
        # Not the subject of "In Patan, Kvā Bāhāḥ stands".
        yield from (place for place in places_after(own.name, claim.quote) if not contains(claim.subject.name, place))
    cells = {(one.filed.subject, one.claim.span) for one in beside if one.filed.value == mention}
    others = (
        one.claim.value.name
        for one in beside
        if (one.filed.subject, one.claim.span) in cells and one.filed.value != mention
    )
    yield from filter(namers.land, others)


def lives(births: Iterable[Years], death: int | None = None) -> Iterator[Years]:
    """The working years."""
    for born, _ in births:
        last = min(born + _A_CAREER, born + _A_CAREER if death is None else death)
        yield min(born + _OF_AGE, last), last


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
        plain = re.sub(r"(?<=\D) (?=\d)|(?<=\d) (?=\D)", "", key(code))  # LAL 0280 is LAL0280
        schemes = (
            name
            for name, pattern in namers.profile.identity.inventories.items()
            if pattern.fullmatch(plain.upper()) or pattern.fullmatch(code)
        )
        if scheme := inventory or next(schemes, None):
            identifiers.add(Identifier(key(scheme), plain))
        elif _UNIQUE.fullmatch(code):
            unique.add(code if ":" in code else f"urn:uuid:{code.lower()}")
        else:
            loose.add(plain)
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
