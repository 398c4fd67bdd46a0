"""Finds an entity's connections, ranks them for one person, and explains the best."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from capta.errors import UsageError
from capta.explore import lookup
from capta.explore.explaining import Explainer
from capta.explore.network import Mask, Network
from capta.explore.part import Numbers
from capta.explore.path_counts import LONGEST
from capta.explore.path_search import GraphPath, PathFinder
from capta.explore.relatedness import Relatedness
from capta.explore.relevance import UserContext, Vectors, cosines
from capta.tables import Row
from capta.text.folding import key

POOL = 100  # the candidates that are ranked, unless more are asked for
MOST = 1000  # the most results for one entity
_SEARCHED = 1000  # the candidates that are searched for a kind that no query names
_SEEDS = 150  # the entities from which a whole graph is explored
_CLASSES, _OF_EACH = 8, 5  # so many classes each get so many candidates
# The penalties for each earlier result of the same kind, through the same node, or ending in the same class.
_SAME_KIND, _SAME_NODE, _SAME_CLASS = 0.015, 0.02, 0.08
_BEARS = 0.45  # the cosine from which a connection is said to bear on an interest
FACETS = ("kind", "type", "period", "place")


@dataclass(frozen=True)
class Request:
    top: int = 10
    alpha: float = 0.5
    relatedness: str = "weighted"
    length: int = 3
    kind: str | None = None
    type: str | None = None
    period: str | None = None
    place: str | None = None
    context: UserContext = field(default_factory=UserContext)

    def __post_init__(self) -> None:
        for holds, fault in (
            (0 <= self.alpha <= 1, "alpha must be from 0 to 1"),
            (1 <= self.top <= MOST, f"top must be from 1 to {MOST:,}"),
            (1 <= self.length <= LONGEST, f"length must be from 1 to {LONGEST}"),
            (self.relatedness in ("weighted", "paths"), "relatedness must be “weighted” or “paths”"),
        ):
            if not holds:
                raise UsageError(f"The {fault}.")


class Explored(NamedTuple):
    connections: list[Row]
    facets: dict[str, Counter[str]]  # how many of the candidates have each kind, type, period and place


@dataclass
class _Candidate:
    start: int
    end: int
    raw: float
    path: GraphPath
    kind: str
    relatedness: float = 0
    relevance: float | None = None
    cosine: float | None = None
    interestingness: float = 0


class Explorer:
    def __init__(self, network: Network, vectors: Vectors) -> None:
        self.network, self.vectors = network, vectors
        self.relatedness, self.explainer, self._places = (
            Relatedness(network),
            Explainer(network),
            lookup.are_places(network),
        )
        self._around = lru_cache(maxsize=2)(partial(PathFinder, self.relatedness))

    def around(self, start: int, request: Request) -> Explored:
        mask = self._mask(request)
        explored = self._best(self._candidates(start, request, mask, max(POOL, request.top)), request)
        if request.kind and not explored.connections:  # so that a misspelt kind shows what there is
            of_any_kind = self._candidates(start, replace(request, kind=None), mask, POOL)
            return Explored([], self._best(of_any_kind, Request(top=1)).facets)
        return explored

    def everywhere(self, request: Request) -> Explored:
        """Returns the whole graph's best connections, searching from its most notable entities."""
        notability, mask = np.where(self.network.is_end, self.relatedness.notability, 0), self._mask(request)
        seeds = self._top_nodes(notability, _SEEDS)
        pairs: dict[frozenset[int], _Candidate] = {}
        for seed in seeds:
            # That a temple stands in its town is no discovery.
            unlinked = mask.copy()
            unlinked[self.network.neighbours(seed)[0]] = False
            for candidate in self._candidates(seed, request, mask if request.kind else unlinked, 3):
                pairs.setdefault(frozenset((seed, candidate.end)), candidate)
        named = [candidate for candidate in pairs.values() if candidate.path.kind]
        named = named if len(named) >= request.top else []
        ranked = sorted(named or pairs.values(), key=lambda candidate: -candidate.raw)
        return self._best(ranked[: max(POOL, request.top)], request)

    def between(self, start: int, end: int, request: Request) -> Explored:
        if request.kind or request.type or request.period or request.place:
            raise UsageError("With both ends given, there is nothing to filter by kind, type, period or place.")
        around = self._around(start)
        paths = (around.paths(end, 1) or around.shortest(end)) if start != end else []
        if not paths:
            return Explored([], {})
        scores = self._scores(around, request)
        asked = _Candidate(start, end, float(scores[end]), paths[0], self.explainer.kind(paths[0]))
        others = [other for other in self._candidates(start, request, self.network.is_end, POOL) if other.end != end]
        self._score([asked, *others], request)  # on the same scales as the start's other connections
        return Explored([self._row(asked, request, max_paths=3)], {})

    def _mask(self, request: Request) -> Mask:
        mask = self.network.is_end.copy()
        for wanted, chosen in (
            (request.type, lookup.of_type),
            (request.period, lookup.of_period),
            (request.place, lookup.at_place),
        ):
            if wanted:
                mask &= chosen(self.network, wanted)
        return mask

    def _scores(self, around: PathFinder, request: Request) -> Numbers:
        if request.relatedness == "paths":
            return self.relatedness.by_paths(around.start, request.length)
        return self.relatedness.weighted(around.start, around.ways, around.named)

    def _candidates(self, start: int, request: Request, mask: Mask, most: int) -> list[_Candidate]:
        around = self._around(start)
        scores = np.where(mask, self._scores(around, request), 0)
        scores[start] = 0
        wanted = key(request.kind or "")
        if named := next((kind.label for kind in self.network.kinds if key(kind.label) == wanted), None):
            scores *= np.isin(np.arange(self.network.size), around.of_kind(named))
        candidates: list[_Candidate] = []
        is_mixed = request.relatedness != "paths" and not (request.type or wanted) and most >= POOL
        searched = _SEARCHED if wanted and not named else most
        for end in self._mixed(scores, most) if is_mixed else self._top_nodes(scores, searched):
            if len(candidates) == most:
                break
            paths = around.paths(end, 8 if wanted else 1) or around.shortest(end)
            fitting = ((path, kind) for path in paths if wanted in ("", key(kind := self.explainer.kind(path))))
            if path_and_kind := next(fitting, None):
                candidates.append(_Candidate(start, end, float(scores[end]), *path_and_kind))
        return candidates

    def _mixed(self, scores: Numbers, most: int) -> list[int]:
        """Returns up to `most` high-scoring nodes, with room kept for several classes, such as people and places."""
        classes, nodes = self.network.first_class, np.flatnonzero(scores)
        best = np.zeros(self.network.size + 1)
        np.maximum.at(best, classes[nodes], scores[nodes])
        chosen = [number for number in np.argsort(-best)[:_CLASSES].tolist() if best[number]]
        by_class = (np.where(classes % len(best) == number, scores, 0) for number in chosen)
        of_each = [node for class_scores in by_class for node in self._top_nodes(class_scores, _OF_EACH)]
        return sorted(
            list(dict.fromkeys(of_each + self._top_nodes(scores, most)))[:most], key=lambda node: -scores[node]
        )

    def _top_nodes(self, scores: Numbers, most: int) -> list[int]:
        least = max(np.partition(scores, -most)[-most] if most < len(scores) else 0, np.finfo(float).tiny)
        nodes = np.flatnonzero(scores >= least * (1 - 1e-9)).tolist()
        return sorted(nodes, key=lambda node: (-float(f"{scores[node]:.9g}"), node))[:most]

    def _score(self, candidates: list[_Candidate], request: Request) -> None:
        related = raw = np.array([candidate.raw for candidate in candidates])
        if request.relatedness != "paths":  # weighted scores span powers of ten; "paths" scores lie between 0 and 1
            related = _spread(np.log(np.maximum(raw, raw[raw > 0].min(initial=1))))
        for candidate, score in zip(candidates, related, strict=True):
            candidate.interestingness = candidate.relatedness = float(score)
        if request.context.is_stated:
            summaries = [self.explainer.summary(candidate.path) for candidate in candidates]
            near, _ = cosines(summaries, request.context, self.vectors)
            for candidate, cosine, score in zip(candidates, near, _spread(near), strict=True):
                candidate.cosine, candidate.relevance = float(cosine), float(score)
                candidate.interestingness = request.alpha * candidate.relatedness + (1 - request.alpha) * float(score)

    def _best(self, candidates: list[_Candidate], request: Request) -> Explored:
        if not candidates:
            return Explored([], {})
        self._score(candidates, request)
        facets = {name: Counter[str]() for name in FACETS}
        for candidate in candidates:
            for name, values in self._facets(candidate).items():
                facets[name].update(values)
        is_plain = request.relatedness == "paths"  # the published measure is given as it is
        chosen = candidates if is_plain else _varied(candidates, request.top, self.network)
        best = sorted(chosen, key=lambda candidate: -candidate.interestingness)[: request.top]
        max_paths = 3 if request.context.expertise else 2
        return Explored([self._row(candidate, request, max_paths) for candidate in best], facets)

    def _facets(self, candidate: _Candidate) -> dict[str, list[str]]:
        network, end = self.network, candidate.end
        near = np.append(network.neighbours(end)[0], end)
        middle = network.middle[end]
        places = near[self._places[near] & network.is_end[near]][:50].tolist()
        return {
            "kind": [candidate.kind],
            "type": [network.term(node_class) for node_class in network.classes(end)[:1]],
            "period": [] if np.isnan(middle) else [lookup.century(middle)],
            "place": sorted({network.labels[node] for node in places}),
        }

    def _row(self, candidate: _Candidate, request: Request, max_paths: int) -> Row:
        start, interest = candidate.start, None
        others = [path for path in self._around(start).paths(candidate.end, 5) if self.explainer.is_worth_adding(path)]
        if request.context.interests:  # of the other paths, those nearest to an interest come first
            summaries = [self.explainer.summary(path) for path in (candidate.path, *others)]
            _, nearest = cosines(summaries, request.context, self.vectors)
            others = [path for _, path in sorted(zip(nearest[1:], others, strict=True), key=lambda pair: -pair[0][0])]
            interest = nearest[0][1] if nearest[0][0] >= _BEARS else None
        by_shape: dict[object, GraphPath] = {}
        for path in (candidate.path, *others):
            by_shape.setdefault(self.explainer.shape(path), path)
        paths = list(by_shape.values())[:max_paths]
        return {
            "entity": self.network.iris[start],
            "entity_label": self.explainer.name(start),
            "other": self.network.iris[candidate.end],
            "other_label": self.explainer.name(candidate.end),
            "kind": candidate.kind,
            "facets": self._facets(candidate),
            "path": self.explainer.hops(candidate.path),
            "other_paths": list(map(self.explainer.hops, paths[1:])),
            "also": self.explainer.also(paths),
            "relatedness": candidate.relatedness,
            "relevance": candidate.relevance,
            "interestingness": candidate.interestingness,
            "raw_relatedness": candidate.raw,
            "cosine": candidate.cosine,
            "explanation": self.explainer.explanation(paths, bool(request.context.expertise), interest),
            "explained_by": None,  # an LLM, if one is asked
            "set_aside": None,  # why the LLM's explanation was not used
        }


