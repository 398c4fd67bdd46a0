"""Fits the heritage profile's screen and calibration for the local engine, and prints cross-validated figures.

    python -m benchmarks.calibrate

Documents fall into five folds. A fold's claims are judged by a screen and a calibration that never saw it, even
indirectly. Those claims decide which slots are safe, and go to build/held-out.jsonl for an outside scorer.
"""

import json
import zlib
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from tqdm import tqdm

from benchmarks.cached import CachedEngine
from benchmarks.labelled import Labelled, f1, judged, labelled_texts
from capta.claims import Claim, Document, Passage, Record
from capta.extract import FactExtractor
from capta.extract.examine import Finding
from capta.extract.options import Option
from capta.learn.logistic import fit
from capta.learn.safety import Trial, safe_thresholds
from capta.profiles import Profile, load_profile
from capta.profiles.calibration import Calibration, Weights, probability_of
from capta.publish import row_of
from capta.rdf import Mapping
from capta.read import read_document
from capta.settings import Settings
from capta.validate import Validator

FOLDS = 5
CHECK = FOLDS  # the fold of the texts that nothing is fitted to
UNLESS = [
    "subject_ambiguous",
    "subject_of_unknown_kind",
    "check_fails",
    "marker_elsewhere",
    "after_story",
    "alternative",
]
BUILD = Path("build")
PROFILE = Path(str(files("capta.profiles") / "heritage"))
Model = dict[str, Weights]


@dataclass(eq=False)
class Sample:
    labels: Labelled
    document: Document
    sentences: list[tuple[Passage, list[Option]]]
    fold: int


class Fitting:
    def __init__(self) -> None:
        settings = Settings()
        self.engine = CachedEngine(BUILD / "model-outputs.sqlite", settings)
        self.engine.load()
        self.profile = load_profile("heritage")
        self.extractor = FactExtractor(self.profile, self.engine)
        self.extractor.examiner.examine = cache(self.extractor.examiner.examine)
        self.validator = Validator(Mapping(self.profile))
        self.pool = ThreadPoolExecutor(settings.threads)
        texts = list(labelled_texts())
        self.samples = list(tqdm(self.pool.map(self._sample, texts), "Asking", len(texts), mininterval=10))
        self.screen, self.confidence = cache(self._screen), cache(self._confidence)

    def _sample(self, labels: Labelled) -> Sample:
        document, finder = read_document(labels.text.encode(), ".txt"), self.extractor.finder
        sentences = [
            (passage, list(finder.options(parsed)))
            for passage, context in self.extractor.topics.contexts(document)
            for parsed in finder.parse(passage, context)
        ]
        fold = CHECK if labels.group == "patan" else zlib.crc32(labels.id.encode()) % FOLDS
        return Sample(labels, document, sentences, fold)

    def _training(self, without: frozenset[int]) -> list[Sample]:
        return [sample for sample in self.samples if sample.fold not in without | {CHECK}]

    def _screen(self, without: frozenset[int]) -> Model:
        rows = [
            (option, right)
            for sample in self._training(without)
            for _, options in sample.sentences
            for option in options
            if (right := sample.labels.has_value(option.property, option.value)) is not None
        ]
        return fit(
            list(self.profile.slots),
            [(option.property, option.signals, right) for option, right in rows],
            lambda name: (0.002, 0.006) if name == "vector" else (1, 0.5),
            np.array([option.vector for option, _ in rows]),
        )

    def _confidence(self, without: frozenset[int]) -> Model:
        """Fitted to scores from screens that had not seen the text either, as users' texts will be unseen."""
        training = self._training(without)
        screens = [self.screen(without | {sample.fold}) for sample in training]
        rows = [
            (claim.property, claim.signals, right)
            for sample, sentences in zip(training, self.pool.map(self._drafts, training, screens), strict=True)
            for drafts in sentences
            for _, claim in drafts
            if (right := sample.labels.judge(claim)) is not None
        ]
        screened = {
            name for sample in training for _, options in sample.sentences for o in options for name in o.signals
        }
        return fit(list(self.profile.slots), rows, lambda name: (0.03, 0.01) if name in screened else (1, 0.1))

    def _drafts(self, sample: Sample, screen: Model) -> list[list[tuple[Finding, Claim]]]:
        name = sample.labels.id
        return [
            [
                (finding, self.extractor.claim(finding, passage, name, name))
                for finding in self.extractor.findings(options, [option.log_odds(screen) for option in options])
            ]
            for passage, options in sample.sentences
        ]

    def held_out(self, sample: Sample) -> list[Claim]:
        without = frozenset({sample.fold} - {CHECK})
        weights = self.confidence(without)
        claims = []
        for drafts in self._drafts(sample, self.screen(without)):
            rated = [(f, claim, probability_of(weights[claim.property].log_odds(claim.signals))) for f, claim in drafts]
            claims += self.validator.validate(self.extractor.chosen(rated), sample.document.text)
        return claims

    def profile_without(self, fold: int, trials: dict[int, list[Trial]]) -> Profile:
        others = [trial for other, own in trials.items() if other not in (fold, CHECK) for trial in own]
        calibration = Calibration(
            measured_for=self.extractor.name,
            weights=self.confidence(frozenset({fold} - {CHECK})),
            unless=UNLESS,
            safe=safe_thresholds(others, self.profile),
        )
        return self.profile.model_copy(update={"calibration": {self.engine.name: calibration}})


