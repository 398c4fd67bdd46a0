"""Works out each claim's standing from the routing policy, the other claims on its entity, and people's decisions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import cast

from capta.claims import ACCEPTING, LIVE, Claim, Flag, Route, Span, Standing, Status, digest
from capta.dates import Date
from capta.derive.compatibility import Voice
from capta.derive.conflicts import Bearing, Dispute
from capta.derive.independence import Provenance
from capta.derive.routing import Circumstances, route
from capta.derive.rulings import SENSITIVE, SETTLED, Ruling
from capta.profiles import Namers, Profile, Rule
from capta.profiles.calibration import UNDERSTOOD

QUEUES: tuple[Route, ...] = ("community", "expert", "conflict", "curator")  # each takes precedence over those before
_STATUS_BY_ROUTE: dict[Route, Status] = {"auto": "accepted", "reject": "rejected"}
_STATUS_BY_ACTION: dict[str, Status] = {"reject": "rejected", "supersede": "superseded"}
_STATUS_BY_ACTION |= dict.fromkeys(ACCEPTING, "accepted")
_PAST_TENSE = {
    "accept": "accepted", "add": "added", "coexist": "kept beside its rivals", "reject": "rejected",
    "supersede": "superseded", "request-changes": "changes were requested", "escalate": "escalated",
    "revive": "revived",
}  # fmt: skip


@dataclass(frozen=True)
class Case:
    claim: Claim
    entity: str  # its subject
    origin: Provenance = field(default_factory=Provenance)
    retired: bool = False
    value_id: str | None = None
    ruling: Ruling = field(default_factory=Ruling)
    is_a_repeat: bool = False
    topic: str | None = None  # why its section is a curator's, if it is


def standings(cases: list[Case], namers: Namers, imported: Iterable[Voice] = ()) -> dict[str, Standing]:
    """Returns each claim's standing by its id. `cases` must hold every claim on their entities, in any order.
    `imported` are triples from reference graphs, and may be given only if all `cases` are on one entity."""
    profile = namers.profile
    cases = unrepeated(cases, profile)
    alone = {case.claim.id: standing(case, profile) for case in cases}
    bearings: dict[str, Bearing] = {}
    for dispute in disputes(cases, alone, namers, imported).values():
        bearings |= dispute.bearings()
    judged = {}
    for case in cases:
        bearing = bearings.get(case.claim.id, Bearing())
        judged[case.claim.id] = alone[case.claim.id] if bearing == Bearing() else standing(case, profile, bearing)
    filled = {(case.entity, case.claim.property) for case in cases if judged[case.claim.id].status == "accepted"}
    sources = {case.claim.id: case.claim.source for case in cases}
    confirmable = _confirmable(cases, judged)
    return {case.claim.id: _among(case, judged, sources, filled, case.claim.id in confirmable) for case in cases}


def _confirmable(cases: list[Case], judged: dict[str, Standing]) -> set[str]:
    """Returns the ids of the claims that confirming their column would accept. A cell goes whole or not at all, and
    only if it needs no more than an ordinary check, and no one has objected to its value in an earlier reading."""
    verdicts = ((case.claim, case.ruling.verdict) for case in cases)
    objected = {_value(claim) for claim, verdict in verdicts if verdict and verdict.action not in ACCEPTING}
    ready, held = list[Claim](), set[tuple[str, Span]]()
    for claim, own in ((case.claim, judged[case.claim.id]) for case in cases):
        is_ordinary = (own.status, own.queue) == ("pending", "community") and not (own.verdict or own.rivals)
        if own.understood and is_ordinary and _value(claim) not in objected:
            ready.append(claim)
        elif own.status != "accepted":
            held.add((claim.reading, claim.span))
    return {claim.id for claim in ready if (claim.reading, claim.span) not in held}


def _value(claim: Claim) -> tuple[str, str, str]:
    return claim.source, claim.property, claim.value.key


def unrepeated(cases: list[Case], profile: Profile) -> list[Case]:
    """Where both engines of a cascade found a claim, marks one as a repeat. The accepted or surer one is preferred."""
    if not any(case.claim.second for case in cases):
        return cases

    def rank(case: Case) -> tuple[bool, bool, bool, float, str]:
        alone = standing(case, profile)
        status = alone.status
        return status != "rejected", alone.queue == "curator", status == "accepted", alone.confidence, case.claim.id

    twins: dict[tuple[object, ...], list[Case]] = defaultdict(list)
    for case in (case for case in cases if not case.retired and not case.claim.fault):
        claim = case.claim
        twins[claim.occurrence, claim.property, claim.value.key, claim.modality].append(case)
    best = {case.claim.id: max(group, key=rank).claim for group in twins.values() if group[1:] for case in group}
    return [
        replace(case, is_a_repeat=best.get(case.claim.id, case.claim).second != case.claim.second) for case in cases
    ]


def disputes(
    cases: list[Case], alone: dict[str, Standing], namers: Namers, imported: Iterable[Voice]
) -> dict[tuple[str, str], Dispute]:
    """Groups the accepted and pending claims by entity and slot. `alone` has their standings before any comparison."""
    live = [case for case in cases if alone[case.claim.id].is_live]
    dates: dict[str, Date | None] = {
        case.claim.occurrence: case.claim.value.date
        for case in sorted(live, key=lambda case: case.claim.id)
        if case.claim.value.date
    }
    voices: dict[tuple[str, str], list[Voice]] = defaultdict(list)
    for case in live:
        judged = alone[case.claim.id]
        origin = None if "questionable-source" in judged.flags else case.origin
        voice = Voice(case.claim, case.value_id, origin, dates.get(case.claim.occurrence), judged.verdict in ACCEPTING)
        voices[case.entity, case.claim.property].append(voice)
    for voice in imported if cases else []:
        if (slot := (cases[0].entity, voice.claim.property)) in voices:
            voices[slot].append(voice)
    return {slot: Dispute(group, namers) for slot, group in voices.items()}


def standing(case: Case, profile: Profile, bearing: Bearing | None = None) -> Standing:
    claim, ruling, bearing = case.claim, case.ruling, bearing or Bearing()
    doubt = (claim.value.date and claim.value.date.doubt) or None
    if bearing.one_of_several and claim.value.date:
        doubt = doubt or "the source gives this event several dates"
    confidence = profile.confidence(claim)
    rule, kept = route(Circumstances(claim, case.origin.passage, confidence, bool(bearing.rivals), doubt), profile)
    if case.topic and kept.route != "curator":
        kept = Rule(route="curator", reason=case.topic, flag="sensitive-content")
        rule = rule if rule.route == "reject" else kept
    raised = ["curator" if flag == SENSITIVE else "expert" for flag in ruling.flags]
    asked = (kept.route, *raised, *ruling.escalated)
    queue = next((queue for queue in reversed(QUEUES) if queue in asked), QUEUES[0])
    is_understood = UNDERSTOOD in claim.signals and not (claim.fault or claim.doubt or doubt)
    verdict = ruling.verdict
    if verdict:
        chosen, status, reason = _decided(ruling, queue)
    elif ruling.confirmation and is_understood and rule.route != "reject" and queue != "curator":
        verdict = replace(ruling.confirmation, action="accept")
        chosen, status, reason = queue, "accepted", f"accepted with its column by {verdict.by.name or 'a reviewer'}"
    elif raised and rule.route not in ("reject", queue):
        chosen, status, reason = queue, "pending", f"flagged: {', '.join(ruling.flags)}"
    else:
        chosen, status, reason = rule.route, _STATUS_BY_ROUTE.get(rule.route, "pending"), _reason(rule, claim, doubt)
    if case.is_a_repeat:
        status, reason = "superseded", "the other engine found it too, and its claim stands"
    if case.retired or claim.property not in profile.slots:
        status, reason = "superseded", "its source or its profile has changed"

    is_vouched = bool(verdict) and status == "accepted"
    is_confirmed = bearing.confirmed or is_vouched
    flags = {*cast(list[Flag], ruling.flags), *filter(None, [None if is_vouched else kept.flag])}
    once = claim.pattern in profile.patterns and profile.patterns[claim.pattern].occurs == "once"
    return Standing(
        event=digest(case.entity, claim.pattern) if once else claim.occurrence,
        confidence=confidence,
        route=chosen,
        status=status,
        reason=reason,
        reconciliation="conflicting" if bearing.rivals else "confirmed" if is_confirmed else "unverified",
        rivals=bearing.rivals,
        queue=queue,
        restricted=ruling.restricted,
        flags=tuple(sorted(flags)) if status in LIVE else (),
        verdict=verdict.action if verdict else None,
        reviewer=verdict.by if verdict else None,
        understood=is_understood,
    )


def _reason(rule: Rule, claim: Claim, doubt: str | None) -> str:
    detail = claim.fault if rule.invalid else doubt if rule.doubtful_date else None
    return f"{rule.reason}: {detail}" if detail else rule.reason


def _decided(ruling: Ruling, queue: Route) -> tuple[Route, Status, str]:
    verdict, sensitive = ruling.verdict, ruling.flags.get(SENSITIVE, 0)
    assert verdict
    status = _STATUS_BY_ACTION.get(verdict.action, "pending")
    reason = f"{_PAST_TENSE[verdict.action]} by {verdict.by.name or 'a reviewer'}"
    is_cleared = verdict.by.role == "curator" and sensitive <= verdict.id
    if status == "accepted" and queue == "curator" and not is_cleared:
        return queue, "pending", f"{reason}, but it has since become a curator's to decide"
    return "reject" if status == "rejected" else queue, status, reason


def _among(
    case: Case, judged: dict[str, Standing], sources: dict[str, str], filled: set[tuple[str, str]], confirmable: bool
) -> Standing:
    """Completes a claim's standing with what depends on other claims: its contradiction flag, its priority for review,
    and whether it is contested. `judged` has the claims' standings so far, but no imported triples."""
    base = judged[case.claim.id]
    rivals = [judged[rival] for rival in base.rivals if rival in judged]
    stands = any(rival.status == "accepted" for rival in rivals)
    verdict = case.ruling.verdict
    is_settled = verdict and verdict.detail == SETTLED and all(rival.verdict == "coexist" for rival in rivals)
    flags = {*base.flags, "contradiction"} if base.rivals and not is_settled else base.flags
    # First what is likely to give a new fact, or casts doubt on a published one; last what waits for changes.
    priority = base.confidence + (0 if (case.entity, case.claim.property) in filled else 0.5) + (1 if stands else 0)
    priority -= 2 if base.verdict == "request-changes" else 0
    # As a plain fact it would join the event that its own source tells of, with another date and that one's agent.
    contradicts_its_source = any(sources.get(rival) == case.claim.source for rival in base.rivals)
    return replace(
        base,
        flags=cast(tuple[Flag, ...], tuple(sorted(flags))),
        contested=stands or contradicts_its_source or bool(base.rivals and base.verdict == "coexist"),
        priority=round(priority, 3) if base.status == "pending" else 0,
        confirmable=confirmable,
    )
