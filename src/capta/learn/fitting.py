"""Confidence that is fitted to a project's own reviews, and what those show to be safe."""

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
    """From the reviews of one extractor's claims. The scores are on documents that were left out of the fit."""

    extractor: str
    calibration: ReviewCalibration
    reviews: int
    documents: int
    brier_before: float
    brier_after: float | None  # None with too few documents
    needed: dict[str, int]  # by slot: the fewest further reviews that could make it safe


def outcome(claim: Claim, verdicts: Sequence[Decision]) -> Outcome | None:
    """None where the verdicts would bias an estimate: one that accepts many claims at once, one on which of two rivals
    is true, one that someone went out of their way to give, and one on another extractor's claim, as those reach only
    the claims that both have found. An objection that is no single rejection is a doubt."""
    first, last = verdicts[0], verdicts[-1]
    is_sought = first.route in ("auto", "reject") and (first.statement or "") >= audit_bound()
    if is_sought or last.detail == SETTLED or not last.claim or last.claim.extractor != claim.extractor:
        return None
    if last.action in ACCEPTING:
        return "right" if last.action == "accept" and last.detail != IN_BULK else None
    return "wrong" if last.action in ("reject", "supersede") and last.detail != IN_BULK else "doubted"


def learn(reviews: list[Reviewed], profile: Profile) -> Learnt:
    """`reviews` are of one extractor, each of another statement, and not all doubts."""
    sources = sorted({one.claim.source for one in reviews}, key=digest)
    fold = {source: number % FOLDS for number, source in enumerate(sources)}
    held_out: list[tuple[Reviewed, float]] = []
    for number in range(FOLDS if len(sources) >= FOLDS else 0):
        weights = _fitted([one for one in reviews if fold[one.claim.source] != number], profile)
        held_out += [
            (one, adjusted(profile.prior(one.claim), weights[one.claim.property], one.claim.signals))
            for one in reviews
            if fold[one.claim.source] == number
        ]
    trials = [
        Trial(one.claim.property, confidence, one.right, profile.prior(one.claim))
        for one, confidence in held_out
        if is_plain(one.claim)
    ]
    shown = {
        (one.claim.property, one.claim.source) for one, sure in held_out if sure >= THRESHOLD and is_plain(one.claim)
    }
    spread = Counter(prop for prop, _ in shown)
    safe = {prop: one for prop, one in safe_thresholds(trials, profile).items() if spread[prop] >= FOLDS}
    calibration = ReviewCalibration(weights=_fitted(reviews, profile), safe=safe, unsafe=_refuted(reviews, profile))
    decided = [one for one in reviews if not one.is_doubted]
    errors = [(confidence - one.right) ** 2 for one, confidence in held_out if not one.is_doubted]
    return Learnt(
        extractor=reviews[0].claim.extractor,
        calibration=calibration,
        reviews=len(decided),
        documents=len(sources),
        brier_before=fmean((profile.prior(one.claim) - one.right) ** 2 for one in decided),
        brier_after=fmean(errors) if errors else None,
        needed={prop: max(more, FOLDS - spread[prop]) for prop, more in reviews_needed(trials, profile).items()},
    )


def _fitted(reviews: list[Reviewed], profile: Profile) -> dict[str, Weights]:
    """As corrections to the profile's own confidence, which stands where the reviews say little."""
    if not (reviews := [one for one in reviews if not one.is_doubted]):
        return dict.fromkeys(profile.slots, Weights(bias=0, signals={}))
    priors = [log_odds(profile.prior(one.claim)) for one in reviews]
    rows = [
        (one.claim.property, one.claim.signals | {PRIOR: prior}, one.right)
        for one, prior in zip(reviews, priors, strict=True)
    ]
    return fit(list(profile.slots), rows, lambda name: _VARIANCES.get(name, _OF_A_SIGNAL), offsets=priors)


def _refuted(reviews: list[Reviewed], profile: Profile) -> list[str]:
    """The slots that were measured safe elsewhere, and whose pool falls short here. One error may be bad luck."""
    unseen = [one for one in reviews if profile.was_measured_safe(one.claim) and profile.prior(one.claim) >= THRESHOLD]
    refuted = []
    for slots in pools(profile).values():
        right = [one.right for one in unseen if one.claim.property in slots]
        refuted += slots if right.count(False) > 1 and fmean(right) < TARGET else []
    return refuted