def trials_of(sample: Sample, claims: list[Claim], weights: Model) -> list[Trial]:
    best: dict[tuple[str, str, str], Trial] = {}
    for claim in claims:
        right = sample.labels.judge(claim)
        doubtful = claim.value.date and claim.value.date.doubt
        barred = (
            doubtful or claim.modality != "stated" or claim.fault or claim.repair or any(map(claim.signals.get, UNLESS))
        )
        if not barred and right is not None:
            confidence = probability_of(weights[claim.property].log_odds(claim.signals))
            trial = Trial(claim.property, confidence, right and sample.labels.has_its_modality(claim))
            fact = claim.property, claim.subject.key, claim.value.key
            best[fact] = max(best.get(fact, trial), trial)
    return list(best.values())


def report(results: dict[Sample, list[Record]]) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for sample, records in results.items():
        tallies[sample.labels.group] += sample.labels.tally(records)
    print("texts      facts  precision  recall    F1  modality  accepted  of them right")
    for group, n in tallies.items():
        print(
            f"{group:10} {n['facts']:5} {n['found'] / (n['found'] + n['wrong']):10.2f} {n['found'] / n['facts']:7.2f} "
            f"{f1(n):5.2f} {n['modality'] / n['found']:9.2f} "
            f"{n['accepted']:9} {n['accepted right']:14}"
        )
    bands: dict[float, list[bool]] = defaultdict(list)
    for sample, records in results.items():
        for claim, standing, *_ in records:
            if (right := sample.labels.judge(claim)) is not None:
                bands[max(band for band in (0, 0.5, 0.7, 0.9) if standing.confidence >= band)].append(right)
    for band, rights in sorted(bands.items()):
        print(f"confidence from {band:.1f}: {np.mean(rights):.2f} of {len(rights)} claims are right")


def main() -> None:
    fitting = Fitting()
    claims = {sample: fitting.held_out(sample) for sample in tqdm(fitting.samples, "Fitting", mininterval=10)}
    trials: dict[int, list[Trial]] = defaultdict(list)
    for sample, own in claims.items():
        trials[sample.fold] += trials_of(sample, own, fitting.confidence(frozenset({sample.fold} - {CHECK})))
    profiles = {fold: fitting.profile_without(fold, trials) for fold in trials}
    results = {
        sample: judged(sample.labels.id, sample.document, own, profiles[sample.fold]) for sample, own in claims.items()
    }
    report(results)
    rows = (row_of(record, "") | {"right": s.labels.judge(record.claim)} for s, rs in results.items() for record in rs)
    (BUILD / "held-out.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")

    engine = fitting.engine
    screen = {slot: weights.model_dump() for slot, weights in fitting.screen(frozenset()).items()}
    (PROFILE / "screen.json").write_text(json.dumps({engine.name: screen}, separators=(",", ":")), encoding="utf-8")
    extractor = FactExtractor(load_profile("heritage"), engine)  # its name takes in the new screen
    calibration = profiles[CHECK].calibration[engine.name].model_dump(exclude_defaults=True)
    calibration["measured_for"] = extractor.name
    (PROFILE / "calibration.json").write_text(json.dumps({engine.name: calibration}, indent=1), encoding="utf-8")
    for slot, safety in calibration.get("safe", {}).items():
        print(f"safe: {slot} {safety}")


if __name__ == "__main__":
    main()
