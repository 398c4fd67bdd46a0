"""Makes a claim from what a reviewer has written. No model takes part."""

import re
from dataclasses import replace
from typing import Literal, NamedTuple

from capta.claims import AgentRole, Claim, Excerpt, Mention, Modality, Qualifier, SlotName, Span, digest
from capta.errors import Remedy, UsageError
from capta.extract.agent_notes import Agent, agent_in
from capta.extract.agents import agents_in
from capta.extract.cells import mentions_in
from capta.extract.documents import listed
from capta.profiles import Profile
from capta.profiles.calibration import BY_HAND
from capta.text.folding import key

NAME = "a reviewer"


class WrittenClaim(NamedTuple):
    """Holds the parts of a claim that a reviewer gives. A part that is None is taken from the claim being corrected."""

    subject: str | None = None
    property: str | None = None
    value: str | None = None
    modality: Modality | None = None
    holder: str | None = None  # "" for no one
    role: AgentRole | Literal[""] | None = None  # "" for none
    qualifier: Qualifier | Literal[""] | None = None  # "" for none


def find_quote(quote: str, excerpts: list[Excerpt]) -> tuple[Excerpt, Span]:
    """Finds the one place where a quote stands in a source. Spacing and the shape of quotation marks may differ."""
    pattern = re.sub("['‘’\"“”]", "['‘’\"“”]", r"\s+".join(map(re.escape, quote.split())))
    places = [(part, match) for part in excerpts if quote.strip() for match in re.finditer(pattern, part.passage.text)]
    if not places:
        raise UsageError("The source does not have these words in one passage.", Remedy.COPY_QUOTE)
    if len(places) > 1:
        raise UsageError(f"The source has these words in {len(places)} places; quote more of them.")
    excerpt, match = places[0]
    return excerpt, Span(*(excerpt.passage.span.start + at for at in match.span()))


def written_claim(
    source: str, excerpt: Excerpt, span: Span, given: WrittenClaim, profile: Profile, old: Claim | None = None
) -> Claim:
    prop = given.property or (old.property if old else "")
    if prop not in profile.slots:
        raise UsageError(f"No slot “{prop}”: {profile.name} has {', '.join(profile.slots)}.")
    (pattern, slot), passage = SlotName.of(prop), excerpt.passage
    kind = profile.patterns[pattern].subject
    name = given.subject or (old.subject.name if old else "")
    if not name.strip():
        raise UsageError("Name the subject.")
    keeps_subject = old and not given.subject and old.subject.kind == kind
    keeps_value = old and given.value is None and profile.slots.get(old.property) == profile.slots[prop]
    subject = old.subject if old and keeps_subject else listed(profile.recognised(Mention(name.strip(), kind)), passage)
    quote = passage.text[span.start - passage.span.start : span.end - passage.span.start]
    agent = Agent(given.value or (old.value.name if old else ""))
    if profile.takes_agents(profile.slots[prop]):
        agent = _noted(agent.name, given, old, quote if excerpt.place(span).column else None)
    elif given.role or given.qualifier:
        raise UsageError(f"Only a person or a group has a role or a qualifier, and {prop} takes neither.")
    value = old.value if old and keeps_value else _value(agent.name, prop, profile)
    holder = Mention(given.holder, profile.kind_tagged("PER")) if given.holder else None
    claim = Claim(
        source=source,
        reading=excerpt.reading,
        passage=passage.number,
        occurrence=digest(excerpt.reading, span, prop, given),
        pattern=pattern,
        slot=slot,
        subject=subject,
        value=value,
        quote=quote,
        span=span,
        extractor=f"{NAME}, {profile.name} {profile.version}",
        place=excerpt.place(span),
        topic=old.topic if old else next(reversed(passage.headings), None),
        holder=old.holder if old and given.holder is None else holder,
        modality=given.modality or (old.modality if old else "stated"),
        role=agent.role,
        qualifier=agent.qualifier,
        language=passage.language,
        signals={BY_HAND: 1},
    )
    if old:
        return join_event(claim, old, profile)
    return replace(claim, within=claim.occurrence if profile.patterns[pattern].held else None)


def _noted(wording: str, given: WrittenClaim, old: Claim | None, cell: str | None) -> Agent:
    """Returns a name with its role and qualifier. Each is the first to be found: the one that the reviewer gives, one
    in the value's wording ("follower of Rubens"), that of the corrected claim, or the one that the quoted cell has."""
    written = agent_in(wording)
    if given.value is None or not written.name or not (written.role or written.qualifier):
        written = Agent(wording)
    in_cell = (agent for agent in (agents_in(cell) if cell else []) if key(agent.name) == key(written.name))
    earlier = old or next(in_cell, Agent())
    role = (written.role or earlier.role) if given.role is None else given.role
    qualifier = (written.qualifier or earlier.qualifier) if given.qualifier is None else given.qualifier
    return Agent(written.name, role or None, qualifier or None)


def join_event(claim: Claim, mate: Claim, profile: Profile) -> Claim:
    """Returns `claim` moved into the same event as `mate`, if both have one pattern or belong to one opinion.

    They stay in separate events if their subjects or holders differ, or if just one of them is denied or planned."""
    sides = [
        (side.subject.key, side.holder and side.holder.key, side.modality in ("denied", "planned") and not side.within)
        for side in (claim, mate)
    ]

    def moved(event: str) -> str:
        return event if sides[0] == sides[1] else digest(event, sides[0])

    within = moved(mate.within) if mate.within and profile.patterns[claim.pattern].held else None
    apart = digest(within, claim.value.key) if within else claim.occurrence
    return replace(claim, occurrence=moved(mate.occurrence) if claim.pattern == mate.pattern else apart, within=within)


def _value(wording: str, prop: str, profile: Profile) -> Mention:
    slot = profile.slots[prop]
    mentions = mentions_in(wording.strip(), slot, profile) if wording.strip() else []
    is_open = bool(slot.vocabulary and profile.vocabularies[slot.vocabulary].open)
    is_unlisted = is_open and not all(mention.term for mention, _ in mentions)
    if is_unlisted and (term := profile.term_for(slot.vocabulary or "", wording)):
        return term
    if len(mentions) != 1 or not mentions[0][1]:
        terms = ", ".join(profile.vocabularies[slot.vocabulary].terms) if slot.vocabulary else ""
        wanted = f"one of these: {terms}" if terms else "a name"
        wanted = "one date" if slot.type == "date" else "one term" if is_open else wanted
        raise UsageError(f"“{wording}” is not a valid value for {prop}, which takes {wanted}.")
    return mentions[0][0]
