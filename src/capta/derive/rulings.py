"""Finds and sums up the decisions on a claim. They are matched to it by its words, not by position or engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rapidfuzz.fuzz import ratio

from capta.claims import ACCEPTING, Claim, Decision
from capta.profiles.calibration import COPIED
from capta.text.folding import contains, key

VERDICTS = (*ACCEPTING, "reject", "supersede", "request-changes", "escalate", "revive")
SENSITIVE = "sensitive-content"
SETTLED = "settled"  # the detail of a verdict that was given to settle a conflict
IN_BULK = "in bulk"  # the detail of a verdict on claims that a filter chose, and that nobody need have read
AT_INGEST = "at ingest"  # the detail of a restriction that came with its source
_CORRECTED, _RETITLED = 85, 70  # of 100: how like the old quote, or the old title, a new one must be


@dataclass
class Ruling:
    verdict: Decision | None = None  # the last
    confirmation: Decision | None = None  # of its column; it counts only if the claim has no verdict of its own
    escalated: list[str] = field(default_factory=list)  # to these queues
    flags: dict[str, int] = field(default_factory=dict)  # each with the number of the decision that raised it
    restricted: bool = False


def ruling_on(claim: Claim, statement: str, decisions: Iterable[Decision]) -> Ruling:
    """Sums up the decisions that bear on a claim. `decisions` are any that are in force on the claim's source."""
    ordered = sorted(decisions, key=lambda decision: decision.id)
    ruling = Ruling()
    for decision in (decision for decision in ordered if bears_on(decision, claim, statement)):
        if decision.action in VERDICTS:
            ruling.verdict = decision
            ruling.escalated += [decision.detail] if decision.action == "escalate" and decision.detail else []
        elif decision.action.endswith("restrict"):
            ruling.restricted = decision.action == "restrict"
        elif decision.action == "flag" and decision.detail:
            ruling.flags[decision.detail] = decision.id
        else:
            ruling.flags.pop(decision.detail or "", None)
    for flag, decision in source_flags(ordered).items():
        ruling.flags[flag] = max(decision.id, ruling.flags.get(flag, 0))
    return ruling


def source_flags(marks: list[Decision]) -> dict[str, Decision]:
    last = {mark.detail: mark for mark in marks if not mark.claim and mark.detail and mark.action.endswith("flag")}
    return {flag: mark for flag, mark in last.items() if mark.action == "flag"}


def is_on(decision: Decision, claim: Claim, statement: str) -> bool:
    """Tells whether a decision was made on this claim, even if its quote is now longer or shorter. If a typo in the
    quote was corrected, only an acceptance stops applying. `statement` is the hash of what the claim states."""
    old = decision.claim
    if not old or decision.statement != statement or (old.role, old.qualifier) != (claim.role, claim.qualifier):
        return False
    is_quoted = old.quote == claim.quote or contains(old.quote, claim.quote) or contains(claim.quote, old.quote)
    return is_quoted or (decision.action not in ACCEPTING and _is_corrected(old, claim))


def bears_on(decision: Decision, claim: Claim, statement: str) -> bool:
    """Tells whether a decision affects a claim. A decision to withhold also affects the source's other claims with the
    same words or fact. `statement` is the hash of what the claim states."""
    old = decision.claim
    if is_on(decision, claim, statement):
        return True
    if not old or decision.action in VERDICTS or decision.detail not in (None, SENSITIVE):
        return False
    hides = decision.action in ("restrict", "flag")
    if _is_a_cell(old) and _row(old) != _row(claim):
        # Many rows have "stone" in a cell; but in a corrected table, this may be the same row under another title.
        is_its_row = old.place.row == claim.place.row or ratio(old.subject.key, claim.subject.key) >= _RETITLED
        return (
            old.reading != claim.reading and is_its_row and old.property == claim.property and _is_corrected(old, claim)
        )
    if contains(claim.quote, old.quote) or (not _is_a_cell(claim) and contains(old.quote, claim.quote)):
        return True
    if old.reading == claim.reading and old.span.overlaps(claim.span):
        return True
    return hides and (statement in (decision.statement, *decision.mates) or _is_corrected(old, claim))


def _is_corrected(old: Claim, claim: Claim) -> bool:
    return old.reading != claim.reading and ratio(key(old.quote), key(claim.quote)) >= _CORRECTED


def _is_a_cell(claim: Claim) -> bool:
    return COPIED in claim.signals


def _row(claim: Claim) -> str | None:
    return claim.subject.entry.row if claim.subject.entry else None
