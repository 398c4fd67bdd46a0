"""Computes measures such as precision, each with a 95% confidence interval from resampling the documents."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

RESAMPLES = 1000
Figure = dict[str, float | None] | None  # value, low and high; None where there is nothing to count


class Counts(NamedTuple):  # in one document
    found: int = 0
    missed: int = 0
    wrong: int = 0


def share(parts: Sequence[float], wholes: Sequence[float], value: float | None = None) -> Figure:
    """Returns sum(parts) / sum(wholes) with a 95% confidence interval. Pass `value` if you already have the ratio."""
    if not sum(wholes):
        return None
    figure: dict[str, float | None] = {"value": sum(parts) / sum(wholes) if value is None else value}
    low, high = _interval(parts, wholes)
    # Where no document differs from the others, resampling tells nothing.
    figure["low"], figure["high"] = (low, high) if high - low > 1e-6 else (None, None)
    return {name: number and round(float(number), 4) for name, number in figure.items()}


def mean(scores: Sequence[float]) -> Figure:
    return share(scores, [1] * len(scores))


def _interval(parts: Sequence[float], wholes: Sequence[float]) -> tuple[float, float]:
    draws = np.random.default_rng(0).integers(len(parts), size=(RESAMPLES, len(parts)), dtype=np.int32)
    above, below = (np.array(counts, np.float32)[draws].sum(axis=1) for counts in (parts, wholes))
    low, high = np.percentile(above[below > 0] / below[below > 0], [2.5, 97.5])
    return low, high


def retrieval(documents: Sequence[Counts]) -> dict[str, Any]:
    from sklearn.metrics import precision_recall_fscore_support

    found, missed, wrong = (np.array([counts[at] for counts in documents]) for at in range(3))
    total = Counts(int(found.sum()), int(missed.sum()), int(wrong.sum()))
    if not any(total):
        return dict.fromkeys(("precision", "recall", "f1")) | total._asdict()
    precision, recall, f1, _ = precision_recall_fscore_support(
        [1, 1, 0], [1, 0, 1], sample_weight=total, average="binary", zero_division=0
    )
    return {
        "precision": share(list(found), list(found + wrong), precision),
        "recall": share(list(found), list(found + missed), recall),
        "f1": share(list(2 * found), list(2 * found + missed + wrong), f1),
    } | total._asdict()


def reliability(documents: Sequence[Sequence[tuple[float, bool]]]) -> dict[str, Any]:
    """Returns the Brier score and calibration curve of claims, each given as its confidence and whether it is right."""
    from sklearn.calibration import calibration_curve
    from sklearn.metrics import brier_score_loss

    sure, right = ([claim[at] for claims in documents for claim in claims] for at in range(2))
    if not sure:
        return {"brier": None, "bins": []}
    errors = [sum((confidence - is_right) ** 2 for confidence, is_right in claims) for claims in documents]
    brier = brier_score_loss(np.array(right, int), sure, pos_label=1)
    shares, means = calibration_curve(np.array(right, int), sure, pos_label=1, n_bins=10)
    sizes = np.bincount(np.searchsorted(np.linspace(0, 1, 11)[1:-1], sure))
    return {
        "brier": share(errors, list(map(len, documents)), brier),
        "bins": [
            {"confidence": round(float(confidence), 3), "right": round(float(part), 3), "claims": int(size)}
            for confidence, part, size in zip(means, shares, sizes[sizes > 0], strict=True)
        ],
    }
