"""Fits a calibration to a project's own reviews, and finds the slots whose claims can be accepted unseen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from capta.claims import ACCEPTING, Claim, Decision, digest
from capta.derive import IN_BULK, SETTLED
from capta.learn.logistic import fit
from capta.learn.safety import TARGET, THRESHOLD, Trial, pools, reviews_needed, safe_thresholds
from capta.profiles import Profile
from capta.profiles.calibration import PRIOR, ReviewCalibration, Weights, adjusted, is_plain, log_odds
from capta.review import audit_bound

FOLDS = 5  # and so the fewest documents from which anything can be shown
# How far a weight may be expected to move from what was known before: for all slots, and for one.
_VARIANCES = {"bias": (0.1, 1.0), PRIOR: (0.05, 0.0)}
_OF_A_SIGNAL = (0.03, 0.0)


Outcome = Literal["right", "wrong", "doubted"]


class Reviewed(NamedTuple):
    claim: Claim
    right: bool
    is_doubted: bool = False  # it counts against safety, and is not fitted to


@dataclass(frozen=True)
class Learnt:
    """Holds the calibration fitted for one extractor, and its Brier score (mean squared error) before and after."""

    extractor: str
    calibration: ReviewCalibration
    reviews: int
    documents: int
    brier_before: float
    brier_after: float | None  # None with too few documents
    needed: dict[str, int]  # by slot: the fewest further reviews that could make it safe


def outcome(claim: Claim, verdicts: Sequence[Decision]) -> Outcome | None:
    """Returns "right" if a person accepted this one claim, "wrong" if they rejected or superseded it, and "doubted" for
    other objections. Returns None for verdicts that would bias a calibration: bulk acceptances, choices between rivals,
    checks of automatic decisions outside the audit, and verdicts on another extractor's claim."""
    first, last = verdicts[0], verdicts[-1]
    is_sought = first.route in ("auto", "reject") and (first.statement or "") >= audit_bound()
    if is_sought or last.detail == SETTLED or not last.claim or last.claim.extractor != claim.extractor:
        return None
    if last.action in ACCEPTING:
        return "right" if last.action == "accept" and last.detail != IN_BULK else None
    return "wrong" if last.action in ("reject", "supersede") and last.detail != IN_BULK else "doubted"


def learn(reviews: list[Reviewed], profile: Profile) -> Learnt:
    """Fits a calibration to the reviews of one extractor's claims. `reviews` must hold each fact only once, and at
    least one claim that was found right or wrong."""
    sources = sorted({review.claim.source for review in reviews}, key=digest)
    fold = {source: number % FOLDS for number, source in enumerate(sources)}
    held_out: list[tuple[Reviewed, float]] = []
    for number in range(FOLDS if len(sources) >= FOLDS else 0):
        weights = _fitted([review for review in reviews if fold[review.claim.source] != number], profile)
        held_out += [
            (review, adjusted(profile.prior(review.claim), weights[review.claim.property], review.claim.signals))
            for review in reviews
            if fold[review.claim.source] == number
        ]
    trials = [
        Trial(
            review.claim.property, confidence, review.right, profile.prior(review.claim), review.claim.language or "en"
        )
        for review, confidence in held_out
        if is_plain(review.claim)
    ]
    sure = [review.claim for review, confidence in held_out if confidence >= THRESHOLD]
    shown = {(claim.property, claim.source) for claim in sure if is_plain(claim)}
    spread = Counter(prop for prop, _ in shown)
    safe = {prop: safety for prop, safety in safe_thresholds(trials, profile).items() if spread[prop] >= FOLDS}
    calibration = ReviewCalibration(weights=_fitted(reviews, profile), safe=safe, unsafe=_refuted(reviews, profile))
    decided = [review for review in reviews if not review.is_doubted]
    errors = [(confidence - review.right) ** 2 for review, confidence in held_out if not review.is_doubted]
    return Learnt(
        extractor=reviews[0].claim.extractor,
        calibration=calibration,
        reviews=len(decided),
        documents=len(sources),
        brier_before=fmean((profile.prior(review.claim) - review.right) ** 2 for review in decided),
        brier_after=fmean(errors) if errors else None,
        needed={prop: max(more, FOLDS - spread[prop]) for prop, more in reviews_needed(trials, profile).items()},
    )


def _fitted(reviews: list[Reviewed], profile: Profile) -> dict[str, Weights]:
    """Fits weights for each slot that correct the profile's default confidence. Few reviews change it little."""
    if not (reviews := [review for review in reviews if not review.is_doubted]):
        return dict.fromkeys(profile.slots, Weights(bias=0, signals={}))
    priors = [log_odds(profile.prior(review.claim)) for review in reviews]
    rows = [
        (review.claim.property, review.claim.signals | {PRIOR: prior}, review.right)
        for review, prior in zip(reviews, priors, strict=True)
    ]
    return fit(list(profile.slots), rows, lambda name: _VARIANCES.get(name, _OF_A_SIGNAL), offsets=priors)


def _refuted(reviews: list[Reviewed], profile: Profile) -> list[str]:
    """Returns the slots that the profile would accept unseen, but that reviewers found too often wrong. Slots with the
    same type of value are judged together: they fail with two or more errors and a precision below `TARGET`."""
    measured = [review for review in reviews if profile.was_measured_safe(review.claim)]
    unseen = [review for review in measured if profile.prior(review.claim) >= THRESHOLD]
    refuted = []
    for slots in pools(profile).values():
        right = [review.right for review in unseen if review.claim.property in slots]
        refuted += slots if right.count(False) > 1 and fmean(right) < TARGET else []
    return refuted