def _spread(scores: Numbers) -> Numbers:
    """Rescales scores to run from 0 for the lowest to 1 for the highest, so that different scores can be mixed."""
    width = scores.max() - scores.min()
    return (scores - scores.min()) / width if width > 1e-12 else np.ones(len(scores))


def _varied(candidates: list[_Candidate], top: int, network: Network) -> list[_Candidate]:
    """Picks the best candidates one by one, lowering the score of any that resembles those already picked."""
    left, chosen, classes, names = list(candidates), list[_Candidate](), network.first_class, set[str]()
    kinds, nodes, ends = Counter[str](), Counter[int](), Counter[int]()
    has_one_start = len({candidate.start for candidate in candidates}) == 1
    first = 1 if has_one_start else 0  # the first node to compare: a start that all paths share tells none apart

    # Among things of one class, such as all artists, the kind says less about what a result is like.
    by_kind = _SAME_KIND * (6 if len({classes[candidate.end] for candidate in candidates}) > 3 else 1)

    def worth(candidate: _Candidate) -> float:
        if network.labels[candidate.end] in names and has_one_start:
            return -1  # a namesake of an earlier result, such as another copy of a print
        passed = max(nodes[node] for node in candidate.path.nodes[first:])
        same_kind, same_class = kinds[candidate.kind], ends[classes[candidate.end]]
        return candidate.interestingness - by_kind * same_kind - _SAME_NODE * passed - _SAME_CLASS * same_class

    while left and len(chosen) < top:
        chosen.append(best := max(left, key=worth))
        left = [candidate for candidate in left if candidate is not best]
        names.add(network.labels[best.end])
        kinds[best.kind] += 1
        ends[classes[best.end]] += 1
        nodes.update(best.path.nodes[first:])
    return chosen
