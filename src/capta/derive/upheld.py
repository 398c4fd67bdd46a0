"""Keeps a claim that a person accepted for as long as its quote stands, even if no engine finds it again."""

from dataclasses import replace

from capta.claims import Claim, Decision, Excerpt, Span, digest
from capta.profiles.calibration import COPIED


def relocated(decision: Decision, excerpts: list[Excerpt]) -> Claim | None:
    """Finds a decided claim's quote among `excerpts` of the current text. Returns the claim moved there, or None."""
    old = decision.claim
    assert old
    row = old.subject.entry and old.subject.entry.row
    fitting = [ex for ex in excerpts if not row or (ex.passage.entry and ex.passage.entry.row == row)]
    unchanged = [excerpt for excerpt in fitting if digest(excerpt.passage.text) == decision.passage]
    # A cell's words, or words that stand in several places, could be taken from the wrong one.
    if not unchanged and (len(fitting) != 1 or COPIED in old.signals):
        return None
    excerpt = min(unchanged or fitting, key=lambda excerpt: abs(excerpt.passage.number - old.passage))
    start = old.span.start
    if excerpt.reading != old.reading:
        start = excerpt.passage.span.start + excerpt.passage.text.index(old.quote)
    span = Span(start, start + len(old.quote))
    return replace(
        old,
        reading=excerpt.reading,
        passage=excerpt.passage.number,
        span=span,
        place=excerpt.place(span),
        decision=decision.id,
    )


def rejoined(claim: Claim, mates: list[Claim], verdicts: list[Claim]) -> Claim:
    """Attaches an accepted claim to its event again, after a new reading of the source has missed the claim.

    `mates` are the event's other claims in the new reading. In a debate, `verdicts` give the holder's opinion."""
    mate = min((other for other in mates if other.span.overlaps(claim.span) or other.within), key=_order, default=None)
    verdict = min(verdicts, key=_order, default=None)
    within = mate.within if mate else verdict.occurrence if verdict else claim.within
    event = within if within and claim.within == claim.occurrence else claim.occurrence
    return replace(claim, occurrence=mate.occurrence if mate else event, within=within)


def _order(claim: Claim) -> tuple[Span, str]:
    return claim.span, claim.id
