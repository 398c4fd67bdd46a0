"""Which claims may be accepted unseen: those whose precision on held-out documents is shown to be 0.90 or more."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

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
    prior: float = 0  # its confidence before any review


def lower_bound(right: int, total: int) -> float:
    """One-sided 90%, after Clopper and Pearson."""
    from scipy.special import betaincinv

    return float(betaincinv(right, total - right + 1, 0.1)) if right else 0.0


def pools(profile: Profile) -> dict[str, list[str]]:
    """The slots that take the same sort of value."""
    found: dict[str, list[str]] = defaultdict(list)
    for name, slot in profile.slots.items():
        found[profile.root(slot.kinds[0]) if slot.kinds else str(slot.type)].append(name)
    return found


def safe_thresholds(trials: list[Trial], profile: Profile) -> dict[str, Safety]:
    safe: dict[str, Safety] = {}
    for pool, slots in pools(profile).items():
        above = _above(trials, slots)  # the bound is taken over the whole pool, weak slots included
        right = sum(one.right for one in above)
        for slot in (slot for slot in slots if not _needed(above, slot)):
            safe[slot] = Safety(
                threshold=THRESHOLD,
                pool=pool,
                claims=len(above),
                right=right,
                lower_bound=round(lower_bound(right, len(above)), 3),
                floor=min(one.prior for one in above),
            )
    return safe


def reviews_needed(trials: list[Trial], profile: Profile) -> dict[str, int]:
    """For each slot: how many more of its claims above the threshold would make it safe, if all proved right."""
    return {slot: _needed(_above(trials, slots), slot) for slots in pools(profile).values() for slot in slots}


def _above(trials: list[Trial], slots: list[str]) -> list[Trial]:
    return [one for one in trials if one.property in slots and one.confidence >= THRESHOLD]


def _needed(above: list[Trial], slot: str) -> int:
    own, right = [one.right for one in above if one.property == slot], sum(one.right for one in above)
    return next(
        more
        for more in count(max(OWN_CLAIMS - len(own), 0))
        if sum(own) + more >= TARGET * (len(own) + more) and lower_bound(right + more, len(above) + more) >= TARGET
    )
