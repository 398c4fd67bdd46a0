"""Groups mentions into entities, by confident matches and people's decisions. The order of ingest does not matter."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations, groupby, product

from capta.claims import Decision, Description, Pair
from capta.profiles import Namers
from capta.resolve import evidence


@dataclass
class Neighbourhood:
    """Holds mentions that are connected by confident matches or people's merges, and so must be regrouped together."""

    descriptions: dict[str, Description] = field(default_factory=dict)
    first: dict[str, str] = field(default_factory=dict)  # each description's smallest mention
    pairs: set[Pair] = field(default_factory=set)
    decided: dict[str, str] = field(default_factory=dict)  # the description of each mention that has a decision
    decisions: list[Decision] = field(default_factory=list)
    several: set[str] = field(default_factory=set)  # the descriptions that have more than one mention


def entities(around: Neighbourhood, namers: dict[str, Namers]) -> dict[str, str]:
    """Maps the id of each `Description` to its entity. Mentions described alike share one `Description`. If they may
    still be different things, it is left out, and any of them that a person decided on is mapped by its own id."""
    merges, distinct = _groups(around)
    parted = {around.decided[a] for a, b in distinct if around.decided[a] == around.decided[b]}
    whole = (
        around.descriptions.keys() - around.several | {p.first for p in around.pairs if p.first == p.second}
    ) - parted
    node = {mention: name if name in whole else mention for mention, name in around.decided.items()}
    described = {name: around.descriptions[around.decided.get(name, name)] for name in (*whole, *node.values())}
    kept_apart = {frozenset((node[a], node[b])) for a, b in distinct}
    clusters = {name: frozenset([name]) for name in described}

    def apart(a: str, b: str, by_identifier: bool) -> bool:
        first, second = described[a], described[b]
        if frozenset((a, b)) in kept_apart or evidence.vetoed(first, second):
            return True
        return not by_identifier and evidence.distinguishable(first, second, namers[first.profile])

    for group in merges:
        joined = frozenset().union(*(clusters[node[mention]] for mention in group))
        clusters |= dict.fromkeys(joined, joined)
    usable = sorted((pair for pair in around.pairs if {pair.first, pair.second} <= whole), key=lambda pair: -pair.score)
    for score, level in groupby(usable, key=lambda pair: pair.score):
        # A description that fits two different things equally well joins neither.
        for parts in _connected((clusters[pair.first], clusters[pair.second]) for pair in level):
            across = (both for first, second in combinations(parts, 2) for both in product(first, second))
            if not any(apart(a, b, score == evidence.IDENTIFIED) for a, b in across):
                joined = frozenset().union(*parts)
                clusters |= dict.fromkeys(joined, joined)

    def rank(name: str) -> tuple[int, str]:
        description = described[name]
        if description.imported:
            return 0, description.imported
        if description.term and not description.split:
            return 1, description.term
        return 2, around.first.get(name, name)

    iris = {cluster: min(map(rank, cluster))[1] for cluster in set(clusters.values())}
    return {name: iris[cluster] for name, cluster in clusters.items()}


def _groups(around: Neighbourhood) -> tuple[list[list[str]], list[tuple[str, str]]]:
    relevant = (decision for decision in around.decisions if decision.mention in around.decided)
    decisions = sorted(relevant, key=lambda decision: decision.id)
    split = {decision.mention: decision.id for decision in decisions if decision.action == "split"}
    merges: dict[str | None, list[str]] = defaultdict(list)
    sides: dict[str | None, dict[str | None, list[str]]] = defaultdict(lambda: defaultdict(list))
    for decision in decisions:
        if decision.mention and decision.action == "merge" and decision.id > split.get(decision.mention, 0):
            merges[decision.group].append(decision.mention)
        elif decision.mention and decision.action == "distinct":
            sides[decision.group][decision.detail].append(decision.mention)
    distinct = [both for group in sides.values() for a, b in combinations(group.values(), 2) for both in product(a, b)]
    return list(merges.values()), distinct


def _connected(edges: Iterable[tuple[frozenset[str], frozenset[str]]]) -> set[frozenset[frozenset[str]]]:
    parts: dict[frozenset[str], frozenset[frozenset[str]]] = {}
    for first, second in edges:
        if first != second and second not in parts.get(first, ()):
            joined = parts.get(first, frozenset([first])) | parts.get(second, frozenset([second]))
            parts |= dict.fromkeys(joined, joined)
    return set(parts.values())
