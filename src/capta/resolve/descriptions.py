"""Describes a mention by what its source says of it, as far as that helps to identify it."""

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
_SURE = 0.7  # a claim with less confidence must neither join two things nor keep them apart
_CODE = re.compile(r" ?\( ?([A-Z]{2,6}[ -]?\d{3,8}) ?\)")
_UNIQUE = re.compile(r"(?i)(?:https?://|urn:|ark:)\S+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_FIRST_WORKING_AGE, _LAST_WORKING_AGE = 20, 60
_MAX_DATE_SPAN = 60  # years: a wider date does not show when someone was active
_MAX_VALUES = 8  # of aliases, places and so on


class WeighedClaim(NamedTuple):
    """Holds a claim that counts as evidence of a mention's identity, with its confidence."""

    claim: Claim
    filed: Filed
    confidence: float  # 1 if a person accepted it
    withheld: bool = False  # only a curator may see it

    def naming(self, mention: str) -> Iterator[Mention]:
        parts = zip(self.filed[1:], (self.claim.subject, self.claim.value, self.claim.holder), strict=True)
        return (part for identifier, part in parts if part and identifier == mention)


def described(
    mention: str, naming: list[WeighedClaim], beside: list[WeighedClaim], namers: Namers, inventory: str | None
) -> Description:
    """Gathers a mention's name, places, dates and identifiers. `naming` are the claims that name it, and `beside` are
    neighbouring claims that give a date or a place."""
    profile = namers.profile
    uses = [(cited.claim, use) for cited in naming for use in cited.naming(mention)]
    name = min(use.fullest or use.name for _, use in uses)
    namer = namers[uses[0][1].kind]

    def values(slots: list[str], *modalities: str) -> list[Mention]:
        sure = (cited.claim for cited in naming if cited.filed.subject == mention and cited.confidence >= _SURE)
        return [claim.value for claim in sure if claim.property in slots and claim.modality in modalities]

    asides = [
        *namer.parsed(name).asides,
        *(aside for claim, use in uses if use is claim.subject for aside in _asides_in_title(claim, namer)),
    ]
    dated = [Mention(aside, date=match.date) for aside in asides for match in find_dates(fold(aside).text)]
    places = [*places_among(asides, namer), *(place.name for place in values(namer.rules.places, "stated"))]
    if namer is namers.places:
        places += _wider_places(mention, uses, beside, namers)
    debated = [claim for claim, use in uses if profile.attribution and use is not claim.subject]
    events = {
        claim.occurrence for claim, use in uses if use is claim.holder or not profile.pattern_of(claim.property).held
    }
    times = (cited.claim.value for cited in beside if cited.claim.occurrence in events and cited.confidence >= _SURE)
    term = next((use.term for _, use in uses if use.term), None) or namer.known(name)
    made = [*values(namer.rules.made, "stated", "reported", "alleged"), *dated] if namer.rules.made else []
    working = [*years(times), *working_years(years(values(namer.rules.born, "stated")))] if namer.rules.active else []
    description = Description(
        profile.name,
        namer.kind,
        name,
        aliases=first_distinct(
            alias.name for alias in values(namer.rules.aliases, "stated") if key(alias.name) != key(name)
        ),
        places=() if term else first_distinct(places),
        asides=first_distinct(aside for aside in asides if aside not in places),
        made=tuple(sorted(set(years(made))))[:_MAX_VALUES],
        active=period(working),
        offices=first_distinct(title for claim, use in uses for title in _titles(use, claim, namers)),
        topics=first_distinct(claim.subject.name for claim in debated),
        term=term,
    )
    if entries := [use.entry for _, use in uses if use.entry]:
        row = Identifier(f"{ROWS}{entries[-1].catalogue}", entries[-1].row)
        description = replace(description, identifiers=(row,))
    return identified(description, codes_of(mention, naming), namers, inventory)


def _asides_in_title(claim: Claim, namer: Namer) -> Iterator[str]:
    """Yields "Patan" if the claim is about Ram Temple, and a heading or row title reads "Ram Temple (Patan)"."""
    entry = claim.subject.entry
    for title in [entry.title] if entry else claim.place.section:
        if key(title.partition("(")[0]) == claim.subject.key:
            yield from namer.parsed(title).asides


def places_among(asides: Iterable[str], namer: Namer) -> list[str]:
    is_located = namer.rules.places or namer.kind == namer.profile.identity.place
    return [aside for aside in asides if is_located and not aside[0].islower() and not re.search(r"\d", aside)]


def _wider_places(
    mention: str, uses: list[tuple[Claim, Mention]], beside: list[WeighedClaim], namers: Namers
) -> Iterator[str]:
    """Yields the places that contain a place: those after its name ("Patan, Nepal"), and a country in its quote."""
    for claim, use in uses:
        # Not the subject of "In Patan, Kvā Bāhāḥ stands".
        yield from (place for place in places_after(use.name, claim.quote) if not contains(claim.subject.name, place))
    cells = {(cited.filed.subject, cited.claim.span) for cited in beside if cited.filed.value == mention}
    others = (
        cited.claim.value.name
        for cited in beside
        if (cited.filed.subject, cited.claim.span) in cells and cited.filed.value != mention
    )
    yield from filter(namers.land, others)


def working_years(births: Iterable[Years], death: int | None = None) -> Iterator[Years]:
    for born, _ in births:
        last = min(born + _LAST_WORKING_AGE, born + _LAST_WORKING_AGE if death is None else death)
        yield min(born + _FIRST_WORKING_AGE, last), last


def codes_of(mention: str, naming: list[WeighedClaim]) -> list[str]:
    """Returns a mention's identifier in a catalogue, and any in brackets after its name: "Agnimaṭha (LAL0280)"."""
    codes = set()
    for cited in naming:
        for use in cited.naming(mention):
            codes.add(use.entry and use.entry.identifier)
            match = _CODE.match(cited.claim.quote.partition(use.name)[2]) if use.name else None
            codes.add(match[1] if match and not re.match(r"[A-Z]{2,3} \d{3,4}$", match[1]) else None)  # not "NS 757"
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
        codes=first_distinct(loose),
        written=first_distinct(codes),
        same_as=tuple(sorted(unique)),
    )


