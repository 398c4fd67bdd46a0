"""Fits the authenticity profile's weights, leaving out any folds that are to be tested."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from benchmarks.cached import CachedEngine
from benchmarks.debates import examples
from benchmarks.debates.examples import Sample
from benchmarks.debates.labels import debates
from capta.extract import AttributedExtractor
from capta.extract.attributed.weighing import Proposal
from capta.learn.logistic import Prior, fit
from capta.profiles import Profile, load_profile
from capta.profiles.calibration import Calibration, Weights

FOLDS = 5
Folds = frozenset[int]
_ENOUGH = 20
_EXERCISE = "in an exercise: "


class Row(NamedTuple):
    name: str  # of the weights
    signals: dict[str, float]
    right: float
    real: bool


def _family(proposal: Proposal) -> str:
    """Heads of one family share part of their weights: a slot's terms, or an item's alleged values."""
    if proposal.value.term or proposal.head == proposal.property:
        return proposal.property
    return proposal.head.rpartition(" ")[2]


def _screen_prior(name: str) -> tuple[float, float]:
    if name == "vector":
        return 0.001, 0.0001
    return (4, 2) if name == "bias" else (0.15, 0.05)


def _pooled_prior(name: str) -> tuple[float, float]:
    return (4 if name in ("bias", "screen") else 0.3), 0


def _fit(rows: list[Row], prior: Prior, vectors: np.ndarray | None = None) -> dict[str, Weights]:
    """Exercises are plainer than real articles. Weights of their own take up the difference, and are then dropped;
    but not where the articles have too few right examples to go by."""
    enough = sum(row.right for row in rows if row.real) >= _ENOUGH
    table = []
    for name, signals, right, real in rows:
        own = {"": 2, name: 1} | signals if enough and not real else {}
        table.append((name, signals | {_EXERCISE + signal: value for signal, value in own.items()}, right))
    fitted = fit(sorted({row.name for row in rows}), table, prior, vectors)
    for name, weights in fitted.items():
        kept = {signal: value for signal, value in weights.signals.items() if value and _EXERCISE not in signal}
        fitted[name] = weights.model_copy(update={"signals": kept})
    return fitted


class Fitting:
    def __init__(self, engine: CachedEngine) -> None:
        self.engine = engine
        self.blank = load_profile("authenticity").model_copy(update={"screen": {}, "calibration": {}})
        self.pool = ThreadPoolExecutor(engine.threads)
        extractor = AttributedExtractor(self.blank, engine)
        self.samples = self.each(lambda one: Sample.of(one[1], one[0] % FOLDS, extractor), enumerate(debates()))
        self.proposals = self.each(lambda one: list(examples.proposals(one, extractor)), self.samples)
        self.screen, self.findings = cache(self._screen), cache(self._findings)

    def each(self, work, parts: Iterable) -> list:
        parts = list(parts)
        return list(tqdm(self.pool.map(work, parts), total=len(parts), leave=False, mininterval=10))

    def _screen(self, without: Folds) -> dict[str, Weights]:
        families: dict[str, list[tuple[Sample, Proposal, float]]] = defaultdict(list)
        for sample, own in zip(self.samples, self.proposals, strict=True):
            for proposal, right in own if sample.fold not in without else []:
                families[_family(proposal)].append((sample, proposal, right))
        weights: dict[str, Weights] = {}
        for rows in families.values():
            table = [Row(one.head, one.signals, right, sample.debate.gold is not None) for sample, one, right in rows]
            weights |= _fit(table, _screen_prior, np.array([proposal.vector for _, proposal, _ in rows]))
        return weights

    def _findings(self, fold: int, without: Folds) -> list[Row]:
        """Of one fold's texts, by a screen that has not seen them."""
        profile = self.blank.model_copy(update={"screen": {self.engine.name: self.screen(without | {fold})}})
        extractor = AttributedExtractor(profile, self.engine)

        def rows(sample: Sample) -> list[Row]:
            found = examples.findings(sample, extractor)
            return [Row(one.best.property, one.signals, right, real) for one, right, real in found]

        return [row for own in self.each(rows, (one for one in self.samples if one.fold == fold)) for row in own]

    def profile(self, without: Folds) -> Profile:
        rows = defaultdict(list)
        for fold in sorted(set(range(FOLDS)) - without):
            for row in self.findings(fold, without):
                rows[row.name].append(row)
        weights = {prop: _fit(own, _pooled_prior)[prop] for prop, own in rows.items()}
        fitted = {"screen": self.screen(without), "calibration": Calibration(measured_for="", weights=weights)}
        return self.blank.model_copy(update={name: {self.engine.name: part} for name, part in fitted.items()})
