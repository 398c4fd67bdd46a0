"""Which claims may be accepted unseen: those whose precision on held-out documents is shown to be 0.90 or more."""

from collections import defaultdict
from typing import NamedTuple

from scipy.stats import beta

from capta.profiles import Profile
from capta.profiles.calibration import Safety

THRESHOLDS = (0.90, 0.95)
TARGET = 0.90
OWN_CLAIMS = 20  # a slot joins its pool only with this many claims of its own, and only if they meet the target


class Trial(NamedTuple):
    """A stated claim on a document that its confidence was not fitted to. A repeated fact is one trial."""

    property: str
    confidence: float
    right: bool


def lower_bound(right: int, total: int) -> float:
    """One-sided 90%, after Clopper and Pearson."""
    return float(beta.ppf(0.1, right, total - right + 1)) if right else 0.0


def safe_thresholds(trials: list[Trial], profile: Profile) -> dict[str, Safety]:
    pools: dict[str, list[str]] = defaultdict(list)
    for name, slot in profile.slots.items():
        pools[profile.root(slot.kinds[0]) if slot.kinds else str(slot.type)].append(name)
    safe: dict[str, Safety] = {}
    for pool, slots in pools.items():
        for threshold in THRESHOLDS:
            above = {
                slot: [t.right for t in trials if t.property == slot and t.confidence >= threshold] for slot in slots
            }
            # The bound is taken over the whole pool, weak slots included: leaving them out first would flatter it.
            pooled = [right for own in above.values() for right in own]
            for slot, own in above.items():
                for name, sample in ((slot, own), (pool, pooled)):
                    bound = lower_bound(sum(sample), len(sample))
                    if bound >= TARGET and len(own) >= OWN_CLAIMS and sum(own) >= TARGET * len(own):
                        measured = {"claims": len(sample), "right": sum(sample), "lower_bound": round(bound, 3)}
                        safe.setdefault(slot, Safety(threshold=threshold, pool=name, **measured))
    return safe
