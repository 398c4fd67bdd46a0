"""Verdicts on claims, and the settling of conflicts."""

from dataclasses import replace
from typing import Unpack

from capta.claims import Action, Decision, Record, Signature
from capta.derive import IN_BULK, SENSITIVE, SETTLED
from capta.errors import Remedy, UsageError
from capta.review.session import Grounds, Part, one_of

VERDICTS: tuple[Action, ...] = ("accept", "reject", "request-changes", "escalate", "revive")
OUTCOMES = ("coexist", "supersede", "existing-stands")
_NEXT = {"community": "expert", "expert": "curator", "conflict": "curator"}


class Verdicts(Part):
    def decide(self, verdict: str, *claims: str, bulk: bool = False, **grounds: Unpack[Grounds]) -> int:
        """accept, reject, request-changes, escalate or revive: for all of the claims, or for none.
        `bulk` says that they were not read one by one, so that `calibrate` learns nothing from them."""
        action, by = one_of("verdict", verdict, VERDICTS), self.session.signed(grounds)
        if not claims:
            raise UsageError("Name at least one claim.")
        with self.refresher.changing():
            records = {record.claim.id: record for record in map(self.session.current, claims)}
            if action == "accept":
                records |= {part.claim.id: part for one in list(records.values()) for part in self._parts(one)}
            decisions = [self._verdict(record, action, by) for record in records.values()]
            decisions = [replace(one, detail=one.detail or IN_BULK) if bulk else one for one in decisions]
            # What goes to the curator takes along all that would publish its words.
            withheld = [
                one for one, decision in zip(records.values(), decisions, strict=True) if decision.detail == "curator"
            ]
            return self.session.log(
                [*(self.session.decision_on(one, "flag", by, SENSITIVE) for one in withheld), *decisions]
            )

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
        if action == "escalate" and standing.queue not in _NEXT:
            raise UsageError(f"The claim {claim.id} is a curator's already, and can go no higher.")
        return self.session.decision_on(record, action, by, _NEXT[standing.queue] if action == "escalate" else None)

    def _parts(self, record: Record) -> list[Record]:
        """Without the part that it is on, a verdict would be published as one on the whole."""
        roles = self.refresher.profiles[record.profile].attribution
        if not roles or not record.claim.within or record.claim.property == roles.part:
            return []
        mates = self.ledger.records.of_event(record.standing.event)
        return [one for one in mates if one.claim.property == roles.part and one.standing.status == "pending"]

    def settle(self, claim: str, outcome: str, **grounds: Unpack[Grounds]) -> int:
        """The claim is to coexist with its rivals, to supersede them, or to give way: existing-stands."""
        outcome, by = one_of("outcome", outcome, OUTCOMES), self.session.signed(grounds)
        self.session.require("expert", "settle a conflict")
        with self.refresher.changing():
            record = self.session.current(claim)
            if not record.standing.rivals:
                raise UsageError(f"The claim {record.claim.id} is in no conflict.")
            ours, theirs = (self.ledger.records.by_id(*side) for side in self.refresher.judge.opposing(record))
            actions: list[tuple[Record, Action]]
            if outcome == "coexist":
                actions = [(one, "coexist") for one in (*ours, *theirs)]
            elif outcome == "supersede":
                actions = [(record, "accept"), *((one, "supersede") for one in theirs)]
            else:
                # Rivals that disagree with each other too are still to be settled.
                lost = {one.claim.id for one in ours}
                stands = [
                    one for one in theirs if one.claim.id in record.standing.rivals and lost >= set(one.standing.rivals)
                ]
                actions = [*((one, "reject") for one in ours), *((one, "accept") for one in stands)]
            for one, _ in actions:
                self.session.require_for(one)
            return self.session.log([self.session.decision_on(one, action, by, SETTLED) for one, action in actions])
