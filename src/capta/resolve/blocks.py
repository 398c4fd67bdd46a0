"""Only descriptions that share a key are compared, and a key that too many share says nothing."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from capta.claims import Description, Pair, digest
from capta.profiles import Namers, ParsedName
from capta.resolve import evidence
from capta.resolve.names import Likeness, likeness
from capta.text.sounds import skeleton, sound

_MANY = 3  # bearers of a name
_REIGNS = 50  # years


class Key(StrEnum):
    """The first letter of a key."""

    IDENTIFIER = "i"
    NAME = "n"
    NAME_AND_MORE = "m"  # which still holds where the name itself is crowded
    LIKE = "l"


def crowd(key: str) -> int:
    """The most descriptions that a key may have."""
    return 25 if key[0] == Key.LIKE else 300 if key[0] == Key.IDENTIFIER else 60


def iri_key(iri: str) -> str:
    return Key.IDENTIFIER + digest(iri)[:15]


def name_key(wording: str, kind: str, namers: Namers) -> str:
    return _key(Key.NAME, namers.profile.name, kind, namers[kind].parsed(wording).core.key)


@lru_cache(maxsize=1 << 14)
def keys(description: Description, namers: Namers) -> dict[str, list[ParsedName]]:
    """Each with the names that it comes from."""
    found: dict[str, list[ParsedName]] = {iri_key(iri): [] for iri in evidence.iris(description)}
    scope = description.profile, description.kind
    found |= {_key(Key.IDENTIFIER, *scope, identifier): [] for identifier in description.identifiers}
    for name in map(namers[description.kind].parsed, (description.name, *description.aliases)):
        for sort, *parts in _name_keys(name, description, namers):
            found.setdefault(_key(sort, *scope, *parts), []).append(name)
    return found


def _name_keys(name: ParsedName, description: Description, namers: Namers) -> Iterator[tuple[str, ...]]:
    if description.active:
        first, last = (year // _REIGNS for year in description.active)
        yield from ((Key.LIKE, office, str(time)) for office in description.offices for time in {first, last})
    if not name.core.key:
        return
    yield Key.NAME, name.core.key
    more = [namers.places.parsed(place).core.key for place in description.places if not namers.land(place)]
    more += [*description.offices, *description.codes, *(sound(topic).key for topic in description.topics)]
    yield from ((Key.NAME_AND_MORE, name.core.key, one) for one in more)
    yield (
        Key.NAME_AND_MORE,
        name.core.key,
        description.name,
        str((description.places, description.made, description.active)),
    )
    yield from ((Key.LIKE, "code", code) for code in description.codes if len(code) > 5 and not code.isdecimal())
    rough = "".join(name.core.rough)
    bones = skeleton(rough)
    near = {bones[:at] + bones[at + 1 :] for at in range(len(bones))} if 3 < len(bones) < 10 else set()
    near |= {bones[:4]}
    yield Key.LIKE, "rough", rough.replace("a", "")
    for form in {
        bones,
        skeleton("".join(name.whole.rough)),
        *near,
        *(skeleton(w) for w in name.core.rough if len(w) > 2),
    }:
        yield Key.LIKE, form


def _key(sort: str, *parts: object) -> str:
    return sort + digest(*parts)[:15]


def pairs(key: str, block: dict[str, Description], namers: Namers) -> Iterator[Pair]:
    """`block` has all the descriptions with the key, in the order of their names."""
    if key[0] == Key.IDENTIFIER:
        yield from _identified(block)
        return
    names = {name: keys(description, namers)[key] for name, description in block.items()}
    bearers = _bearers(block, names, namers) if key[0] == Key.NAME else dict.fromkeys(block, _MANY)
    for a, b in combinations(block, 2) if key[0] == Key.LIKE else combinations_with_replacement(block, 2):
        one, other = block[a], block[b]
        if (one.imported and other.imported) or one.split or other.split or evidence.vetoed(one, other):
            continue
        scored = (
            _scored(one, other, both, max(bearers[a], bearers[b]) if key[0] != Key.LIKE else 1, namers)
            for both in product(names[a], names[b])
            # The name's own key compares those, and knows how common they are.
            if key[0] != Key.LIKE or both[0].core.key != both[1].core.key or not both[0].core.key
        )
        sure, score, reasons = max(filter(None, scored), default=(False, 0, ()))
        if score >= evidence.DOUBTFUL and not evidence.contradicted(one, other, namers):
            yield Pair(a, b, score, sure, reasons)


def _identified(block: dict[str, Description]) -> Iterator[Pair]:
    joined = [name for name, description in block.items() if not description.split]
    for a, b in combinations_with_replacement(joined, 2):
        if (a == b or not evidence.vetoed(block[a], block[b])) and (reason := evidence.identity(block[a], block[b])):
            yield Pair(a, b, evidence.IDENTIFIED, True, (reason,))


def _scored(
    one: Description, other: Description, names: tuple[ParsedName, ParsedName], bearers: int, namers: Namers
) -> tuple[bool, float, tuple[str, ...]] | None:
    namer = namers[one.kind]
    if all(name.core.key for name in names):
        alike = likeness(*names, wary=namer.is_personal or namer.rules.alone is not None, implied=namer.rules.implied)
        alike = alike or (Likeness(0, "different names") if set(one.codes) & set(other.codes) else None)
    else:
        alike = Likeness(0.3, "one is named only by a title") if any(name.core.key for name in names) else None
    if not alike:
        return None
    found = list(evidence.points(one, other, names, alike, bearers, namers))
    if names != (namer.parsed(one.name), namer.parsed(other.name)):
        found.append((-0.03, "by another of its names"))
    score = round(sum(points for points, _ in found), 2)
    sure = alike.is_same and score >= evidence.SURE and not any(name.plain for name in names)
    return sure, score, tuple(f"{points:+.2f} {reason}" for points, reason in found)


def _bearers(block: dict[str, Description], names: dict[str, list[ParsedName]], namers: Namers) -> dict[str, int]:
    """For each, how many different things of its sort the project knows by this name. Two in one place are many."""
    counts: dict[frozenset[str], int] = {}
    exact_first = sorted(block, key=lambda name: -len(block[name].places) - len(block[name].identifiers))
    for sorts in {own[0].sorts for own in names.values()}:
        found: list[Description] = []
        for name in exact_first:
            theirs = names[name][0].sorts
            if (not sorts or not theirs or sorts & theirs) and len(found) < _MANY:
                is_new = all(evidence.distinguishable(block[name], other, namers) for other in found)
                found += [block[name]] if is_new else []
        are_near = any(
            evidence.places(one, other, namers) not in ("other", "unknown") for one, other in combinations(found, 2)
        )
        counts[sorts] = _MANY if are_near else len(found)
    return {name: counts[own[0].sorts] for name, own in names.items()}


def is_respelt(old: Description, new: Description, namers: Namers) -> bool:
    """Whether a corrected source may mean by the new description what it meant by the old."""
    names = (namers[old.kind].parsed(one.name) for one in (old, new))
    alike = likeness(next(names), next(names), wary=False)
    return bool(alike) and evidence.places(old, new, namers) not in ("other", "overlapping")
