"""Turns the terms, names, places and actors of a LIDO record into the text of cells, each in one language."""

import re
from collections.abc import Iterable

from lxml.etree import _Element

from capta.read.records.record import listed
from capta.read.trees import text_of, texts

_FOR_DISPLAY, _ALTERNATIVE = re.compile("(?i)display|lido00526"), re.compile("(?i)alternat|lido00170")
UNCERTAIN = re.compile(r"(?i)\?|uncertain|questionable|possibl|probabl|perhaps|unsicher|vermutlich")
_PRECEDES = re.compile(r"(?i)\b(?:to|of|by|after|nach|von|à|de|après|a|di|da|aan|van|naar)$")  # "attributed to"
_QUALIFIES = re.compile(
    r"(?i)\?|\b(?:at+ri[bv]|atribu|zugeschr|zuschreib|toegeschr|workshop|studio|werkstatt|atelier|bottega|taller|circle"
    r"|umkreis|entourage|cerchia|círculo|follower|nachfolge|suiveur|segu[ai]|school|schule|école|e?scu[eo]la|manner"
    r"|copy|kopie|probabl|possibl|perhaps|vermutlich|wahrscheinlich|(?:after|nach|après|naar) (?!\d))"
)


def language(element: _Element) -> str:
    """Returns the first part of the language code that an element has or inherits, such as "en"."""
    code = next(filter(None, (outer.get("lang") for outer in (element, *element.iterancestors()))), "")
    return code.lower().replace("eng", "en").partition("-")[0]


def is_alternative(element: _Element) -> bool:
    return element.tag == "altLabel" or bool(_ALTERNATIVE.search(element.get("pref", "")))


def one_wording(wordings: Iterable[_Element]) -> str:
    """Chooses among the wordings of one value: a preferred one, in English, and in the form meant for display."""

    def rank(wording: _Element) -> tuple[bool, ...]:
        is_secondary = is_alternative(wording) or wording.get("addedSearchTerm") == "yes"
        return is_secondary, language(wording) != "en", not _FOR_DISPLAY.search(wording.get("pref", ""))

    return text_of(min(filter(text_of, wordings), key=rank, default=None))


def in_one_language(elements: Iterable[_Element]) -> list[str]:
    """Returns the texts of those elements that are in English, or else in the language of the first."""
    filled = list(filter(text_of, elements))
    chosen = min(map(language, filled), key=lambda code: code != "en", default="")
    return [text_of(element) for element in filled if language(element) == chosen]


def shown(element: _Element, path: str) -> str:
    """Returns a field that is free text, such as `displayDate`, in one language."""
    return listed(in_one_language(element.iterfind(path)))


def term(concept: _Element) -> str:
    """Returns a concept's label, whether it is given as terms, as a SKOS concept or as plain text."""
    label = one_wording([*concept.iterfind("Concept/prefLabel"), *concept.iterfind("term")])
    singular = re.sub(r"s$", "", _unbracketed(label))  # thesauri prefer plurals, and give the singular too
    others = (other for other in texts(concept, "Concept/altLabel") if _unbracketed(other) == singular)
    return next(others, label) or ("" if len(concept) else text_of(concept))


def terms(element: _Element, path: str) -> list[str]:
    """Returns the label of each concept on a path. Plain text that is repeated in several languages is given once."""
    concepts = element.findall(path)
    plain = in_one_language(concept for concept in concepts if not len(concept))
    return [*filter(None, (term(concept) for concept in concepts if len(concept))), *plain]


def place_name(place: _Element) -> str:
    return one_wording(place.iterfind("namePlaceSet/appellationValue"))


def place(place_set: _Element) -> str:
    name = shown(place_set, "displayPlace") or listed(map(place_name, place_set.iterfind("place")))
    return f"{name} (uncertain)" if name and UNCERTAIN.search(place_set.get("type", "")) else name


def actor(event_actor: _Element) -> str:
    """Writes an actor as catalogues do: "attributed to Lucas Orme (architect)"."""
    display = shown(event_actor, "displayActorInRole")
    name = one_wording(event_actor.iterfind("actorInRole/actor/nameActorSet/appellationValue"))
    qualifiers = terms(event_actor, "actorInRole/attributionQualifierActor")
    # Some records qualify a name only where they display it.
    if not name or (not qualifiers and len(_QUALIFIES.findall(display)) > len(_QUALIFIES.findall(name))):
        return display
    before = list(filter(_PRECEDES.search, qualifiers))
    after = [qualifier for qualifier in qualifiers if qualifier not in before]
    roles = map(_unbracketed, terms(event_actor, "actorInRole/roleActor"))
    brackets = listed([*after, *roles, *terms(event_actor, "actorInRole/extentActor")], ", ")
    return listed([*before, name, f"({brackets})" if brackets else ""], " ")


def _unbracketed(label: str) -> str:
    return label.partition(" (")[0]
