"""Finds what the label of a property says of its subject: "member of" says that it "is a member of" something."""

import re
from typing import NamedTuple

from capta.draft.sorts import Sort
from capta.draft.verbs import PAST, PRESENT, VERBS_ONLY, is_participle, present
from capta.text import labels

# fmt: off
PREPOSITIONS = labels.PREPOSITIONS | {
    "above", "across", "against", "along", "around", "before", "behind", "below", "beside", "between", "during",
    "inside", "onto", "outside", "over", "since", "through", "throughout", "towards", "until", "upon", "via",
}
_PARTICLES = {"up", "down", "out", "off"}
_ARTICLES = {"a", "an", "the", "its"}
_ADVERB = re.compile(r"\w{3,}ly(?<!family)(?<!assembly)|also|best|co|first|last|later|not|now|once|well")
# Past tenses that are no passives: it "died in", but "was buried in".
_ACTIVE = {
    "acted", "appeared", "belonged", "collaborated", "died", "ended", "fought", "lived", "moved", "occurred",
    "originated", "participated", "resided", "served", "started", "studied", "taught", "travelled", "worked",
}
# Before a noun these are verbs, as in "won award". Others are adjectives, as in "insured value".
_WITH_AN_OBJECT = {"attended", "played", "received", "used", "won"}
# Participles that tell how a thing is, and not what once happened to it.
_STATES = {
    "based", "buried", "contained", "headquartered", "held", "housed", "kept", "known", "located", "married",
    "preserved", "related", "set", "shown", "situated", "twinned",
}
_ONE_OF_MANY = {
    "association", "border", "branch", "child", "citizen", "component", "copy", "district", "element", "example",
    "form", "instance", "kind", "member", "revision", "right", "student", "subclass", "translation", "type", "variant",
    "version",
}
# fmt: on
_NO_ARTICLE = re.compile(r"part|(?:north|south|east|west)+|ahead|capable|independent|typical|up|out|\w+ly")


class Predicate(NamedTuple):
    words: list[str]  # the verb and all that follows it, such as "participates in"
    value: str = ""  # what the label calls the value, such as "ritual"
    part: str = ""  # the part of the subject of which this is said, such as "end" in "end is qualified by"
    adverb: str = ""  # before a verb that is not "is" or "was"


def predicate_of(label: str, sort: Sort | None) -> Predicate | None:
    """Returns what a label says of the subject, or None if the label is a noun, such as "has owner"."""
    words = [word.lower() if word.istitle() and word.isalpha() else word for word in label.split()]
    if words[1:] and _ADVERB.fullmatch(words[0]) and (found := _from_its_verb(words[1:], sort)):
        if found.words[0] in ("is", "was"):
            return found._replace(words=[found.words[0], words[0], *found.words[1:]])
        return found._replace(adverb=words[0])
    return _from_its_verb(words, sort) or _from_its_noun(words, sort)


def _from_its_verb(words: list[str], sort: Sort | None) -> Predicate | None:
    first, *rest = words
    if first in ("is", "was") and rest:
        return _after_to_be(first, rest, sort)
    if first in ("has", "had"):
        return _after_to_have(first, rest)
    if first in VERBS_ONLY and not rest:
        return Predicate([present(first)])
    if _is_present(first, rest):
        return _with_its_value([first, "in"] if sort == "date" and not rest else words)
    return _from_a_past_form(first, rest, sort) if first in PAST or is_participle(first) else None


def _is_present(first: str, rest: list[str]) -> bool:
    if rest[:1] in (["of"], ["per"], ["are"], ["were"]):
        return first == "consists"
    if first in PRESENT:
        is_a_plural = first in ("dates", "features", "houses", "links", "measures", "studies", "works")
        return not (is_a_plural and (not rest or is_participle(rest[0]) or rest[0] in ("count", "number")))
    only_prepositions_follow = bool(rest) and PREPOSITIONS.issuperset(rest)
    return bool(re.search("[^siu]s$" if only_prepositions_follow else "(?:ifi|iz)es$", first))


def _after_to_be(verb: str, rest: list[str], sort: Sort | None) -> Predicate:
    if PREPOSITIONS.isdisjoint(rest):
        ending = ["in"] * (sort in ("date", "place")) if any(map(is_participle, rest)) else ["of"]
        return Predicate([verb, *_with_an_article(rest + ending)])
    predicate = _with_its_value([verb, *rest])
    return predicate._replace(words=[verb, *_with_an_article(predicate.words[1:])])


