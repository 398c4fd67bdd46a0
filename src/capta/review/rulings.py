"""Which decisions bear on a claim, and what they come to. They follow its words, not its offsets or its engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rapidfuzz.fuzz import ratio

from capta.claims import ACCEPTING, Claim, Decision
from capta.profiles.calibration import COPIED
from capta.text.folding import contains, key

VERDICTS = (*ACCEPTING, "reject", "supersede", "request-changes", "escalate", "revive")
SENSITIVE = "sensitive-content"
SETTLED = "settled"  # the detail of a verdict that was given to settle a conflict
_CORRECTED = 85  # of 100: how like the old quote a new one must be for a restriction to follow it


@dataclass
class Ruling:
    verdict: Decision | None = None  # the last
    escalated: list[str] = field(default_factory=list)  # to these queues
    flags: dict[str, Decision] = field(default_factory=dict)
    restricted: bool = False


def ruling_on(claim: Claim, statement: str, decisions: Iterable[Decision]) -> Ruling:
    """`decisions` are in force and of the claim's source, and may be on other claims too."""
    ordered = sorted(decisions, key=lambda one: one.id)
    ruling = Ruling()
    for one in (one for one in ordered if one.claim):
        hides = one.action == "restrict" or (one.action, one.detail) == ("flag", SENSITIVE)
        if one.action in VERDICTS:
            if is_on(one, claim, statement):
                ruling.verdict = one
                ruling.escalated += [one.detail] if one.action == "escalate" and one.detail else []
        elif is_on(one, claim, statement) or _reaches(one, claim, statement, hides):
            if one.action.endswith("restrict"):
                ruling.restricted = hides
            elif one.action == "flag" and one.detail:
                ruling.flags[one.detail] = one
            else:
                ruling.flags.pop(one.detail or "", None)
    ruling.restricted |= is_restricted(ordered)
    for flag, one in source_flags(ordered).items():
        ruling.flags[flag] = max(one, ruling.flags.get(flag, one), key=lambda one: one.id)
    return ruling


def is_restricted(marks: list[Decision]) -> bool:
    """Whether a source is, as a whole."""
    return [one.action for one in marks if not one.claim and one.action.endswith("restrict")][-1:] == ["restrict"]


def source_flags(marks: list[Decision]) -> dict[str, Decision]:
    last = {one.detail: one for one in marks if not one.claim and one.detail and one.action.endswith("flag")}
    return {flag: one for flag, one in last.items() if one.action == "flag"}


def is_on(decision: Decision, claim: Claim, statement: str) -> bool:
    """Another engine may quote more of a sentence, or less."""
    return bool(decision.statement == statement and decision.claim and _same_words(decision.claim, claim))


def _reaches(decision: Decision, claim: Claim, statement: str, hides: bool) -> bool:
    """To withhold a claim is to withhold its words, and the fact, wherever else the source gives them."""
    old = decision.claim
    if not old or decision.detail not in (None, SENSITIVE):
        return False
    if _is_a_cell(old) and _row(old) != _row(claim):
        return False  # many rows have "stone" in a cell
    if contains(claim.quote, old.quote) or (not _is_a_cell(claim) and contains(old.quote, claim.quote)):
        return True
    if old.reading == claim.reading and old.span.overlaps(claim.span):
        return True
    is_corrected = old.reading != claim.reading and ratio(key(old.quote), key(claim.quote)) >= _CORRECTED
    return hides and (statement in (decision.statement, *decision.mates) or is_corrected)


def _is_a_cell(claim: Claim) -> bool:
    return COPIED in claim.signals


def _row(claim: Claim) -> str | None:
    return claim.subject.entry.row if claim.subject.entry else None


def _same_words(one: Claim, other: Claim) -> bool:
    return one.quote == other.quote or contains(one.quote, other.quote) or contains(other.quote, one.quote)
