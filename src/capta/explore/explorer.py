"""Finds an entity's connections, ranks them for one person, and explains the best."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from capta.errors import UsageError
from capta.explore import lookup
from capta.explore.network import Mask, Network
from capta.explore.part import Numbers
from capta.explore.paths import LONGEST
from capta.explore.relatedness import Relatedness
from capta.explore.relevance import UserContext, Vectors, cosines
from capta.explore.routes import Route, Surroundings
from capta.explore.telling import Teller
from capta.tables import Row
from capta.text.folding import key

POOL = 100  # the candidates that are ranked, unless more are asked for
MOST = 1000  # results for one entity
_SEARCHED = 1000  # candidates, for those of one kind
_SEEDS = 150  # entities, for the best of a whole graph
_CLASSES, _OF_EACH = 8, 5
# What each earlier result takes from a score: one of the same kind, through the same node, and to the same class.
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
            (0 <= self.alpha <= 1, "alpha is from 0 to 1"),
            (1 <= self.top <= MOST, f"top is from 1 to {MOST:,}"),
            (1 <= self.length <= LONGEST, f"length is from 1 to {LONGEST}"),
            (self.relatedness in ("weighted", "paths"), "relatedness is “weighted” or “paths”"),
        ):
            if not holds:
                raise UsageError(f"The {fault}.")


class Explored(NamedTuple):
    connections: list[Row]
    facets: dict[str, Counter[str]]  # of the candidates


@dataclass
class _Candidate:
    start: int
    end: int
    raw: float
    route: Route
    kind: str
    relatedness: float = 0
    relevance: float | None = None
    cosine: float | None = None
    interestingness: float = 0


class Explorer:
    def __init__(self, network: Network, vectors: Vectors) -> None:
        self.network, self.vectors = network, vectors
        self.relatedness, self.teller, self._places = Relatedness(network), Teller(network), lookup.are_places(network)
        self._around = lru_cache(maxsize=2)(partial(Surroundings, self.relatedness))

    def around(self, start: int, request: Request) -> Explored:
        mask = self._mask(request)
        found = self._best(self._candidates(start, request, mask, max(POOL, request.top)), request)
        if request.kind and not found.connections:  # so that a misspelt kind shows what there is
            return Explored(
                [], self._best(self._candidates(start, replace(request, kind=None), mask, POOL), Request(top=1)).facets
            )
        return found

    def everywhere(self, request: Request) -> Explored:
        """From the entities of most note. In a small graph, those are all. Named kinds go first."""
        note, mask = np.where(self.network.is_end, self.relatedness.note, 0), self._mask(request)
        seeds = self._first(note, _SEEDS)
        pairs: dict[frozenset[int], _Candidate] = {}
        for seed in seeds:
            # That a temple stands in its town is no discovery.
            unlinked = mask.copy()
            unlinked[self.network.neighbours(seed)[0]] = False
            for one in self._candidates(seed, request, mask if request.kind else unlinked, 3):
                pairs.setdefault(frozenset((seed, one.end)), one)
        named = [one for one in pairs.values() if one.route.kind]
        named = named if len(named) >= request.top else []
        return self._best(sorted(named or pairs.values(), key=lambda one: -one.raw)[: max(POOL, request.top)], request)

    def between(self, start: int, end: int, request: Request) -> Explored:
        if request.kind or request.type or request.period or request.place:
            raise UsageError("With both ends given, there is nothing to filter by kind, type, period or place.")
        around = self._around(start)
        routes = (around.routes(end, 1) or around.shortest(end)) if start != end else []
        if not routes:
            return Explored([], {})
        scores = self._scores(around, request)
        ours = _Candidate(start, end, float(scores[end]), routes[0], self.teller.kind(routes[0]))
        others = [one for one in self._candidates(start, request, self.network.is_end, POOL) if one.end != end]
        self._score([ours, *others], request)  # on the same scales as the start's other connections
        return Explored([self._row(ours, request, told=3)], {})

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

    def _scores(self, around: Surroundings, request: Request) -> Numbers:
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
        found: list[_Candidate] = []
        is_mixed = request.relatedness != "paths" and not (request.type or wanted) and most >= POOL
        for end in (
            self._mixed(scores, most) if is_mixed else self._first(scores, _SEARCHED if wanted and not named else most)
        ):
            if len(found) == most:
                break
            routes = around.routes(end, 8 if wanted else 1) or around.shortest(end)
            fitting = ((route, kind) for route in routes if wanted in ("", key(kind := self.teller.kind(route))))
            if route_and_kind := next(fitting, None):
                found.append(_Candidate(start, end, float(scores[end]), *route_and_kind))
        return found

    def _mixed(self, scores: Numbers, most: int) -> list[int]:
        """The best of all, and the few best of each class, or a painter's subjects would crowd out all people."""
        classes, nodes = self.network.first_class, np.flatnonzero(scores)
        best = np.zeros(self.network.size + 1)
        np.maximum.at(best, classes[nodes], scores[nodes])
        chosen = [one for one in np.argsort(-best)[:_CLASSES].tolist() if best[one]]
        of_each = [
            node for one in chosen for node in self._first(np.where(classes % len(best) == one, scores, 0), _OF_EACH)
        ]
        return sorted(list(dict.fromkeys(of_each + self._first(scores, most)))[:most], key=lambda node: -scores[node])

    def _first(self, scores: Numbers, most: int) -> list[int]:
        least = max(np.partition(scores, -most)[-most] if most < len(scores) else 0, np.finfo(float).tiny)
        nodes = np.flatnonzero(scores >= least * (1 - 1e-9)).tolist()
        return sorted(nodes, key=lambda node: (-float(f"{scores[node]:.9g}"), node))[:most]

    def _score(self, candidates: list[_Candidate], request: Request) -> None:
        raw = np.array([one.raw for one in candidates])
        # The weighted scores span powers of ten, where the published ones lie between 0 and 1 as they are.
        related = (
            raw if request.relatedness == "paths" else _spread(np.log(np.maximum(raw, raw[raw > 0].min(initial=1))))
        )
        for one, score in zip(candidates, related, strict=True):
            one.interestingness = one.relatedness = float(score)
        if request.context.is_stated:
            near, _ = cosines([self.teller.summary(one.route) for one in candidates], request.context, self.vectors)
            for one, cosine, score in zip(candidates, near, _spread(near), strict=True):
                one.cosine, one.relevance = float(cosine), float(score)
                one.interestingness = request.alpha * one.relatedness + (1 - request.alpha) * one.relevance

    def _best(self, candidates: list[_Candidate], request: Request) -> Explored:
        if not candidates:
            return Explored([], {})
        self._score(candidates, request)
        facets = {name: Counter[str]() for name in FACETS}
        for one in candidates:
            for name, values in self._facets(one).items():
                facets[name].update(values)
        is_plain = request.relatedness == "paths"  # the published measure is given as it is
        chosen = candidates if is_plain else _varied(candidates, request.top, self.network)
        best = sorted(chosen, key=lambda one: -one.interestingness)[: request.top]
        return Explored([self._row(one, request, told=2 + bool(request.context.expertise)) for one in best], facets)

    def _facets(self, candidate: _Candidate) -> dict[str, list[str]]:
        network, end = self.network, candidate.end
        near = np.append(network.neighbours(end)[0], end)
        middle = network.middle[end]
        return {
            "kind": [candidate.kind],
            "type": [network.term(one) for one in network.classes(end)[:1]],
            "period": [] if np.isnan(middle) else [lookup.century(middle)],
            "place": sorted(
                {network.labels[node] for node in near[self._places[near] & network.is_end[near]][:50].tolist()}
            ),
        }

    def _row(self, one: _Candidate, request: Request, told: int) -> Row:
        start, interest = one.start, None
        others = [route for route in self._around(start).routes(one.end, 5) if self.teller.is_worth_adding(route)]
        if request.context.interests:  # the further ways are those nearest to an interest
            _, nearest = cosines(
                [self.teller.summary(route) for route in (one.route, *others)], request.context, self.vectors
            )
            others = [route for _, route in sorted(zip(nearest[1:], others, strict=True), key=lambda pair: -pair[0][0])]
            interest = nearest[0][1] if nearest[0][0] >= _BEARS else None
        by_shape: dict[object, Route] = {}
        for route in (one.route, *others):
            by_shape.setdefault(self.teller.shape(route), route)
        routes = list(by_shape.values())[:told]
        return {
            "entity": self.network.iris[start],
            "entity_label": self.teller.name(start),
            "other": self.network.iris[one.end],
            "other_label": self.teller.name(one.end),
            "kind": one.kind,
            "facets": self._facets(one),
            "path": self.teller.hops(one.route),
            "other_paths": list(map(self.teller.hops, routes[1:])),
            "also": self.teller.also(routes),
            "relatedness": one.relatedness,
            "relevance": one.relevance,
            "interestingness": one.interestingness,
            "raw_relatedness": one.raw,
            "cosine": one.cosine,
            "explanation": self.teller.explanation(routes, bool(request.context.expertise), interest),
            "explained_by": None,  # an LLM, if one is asked
            "set_aside": None,  # why its explanation was not taken
        }


