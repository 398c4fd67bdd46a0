"""Finds the slots whose claims may be accepted unseen, as reviews show that 90% of the confident ones are right."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from capta.profiles import Profile
from capta.profiles.calibration import Safety
from capta.text.languages import Language

THRESHOLD = 0.90  # fixed beforehand, like the pools: the best of several tests would flatter the bound
TARGET = 0.90
OWN_CLAIMS = 20  # a slot joins its pool only with this many claims of its own, and only if they meet the target


class Trial(NamedTuple):
    """Records whether a claim was right, and its confidence from a calibration that never saw its document. Only
    `stated` claims are recorded, and a fact that is repeated is recorded once."""

    property: str
    confidence: float
    right: bool
    prior: float = 0  # its confidence before any review
    language: Language = "en"


def lower_bound(right: int, total: int) -> float:
    """Returns the one-sided 90% Clopper-Pearson lower bound on a precision."""
    from scipy.special import betaincinv

    return float(betaincinv(right, total - right + 1, 0.1)) if right else 0.0


def pools(profile: Profile) -> dict[str, list[str]]:
    """Groups the slots by type of value, such as dates, so that their reviews can be pooled to measure precision."""
    by_sort: dict[str, list[str]] = defaultdict(list)
    for name, slot in profile.slots.items():
        by_sort[profile.root(slot.kinds[0]) if slot.kinds else str(slot.type)].append(name)
    return by_sort


def safe_thresholds(trials: list[Trial], profile: Profile, threshold: float = THRESHOLD) -> dict[str, Safety]:
    safe: dict[str, Safety] = {}
    for pool, slots in pools(profile).items():
        above = _above(trials, slots, threshold)  # the bound is taken over the whole pool, weak slots included
        right = sum(trial.right for trial in above)
        for slot in (slot for slot in slots if not _needed(above, slot)):
            safe[slot] = Safety(
                threshold=threshold,
                pool=pool,
                claims=len(above),
                right=right,
                lower_bound=round(lower_bound(right, len(above)), 3),
                languages=_languages(above),
                floor=min(trial.prior for trial in above),
            )
    return safe


def reviews_needed(trials: list[Trial], profile: Profile) -> dict[str, int]:
    """Counts the further reviews that each slot needs for its claims to be accepted unseen, if none finds an error."""
    return {slot: _needed(_above(trials, slots), slot) for slots in pools(profile).values() for slot in slots}


def _languages(trials: list[Trial]) -> list[Language]:
    """Returns the languages that have enough claims of their own among these, and whose claims meet the target."""
    hits: dict[Language, list[bool]] = defaultdict(list)
    for trial in trials:
        hits[trial.language].append(trial.right)
    return sorted(name for name, own in hits.items() if len(own) >= OWN_CLAIMS and sum(own) >= TARGET * len(own))


def _above(trials: list[Trial], slots: list[str], threshold: float = THRESHOLD) -> list[Trial]:
    return [trial for trial in trials if trial.property in slots and trial.confidence >= threshold]


def _needed(above: list[Trial], slot: str) -> int:
    hits, right = [trial.right for trial in above if trial.property == slot], sum(trial.right for trial in above)
    return next(
        more
        for more in count(max(OWN_CLAIMS - len(hits), 0))
        if sum(hits) + more >= TARGET * (len(hits) + more) and lower_bound(right + more, len(above) + more) >= TARGET
    )
