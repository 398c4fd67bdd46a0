"""Finds and scores pairs of mentions that may be one thing. Only those that share a key, such as a name, are tried."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from capta.claims import Description, Pair, digest
from capta.profiles import Namers, ParsedName
from capta.resolve import evidence
from capta.resolve.names import Likeness, likeness
from capta.text.sounds import skeleton, sound

_MANY = 3  # different things that bear one name
_PERIOD_YEARS = 50  # bearers of one title are compared if they were active in the same period of this length


class Key(StrEnum):
    """Lists the sorts of lookup key by which similar mentions are found. Each value is such a key's first letter."""

    IDENTIFIER = "i"
    NAME = "n"
    NAME_AND_MORE = "m"  # a name with a place or the like, for names that too many descriptions share
    LIKE = "l"  # a rough likeness, such as the same consonants


def max_block_size(key: str) -> int:
    """Returns how many `Description` records may share a lookup key, such as a name, before the key is ignored."""
    return {Key.LIKE.value: 25, Key.IDENTIFIER.value: 300}.get(key[0], 60)


def iri_key(iri: str) -> str:
    return Key.IDENTIFIER + digest(iri)[:15]


def name_key(wording: str, kind: str, namers: Namers) -> str:
    return _key(Key.NAME, namers.profile.name, kind, namers[kind].parsed(wording).core.key)


@lru_cache(maxsize=1 << 14)
def keys(description: Description, namers: Namers) -> dict[str, list[ParsedName]]:
    """Returns the lookup keys under which a mention is indexed for comparison, each with the names it comes from."""
    by_key: dict[str, list[ParsedName]] = {iri_key(iri): [] for iri in evidence.iris(description)}
    scope = description.profile, description.kind
    by_key |= {_key(Key.IDENTIFIER, *scope, identifier): [] for identifier in description.identifiers}
    for name in map(namers[description.kind].parsed, (description.name, *description.aliases)):
        for sort, *parts in _name_keys(name, description, namers):
            by_key.setdefault(_key(sort, *scope, *parts), []).append(name)
    return by_key


