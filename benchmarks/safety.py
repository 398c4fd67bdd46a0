"""Which claims may be accepted unseen: those whose precision on held-out documents is shown to be 0.90 or more."""

from collections import defaultdict
from typing import NamedTuple

from scipy.stats import beta

from capta.profiles import Profile
from capta.profiles.calibration import Safety

THRESHOLD = 0.90  # fixed beforehand, like the pools: the best of several tests would flatter the bound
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
        above = {slot: [t.right for t in trials if t.property == slot and t.confidence >= THRESHOLD] for slot in slots}
        # The bound is taken over the whole pool, weak slots included.
        right, total = sum(map(sum, above.values())), sum(map(len, above.values()))
        if (bound := lower_bound(right, total)) >= TARGET:
            safety = Safety(threshold=THRESHOLD, pool=pool, claims=total, right=right, lower_bound=round(bound, 3))
            safe |= {
                slot: safety for slot, own in above.items() if len(own) >= OWN_CLAIMS and sum(own) >= TARGET * len(own)
            }
    return safe