def _spread(scores: Numbers) -> Numbers:
    """From 0 for the least of the candidates to 1 for the best, so that alpha weighs like with like."""
    width = scores.max() - scores.min()
    return (scores - scores.min()) / width if width > 1e-12 else np.ones(len(scores))


def _varied(candidates: list[_Candidate], top: int, network: Network) -> list[_Candidate]:
    left, chosen, classes, names = list(candidates), list[_Candidate](), network.first_class, set[str]()
    kinds, nodes, ends = Counter[str](), Counter[int](), Counter[int]()
    first = len({one.start for one in candidates}) == 1  # a start that all share tells none apart

    # Among things of one class, such as all artists, the kind says less about what a result is like.
    by_kind = _SAME_KIND * (6 if len({classes[one.end] for one in candidates}) > 3 else 1)

    def worth(one: _Candidate) -> float:
        if network.labels[one.end] in names and first:
            return -1  # another copy of one print
        passed = max(nodes[node] for node in one.route.nodes[first:])
        return (
            one.interestingness - by_kind * kinds[one.kind] - _SAME_NODE * passed - _SAME_CLASS * ends[classes[one.end]]
        )

    while left and len(chosen) < top:
        chosen.append(best := max(left, key=worth))
        left = [one for one in left if one is not best]
        names.add(network.labels[best.end])
        kinds[best.kind] += 1
        ends[classes[best.end]] += 1
        nodes.update(best.route.nodes[first:])
    return chosen
