"""Fits a logistic regression for each slot. The slots share weights, and each slot adds its own adjustments."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from capta.profiles.calibration import Weights

Prior = Callable[[str], tuple[float, float]]  # a column's prior variance: shared, and for each slot


def fit(
    slots: Sequence[str],
    rows: Sequence[tuple[str, Mapping[str, float], bool]],
    prior: Prior,
    vectors: np.ndarray | None = None,
    offsets: Sequence[float] | None = None,
) -> dict[str, Weights]:
    """Fits each slot's weights. A row is a claim's slot, its features by name, and whether it was right. `vectors`
    holds more features for each row, and `offsets` a fixed amount to add to each row's log odds."""
    from scipy.optimize import minimize
    from scipy.special import expit

    names = sorted({name for _, signals, _ in rows for name in signals})
    vectors = np.zeros((len(rows), 0), np.float32) if vectors is None else vectors
    centre, spread = vectors.mean(axis=0), vectors.std(axis=0)
    table = np.array([[1, *(signals.get(name, 0) for name in names)] for _, signals, _ in rows], np.float32)
    table = np.hstack([table, (vectors - centre) / spread])
    shared, per_slot = np.sqrt([prior(name) for name in ["bias", *names, *["vector"] * vectors.shape[1]]]).T
    slot_of, right = np.array([row[0] for row in rows]), np.array([row[2] for row in rows], np.float32)
    base = np.array(offsets or [0] * len(rows), np.float32)
    parts = [(table[slot_of == slot], right[slot_of == slot], base[slot_of == slot]) for slot in slots]

    def weights(flat: np.ndarray) -> Any:
        raw = flat.reshape(len(slots) + 1, -1)
        return raw[0] * shared + raw[1:] * per_slot

    def loss(flat: Any) -> tuple[float, Any]:
        total, slopes = (flat**2).sum() / 2, []
        for (x, y, known), w in zip(parts, weights(flat).astype(np.float32), strict=True):
            z = x @ w + known
            total += (np.logaddexp(0, z) - y * z).sum(dtype=float)
            slopes.append((expit(z) - y) @ x)
        return total, np.vstack([np.sum(slopes, axis=0) * shared, slopes * per_slot]).ravel() + flat

    start = np.zeros((len(slots) + 1) * table.shape[1])
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200, "maxcor": 6}).x
    fitted = {}
    for slot, w in zip(slots, weights(best), strict=True):
        vector = np.round(w[1 + len(names) :] / spread, 4)
        fitted[slot] = Weights(
            bias=round(float(w[0] - vector @ centre), 3),
            signals={name: round(float(x), 3) for name, x in zip(names, w[1:], strict=False)},
            vector=vector.tolist(),
        )
    return fitted
