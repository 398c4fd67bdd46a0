"""What a person accepted stands while its words do, whether or not an engine finds it again."""

from dataclasses import replace

from capta.claims import Claim, Decision, Excerpt, Span, digest
from capta.profiles.calibration import COPIED


def relocated(decision: Decision, excerpts: list[Excerpt]) -> Claim | None:
    """The decision's claim in the current text, of which `excerpts` are the passages that have its quote."""
    old = decision.claim
    assert old
    row = old.subject.entry and old.subject.entry.row
    fitting = [one for one in excerpts if not row or (one.passage.entry and one.passage.entry.row == row)]
    unchanged = [one for one in fitting if digest(one.passage.text) == decision.passage]
    # A cell's words, or words that stand in several places, could be taken from the wrong one.
    if not unchanged and (len(fitting) != 1 or COPIED in old.signals):
        return None
    excerpt = min(unchanged or fitting, key=lambda one: abs(one.passage.number - old.passage))
    start = (
        old.span.start
        if excerpt.reading == old.reading
        else excerpt.passage.span.start + excerpt.passage.text.index(old.quote)
    )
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
    """In the event of the claims that it was read with, and the opinion that it belonged to, as they are now."""
    mate = min((one for one in mates if one.span.overlaps(claim.span) or one.within), key=_order, default=None)
    verdict = min(verdicts, key=_order, default=None)
    within = mate.within if mate else verdict.occurrence if verdict else claim.within
    own = within if within and claim.within == claim.occurrence else claim.occurrence
    return replace(claim, occurrence=mate.occurrence if mate else own, within=within)


def _order(claim: Claim) -> tuple[Span, str]:
    return claim.span, claim.id