def _name_keys(name: ParsedName, description: Description, namers: Namers) -> Iterator[tuple[str, ...]]:
    if description.active:
        first, last = (year // _PERIOD_YEARS for year in description.active)
        yield from ((Key.LIKE, title, str(time)) for title in description.offices for time in {first, last})
    if not name.core.key:
        return
    yield Key.NAME, name.core.key
    more = [namers.places.parsed(place).core.key for place in description.places if not namers.land(place)]
    more += [*description.offices, *description.codes, *(sound(topic).key for topic in description.topics)]
    yield from ((Key.NAME_AND_MORE, name.core.key, detail) for detail in more)
    particulars = str((description.places, description.made, description.active))
    yield Key.NAME_AND_MORE, name.core.key, description.name, particulars
    yield from ((Key.LIKE, "code", code) for code in description.codes if len(code) > 5 and not code.isdecimal())
    rough = "".join(name.core.rough)
    consonants = skeleton(rough)
    near = (
        {consonants[:at] + consonants[at + 1 :] for at in range(len(consonants))} if 3 < len(consonants) < 10 else set()
    )
    near |= {consonants[:4]}
    yield Key.LIKE, "rough", rough.replace("a", "")
    of_words = (skeleton(word) for word in name.core.rough if len(word) > 2)
    for form in {consonants, skeleton("".join(name.whole.rough)), *near, *of_words}:
        yield Key.LIKE, form


def _key(sort: str, *parts: object) -> str:
    return sort + digest(*parts)[:15]


def pairs(key: str, block: dict[str, Description], namers: Namers) -> Iterator[Pair]:
    """Yields, with scores, the pairs in `block` that may be one thing. `block` has every `Description` (what a source
    says of a mention) that is indexed under `key`, sorted by id."""
    if key[0] == Key.IDENTIFIER:
        yield from _identified(block)
        return
    names = {name: keys(description, namers)[key] for name, description in block.items()}
    bearers = _bearers(block, names, namers) if key[0] == Key.NAME else dict.fromkeys(block, _MANY)
    for a, b in combinations(block, 2) if key[0] == Key.LIKE else combinations_with_replacement(block, 2):
        first, second = block[a], block[b]
        if (first.imported and second.imported) or first.split or second.split or evidence.vetoed(first, second):
            continue
        scored = (
            _scored(first, second, both, max(bearers[a], bearers[b]) if key[0] != Key.LIKE else 1, namers)
            for both in product(names[a], names[b])
            # Names with the same core are compared under their NAME key, which knows how common they are.
            if key[0] != Key.LIKE or both[0].core.key != both[1].core.key or not both[0].core.key
        )
        sure, score, reasons = max(filter(None, scored), default=(False, 0, ()))
        if score >= evidence.DOUBTFUL and not evidence.contradicted(first, second, namers):
            yield Pair(a, b, score, sure, reasons)


def _identified(block: dict[str, Description]) -> Iterator[Pair]:
    joined = [name for name, description in block.items() if not description.split]
    for a, b in combinations_with_replacement(joined, 2):
        if (a == b or not evidence.vetoed(block[a], block[b])) and (reason := evidence.identity(block[a], block[b])):
            yield Pair(a, b, evidence.IDENTIFIED, True, (reason,))


def _scored(
    first: Description, second: Description, names: tuple[ParsedName, ParsedName], bearers: int, namers: Namers
) -> tuple[bool, float, tuple[str, ...]] | None:
    namer = namers[first.kind]
    if all(name.core.key for name in names):
        alike = likeness(*names, wary=namer.is_personal or namer.rules.alone is not None, implied=namer.rules.implied)
        alike = alike or (Likeness(0, "different names") if set(first.codes) & set(second.codes) else None)
    else:
        alike = Likeness(0.3, "one is named only by a title") if any(name.core.key for name in names) else None
    if not alike:
        return None
    terms = list(evidence.points(first, second, names, alike, bearers, namers))
    if names != (namer.parsed(first.name), namer.parsed(second.name)):
        terms.append((-0.03, "by another of its names"))
    score = round(sum(points for points, _ in terms), 2)
    sure = alike.is_same and score >= evidence.SURE and not any(name.plain for name in names)
    return sure, score, tuple(f"{points:+.2f} {reason}" for points, reason in terms)


def _bearers(block: dict[str, Description], names: dict[str, list[ParsedName]], namers: Namers) -> dict[str, int]:
    """Counts, for each mention in `block`, the different things of its name and sort: all the Ganesh temples, say. The
    count stops at `_MANY`, and is also `_MANY` if two of them are in one place."""
    counts: dict[frozenset[str], int] = {}
    exact_first = sorted(block, key=lambda name: -len(block[name].places) - len(block[name].identifiers))
    for sorts in {parsed[0].sorts for parsed in names.values()}:
        distinct: list[Description] = []
        for name in exact_first:
            theirs = names[name][0].sorts
            if (not sorts or not theirs or sorts & theirs) and len(distinct) < _MANY:
                is_new = all(evidence.distinguishable(block[name], other, namers) for other in distinct)
                if is_new:
                    distinct.append(block[name])
        relations = (evidence.places(first, second, namers) for first, second in combinations(distinct, 2))
        are_near = any(relation not in ("other", "unknown") for relation in relations)
        counts[sorts] = _MANY if are_near else len(distinct)
    return {name: counts[parsed[0].sorts] for name, parsed in names.items()}


def is_respelt(old: Description, new: Description, namers: Namers) -> bool:
    """Tells whether `new` may be `old` with its spelling corrected: their names are alike, and no places clash."""
    namer = namers[old.kind]
    alike = likeness(namer.parsed(old.name), namer.parsed(new.name), wary=False)
    return bool(alike) and evidence.places(old, new, namers) not in ("other", "overlapping")
