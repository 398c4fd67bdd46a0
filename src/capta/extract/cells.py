"""Makes claims from the table columns that the user has mapped to slots. No model takes part."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from capta.claims import AgentRole, Claim, Document, Mention, Modality, Passage, Qualifier, SlotName, Span, digest
from capta.dates import UNSURE
from capta.extract.agents import agents_in
from capta.extract.date_cells import dates_in, whole_date
from capta.extract.names import unbracketed
from capta.extract.placeholders import is_placeholder, points_elsewhere, says_unknown
from capta.extract.sizes import with_measures
from capta.extract.term_cells import LIST_LINK, terms_in
from capta.profiles import Profile, Slot
from capta.profiles.calibration import COPIED, UNDERSTOOD

NAME = "cells, with no model"
_WHOLE, _IN_PART = 0.99, 0.6  # the confidence where all of a value was understood, or only some of its words
_UNKNOWN = re.compile(r"(?i)\b(?:unknown|not known|unidentified|unrecorded|not recorded|anon(?:ymous)?)\b|अज्ञात|^#")
_VALUE = re.compile(r"(?:\([^()]*\)|[^;|])+")
_DOUBTS = r"probably|possibly|perhaps|attributed(?: to)?|attrib\.|said to be|uncertain|doubtful|\?"
_HEDGE = re.compile(rf"(?i) ?\((?:{_DOUBTS})\)|^(?:{_DOUBTS}):? |,? ?(?<![a-z])(?:{_DOUBTS})$|\?$")
_NEARBY = r"near|nr|outside|opposite|close to|vicinity|(?:north|south|east|west) of|près de|cerca de|presso|^bei"
_QUALIFIED = re.compile(
    rf"(?i)\b(?:not?|non|never|formerly|originally|or|after|school of|(?-i:see)|{_NEARBY}|{_DOUBTS})\b"
)


class _Value(NamedTuple):
    mention: Mention
    modality: Modality
    is_understood: bool
    role: AgentRole | None = None
    qualifier: Qualifier | None = None


def cell_claims(document: Document, passage: Passage, profile: Profile, source: str, reading: str) -> list[Claim]:
    """Returns the claims in a row's cells. The claims of each pattern form one event.

    If a slot that allows one value has several, such as two dates, each claim of that pattern is its own event."""
    values = [
        (cell, value)
        for cell in passage.cells
        for value in _values(document.text[slice(*cell.span)], profile.slots[cell.property], profile)
    ]
    counts = Counter(cell.property for cell, _ in values)
    crowded = {SlotName.of(prop).pattern for prop, count in counts.items() if count > 1 and profile.slots[prop].single}
    patterns = tuple(sorted({SlotName.of(prop).pattern for prop in counts}))
    claims = []
    for cell, (value, modality, is_understood, role, qualifier) in values:
        pattern, slot = SlotName.of(cell.property)
        title = unbracketed(passage.headings[0])
        claims.append(
            Claim(
                source=source,
                reading=reading,
                passage=passage.number,
                occurrence=digest(reading, passage.span, pattern, (slot, value.key) if pattern in crowded else None),
                pattern=pattern,
                slot=slot,
                subject=Mention(title, profile.patterns[pattern].subject),
                value=value,
                quote=document.text[slice(*cell.span)],
                span=Span(*cell.span),
                extractor=f"{NAME}, {profile.name} {profile.version} ({profile.fingerprint})",
                topic=title,
                patterns_in_quote=patterns,
                modality=modality,
                role=role,
                qualifier=qualifier,
                signals={COPIED: _WHOLE, UNDERSTOOD: 1} if is_understood else {COPIED: _IN_PART},
                fault=_fault(value, profile.slots[cell.property], profile),
            )
        )
    return list(with_measures(claims, document, profile))


def _values(cell: str, slot: Slot, profile: Profile) -> Iterator[_Value]:
    if points_elsewhere(cell):
        yield _Value(Mention(cell), "stated", False)
        return
    if profile.takes_agents(slot):
        yield from _agents(cell, slot, profile)
        return
    for wording in map(str.strip, _VALUE.findall(cell)):
        plain = _HEDGE.sub("", wording).strip()
        if slot.type == "date" and (date := whole_date(wording, profile)):
            is_hedged = date.doubt == UNSURE  # the claim's modality records it
            mention = Mention(plain, date=replace(date, doubt=None)) if is_hedged else Mention(wording, date=date)
            yield _Value(mention, "reported" if is_hedged else "stated", True)
            continue
        if _UNKNOWN.search(unbracketed(plain)):
            continue
        read = _names_in if slot.kinds or (slot.type == "name" and not slot.described) else mentions_in
        for value, whole in read(plain, slot, profile):
            if value.term or not is_placeholder(plain):  # "missing" may be a term of the slot
                modality: Modality = "stated" if plain == wording else "reported"
                is_understood = whole and (value.date or not _QUALIFIED.search(_without_remark(plain)))
                yield _Value(value, modality, bool(is_understood))


def _agents(cell: str, slot: Slot, profile: Profile) -> Iterator[_Value]:
    for agent in agents_in(cell):
        [(mention, _)] = mentions_in(agent.name, slot, profile)
        # "After Pratap Malla" means a copy only where the slot says by whom something was done.
        may_be_a_time = agent.qualifier == "after" and "by {value}" not in slot.sentence
        is_doubted = agent.is_doubted or may_be_a_time or _QUALIFIED.search(agent.name)
        is_understood = _looks_like_a_name(mention) and not is_doubted
        yield _Value(mention, "reported" if agent.is_hedged else "stated", is_understood, agent.role, agent.qualifier)


def _names_in(wording: str, slot: Slot, profile: Profile) -> list[tuple[Mention, bool]]:
    """Reads what may be a list of names of things, places or gods. It is split only if the profile knows them all."""
    [(whole, _)] = mentions_in(wording, slot, profile)
    links = set(LIST_LINK.findall(unbracketed(wording)))
    if whole.term or not links:
        return [(whole, _looks_like_a_name(whole))]
    if links == {","} and whole.kind and profile.is_located(whole.kind):  # "Svatha, Patan" is one place, in another
        return [(whole, _looks_like_a_name(whole))]
    parts = [mentions_in(part.strip(), slot, profile)[0] for part in LIST_LINK.split(wording) if part.strip()]
    return parts if all(mention.term for mention, _ in parts) else [(whole, False)]


def _looks_like_a_name(value: Mention) -> bool:
    """Tells a name from a remark, such as "in store" or "Herkunft unbekannt". Many scripts have no capitals."""
    has_no_capital = value.name.islower() and re.search("[a-z]", value.name)
    return bool(value.term) or not (has_no_capital or says_unknown(unbracketed(value.name)))


def _without_remark(wording: str) -> str:
    """Drops final brackets that hold over three words. A short remark like "(disputed)" stays: it may cast doubt."""
    short = unbracketed(wording)
    return short if len(wording.split()) - len(short.split()) > 3 else wording


def mentions_in(wording: str, slot: Slot, profile: Profile) -> list[tuple[Mention, bool]]:
    """Returns (value, is_whole) for each value of the slot in `wording`. `is_whole` means that no word is left over."""
    if slot.type == "date":
        return dates_in(wording, profile)
    if slot.vocabulary:
        return terms_in(unbracketed(wording), slot.vocabulary, profile) or [(Mention(wording), False)]
    lacks_a_number = slot.type == "number" and not re.search(r"\d", wording)
    return [(profile.recognised(Mention(wording, profile.as_filler(None, slot))), not lacks_a_number)]


def _fault(value: Mention, slot: Slot, profile: Profile) -> str | None:
    if not value.term and points_elsewhere(value.name):
        return "the cell only points elsewhere; write the value itself in it, and ingest the table again"
    if slot.type == "date" and not value.date:
        return "no date was understood in the cell"
    if slot.vocabulary and not (value.term or profile.vocabularies[slot.vocabulary].open):
        return f"not one of the profile's {slot.vocabulary}"
    return None
