from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Claim, Route, Standing, Status, digest
from capta.profiles import Profile
from capta.review.conflicts import Bearing, bearings
from capta.review.routing import Grounds, route

_STATUS: dict[Route, Status] = {"auto": "accepted", "reject": "rejected"}


class Case(NamedTuple):
    claim: Claim
    entity: str  # its subject
    passage: str
    retired: bool


def standings(cases: list[Case], profile: Profile) -> dict[str, Standing]:
    """`cases` must hold every claim on each of their entities. Their order does not matter."""
    grounds = {case.claim.id: Grounds(case.claim, case.passage, profile.confidence(case.claim)) for case in cases}
    cases = [case._replace(retired=case.retired or case.claim.property not in profile.slots) for case in cases]
    by_slot: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim, entity, _, retired in sorted(cases, key=lambda case: case.claim.id):
        if not retired and route(grounds[claim.id], profile).route != "reject":
            by_slot[entity, claim.property].append(claim)
    found: dict[str, Bearing] = {}
    for claims in by_slot.values():
        found |= bearings(claims, profile.patterns[claims[0].pattern])
    return {
        case.claim.id: _standing(case, grounds[case.claim.id], found.get(case.claim.id, Bearing()), profile)
        for case in cases
    }


def _standing(case: Case, grounds: Grounds, bearing: Bearing, profile: Profile) -> Standing:
    claim = case.claim
    doubt = (claim.value.date and claim.value.date.doubt) or None
    if bearing.one_of_several and claim.value.date:
        doubt = doubt or "the source gives this event several dates"
    rule = route(replace(grounds, conflict=bool(bearing.rivals), date_doubt=doubt), profile)
    detail = claim.fault if rule.invalid else doubt if rule.doubtful_date else None
    reason = f"{rule.reason}: {detail}" if detail else rule.reason
    once = claim.pattern in profile.patterns and profile.patterns[claim.pattern].occurs == "once"
    return Standing(
        event=digest(case.entity, claim.pattern) if once else claim.occurrence,
        confidence=grounds.confidence,
        route=rule.route,
        status="superseded" if case.retired else _STATUS.get(rule.route, "pending"),
        reason="its source or its profile has changed" if case.retired else reason,
        reconciliation="conflicting" if bearing.rivals else "confirmed" if bearing.confirmed else "unverified",
        rivals=bearing.rivals,
    )
