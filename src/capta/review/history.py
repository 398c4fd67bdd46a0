"""The log: reading it, and undoing what is in it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Unpack

from capta.claims import Claim, Decision, Excerpt
from capta.derive import AT_INGEST, bears_on, is_on
from capta.errors import CaptaError, Remedy, UsageError
from capta.folder import source_named
from capta.review.session import Grounds, Part
from capta.settings import AnyPath
from capta.tables import Row
from capta.text.folding import key


class History(Part):
    def undo(self, act: int | None = None, **grounds: Unpack[Grounds]) -> int:
        """Undoes an act, or else the reviewer's own last one. Gives the number of the act that was undone."""
        with self.refresher.changing():
            decisions = (
                self.ledger.decisions.of_act(act)
                if act is not None
                else next(filter(self._is_ours, self._all_acts()), [])
            )
            if not decisions or not all(map(self._may_read, decisions)):
                raise UsageError(
                    f"{'There is no such act' if act else 'You have nothing'} to undo.", Remedy.SEE_HISTORY
                )
            first = decisions[0]
            if first.undone:
                raise UsageError(f"Act {first.act} is undone already.")
            if first.action == "undo" and self.ledger.decisions.of_act(int(first.detail or 0))[0].action == "undo":
                raise UsageError(f"Act {first.act} restored an earlier act; undo that one again instead.")
            self.session.require(first.by.role, f"undo act {first.act}")
            self.session.refuse_if_overtaken(decisions)
            self.ledger.decisions.undo(decisions, self.session.signed(grounds))
            return first.act

    def _is_ours(self, decisions: list[Decision]) -> bool:
        first = decisions[0]
        return (
            first.by.name == self.session.name
            and not first.undone
            and first.action != "undo"
            and first.detail != AT_INGEST
        )

    def _all_acts(self) -> Iterator[list[Decision]]:
        return map(self.ledger.decisions.of_act, self.ledger.decisions.acts())

    def history(self, of: AnyPath | None = None, *, limit: int | None = None) -> list[Row]:
        """The decisions on a claim, a source or an entity, or else those of the last `limit` acts; oldest first."""
        with self.refresher.fresh():
            if of is None:
                decisions = [one for act in reversed(list(islice(self._all_acts(), limit))) for one in act]
            elif self.session.is_a_claim(of):
                decisions = self._of_claim(str(of))
            elif self.entities.find(str(of)):
                members = self.entities.members(self.entities.one(str(of)).entity)
                decisions = self.ledger.decisions.history([], [one.id for one in members], [])
            else:
                try:
                    decisions = self.ledger.decisions.of_source(source_named(self.ledger, of))
                except UsageError:
                    raise
                except CaptaError as error:
                    raise UsageError(f"“{of}” is no claim, entity or source of this project.") from error
            return [self.presenter.decision(one) for one in decisions if self._may_read(one)]

    def _of_claim(self, claim: str) -> list[Decision]:
        """With the other half of each edit."""
        record = self.session.record(claim)
        statement = record.filed.statement
        found = self.ledger.decisions.history([statement], [], [record.claim.source])
        found = [one for one in found if not one.claim or is_on(one, record.claim, statement)]
        edits = {one.act for one in found if one.action in ("add", "supersede")}
        halves = (
            one for act in edits for one in self.ledger.decisions.of_act(act) if one.action in ("add", "supersede")
        )
        near = (
            one
            for one in halves
            if one.claim and one.claim.source == record.claim.source and one.claim.passage == record.claim.passage
        )
        return sorted({one.id: one for one in (*found, *near)}.values(), key=lambda one: one.id)

    def lost(self, documents: list[str] | None = None) -> list[Row]:
        """The decisions whose words, or whose mention, no source has any more. They hold again if those come back."""
        with self.refresher.fresh():
            sources = None if documents is None else list(filter(None, map(self.ledger.sources.id_at, documents)))
            return [
                self.presenter.decision(one)
                for one in self.ledger.decisions.in_force(sources)
                if self._is_lost(one) and self._may_read(one)
            ]

    def _is_lost(self, decision: Decision) -> bool:
        if decision.mention:
            return not self.ledger.mentions.get(decision.mention)
        if not (decision.statement and decision.claim and decision.profile):
            return False
        profile = self.refresher.profiles[decision.profile]
        if decision.claim.property not in profile.slots:
            return True
        live = (one for one in self.ledger.records.stating(decision.statement) if not one.retired)
        if any(is_on(decision, one.claim, decision.statement) for one in live):
            return False
        if decision.action in ("restrict", "flag"):
            reading = self.ledger.sources.current(decision.source, decision.profile)
            current = (
                one
                for one in self.ledger.records.of_source(decision.source)
                if reading and one.claim.reading == reading.id
            )
            if any(bears_on(decision, one.claim, one.filed.statement) for one in current):
                return False
            if reading and self.session.access.reaches(decision, reading.id):
                return False
        # That an engine no longer finds what a person rejected is no loss.
        quoting = self.ledger.sources.excerpts(decision.source, decision.profile, decision.claim.quote)
        return not (quoting and decision.action in ("reject", "supersede")) or self._is_back(decision.claim, quoting)

    def _is_back(self, rejected: Claim, quoting: list[Excerpt]) -> bool:
        """Says whether its words now give that slot anew, undecided, as they do under a corrected title."""
        records = self.ledger.records
        return any(
            (own.claim.property, own.claim.quote) == (rejected.property, rejected.quote)
            and key(own.claim.value.name) == key(rejected.value.name)
            and own.standing.is_live
            and not own.standing.verdict
            and all(same.claim.reading != rejected.reading for same in records.stating(own.filed.statement))
            for reading, passage, _ in quoting
            if reading != rejected.reading
            for own in records.of_passage(replace(rejected, reading=reading, passage=passage.number))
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
        return self.session.may_name(decision.source)
