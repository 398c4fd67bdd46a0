"""Makes claims from the table columns that the user has mapped to slots. No model takes part."""

import re
from collections import Counter
from collections.abc import Iterator

from capta.claims import Cell, Claim, Document, Mention, Modality, Passage, SlotName, Span, digest
from capta.extract.date_cells import dates_in
from capta.extract.headings import unbracketed
from capta.profiles import Profile, Slot
from capta.profiles.calibration import COPIED
from capta.text.folding import fold, key
from capta.text.lexicon import is_no_value

NAME = "cells, with no model"
_WHOLE, _IN_PART = 0.99, 0.6  # the confidence where all of a value was understood, or only some of its words
_UNKNOWN = re.compile(r"(?i)\b(?:unknown|not known|unidentified|unrecorded|not recorded|anon(?:ymous)?)\b|अज्ञात|^#")
_VALUE = re.compile(r"(?:\([^()]*\)|[^;|])+")
_DOUBTS = r"probably|possibly|perhaps|attributed(?: to)?|attrib\.|said to be|uncertain|doubtful|\?"
_HEDGE = re.compile(rf"(?i) ?\((?:{_DOUBTS})\)|^(?:{_DOUBTS}):? |,? ?(?:{_DOUBTS})$")
_QUALIFIED = re.compile(rf"(?i)\b(?:not?|non|never|formerly|originally|or|after|school of|{_DOUBTS})\b")


def cell_claims(document: Document, passage: Passage, profile: Profile, source: str, reading: str) -> list[Claim]:
    """Returns the claims in a row's cells. The claims of each pattern form one event.

    If a slot that allows one value has several, such as two dates, each claim of that pattern is its own event."""
    values = [(cell, *value) for cell in passage.cells for value in _values(document, cell, profile)]
    counts = Counter(cell.property for cell, *_ in values)
    crowded = {SlotName.of(prop).pattern for prop, count in counts.items() if count > 1 and profile.slots[prop].single}
    patterns = tuple(sorted({SlotName.of(prop).pattern for prop in counts}))
    claims = []
    for cell, value, modality, confidence in values:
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
                signals={COPIED: confidence},
                fault=_fault(value, profile.slots[cell.property]),
            )
        )
    return claims


def _values(document: Document, cell: Cell, profile: Profile) -> Iterator[tuple[Mention, Modality, float]]:
    for wording in map(str.strip, _VALUE.findall(document.text[slice(*cell.span)])):
        plain = _HEDGE.sub("", wording).strip()
        if not is_no_value(plain) and not _UNKNOWN.search(unbracketed(plain)):
            for value, whole in mentions_in(plain, profile.slots[cell.property], profile):
                modality: Modality = "stated" if plain == wording else "reported"
                is_understood = whole and (value.date or not _QUALIFIED.search(_without_remark(plain)))
                yield value, modality, _WHOLE if is_understood else _IN_PART


def _without_remark(wording: str) -> str:
    """Drops final brackets that hold over three words. A short remark like "(disputed)" stays: it may cast doubt."""
    short = unbracketed(wording)
    return short if len(wording.split()) - len(short.split()) > 3 else wording


def mentions_in(wording: str, slot: Slot, profile: Profile) -> list[tuple[Mention, bool]]:
    """Returns (value, is_whole) for each value of the slot in `wording`. `is_whole` means that no word is left over."""
    if slot.type == "date":
        return dates_in(wording, profile)
    if slot.vocabulary:
        text = fold(unbracketed(wording)).text
        terms = list(profile.terms[slot.vocabulary].find(text))
        mentions = list(dict.fromkeys(Mention(term.label, term=term.iri) for _, _, term in terms))
        words_in_terms = sum(len(text[start:end].split()) for start, end, _ in terms)
        whole = words_in_terms >= len(key(text).replace(" and ", " ").split())
    else:
        return [(profile.recognised(Mention(wording, profile.as_filler(None, slot))), True)]
    return [(mention, whole) for mention in mentions] or [(Mention(wording), False)]


def _fault(value: Mention, slot: Slot) -> str | None:
    if slot.type == "date" and not value.date:
        return "range: no date was understood in the cell"
    return f"vocabulary: not one of the profile's {slot.vocabulary}" if slot.vocabulary and not value.term else None
