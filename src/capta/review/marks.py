"""Puts flags and restrictions on claims or on whole sources, and lifts them."""

from collections import Counter
from dataclasses import replace
from typing import Unpack, get_args

from capta.claims import ACCEPTING, Action, Decision, Flag, Signature, with_notes
from capta.derive import SENSITIVE, bears_on, source_flags
from capta.derive.access import REPEATED, ground_of
from capta.errors import Remedy, UsageError
from capta.folder import source_named
from capta.review.queues import MOST_DUPLICATES, Queues
from capta.review.session import Grounds, ReviewPart, one_of
from capta.settings import AnyPath
from capta.tables import Row

_FEWEST_VERDICTS = 5  # on a source's claims, before capta calls the source questionable


class Marks(ReviewPart):
    def flag(self, flag: str, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        """Flags claims or whole sources. A "sensitive-content" flag sends claims to a curator, others to an expert."""
        return self._mark("flag", targets, self.session.signed(grounds), one_of("flag", flag, get_args(Flag)))

    def unflag(self, flag: str, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        flag = one_of("flag", flag, get_args(Flag))
        self.session.require("curator" if flag == SENSITIVE else "expert", "clear this flag")
        return self._mark("unflag", targets, self.session.signed(grounds), flag)

    def restrict(self, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        """Keeps claims or whole sources out of every output, along with other claims that quote the same words."""
        self.session.require("curator", "restrict anything; flag it as sensitive content")
        return self._mark("restrict", targets, self.session.signed(grounds))

    def unrestrict(self, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        self.session.require("curator", "lift a restriction")
        return self._mark("unrestrict", targets, self.session.signed(grounds))

    def _mark(self, action: Action, targets: tuple[AnyPath, ...], by: Signature, flag: str | None = None) -> int:
        if not targets:
            raise UsageError("Name at least one claim or source.")
        with self.refresher.changing():
            decisions = [self._decision_on(target, action, by, flag) for target in targets]
            if action in ("flag", "restrict"):
                return self.session.log(decisions)
            return self.session.log([self._lifting(*pair, flag) for pair in zip(targets, decisions, strict=True)])

    def _lifting(self, target: AnyPath, decision: Decision, flag: str | None) -> Decision:
        """Returns the decision that lifts a flag or restriction from a claim or source, or raises if there is none.
        It also covers a target that is withheld only for repeating words that are withheld in another source."""
        if marks := self._marks_lifted_by(decision, flag):
            self.session.require(marks[-1].by.role, f"clear the mark on {target}")
            return decision
        claim, ground = decision.claim, ground_of(decision)
        pieces = self.session.access.on_claim(claim) if claim else self.ledger.secrets.withheld(decision.source)
        pieces = [piece for piece in pieces if piece.ground == ground and (claim or piece.reason)]
        is_whole = any(piece.reading is None for piece in pieces)
        if claim and is_whole:
            raise UsageError(
                f"The whole source of the claim {target} is withheld, by its own mark or as a copy of another source. "
                "Lift the mark from the source instead."
            )
        if not pieces:
            raise UsageError(
                f"No one has put that mark on {target} itself. It may be on its source or its claims, or be "
                "capta's own until the claim is decided.",
                Remedy.SEE_HISTORY,
            )
        return decision if claim or is_whole else replace(decision, name=REPEATED)

    def _marks_lifted_by(self, lifting: Decision, flag: str | None) -> list[Decision]:
        claim, marks = lifting.claim, self.ledger.decisions.marks(lifting.source)
        if claim:
            marks = [mark for mark in marks if bears_on(mark, claim, lifting.statement or "")]
        else:
            marks = [mark for mark in marks if not mark.claim]
        alike = [mark for mark in marks if (mark.detail == flag if flag else mark.action.endswith("restrict"))]
        return alike if alike and alike[-1].action in ("flag", "restrict") else []

    def _decision_on(self, target: AnyPath, action: Action, by: Signature, flag: str | None) -> Decision:
        if self.session.is_a_claim(target):
            return self.session.decision_on(self.session.current(str(target)), action, by, flag)
        source = source_named(self.ledger, target)
        if not self.ledger.sources.read_with(source):
            raise UsageError(
                f"{target} has no claims to mark. A reference graph is never exported.", Remedy.REMOVE_GRAPH
            )
        return Decision(action, source, by, flag)

    def flagged(self) -> list[Row]:
        """Returns the accepted claims that have a flag. Being accepted, they are in no queue."""
        with self.refresher.fresh():
            accepted = (record for record in self.ledger.records.flagged() if record.standing.status == "accepted")
            return self.presenter.claims(list(filter(self.session.may_see, accepted)))

    def flags(self) -> list[Row]:
        """Returns every flag in force, whether a person raised it or capta did."""
        with self.refresher.fresh():
            rows = list(self._on_sources())
            for row in self.presenter.claims(list(filter(self.session.may_see, self.ledger.records.flagged()))):
                value = with_notes(row["value"], row["role"], row["qualifier"])
                about = f"{row['subject']}  {row['property']}  {value}"
                rows += ({"flag": flag, "on": row["id"], "about": about, "why": row["reason"]} for flag in row["flags"])
            for first, second, _, reasons in Queues(self.session).duplicates(limit=MOST_DUPLICATES):
                on, about = f"{first['short_id']} {second['short_id']}", f"{first['name']} / {second['name']}"
                rows.append({"flag": "suspected-duplicate", "on": on, "about": about, "why": "; ".join(reasons)})
        return rows

    def _on_sources(self) -> list[Row]:
        decisions = self.ledger.decisions.in_force()
        last = {decision.statement: decision for decision in decisions if decision.action in (*ACCEPTING, "reject")}
        judged = Counter(decision.source for decision in last.values())
        rejected = Counter(decision.source for decision in last.values() if decision.action == "reject")
        rows = []
        for source in sorted({decision.source for decision in decisions}):
            marks = source_flags(self.ledger.decisions.marks(source))
            flags = {flag: mark.by.note or f"by {mark.by.name or 'a reviewer'}" for flag, mark in marks.items()}
            if judged[source] >= _FEWEST_VERDICTS and rejected[source] > judged[source] / 2:
                why = f"reviewers rejected {rejected[source]} of {judged[source]} claims"
                flags.setdefault("questionable-source", why)
            if self.session.may_name(source):
                target = {"on": self.ledger.sources.location(source), "about": "the whole source"}
                rows += [{"flag": flag, **target, "why": why} for flag, why in flags.items()]
        return rows