def _after_to_have(verb: str, rest: list[str]) -> Predicate | None:
    if not rest or rest[0] == "as":
        return None
    if rest[0] == "been" or (is_participle(rest[0]) and (not rest[1:] or rest[1] in PREPOSITIONS)):
        return _with_its_value([verb, *rest]) if PREPOSITIONS.intersection(rest) else Predicate([verb, *rest])
    if rest[0] in PREPOSITIONS:
        return Predicate([verb, *rest])
    return _with_its_value([verb, *rest]) if _ends_in_a_preposition(rest) else None


def _from_a_past_form(first: str, rest: list[str], sort: Sort | None) -> Predicate | None:
    after = [word for word in rest if word not in _PARTICLES]
    is_active = not is_participle(first) or (first in _ACTIVE and "by" not in rest)
    if rest[-1:] == ["existence"]:  # "brought into existence", where the value comes after the verb
        return Predicate([first, *rest])
    if not after:
        is_where = sort == "place" and (first in _STATES or first in ("born", "died"))
        if sort == "date" or is_where:
            return Predicate([first, *rest, "in"] if is_active else [_tense(first, sort), first, *rest, "in"])
        return Predicate(["is", first, "to"] if first in ("related", "married") else [first, *rest])
    if after[0] in PREPOSITIONS and not is_active:
        words = _with_its_value([_tense(first, sort), first, *rest]).words
        return Predicate(words if _ends_in_a_preposition(words) else [*words, "in"])
    is_a_verb = after[0] in PREPOSITIONS or _ends_in_a_preposition(rest) or after != rest or not is_participle(first)
    if is_a_verb or (first in _WITH_AN_OBJECT and sort != "date") or ("of" in rest and rest[-1] == "type"):
        return _with_its_value([first, *rest])
    return None


def _from_its_noun(words: list[str], sort: Sort | None) -> Predicate | None:
    if len(words) == 2 and words[0] in ("date", "year", "place") and is_participle(words[1]):  # "date created"
        return _from_a_past_form(words[1], [], "date")
    if words[0] in ("member", "part") and words[1:2] == ["of"] and _ARTICLES.isdisjoint(words):
        return _after_to_be("is", words, sort)
    if not _ends_in_a_preposition(words):
        return None
    for at, word in enumerate(words[1:], 1) if words[0] not in PREPOSITIONS else ():
        if word in ("is", "was", "are", "were"):
            return Predicate(words[at:], part=" ".join(words[:at]))
        if is_participle(word) and words[at + 1] in PREPOSITIONS:
            return Predicate([_tense(word, sort), *words[at:]], part=" ".join(words[:at]))
    return _after_to_be("is", words, sort)


def _tense(participle: str, sort: Sort | None) -> str:
    is_a_state = participle in _STATES or (participle, sort) == ("found", "place")
    return "is" if is_a_state and sort != "date" else "was"


def _ends_in_a_preposition(words: list[str]) -> bool:
    return bool(words) and words[-1] in PREPOSITIONS


def _with_its_value(words: list[str]) -> Predicate:
    """Splits off the last words of a label if they only say what the value is, as in "participates in ritual"."""
    if words[-1] in (*PREPOSITIONS, "be") or "as" in words:
        takes_an_article = len(words) == 3 and words[0] not in ("is", "was") and words[1] in _ONE_OF_MANY
        return Predicate([words[0], *_with_an_article(words[1:], always=True)] if takes_an_article else words)
    verb = 3 if words[1:2] in (["or"], ["and"]) else 2 if _PARTICLES.intersection(words[1:2]) else 1
    if typed := re.fullmatch(r"(.+) of (.*type)", " ".join(words[verb:])):  # "used object of type"
        return Predicate(words[:verb], f"{typed[2]} of {typed[1]}")
    prepositions = [at for at, word in enumerate(words) if word in PREPOSITIONS]
    end = max([at for at in prepositions if words[at] != "of"] or prepositions[:1] or [verb - 1]) + 1
    if _ARTICLES.intersection(words[end : end + 1]) and "of" in words[end:]:  # a name: "the register of places"
        return Predicate(words)
    return Predicate(words[:end], " ".join(word for word in words[end:] if word not in _ARTICLES))


def _with_an_article(words: list[str], always: bool = False) -> list[str]:
    """Puts an article before a noun that a preposition follows: "owner of" becomes "the owner of"."""
    *noun, preposition = words or [""]
    if noun == ["same"]:
        return ["the", *words]
    if not always and not (noun and (preposition == "of" or (preposition == "for" and noun[1:]))):
        return words
    is_bare = noun[0] in (*_ARTICLES, *PREPOSITIONS) or _NO_ARTICLE.fullmatch(noun[-1]) or _ADVERB.fullmatch(noun[0])
    if is_bare or is_participle(noun[-1]):
        return words
    return ["the" if noun[-1] not in _ONE_OF_MANY else "an" if noun[0][0] in "aeio" else "a", *words]
