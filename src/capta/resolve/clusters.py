"""From sure pairs and people's decisions to entities. The order in which they came does not matter."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations, groupby, product

from capta.claims import Decision, Description, Pair
from capta.profiles import Namers
from capta.resolve import evidence


@dataclass
class Neighbourhood:
    """Descriptions with all that a sure pair or a person's merge joins them to."""

    descriptions: dict[str, Description] = field(default_factory=dict)
    first: dict[str, str] = field(default_factory=dict)  # each description's smallest mention
    pairs: set[Pair] = field(default_factory=set)
    decided: dict[str, str] = field(default_factory=dict)  # the description of each mention that has a decision
    decisions: list[Decision] = field(default_factory=list)
    several: set[str] = field(default_factory=set)  # the descriptions that have more than one mention


def entities(around: Neighbourhood, namers: dict[str, Namers]) -> dict[str, str]:
    """The entity of each description whose mentions are one thing, and of each decided mention of the others."""
    merges, distinct = _groups(around)
    parted = {around.decided[a] for a, b in distinct if around.decided[a] == around.decided[b]}
    whole = (around.descriptions.keys() - around.several | {p.one for p in around.pairs if p.one == p.other}) - parted
    node = {mention: own if own in whole else mention for mention, own in around.decided.items()}
    described = {name: around.descriptions[around.decided.get(name, name)] for name in (*whole, *node.values())}
    kept_apart = {frozenset((node[a], node[b])) for a, b in distinct}
    clusters = {name: frozenset([name]) for name in described}

    def apart(a: str, b: str, by_identifier: bool) -> bool:
        one, other = described[a], described[b]
        if frozenset((a, b)) in kept_apart or evidence.vetoed(one, other):
            return True
        return not by_identifier and evidence.distinguishable(one, other, namers[one.profile])

    for group in merges:
        clusters |= dict.fromkeys(joined := frozenset().union(*(clusters[node[one]] for one in group)), joined)
    usable = sorted((pair for pair in around.pairs if {pair.one, pair.other} <= whole), key=lambda pair: -pair.score)
    for score, level in groupby(usable, key=lambda pair: pair.score):
        # One that fits two different things equally well joins neither.
        for parts in _connected((clusters[pair.one], clusters[pair.other]) for pair in level):
            across = (both for one, other in combinations(parts, 2) for both in product(one, other))
            if not any(apart(a, b, score == evidence.IDENTIFIED) for a, b in across):
                clusters |= dict.fromkeys(joined := frozenset().union(*parts), joined)

    def rank(name: str) -> tuple[int, str]:
        own = described[name]
        return (
            (0, own.imported)
            if own.imported
            else (1, own.term)
            if own.term and not own.split
            else (2, around.first.get(name, name))
        )

    iris = {cluster: min(map(rank, cluster))[1] for cluster in set(clusters.values())}
    return {name: iris[cluster] for name, cluster in clusters.items()}


def _groups(around: Neighbourhood) -> tuple[list[list[str]], list[tuple[str, str]]]:
    """The mentions of each merge, less those split off since; and the pairs that are not the same."""
    decisions = sorted((one for one in around.decisions if one.mention in around.decided), key=lambda one: one.id)
    split = {one.mention: one.id for one in decisions if one.action == "split"}
    merges: dict[str | None, list[str]] = defaultdict(list)
    sides: dict[str | None, dict[str | None, list[str]]] = defaultdict(lambda: defaultdict(list))
    for one in decisions:
        if one.mention and one.action == "merge" and one.id > split.get(one.mention, 0):
            merges[one.group].append(one.mention)
        elif one.mention and one.action == "distinct":
            sides[one.group][one.detail].append(one.mention)
    distinct = [both for own in sides.values() for a, b in combinations(own.values(), 2) for both in product(a, b)]
    return list(merges.values()), distinct


def _connected(edges: Iterable[tuple[frozenset[str], frozenset[str]]]) -> set[frozenset[frozenset[str]]]:
    parts: dict[frozenset[str], frozenset[frozenset[str]]] = {}
    for one, other in edges:
        if one != other and other not in parts.get(one, ()):
            joined = parts.get(one, frozenset([one])) | parts.get(other, frozenset([other]))
            parts |= dict.fromkeys(joined, joined)
    return set(parts.values())
