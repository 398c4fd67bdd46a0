"""Flags and restrictions, on a claim or on a whole source."""

from collections import Counter
from dataclasses import replace
from typing import Unpack, get_args

from capta.claims import ACCEPTING, Action, Decision, Flag, Signature
from capta.derive import SENSITIVE, bears_on, source_flags
from capta.derive.access import REPEATED, ground_of
from capta.errors import Remedy, UsageError
from capta.folder import source_named
from capta.review.queues import COUNTED, Queues
from capta.review.session import Grounds, Part, one_of
from capta.settings import AnyPath
from capta.tables import Row

_ENOUGH = 5  # verdicts, to doubt a source by


class Marks(Part):
    def flag(self, flag: str, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        """Sends claims to an expert, or sensitive ones to a curator. A target is a claim or a source."""
        return self._mark("flag", targets, self.session.signed(grounds), one_of("flag", flag, get_args(Flag)))

    def unflag(self, flag: str, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        flag = one_of("flag", flag, get_args(Flag))
        self.session.require("curator" if flag == SENSITIVE else "expert", "clear this flag")
        return self._mark("unflag", targets, self.session.signed(grounds), flag)

    def restrict(self, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        """Keeps claims, with all others on the same words, or whole sources, out of every output."""
        self.session.require("curator", "restrict anything; flag it as sensitive content")
        return self._mark("restrict", targets, self.session.signed(grounds))

    def unrestrict(self, *targets: AnyPath, **grounds: Unpack[Grounds]) -> int:
        self.session.require("curator", "lift a restriction")
        return self._mark("unrestrict", targets, self.session.signed(grounds))

    def _mark(self, action: Action, targets: tuple[AnyPath, ...], by: Signature, flag: str | None = None) -> int:
        if not targets:
            raise UsageError("Name at least one claim or source.")
        with self.refresher.changing():
            decisions = [self._marked(target, action, by, flag) for target in targets]
            if action in ("flag", "restrict"):
                return self.session.log(decisions)
            return self.session.log([self._lifting(*pair, flag) for pair in zip(targets, decisions, strict=True)])

    def _lifting(self, target: AnyPath, decision: Decision, flag: str | None) -> Decision:
        """Checks that there is a mark to lift: one of its own, or one that came with words from elsewhere."""
        if marks := self._marks(decision, flag):
            self.session.require(marks[-1].by.role, f"clear the mark on {target}")
            return decision
        claim, ground = decision.claim, ground_of(decision)
        pieces = self.session.access.on_claim(claim) if claim else self.ledger.secrets.withheld(decision.source)
        pieces = [piece for piece in pieces if piece.ground == ground and (claim or piece.reason)]
        is_whole = any(piece.reading is None for piece in pieces)
        if not pieces or (claim and is_whole):
            raise UsageError(
                f"No one has put that mark on {target} itself. It may be on its source or its claims, or be "
                "capta's own until the claim is decided.",
                Remedy.SEE_HISTORY,
            )
        return decision if claim or is_whole else replace(decision, name=REPEATED)

    def _marks(self, lifting: Decision, flag: str | None) -> list[Decision]:
        """Those that it would lift."""
        claim, marks = lifting.claim, self.ledger.decisions.marks(lifting.source)
        own = [one for one in marks if (bears_on(one, claim, lifting.statement or "") if claim else not one.claim)]
        alike = [one for one in own if (one.detail == flag if flag else one.action.endswith("restrict"))]
        return alike if alike and alike[-1].action in ("flag", "restrict") else []

    def _marked(self, target: AnyPath, action: Action, by: Signature, flag: str | None) -> Decision:
        if self.session.is_a_claim(target):
            return self.session.decision_on(self.session.current(str(target)), action, by, flag)
        source = source_named(self.ledger, target)
        if not self.ledger.sources.read_with(source):
            raise UsageError(
                f"{target} has no claims to mark. A reference graph is never exported.", Remedy.REMOVE_GRAPH
            )
        return Decision(action, source, by, flag)

    def flagged(self) -> list[Row]:
        """The accepted claims that have a flag. They stand, and so are in no queue."""
        with self.refresher.fresh():
            return self.presenter.claims(
                [
                    one
                    for one in self.ledger.records.flagged()
                    if one.standing.status == "accepted" and self.session.may_see(one)
                ]
            )

    def flags(self) -> list[Row]:
        """Every flag that stands, whether a person raised it or capta did."""
        with self.refresher.fresh():
            rows = list(self._on_sources())
            for row in self.presenter.claims(list(filter(self.session.may_see, self.ledger.records.flagged()))):
                about = f"{row['subject']}  {row['property']}  {row['value']}"
                rows += ({"flag": flag, "on": row["id"], "about": about, "why": row["reason"]} for flag in row["flags"])
            for one, other, _, reasons in Queues(self.session).duplicates(limit=COUNTED):
                on, about = f"{one['short_id']} {other['short_id']}", f"{one['name']} / {other['name']}"
                rows.append({"flag": "suspected-duplicate", "on": on, "about": about, "why": "; ".join(reasons)})
        return rows

    def _on_sources(self) -> list[Row]:
        decisions = self.ledger.decisions.in_force()
        last = {one.statement: one for one in decisions if one.action in (*ACCEPTING, "reject")}
        judged = Counter(one.source for one in last.values())
        rejected = Counter(one.source for one in last.values() if one.action == "reject")
        found = []
        for source in sorted({one.source for one in decisions}):
            marks = self.ledger.decisions.marks(source)
            flags = {
                flag: one.by.note or f"by {one.by.name or 'a reviewer'}" for flag, one in source_flags(marks).items()
            }
            if judged[source] >= _ENOUGH and rejected[source] > judged[source] / 2:
                flags.setdefault(
                    "questionable-source", f"reviewers rejected {rejected[source]} of {judged[source]} claims"
                )
            if self.session.may_name(source):
                location = self.ledger.sources.location(source)
                found += [
                    {"flag": flag, "on": location, "about": "the whole source", "why": why}
                    for flag, why in flags.items()
                ]
        return found
