"""Gives each size in a table's row the measure that its column is headed with, such as "Height"."""

from collections.abc import Iterator
from dataclasses import replace

from capta.claims import Claim, Document, Mention, SlotName, digest
from capta.profiles import Profile
from capta.text.folding import fold


def with_measures(claims: list[Claim], document: Document, profile: Profile) -> Iterator[Claim]:
    """Yields a row's claims. A size whose header names one measure becomes an event of its own, with that measure."""
    for claim in claims:
        label = profile.slots[claim.property].measure
        measure = _measure_in(document.place(claim.span).column or "", label, profile) if label else None
        if label and measure and not claim.fault:
            size = replace(claim, occurrence=digest(claim.reading, claim.span, claim.value.key))
            yield size
            yield replace(size, slot=SlotName.of(label).slot, value=measure)
        else:
            yield claim


def _measure_in(header: str, prop: str, profile: Profile) -> Mention | None:
    words = fold(header.replace("_", " ")).text
    terms = {term for *_, term in profile.terms[profile.slots[prop].vocabulary or ""].find(words)}
    return next(Mention(term.label, term=term.iri) for term in terms) if len(terms) == 1 else None
