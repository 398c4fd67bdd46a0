"""Reads the log of decisions, and undoes acts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Unpack

from capta.claims import Claim, Decision, Excerpt
from capta.derive import AT_INGEST, bears_on, is_on
from capta.errors import CaptaError, Remedy, UsageError
from capta.folder import source_named
from capta.review.mappings import WITHHELD
from capta.review.session import Grounds, ReviewPart
from capta.settings import AnyPath
from capta.tables import Row
from capta.text.folding import key


class History(ReviewPart):
    def undo(self, act: int | None = None, **grounds: Unpack[Grounds]) -> int:
        """Undoes an act, by default the reviewer's last act, and returns the number of the act that was undone."""
        with self.refresher.changing():
            if act is None:
                decisions = next(filter(self._is_undoable_by_default, self._all_acts()), [])
            else:
                decisions = self.ledger.decisions.of_act(act)
            if not decisions or not all(map(self._may_read, decisions)):
                message = "There is no such act to undo." if act else "You have nothing to undo."
                raise UsageError(message, Remedy.SEE_HISTORY)
            first = decisions[0]
            if first.undone:
                raise UsageError(f"Act {first.act} is undone already.")
            if first.action == "undo" and self.ledger.decisions.of_act(int(first.detail or 0))[0].action == "undo":
                raise UsageError(f"Act {first.act} restored an earlier act; undo that one again instead.")
            self.session.require(first.by.role, f"undo act {first.act}")
            self.session.refuse_if_overtaken(decisions)
            self.ledger.decisions.undo(decisions, self.session.signed(grounds))
            return first.act

    def _is_undoable_by_default(self, decisions: list[Decision]) -> bool:
        first = decisions[0]
        is_undoable = not first.undone and first.action != "undo" and first.detail != AT_INGEST
        return first.by.name == self.session.name and is_undoable

    def _all_acts(self) -> Iterator[list[Decision]]:
        return map(self.ledger.decisions.of_act, self.ledger.decisions.acts())

    def history(self, of: AnyPath | None = None, *, limit: int | None = None) -> list[Row]:
        """Returns the decisions on the claim, source or entity `of`, oldest first.
        Without `of`, it returns the decisions of the last `limit` acts."""
        with self.refresher.fresh():
            if of is None:
                acts = list(islice(self._all_acts(), limit))
                decisions = [decision for act in reversed(acts) for decision in act]
            elif self.session.is_a_claim(of):
                decisions = self._of_claim(str(of))
            elif self.entities.find(str(of)):
                members = self.entities.members(self.entities.get(str(of)).entity)
                decisions = self.ledger.decisions.history([], [member.id for member in members], [])
            else:
                try:
                    decisions = self.ledger.decisions.of_source(source_named(self.ledger, of))
                except UsageError:
                    raise
                except CaptaError as error:
                    raise UsageError(f"“{of}” is no claim, entity or source of this project.") from error
            return [self.presenter.decision(decision) for decision in decisions if self._may_read(decision)]

    def _of_claim(self, claim: str) -> list[Decision]:
        """Returns the decisions on a claim. An edit gives two: adding the correction, and superseding the original."""
        record = self.session.record(claim)
        statement, log = record.filed.statement, self.ledger.decisions
        decisions = {
            decision.id: decision
            for decision in log.history([statement], [], [record.claim.source])
            if not decision.claim or is_on(decision, record.claim, statement)
        }
        edits = {decision.act for decision in decisions.values() if decision.action in ("add", "supersede")}
        for half in (half for act in edits for half in log.of_act(act) if half.action in ("add", "supersede")):
            if half.claim and (half.claim.source, half.claim.passage) == (record.claim.source, record.claim.passage):
                decisions[half.id] = half
        if confirmation := log.confirmations([statement], undone=True).get((statement, record.claim.quote)):
            decisions[confirmation.id] = confirmation
        return sorted(decisions.values(), key=lambda decision: decision.id)

    def lost(self, documents: list[str] | None = None) -> list[Row]:
        """Returns the decisions whose quote or mention is no longer in its source. They apply again on its return."""
        with self.refresher.fresh():
            sources = None if documents is None else list(filter(None, map(self.ledger.sources.id_at, documents)))
            lost = filter(self._is_lost, self.ledger.decisions.in_force(sources))
            return [self.presenter.decision(decision) for decision in lost if self._may_read(decision)]

    def _is_lost(self, decision: Decision) -> bool:
        if decision.mention:
            return not self.ledger.mentions.get(decision.mention)
        if not (decision.statement and decision.claim and decision.profile):
            return False
        profile = self.refresher.profiles[decision.profile]
        if decision.claim.property not in profile.slots:
            return True
        live = (record for record in self.ledger.records.stating(decision.statement) if not record.retired)
        if any(is_on(decision, record.claim, decision.statement) for record in live):
            return False
        if decision.action in ("restrict", "flag"):
            reading = self.ledger.sources.current(decision.source, decision.profile)
            records = self.ledger.records.of_source(decision.source)
            current = (record for record in records if reading and record.claim.reading == reading.id)
            if any(bears_on(decision, record.claim, record.filed.statement) for record in current):
                return False
            if reading and self.session.access.reaches(decision, reading.id):
                return False
        # A rejection is not lost just because the engine no longer finds the rejected claim.
        quoting = self.ledger.sources.excerpts(decision.source, decision.profile, decision.claim.quote)
        return not (quoting and decision.action in ("reject", "supersede")) or self._is_back(decision.claim, quoting)

    def _is_back(self, rejected: Claim, quoting: list[Excerpt]) -> bool:
        """Tells whether a rejected claim is back in another reading, changed so that the rejection does not apply.
        This happens, for example, when a document's title is corrected."""
        records = self.ledger.records
        return any(
            (record.claim.property, record.claim.quote) == (rejected.property, rejected.quote)
            and key(record.claim.value.name) == key(rejected.value.name)
            and record.standing.is_live
            and not record.standing.verdict
            and all(same.claim.reading != rejected.reading for same in records.stating(record.filed.statement))
            for reading, passage, _ in quoting
            if reading != rejected.reading
            for record in records.of_passage(replace(rejected, reading=reading, passage=passage.number))
        )

    def _may_read(self, decision: Decision) -> bool:
        if self.session.audience.sees_all:
            return True
        if decision.mention:
            member = self.ledger.mentions.get(decision.mention)
            return bool(member and self.entities.sees_all_of(member))
        if decision.statement:
            records = self.ledger.records.of_statement(decision.statement)
            return bool(records) and all(map(self.session.may_see, records))
        return self.session.may_name(decision.source) and decision.detail != WITHHELD
