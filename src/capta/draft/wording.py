"""Turns the label of an ontology's property into a slot's question, and a sentence that states the answer."""

import re
from typing import NamedTuple

from capta.draft.sorts import Sort
from capta.profiles.phrases import known_phrase
from capta.text.labels import PREPOSITIONS, capitalised, verb_phrase

_ASKING = {"person": "who", "agent": "who", "place": "where", "date": "when"}
_PARTICIPLE = re.compile(r"\w{2,}ed|born|built|found|laid|made|sold|written")
# Any other single word in -s is taken for a plural.
_PRESENT = {
    "approximates", "bears", "borders", "carries", "cites", "consists", "contains", "depicts", "describes", "documents",
    "employs", "ends", "exemplifies", "follows", "forms", "holds", "includes", "incorporates", "knows", "manages",
    "mentions", "occupies", "owns", "possesses", "precedes", "replaces", "represents", "serves", "shows", "starts",
    "succeeds", "uses",
}  # fmt: skip
_ANY_TIME = re.compile(r"(?:has )?(?:time[ -]?span|time|date)")


class Worded(NamedTuple):
    question: str
    sentence: str


def worded(label: str, sort: Sort | None, personal: bool = False, event: str | None = None) -> Worded:
    """Turns a property's label into the question that asks for its value, and a sentence template that states it.

    `personal` says that the subject is a person. `event` is a noun such as "production", for an event's property."""
    label, asking = re.sub("[{}]", "", label), _ASKING.get(sort or "", "what")
    pronoun = "this person" if personal else "it"
    referent = f"the {event}" if event else pronoun
    subject = f"the {event} of {{subject}}" if event else "{subject}"
    verb = "was in" if event and _ANY_TIME.fullmatch(label) else _verb(label, sort)
    known = None if event else known_phrase(label)
    noun = re.sub("^(?:has|by|from) ", "", label)
    if not verb and (asking == "who" or not known):
        question = f"{'who' if asking == 'who' else 'what'} is the {noun}{f' of {referent}' if event else ''}?"
        sentence = f"{subject} {known} {{value}}." if known else f"The {noun} of {subject} is {{value}}."
        return Worded(capitalised(question), sentence)
    verb = verb or (known or "").replace("is or was", "is")
    first, *rest = verb.split()
    if asking in ("where", "when"):
        rest, asking = (rest[:-1], asking) if rest[-1:] in (["in"], ["at"], ["on"]) else (rest, "what")
    question = " ".join(
        [asking, first, referent, *rest] if first in ("is", "was") else [referent, first, *rest, asking]
    )
    return Worded(capitalised(f"{question}?"), capitalised(f"{subject} {verb} {{value}}."))


def _verb(label: str, sort: Sort | None) -> str | None:
    """Returns a label as a verb phrase, or None for a noun. "established" becomes "was established in" for a date."""
    bare = label.removeprefix("was ")
    first, *rest = bare.lower().split() or [""]
    if first in _PRESENT or (first in ("occurred", "brought") and rest):
        return label
    is_passive = _PARTICIPLE.fullmatch(first) and (not rest or rest[0] in {*PREPOSITIONS, "up", "down", "out"})
    if is_passive and not PREPOSITIONS.intersection(rest[-1:]) and (rest or sort == "date"):
        # In "managed by guthi", the last word only says what the value is.
        return f"was {first} {rest[0]}" if len(rest) == 2 and rest[0] in PREPOSITIONS else f"was {bare} in"
    is_a_noun = (not rest and first.endswith("s")) or re.fullmatch(r"has \w+ed [\w-]{5,}", label)
    verb = None if is_a_noun else verb_phrase(label)
    return f"was {label}" if is_passive and verb == f"is {label}" and sort != "place" else verb
