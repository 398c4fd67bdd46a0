"""Applies a profile's routing policy."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from capta.claims import Claim
from capta.profiles import Profile, Rule
from capta.profiles.calibration import ASKED, OCR
from capta.text.folding import key

_FALLBACK = Rule(route="community", reason="no routing rule applies")
_NOT_SHOWN_SAFE = Rule(route="community", reason="such claims have not been measured safe to accept unseen")


@dataclass(frozen=True)
class Circumstances:
    claim: Claim
    passage: str
    confidence: float
    conflict: bool = False
    date_doubt: str | None = None


def route(case: Circumstances, profile: Profile) -> tuple[Rule, Rule]:
    """Returns two routing rules: the one that applies to a claim, and the first that applies without rejecting it."""
    safe = profile.shown_safe(case.claim)
    matching = chain((rule for rule in profile.routing if _holds(rule, case, safe)), [_FALLBACK])
    first = next(matching)
    kept = next(rule for rule in chain([first], matching) if rule.route != "reject")
    # Whatever a policy says, nothing is accepted unseen without a measurement.
    kept = _NOT_SHOWN_SAFE if kept.route == "auto" and not safe else kept
    if case.claim.doubt and kept.route != "curator" and not kept.doubtful_date:
        kept = kept.model_copy(update={"reason": f"{kept.reason}; {case.claim.doubt}"})
    return first if first.route == "reject" else kept, kept


def _holds(rule: Rule, case: Circumstances, safe: bool) -> bool:
    claim = case.claim
    return (
        rule.invalid in (None, bool(claim.fault))
        and rule.conflict in (None, case.conflict)
        and rule.doubtful_date in (None, bool(case.date_doubt))
        and rule.shown_safe in (None, safe)
        and rule.asked in (None, ASKED in claim.signals)
        and (rule.below is None or case.confidence < rule.below)
        and (rule.ocr_below is None or claim.signals.get(OCR, 1) < rule.ocr_below)
        and (not rule.patterns or not {claim.pattern, *claim.patterns_in_quote}.isdisjoint(rule.patterns))
        and _mentions(rule.mentions, case.passage, claim.quote, claim.subject.name, claim.topic or "")
    )


def _mentions(phrases: list[str], *texts: str) -> bool:
    return not phrases or any(_has_any(text, tuple(phrases)) for text in texts)


@lru_cache(maxsize=256)  # the claims of a passage share its text and their subject
def _has_any(text: str, phrases: tuple[str, ...]) -> bool:
    return bool(_any_of(phrases).search(f" {key(text)} "))


@cache
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Returns a pattern for these phrases as whole words. The phrase "build*" finds "building"."""
    return re.compile("|".join(re.escape(f" {key(phrase)}{'' if phrase.endswith('*') else ' '}") for phrase in phrases))
