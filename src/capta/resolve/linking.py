"""Chooses the Wikidata item that matches an entity. It would rather choose none than a wrong one."""

import re
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Description
from capta.profiles import Namers, places_after
from capta.resolve.evidence import contradicted
from capta.resolve.wikidata import WikidataItem
from capta.text.folding import contains, key, words
from capta.text.sounds import same

_LABEL, _ALIAS, _OCCUPATION, _THRESHOLD = 0.6, 0.3, 0.1, 0.4
_HUMAN = "Q5"
_NOT_A_THING = {"Q4167410", "Q101352", "Q202444"}  # a disambiguation page, a family name, a given name
_OF_AGE, _OLD_AGE, _POSTHUMOUS = 12, 100, 10  # years
_PREPOSITION = re.compile(r" (?:in|of|on|at|about|by|from|near|for) ")
_VARIANTS = 4


class Choice(NamedTuple):
    item: WikidataItem | None
    score: float
    reason: str


def variants(descriptions: list[Description], namers: Namers) -> list[str]:
    """Returns the names to search Wikidata for, except merely descriptive names and people's one-word names."""
    namer = namers[descriptions[0].kind]
    if not namer.rules.wikidata:
        return []
    names = [name for description in descriptions for name in (description.name, *description.aliases)]
    usable = (name for name in names if not namer.parsed(name).plain)
    full = [name for name in usable if not namer.is_personal or len(namer.parsed(name).whole.words) > 1]
    return list({key(name): name for name in (namer.untitled(name) for name in full)}.values())[:_VARIANTS]


def chosen(descriptions: list[Description], items: list[WikidataItem], namers: Namers) -> Choice:
    names = variants(descriptions, namers)
    judged = [_judged(item, names, descriptions, namers) for item in {item.id: item for item in items}.values()]
    fitting = [choice for choice in judged if choice.item]
    if len(fitting) > 1:
        ids = sorted(choice.item.id for choice in fitting if choice.item)
        return Choice(None, 0, f"several items fit: {', '.join(ids)}")
    return max(fitting or judged, key=lambda choice: choice.score, default=Choice(None, 0, "nothing was found"))


def _judged(item: WikidataItem, names: list[str], descriptions: list[Description], namers: Namers) -> Choice:
    namer = namers[descriptions[0].kind]
    rules = namer.rules.wikidata
    assert rules

    def fits(theirs: list[str]) -> bool:
        pairs = ((namer.parsed(name), namer.parsed(other)) for name in names for other in theirs)
        return any(same(a.core, b.core, wary=namer.is_personal) and a.sorts == b.sorts for a, b in pairs)

    is_human = _HUMAN in item.types
    item_names = *item.labels, *item.aliases
    by_initials = is_human and any(_by_initials(name, other) for name in names for other in item_names)
    has_occupation = not set(rules.occupations).isdisjoint(item.occupations)
    by_label = fits(item.labels)
    by_alias = fits(item.aliases) or (by_initials and not by_label)
    points = _LABEL if by_label else 0.0, _ALIAS if by_alias else 0.0, _OCCUPATION if has_occupation else 0.0
    score = round(sum(points), 2)
    periods = [description.active for description in descriptions if description.active]

    objection: str | None
    if score < _THRESHOLD:
        objection = "no item has the name"
    elif (is_human and _HUMAN not in rules.types) or _NOT_A_THING & set(item.types):
        objection = f"{item.id} is another kind of thing"
    elif not is_human:
        objection = _objection_to_thing(item, descriptions, namers)
    elif not all(_could_be_active(item, *period) for period in periods):
        objection = f"{item.id} lived at another time"
    else:
        titles = (title for description in descriptions for title in description.offices)
        has_title = any(contains(item.description, title) for title in titles)
        is_borne_out = has_occupation or has_title or (periods and item.died is not None)
        objection = None if is_borne_out else f"{item.id} has the name, but nothing else shows that it is this person"
    return Choice(None, score, objection) if objection else Choice(item, score, item.description)


def _could_be_active(item: WikidataItem, first: int, last: int) -> bool:
    died = item.born + _OLD_AGE if item.died is None and item.born is not None else item.died
    return (item.born is None or item.born + _OF_AGE <= last) and (died is None or first <= died + _POSTHUMOUS)


def _objection_to_thing(item: WikidataItem, descriptions: list[Description], namers: Namers) -> str | None:
    namer = namers[descriptions[0].kind]
    assert namer.rules.wikidata
    head = _PREPOSITION.split(item.description)[0]  # a film about a temple is no temple
    is_described = any(contains(head, word) for word in namer.rules.wikidata.described) or any(
        namer.parsed(word).noun for word in words(head)
    )
    if not (is_described or set(item.types) & set(namer.rules.wikidata.types)):
        return f"{item.id} is another kind of thing"
    ours = [place for description in descriptions for place in description.places]
    theirs = places_after(item.description.partition(" in ")[0], item.description)
    if any(contradicted(entity, replace(entity, places=tuple(theirs)), namers) for entity in descriptions):
        return f"{item.id} is in another country"
    near = [place for place in ours if not namers.land(place)]
    is_there = any(namers.is_same_place(place, other) for place in near for other in theirs)
    if is_there or not (near or namer.rules.places):
        return None
    return f"nothing shows that {item.id} is in the same place"


def _by_initials(name: str, full_name: str) -> bool:
    """Tells whether a name abbreviates a full name, as "J. K. Elliott" does "James Keith Elliott"."""
    shorter, longer = words(name), words(full_name)
    if not 2 <= len(shorter) <= len(longer) or shorter[-1] != longer[-1]:
        return False
    return all(a == b or (a[0] == b[0] and 1 in (len(a), len(b))) for a, b in zip(shorter[:-1], longer, strict=False))
