"""Cheap signs in the wording around a value. None decides anything: the screen weighs them for each slot."""

import re

from capta.claims import Span
from capta.extract.names import Name, NameFinder
from capta.extract.parsing import Parsed
from capta.profiles import Slot
from capta.text.folding import fold, words
from capta.text.grammar import DETERMINERS, PREPOSITIONS
from capta.text.phrases import Phrases

Signals = dict[str, float]


def of_wording(text: str, span: Span, marks: dict[str, Phrases[str]]) -> Signals:
    before = re.findall(r"[\w-]+|[,(;]", text[: span.start].lower())
    governor = next((word for word in reversed(before[-6:]) if word in PREPOSITIONS), "none")
    last = next((word for word in reversed(before) if word not in DETERMINERS), "")
    signals: Signals = {
        f"after_{governor}": 1,
        "position": min(len(before), 30) / 30,
        "governed": last == governor,
        "listed": last in (",", "and", "or"),
        "bracketed": text.count("(", 0, span.start) > text.count(")", 0, span.start),
        "possessive": text.startswith("'s", span.end),
    }
    for name, phrases in marks.items():
        signals[f"{name}_before"] = phrases.occur_in(" ".join(before[-5:]))
        signals[f"{name}_around"] = phrases.occur_in(text)
    return signals


def of_cues(text: str, span: Span, cues: list[Span], rivals: list[Span]) -> Signals:
    """`rivals` are the cues of all slots that take the same type of value."""

    def gap(cue: Span) -> str:
        return text[min(cue.end, span.end) : max(cue.start, span.start)]

    nearest = min(len(gap(cue).split()) for cue in cues)
    return {
        "cue_near": 1 / (1 + nearest / 3),
        "cue_in_clause": any(not re.search(r"[,;]| and | but ", gap(cue)) for cue in cues),
        "rival_cue_nearer": any(len(gap(cue).split()) < nearest and not cue.overlaps(span) for cue in rivals),
    }


def of_name(parsed: Parsed, name: Name, slot: Slot, names: NameFinder) -> Signals:
    sorts = parsed.tags.sorts(name.span)
    expected = names.profile.kinds[slot.kinds[0]].tagged if slot.kinds else sorts
    text = parsed.sentence.text[slice(*name.span)]
    topic = fold((parsed.context.topic and parsed.context.topic.name) or "").text
    longer = (other for other in parsed.names if other is not name and other.span.covers(name.span))
    return {
        "tagged": sum(sorts.get(sort, 0) for sort in expected),
        f"kind_{name.kind}": 1,
        "known": bool(name.kind and names.profile.known(name.kind, text)),
        "inner": name.inner,
        "linked" if name.nouns else "linked_plain": name.linked,
        "covered": any(other.linked and other.nouns for other in longer),
        "in_topic": not set(words(text)).isdisjoint(names.distinctive(topic)),
        "leads": any(one.leads and one.span.covers(name.span) for one in parsed.references),
    }


def of_date_or_term(parsed: Parsed, span: Span) -> Signals:
    date = parsed.dates[span].date if span in parsed.dates else None
    return {
        "in_name": any(name.span.overlaps(span) and name.nouns for name in parsed.names),
        "in_range": bool(date and date.earliest != date.latest),
        "life_dates": bool(date) and _follows_a_person(parsed, span),
    }


def _follows_a_person(parsed: Parsed, span: Span) -> bool:
    """As in "Pratāpa Malla (r. 1641-1674)"."""
    return any(
        re.fullmatch(r" ?\((?:\w+\.? )?", parsed.sentence.text[name.span.end : span.start])
        and not name.nouns
        and (name.kind or parsed.tags.sorts(name.span).get("PER", 0) > 0.5)
        for name in parsed.names
    )