def decided(description: Description, mention: str, item: str | None, decisions: list[Decision]) -> Description:
    """Applies people's decisions to a mention's record. It gains the Wikidata `item` unless a person removed that link,
    and is marked if a person split the mention from its entity."""
    if item and not any(decision.action == "unlink" and decision.detail == item for decision in decisions):
        identifiers = tuple(sorted({*description.identifiers, Identifier(WIKIDATA, item)}))
        description = replace(
            description, identifiers=identifiers, same_as=(*description.same_as, WIKIDATA_ITEMS + item)
        )
    is_split = any(decision.action == "split" for decision in decisions)
    return replace(description, split=mention) if is_split else description


def years(values: Iterable[Mention]) -> Iterator[Years]:
    for date in (value.date for value in values):
        if date and date.earliest is not None and date.latest is not None and not date.doubt:
            yield date.earliest, date.latest


def period(times: Iterable[Years]) -> Years | None:
    """Returns the whole decades that these dates span: 1637 and 1652 give 1630 to 1659. Vague dates are ignored."""
    narrow = [(first, last) for first, last in times if last - first <= _MAX_DATE_SPAN]
    return (min(narrow)[0] // 10 * 10, max(last for _, last in narrow) // 10 * 10 + 9) if narrow else None


def first_distinct(wordings: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({key(wording): wording for wording in sorted(wordings)}.values()))[:_MAX_VALUES]


def _titles(mention: Mention, claim: Claim, namers: Namers) -> list[str]:
    """Returns the titles, such as "king", that stand in a person's name or just before it in the quote."""
    if not namers[mention.kind].is_personal:
        return []
    before = fold(claim.quote.partition(mention.name)[0] if mention.name in claim.quote else "").text
    titles = namers.profile.offices.find(f"{before}{fold(mention.name).text}")
    return [title for _, end, (_, title) in titles if end >= len(before) - 1]
