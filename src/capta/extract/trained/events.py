"""Decides which values belong to one event. In doubt they stay apart, so that events never cross."""

from collections.abc import Sequence
from dataclasses import replace

from capta.claims import Claim
from capta.extract.trained.findings import Finding
from capta.profiles import Profile

_LIKELY = 0.5  # only such claims are joined: a stray one must not spoil the others


def joined(drafts: Sequence[tuple[int, Finding, Claim]], profile: Profile) -> list[Claim]:
    """Gives the claims of each event one `occurrence`. A draft begins with its finding's index in the window."""
    likely = [index for index, (_, _, claim) in enumerate(drafts) if profile.prior(claim) >= _LIKELY]
    links = [
        (float(drafts[later][1].links[drafts[earlier][0]]), earlier, later)
        for later in likely
        for earlier in likely
        if drafts[earlier][0] < drafts[later][0] and _common(drafts[earlier][2]) == _common(drafts[later][2])
    ]
    claims, events = [claim for _, _, claim in drafts], [[index] for index in range(len(drafts))]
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
