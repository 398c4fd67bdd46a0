"""Fits a reader's confidence to held-out documents, and finds which of its claims are safe to accept unseen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from capta.claims import Claim
from capta.learn.fitting import FOLDS
from capta.learn.logistic import fit
from capta.learn.safety import TARGET, Trial, lower_bound, safe_thresholds
from capta.profiles import Profile
from capta.profiles.calibration import (
    JOINT,
    TRUST,
    UNSURE_NOTES,
    Calibration,
    Safety,
    Weights,
    is_plain,
    probability_of,
)
from capta.train.measuring import Measured, Verdict, fact_of

THRESHOLD = 0.95  # the same for every reader: the best of several would flatter the bound
# How far a weight may be expected to lie from the reader's own halved log odds: for all slots, and for one.
_VARIANCES = {"bias": (1.0, 0.15), JOINT: (0.5, 0.05)}
_OF_A_SIGNAL = (0.3, 0.01)


class Calibrated(NamedTuple):
    calibration: Calibration
    confidences: dict[int, float]  # by the `id()` of each claim, from weights that never saw its document

    def confidence(self, claim: Claim) -> float:
        return self.confidences[id(claim)]


def calibrated(documents: Sequence[Measured], profile: Profile) -> Calibrated:
    """Calibrates `profile.reader` on the verdicts on its claims."""
    slots, confidences = sorted(profile.trained), {}
    for fold in range(FOLDS):
        weights = _fitted([document for at, document in enumerate(documents) if at % FOLDS != fold], slots)
        for claim, _ in (verdict for document in documents[fold::FOLDS] for verdict in document.verdicts):
            own = weights.get(claim.property)
            confidences[id(claim)] = probability_of(own.log_odds(claim.signals)) if own else profile.prior(claim)
    by_document = [list(_trials(document.verdicts, confidences)) for document in documents]
    trials = [trial for own in by_document for trial in own]
    sources = Counter(language for own in by_document for language in {trial.language for trial in own})
    languages = sorted(language for language, count in sources.items() if count >= FOLDS)
    safe = safe_thresholds(trials, profile, THRESHOLD)
    safe_in = {name: _safe_in([trial for trial in trials if trial.language == name], safe) for name in languages}
    calibration = Calibration(
        measured_for=profile.reader.name,
        weights=_fitted(documents, slots),
        safe_in={language: own for language, own in safe_in.items() if own},
        unless=[UNSURE_NOTES],
    )
    return Calibrated(calibration, confidences)


def _fitted(documents: Sequence[Measured], slots: list[str]) -> dict[str, Weights]:
    verdicts = (verdict for document in documents for verdict in document.verdicts if verdict.claim.property in slots)
    rows = [(claim.property, claim.signals, bool(labels)) for claim, labels in verdicts]
    if not rows:
        return dict.fromkeys(slots, Weights(bias=0, signals={JOINT: TRUST}))
    offsets = [TRUST * signals.get(JOINT, 0) for _, signals, _ in rows]
    fitted = fit(slots, rows, lambda name: _VARIANCES.get(name, _OF_A_SIGNAL), offsets=offsets)
    return {
        slot: Weights(bias=own.bias, signals=own.signals | {JOINT: round(own.signals.get(JOINT, 0) + TRUST, 3)})
        for slot, own in fitted.items()
    }


def _trials(verdicts: list[Verdict], confidences: dict[int, float]) -> Iterator[Trial]:
    """Yields the claims of one document that could be accepted unseen. A repeated fact counts once, at its worst."""
    sure = [
        verdict
        for verdict in verdicts
        if is_plain(claim := verdict.claim) and not claim.signals.get(UNSURE_NOTES)
        if confidences[id(claim)] >= THRESHOLD
    ]
    facts = {fact_of(verdict.claim): verdict for verdict in sorted(sure, key=lambda verdict: not verdict.is_exact)}
    for verdict in facts.values():
        if language := verdict.claim.language:
            yield Trial(verdict.claim.property, confidences[id(verdict.claim)], verdict.is_exact, language=language)


def _safe_in(trials: list[Trial], safe: dict[str, Safety]) -> dict[str, Safety]:
    """Returns the slots that are safe in one language. A slot must be `safe` in all languages together, and the
    language in all such slots together. Nor may the slot have failed twice and too often in the language."""
    trials = [trial for trial in trials if trial.property in safe]
    if lower_bound(sum(trial.right for trial in trials), len(trials)) < TARGET:
        return {}
    own = {slot: [trial.right for trial in trials if trial.property == slot] for slot in safe}
    return {
        slot: safety.model_copy(update={"languages": [trials[0].language]})
        for slot, safety in safe.items()
        if own[slot] and (own[slot].count(False) < 2 or sum(own[slot]) >= TARGET * len(own[slot]))
    }
