"""Turns the project's claims into edges of the network, each with a sentence that says no more than its source."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from capta.claims import Record, with_notes
from capta.explore.part import EdgeClaim
from capta.profiles import Profile, hedged, qualified, value_in_words
from capta.rdf import Mapping, absolute
from capta.rdf.graph import names_of, with_unlisted_terms
from capta.text.labels import capitalised, lowered

_A_TERM = 0.2  # the weight of an edge to a vocabulary term: that two temples are both of brick says little
_HEARSAY = 0.5  # the weight of a legend, a plan or a qualified maker
Edge = tuple[tuple[str, str, str], EdgeClaim]


def claim_edges(records: list[Record], mappings: dict[str, Mapping], base: str) -> Iterator[Edge]:
    """Yields an edge for each claim that links two nodes. A denied claim gives no edge."""
    records = with_unlisted_terms(records, mappings)
    names = {entity: spellings[0] for entity, spellings in names_of(records).items()}
    events: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        events[record.standing.event].append(record)
    for record in (record for record in records if record.claim.modality != "denied"):
        claim, profile = record.claim, mappings[record.profile].profile
        is_stance = profile.attribution and claim.property == profile.attribution.stance
        start = record.holder_id or record.subject_id
        end = record.subject_id if is_stance else record.value_id
        is_a_quality = profile.attribution and not (is_stance or claim.value.kind)
        is_a_measure = any(slot.measure == claim.property for slot in profile.beside(claim.property).values())
        if end and end != start and not (is_a_quality or is_a_measure):  # that two things have a height links nothing
            qualifiers = _qualifiers(record, events[record.standing.event], profile)
            weight = 1 if record.standing.status == "accepted" else record.standing.confidence**2
            weight *= 1 if is_stance or claim.value.kind else _A_TERM
            weight *= _HEARSAY if claim.modality in ("legend", "planned") or claim.qualifier else 1
            predicate = ".".join(filter(None, [profile.namespace + claim.property, claim.qualifier]))
            yield (
                (absolute(start, base), predicate, absolute(end, base)),
                EdgeClaim(
                    _sentence(record, qualifiers, names, profile),
                    absolute(f"event/{record.standing.event}", base),
                    weight,
                    _citation(record),
                    with_notes(_label(record, profile), None, claim.qualifier),
                    list(map(_citation, qualifiers)),
                ),
            )


def dated(records: list[Record], mappings: dict[str, Mapping], base: str) -> dict[str, tuple[str, dict[str, Any]]]:
    """Returns the best claim for each date of each event, as (sentence, citation), keyed by "<event IRI> <year>"."""
    names = {entity: spellings[0] for entity, spellings in names_of(records).items()}
    ordered = sorted(records, key=lambda record: (record.standing.status == "accepted", record.standing.confidence))
    return {
        f"{absolute(f'event/{record.standing.event}', base)} {date.earliest}": (
            _sentence(record, [], names, mappings[record.profile].profile),
            _citation(record),
        )
        for record in ordered
        if (date := record.claim.value.date) and record.claim.modality != "denied"
    }


def _qualifiers(record: Record, mates: list[Record], profile: Profile) -> list[Record]:
    """Returns the claims that qualify an opinion: which part of the item it concerns, and how sure its holder is."""
    roles = profile.attribution
    if not roles or not record.claim.within:
        return []
    others = ((mate, mate.claim.property) for mate in mates if mate is not record)
    candidates = ((mate, prop) for mate, prop in others if prop != roles.stance)
    return [mate for mate, prop in candidates if prop == roles.part or profile.slots[prop].type == "term"]


def _label(record: Record, profile: Profile) -> str:
    """Returns a short label for a claim's slot, such as "located in" for "{subject} is located in {value}."."""
    slot, roles = profile.slots[record.claim.property], profile.attribution
    if roles and record.claim.property == roles.stance:
        return "gave a view on"
    words = " ".join(re.sub(r"\{\w+\}|^it |[.“”]", " ", slot.sentence).split())
    words = re.sub(r"^(?:is|was) |(?<= the) style$| the$", "", words).removesuffix(" the")
    return f"held that the item was {words}" if roles and record.claim.within and slot.proposition else words


def _sentence(record: Record, qualifiers: list[Record], names: dict[str, str], profile: Profile) -> str:
    claim, subject = record.claim, names[record.subject_id]

    def words(part: Record) -> str:
        prop, value = part.claim.property, part.claim.value.name
        value_words = value_in_words(profile, prop, value)
        template = profile.slots[prop].sentence.replace("{value}", "{value}" if value_words == value else value_words)
        if profile.attribution:  # a debate's sentences speak of the item as "it"
            template = re.sub(r"\bit(s?)\b", lambda word: "{subject}" + "’s" * len(word[1]), template, count=1)
        name = qualified(names.get(part.value_id or "", value), part.claim.role, part.claim.qualifier)
        return template.format(subject=subject, value=name).removesuffix(".")

    roles, holder, sentence = profile.attribution, names.get(record.holder_id or ""), words(record)
    parts = list(map(words, qualifiers))
    if roles and claim.property == roles.stance:
        sentence = f"{holder} {sentence}" + ("" if subject in sentence else f" on {subject}")
    elif roles and profile.patterns[claim.pattern].held:
        is_proposed = profile.slots[claim.property].proposition
        who, sentence = holder or "the source", lowered(hedged("{}", "stated", None, claim.qualifier)).format(sentence)
        sentence = f"In the view of {who}, {sentence}" if is_proposed else f"{who} gave a view on {subject} {sentence}"
    else:
        sentence = hedged(sentence, claim.modality, holder, claim.qualifier)
    standing = record.standing
    is_pending = standing.status == "pending"
    marks = {
        "unchecked": is_pending,
        "perhaps misread": is_pending and standing.confidence < 0.5,
        "disputed": standing.rivals,
    }
    doubts = [word for word, holds in marks.items() if holds]
    sentence = ", ".join([sentence, *parts]) + (f" ({', '.join(doubts)})" if doubts else "")
    return capitalised(sentence)


def _citation(record: Record) -> dict[str, Any]:
    claim = record.claim
    return {
        "claim": claim.id,
        "quote": claim.quote,
        "document": record.file_name,
        "page": claim.place.page,
        "status": record.standing.status,
        "confidence": record.standing.confidence,
        "modality": claim.modality,
        "role": claim.role,
        "qualifier": claim.qualifier,
        "holder": claim.holder and claim.holder.name,
    }
