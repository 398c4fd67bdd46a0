"""Records verdicts on claims, and settles conflicts."""

from dataclasses import replace
from typing import Unpack

from capta.claims import Action, Decision, Record, Signature
from capta.derive import IN_BULK, SENSITIVE, SETTLED
from capta.errors import Remedy, UsageError
from capta.review.session import Grounds, ReviewPart, one_of

VERDICTS: tuple[Action, ...] = ("accept", "reject", "request-changes", "escalate", "revive")
OUTCOMES = ("coexist", "supersede", "existing-stands")
_HIGHER_QUEUE = {"community": "expert", "expert": "curator", "conflict": "curator"}


class Verdicts(ReviewPart):
    def decide(self, verdict: str, *claims: str, bulk: bool = False, **grounds: Unpack[Grounds]) -> int:
        """Gives the claims one verdict: accept, reject, request-changes, escalate or revive. If one fails, all do.
        `bulk` says that the reviewer did not read them one by one, so calibration must not learn from them."""
        action, by = one_of("verdict", verdict, VERDICTS), self.session.signed(grounds)
        if not claims:
            raise UsageError("Name at least one claim.")
        with self.refresher.changing():
            records = {record.claim.id: record for record in map(self.session.current, claims)}
            if action == "accept":
                parts = [part for record in records.values() for part in self._pending_parts(record)]
                records |= {part.claim.id: part for part in parts}
            decisions = [self._verdict(record, action, by) for record in records.values()]
            if bulk:
                decisions = [replace(decision, detail=decision.detail or IN_BULK) for decision in decisions]
            # A claim that goes to the curator is flagged, so that other claims on its words are withheld too.
            flags = [
                self.session.decision_on(record, "flag", by, SENSITIVE)
                for record, decision in zip(records.values(), decisions, strict=True)
                if decision.detail == "curator"
            ]
            return self.session.log([*flags, *decisions])

    def _verdict(self, record: Record, action: Action, by: Signature) -> Decision:
        claim, standing = record.claim, record.standing
        if action != "escalate" or standing.status != "pending":
            self.session.require_for(record)
        if action in ("accept", "revive") and claim.needs_correcting:
            raise UsageError(f"The claim {claim.id} is invalid ({claim.fault}).", Remedy.EDIT_CLAIM)
        if action == "revive" and standing.status not in ("rejected", "superseded"):
            raise UsageError(f"The claim {claim.id} is {standing.status}, so there is nothing to revive.")
        if action in ("escalate", "request-changes") and standing.status in ("rejected", "superseded"):
            raise UsageError(f"The claim {claim.id} is {standing.status}; revive it first.")
        if action == "escalate" and standing.queue not in _HIGHER_QUEUE:
            raise UsageError(f"The claim {claim.id} is a curator's already, and can go no higher.")
        queue = _HIGHER_QUEUE[standing.queue] if action == "escalate" else None
        return self.session.decision_on(record, action, by, queue)

    def _pending_parts(self, record: Record) -> list[Record]:
        """Returns the pending claims that say which part of a debated item, such as its seal, this claim is about.
        They are accepted along with this claim, which would otherwise be published as an opinion on the whole item."""
        roles = self.refresher.profiles[record.profile].attribution
        if not roles or not record.claim.within or record.claim.property == roles.part:
            return []
        mates = self.ledger.records.of_event(record.standing.event)
        return [mate for mate in mates if mate.claim.property == roles.part and mate.standing.status == "pending"]

    def settle(self, claim: str, outcome: str, **grounds: Unpack[Grounds]) -> int:
        """Settles the conflict between a claim and its rivals.
        `outcome` is "coexist" (all are kept), "supersede" (the claim wins) or "existing-stands" (it is rejected)."""
        outcome, by = one_of("outcome", outcome, OUTCOMES), self.session.signed(grounds)
        self.session.require("expert", "settle a conflict")
        with self.refresher.changing():
            record = self.session.current(claim)
            if not record.standing.rivals:
                raise UsageError(f"The claim {record.claim.id} is in no conflict.")
            ours, theirs = (self.ledger.records.by_id(*side) for side in self.refresher.judge.opposing(record))
            actions: list[tuple[Record, Action]]
            if outcome == "coexist":
                actions = [(party, "coexist") for party in (*ours, *theirs)]
            elif outcome == "supersede":
                actions = [(record, "accept"), *((rival, "supersede") for rival in theirs)]
            else:
                # Rivals that disagree with each other too are still to be settled.
                lost = {loser.claim.id for loser in ours}
                rivals = (rival for rival in theirs if rival.claim.id in record.standing.rivals)
                stands = [rival for rival in rivals if lost >= set(rival.standing.rivals)]
                actions = [*((loser, "reject") for loser in ours), *((rival, "accept") for rival in stands)]
            for party, _ in actions:
                self.session.require_for(party)
            return self.session.log(self.session.decision_on(party, action, by, SETTLED) for party, action in actions)
