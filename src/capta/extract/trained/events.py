"""Decides which values belong to one event. In doubt they stay apart, so that events never cross."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from capta.claims import Claim
from capta.extract.trained.findings import Finding
from capta.profiles import Profile

LIKELY = 0.5  # only such claims are joined into events: a stray one must not spoil the others


class Draft(NamedTuple):
    position: int  # of its finding, among those of the window
    finding: Finding
    claim: Claim


def joined(drafts: Sequence[Draft], profile: Profile) -> list[Claim]:
    """Gives the claims of each event one `occurrence`."""
    likely = [(index, draft) for index, draft in enumerate(drafts) if profile.prior(draft.claim) >= LIKELY]
    links = [
        (float(second.finding.links[first.position]), earlier, later)
        for (earlier, first), (later, second) in combinations(likely, 2)
        if first.position < second.position and _common(first.claim) == _common(second.claim)
    ]
    claims, events = [draft.claim for draft in drafts], [[index] for index in range(len(drafts))]
    for _, earlier, later in sorted((link for link in links if link[0] > 0), reverse=True):
        event = sorted({*events[earlier], *events[later]})
        singles = [claims[index].property for index in event if profile.slots[claims[index].property].single]
        if len(singles) == len(set(singles)):
            for index in event:
                events[index] = event
    return [replace(claim, occurrence=claims[event[0]].occurrence) for claim, event in zip(claims, events, strict=True)]


def _common(claim: Claim) -> tuple[object, ...]:
    """Returns what the claims of one event have in common."""
    return claim.passage, claim.pattern, claim.subject.key, claim.modality in ("denied", "planned")
