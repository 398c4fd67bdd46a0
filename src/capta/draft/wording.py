"""Turns the label of an ontology's property into a slot's question, and a sentence that states the answer."""

import re
from itertools import takewhile
from typing import NamedTuple

from capta.draft.predicates import PREPOSITIONS, Predicate, predicate_of
from capta.draft.sorts import Sort
from capta.draft.verbs import PAST, is_participle, without_s
from capta.profiles.phrases import known_phrase
from capta.text.labels import capitalised

_ASKING = {"person": "who", "agent": "who", "place": "where", "date": "when"}
_ANY_TIME = re.compile(r"(?:has |at )?(?:time[ -]?span|time|date)")
_BEFORE_A_NOUN = re.compile(r"(?i)^(?:(?:has|had)(?: as)?|by|from|at|in|on) (?:(?:an?|the) )?")
_PLURAL = re.compile(r"[a-z]{2,}[^siuc']s(?<!headquarters)(?<!series)(?<!species)(?<!alias)(?<!canvas)(?<!news)")


class Worded(NamedTuple):
    question: str
    sentence: str


def worded(
    label: str, sort: Sort | None, personal: bool = False, event: str | None = None, range_label: str = ""
) -> Worded:
    """Turns a property's label into the question that asks for its value, and a sentence template that states it.

    `personal` says that the subject is a person. `event` is a noun such as "production", for an event's property."""
    label, asking = re.sub("[{}]", "", label).strip() or "linked to", _ASKING.get(sort or "", "what")
    label = re.sub(r"^(is|has) or (?:was|had) ", r"\1 ", label)
    pronoun = "this person" if personal else "it"
    subject = f"the {event} of {{subject}}" if event else "{subject}"
    known = None if event else known_phrase(label)
    predicate = Predicate(["was", "in"]) if event and _ANY_TIME.fullmatch(label) else predicate_of(label, sort)
    if not predicate and known and asking != "who":
        predicate = Predicate(known.replace("is or was", "is").split())
    if not predicate:
        noun, verb = _noun(label, range_label.lower())
        question = f"{'who' if asking == 'who' else 'what'} {verb} the {noun}{f' of the {event}' if event else ''}?"
        sentence = f"{subject} {known} {{value}}." if known else f"The {noun} of {subject} {verb} {{value}}."
        return Worded(capitalised(question), sentence)
    referent = f"the {event}" if event else pronoun
    if predicate.part:
        subject, referent = f"the {predicate.part} of {{subject}}", f"the {predicate.part} of {pronoun}"
    value = f"the {predicate.value} {{value}}" if predicate.value and sort != "date" else "{value}"
    statement = [subject, predicate.adverb, *predicate.words, value]
    return Worded(f"{_joined(_question(predicate, asking, referent))}?", f"{_joined(statement)}.")


def _noun(label: str, range_label: str) -> tuple[str, str]:
    """Returns what a label calls the value, and the form of "to be" that goes with it."""
    noun = "content" if label == "that" else _BEFORE_A_NOUN.sub("", label)
    noun = noun.lower() if label.istitle() and not re.search(r"\d", label) else noun
    was_had = label.lower().startswith("had ")
    words = list(takewhile(lambda word: word not in (*PREPOSITIONS, "per"), noun.split()))
    head = next((word for word in reversed(words) if not is_participle(word)), "")  # "materials" in "materials used"
    if _PLURAL.fullmatch(head):
        if range_label.endswith(("int", "integer")):
            noun = f"number of {noun}"
        elif range_label.endswith(without_s(head)):  # each claim has one value, so "tenants" asks for a tenant
            noun = noun.replace(head, without_s(head))
        else:
            return noun, "were" if was_had else "are"
    return noun, "was" if was_had else "is"


def _question(predicate: Predicate, asking: str, referent: str) -> list[str]:
    first, *rest = predicate.words
    if asking in ("where", "when") and rest[-1:] in (["in"], ["at"], ["on"]):
        rest.pop()
    elif asking != "who" and not (asking in ("where", "when") and rest[-1:] == ["from"]):
        asking = f"what {predicate.value}"
    is_perfect = first in ("has", "had") and rest and (rest[0] == "been" or is_participle(rest[0]))
    if first in ("is", "was", "are", "were") or is_perfect:
        return [asking, first, referent, predicate.adverb, *rest]
    if first not in PAST and not first.endswith("s"):  # the plain form of an unknown verb in -ed cannot be told
        return [asking, "has", referent, predicate.adverb, first, *rest]
    if rest[:1] in (["or"], ["and"]) and rest[1:]:
        rest[1] = PAST.get(rest[1]) or without_s(rest[1])
    helper, verb = ("did", PAST[first]) if first in PAST else ("does", without_s(first))
    return [asking, helper, referent, predicate.adverb, verb, *rest]


def _joined(words: list[str]) -> str:
    return capitalised(" ".join(" ".join(words).split()))
