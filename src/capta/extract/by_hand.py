"""A claim in a reviewer's words. No model takes part."""

import re
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Claim, Excerpt, Mention, Modality, SlotName, Span, digest
from capta.errors import Remedy, UsageError
from capta.extract.cells import mentions_in
from capta.extract.documents import listed
from capta.profiles import Profile
from capta.profiles.calibration import BY_HAND

NAME = "a reviewer"


class WrittenClaim(NamedTuple):
    """What the reviewer gives. All that is None is taken from the claim that is corrected."""

    subject: str | None = None
    property: str | None = None
    value: str | None = None
    modality: Modality | None = None
    holder: str | None = None  # "" for no one


def quoted(quote: str, excerpts: list[Excerpt]) -> tuple[Excerpt, Span]:
    """Where the words stand. Spacing and the shape of quotation marks may differ."""
    pattern = re.sub("['‘’\"“”]", "['‘’\"“”]", r"\s+".join(map(re.escape, quote.split())))
    found = [(one, match) for one in excerpts if quote.strip() for match in re.finditer(pattern, one.passage.text)]
    if not found:
        raise UsageError("The source does not have these words in one passage.", Remedy.COPY_QUOTE)
    if len(found) > 1:
        raise UsageError(f"The source has these words in {len(found)} places; quote more of them.")
    excerpt, match = found[0]
    return excerpt, Span(*(excerpt.passage.span.start + at for at in match.span()))


def written(
    source: str, excerpt: Excerpt, span: Span, said: WrittenClaim, profile: Profile, old: Claim | None = None
) -> Claim:
    prop = said.property or (old.property if old else "")
    if prop not in profile.slots:
        raise UsageError(f"No slot “{prop}”: {profile.name} has {', '.join(profile.slots)}.")
    (pattern, slot), passage = SlotName.of(prop), excerpt.passage
    kind = profile.patterns[pattern].subject
    name = said.subject or (old.subject.name if old else "")
    if not name.strip():
        raise UsageError("Name the subject.")
    keeps_subject = old and not said.subject and old.subject.kind == kind
    keeps_value = old and said.value is None and profile.slots.get(old.property) == profile.slots[prop]
    holder = Mention(said.holder, profile.kind_tagged("PER")) if said.holder else None
    claim = Claim(
        source=source,
        reading=excerpt.reading,
        passage=passage.number,
        occurrence=digest(excerpt.reading, span, prop, said),
        pattern=pattern,
        slot=slot,
        subject=old.subject
        if old and keeps_subject
        else listed(profile.recognised(Mention(name.strip(), kind)), passage),
        value=old.value
        if old and keeps_value
        else _value(said.value or (old.value.name if old else ""), prop, profile),
        quote=passage.text[span.start - passage.span.start : span.end - passage.span.start],
        span=span,
        extractor=f"{NAME}, {profile.name} {profile.version}",
        place=excerpt.place(span),
        topic=old.topic if old else next(reversed(passage.headings), None),
        holder=old.holder if old and said.holder is None else holder,
        modality=said.modality or (old.modality if old else "stated"),
        signals={BY_HAND: 1},
    )
    return (
        joined(claim, old, profile)
        if old
        else replace(claim, within=claim.occurrence if profile.patterns[pattern].held else None)
    )


def joined(claim: Claim, mate: Claim, profile: Profile) -> Claim:
    """In its mate's event, unless that would put two subjects, or a fact and its denial, into one."""
    sides = [
        (one.subject.key, one.holder and one.holder.key, one.modality in ("denied", "planned") and not one.within)
        for one in (claim, mate)
    ]

    def moved(event: str) -> str:
        return event if sides[0] == sides[1] else digest(event, sides[0])

    within = moved(mate.within) if mate.within and profile.patterns[claim.pattern].held else None
    own = digest(within, claim.value.key) if within else claim.occurrence
    return replace(claim, occurrence=moved(mate.occurrence) if claim.pattern == mate.pattern else own, within=within)


def _value(wording: str, prop: str, profile: Profile) -> Mention:
    slot = profile.slots[prop]
    found = mentions_in(wording.strip(), slot, profile) if wording.strip() else []
    if len(found) != 1 or not found[0][1]:
        terms = ", ".join(profile.vocabularies[slot.vocabulary].terms) if slot.vocabulary else ""
        wanted = "one date" if slot.type == "date" else f"one of these: {terms}" if terms else "a name"
        raise UsageError(f"“{wording}” is no value for {prop}, which takes {wanted}.")
    return found[0][0]
