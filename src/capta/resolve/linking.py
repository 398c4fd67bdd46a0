"""Which Wikidata item an entity is. No link beats a wrong one."""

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
    """The names to search for: none where no link could be safe."""
    namer = namers[descriptions[0].kind]
    names = [name for one in descriptions for name in (one.name, *one.aliases)] if namer.rules.wikidata else []
    usable = (name for name in names if not namer.parsed(name).plain)
    full = [name for name in usable if not namer.is_personal or len(namer.parsed(name).whole.words) > 1]
    return list({key(name): name for name in (namer.untitled(name) for name in full)}.values())[:_VARIANTS]


def chosen(descriptions: list[Description], items: list[WikidataItem], namers: Namers) -> Choice:
    names = variants(descriptions, namers)
    judged = [_judged(item, names, descriptions, namers) for item in {item.id: item for item in items}.values()]
    fitting = [choice for choice in judged if choice.item]
    if len(fitting) > 1:
        return Choice(None, 0, f"several items fit: {', '.join(sorted(one.item.id for one in fitting if one.item))}")
    return (
        fitting[0] if fitting else max(judged, key=lambda one: one.score, default=Choice(None, 0, "nothing was found"))
    )


def _judged(item: WikidataItem, names: list[str], descriptions: list[Description], namers: Namers) -> Choice:
    namer = namers[descriptions[0].kind]
    rules = namer.rules.wikidata
    assert rules

    def fits(theirs: list[str]) -> bool:
        pairs = ((namer.parsed(one), namer.parsed(other)) for one in names for other in theirs)
        return any(same(a.core, b.core, wary=namer.is_personal) and a.sorts == b.sorts for a, b in pairs)

    is_human = _HUMAN in item.types
    by_initials = is_human and any(_by_initials(one, other) for one in names for other in (*item.labels, *item.aliases))
    has_occupation = not set(rules.occupations).isdisjoint(item.occupations)
    by_label = fits(item.labels)
    by_alias = fits(item.aliases) or (by_initials and not by_label)
    score = round(_LABEL * by_label + _ALIAS * by_alias + _OCCUPATION * has_occupation, 2)
    periods = [one.active for one in descriptions if one.active]

    objection: str | None
    if score < _THRESHOLD:
        objection = "no item has the name"
    elif (is_human and _HUMAN not in rules.types) or _NOT_A_THING & set(item.types):
        objection = f"{item.id} is another kind of thing"
    elif not is_human:
        objection = _against_a_thing(item, descriptions, namers)
    elif not all(_could_be_active(item, *period) for period in periods):
        objection = f"{item.id} lived at another time"
    else:
        offices = any(contains(item.description, office) for one in descriptions for office in one.offices)
        is_borne_out = has_occupation or offices or (periods and item.died is not None)
        objection = None if is_borne_out else f"{item.id} has the name, but nothing else shows that it is this person"
    return Choice(None, score, objection) if objection else Choice(item, score, item.description)


def _could_be_active(item: WikidataItem, first: int, last: int) -> bool:
    died = item.born + _OLD_AGE if item.died is None and item.born is not None else item.died
    return (item.born is None or item.born + _OF_AGE <= last) and (died is None or first <= died + _POSTHUMOUS)


def _against_a_thing(item: WikidataItem, descriptions: list[Description], namers: Namers) -> str | None:
    namer = namers[descriptions[0].kind]
    assert namer.rules.wikidata
    head = _PREPOSITION.split(item.description)[0]  # a film about a temple is no temple
    is_described = any(contains(head, word) for word in namer.rules.wikidata.described) or any(
        namer.parsed(word).noun for word in words(head)
    )
    if not (is_described or set(item.types) & set(namer.rules.wikidata.types)):
        return f"{item.id} is another kind of thing"
    ours = [place for one in descriptions for place in one.places]
    theirs = places_after(item.description.partition(" in ")[0], item.description)
    if any(contradicted(one, replace(one, places=tuple(theirs)), namers) for one in descriptions):
        return f"{item.id} is in another country"
    near = [place for place in ours if not namers.land(place)]
    is_there = any(namers.is_same_place(one, other) for one in near for other in theirs)
    return (
        None if is_there or not (near or namer.rules.places) else f"nothing shows that {item.id} is in the same place"
    )


def _by_initials(one: str, other: str) -> bool:
    """J. K. Elliott for James Keith Elliott, and Bart Ehrman for Bart D. Ehrman."""
    shorter, longer = words(one), words(other)
    if not 2 <= len(shorter) <= len(longer) or shorter[-1] != longer[-1]:
        return False
    return all(a == b or (a[0] == b[0] and 1 in (len(a), len(b))) for a, b in zip(shorter[:-1], longer, strict=False))
