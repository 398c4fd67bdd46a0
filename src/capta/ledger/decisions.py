"""Stores the log of reviewers' decisions. Only the removal of a source takes anything out of the log."""

import json
from collections.abc import Iterable
from dataclasses import replace

from pydantic import TypeAdapter

from capta.claims import Decision, Signature
from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database

_DECISION = TypeAdapter(Decision)
_MARKS = "('flag', 'unflag', 'restrict', 'unrestrict')"


class Decisions:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def log(self, decisions: Iterable[Decision], act: int | None = None) -> int:
        """Stores the decisions under one act, which is new unless `act` is given, and returns the act's number."""
        with self.database.transaction(write=True) as db:
            act = act or int(db.execute("INSERT INTO acts DEFAULT VALUES").lastrowid or 0)
            made = list(decisions)
            db.executemany(
                'INSERT INTO decisions (act, source, action, statement, mention, "group", body) VALUES (?,?,?,?,?,?,?)',
                (
                    (act, d.source, d.action, d.statement, d.mention, d.group, _DECISION.dump_json(d).decode())
                    for d in made
                ),
            )
            self._add_to_backlog(made)
            return act

    def confirm(self, columns: list[tuple[Decision, set[tuple[str, str]]]]) -> int:
        """Stores decisions on mapped columns as one act. Each comes with the (statement, quote) that it accepts."""
        with self.database.transaction(write=True):
            act = self.log(decision for decision, _ in columns)
            decisions = self.of_act(act)
            for decision, (_, values) in zip(decisions, columns, strict=True):
                rows = ((*value, decision.id) for value in sorted(values))
                self.database.write("INSERT INTO confirmed_cells VALUES (?, ?, ?)", *rows)
            self._add_to_backlog(decisions)
            return act

    def confirmations(self, statements: Iterable[str], undone: bool = False) -> dict[tuple[str, str], Decision]:
        """Returns the latest decision that confirmed each cell's value with its column, by (statement, quote).
        With `undone`, decisions that are no longer in force count too."""
        rows = self.database.rows(
            "SELECT statement, quote, decision FROM confirmed_cells"
            " WHERE statement IN (SELECT value FROM json_each(?)) ORDER BY decision",
            json.dumps(list(statements)),
        )
        listed = "decisions.id IN (SELECT value FROM json_each(?))", json.dumps(list({row[-1] for row in rows}))
        decisions = {found.id: found for found in (self._load if undone else self._in_force)(*listed)} if rows else {}
        return {(statement, quote): decisions[number] for statement, quote, number in rows if number in decisions}

    def undo(self, decisions: list[Decision], by: Signature) -> int:
        """Undoes these decisions, and returns the number of the new act. Undoing an undo restores what it undid."""
        with self.database.transaction(write=True):
            changed = []
            for decision in decisions:
                chain = [decision]
                while undone := chain[-1].undoes:
                    chain += self._load("decisions.id = ?", undone)
                self.database.write(
                    "UPDATE decisions SET undone = NOT undone WHERE id = ?", *([link.id] for link in chain)
                )
                changed.append(chain[-1])
            self._add_to_backlog(changed)
            return self.log(
                replace(old, action="undo", by=by, detail=str(old.act), undoes=old.id, group=None) for old in decisions
            )

    def on_statements(self, statements: Iterable[str]) -> list[Decision]:
        """Returns the decisions in force on claims with these `statements`, which are hashes of what a claim says."""
        return self._in_force("statement IN (SELECT value FROM json_each(?))", json.dumps(list(statements)))

    def on_mention(self, mention: str) -> list[Decision]:
        return self._in_force("mention = ?", mention)

    def marks(self, source: str) -> list[Decision]:
        """Returns the decisions in force that flag, unflag, restrict or unrestrict a source or any of its claims."""
        return self._in_force(f"source = ? AND action IN {_MARKS}", source)

    def objections(self, quote: str, statement: str) -> list[Decision]:
        """Returns the rejections and corrections, unless undone, of claims with this quote or this hash of content."""
        objection = "action IN ('reject', 'supersede')"
        quoted = self._in_force(f"{objection} AND body ->> '$.claim.quote' = ?", quote)
        return quoted + self._in_force(f"statement = ? AND +{objection}", statement)

    def in_group(self, group: str) -> list[Decision]:
        return self._in_force('"group" = ?', group)

    def distinct(self) -> list[Decision]:
        return self._in_force("action = 'distinct'")

    def by_id(self, ids: list[int]) -> list[Decision]:
        return self._in_force("decisions.id IN (SELECT value FROM json_each(?))", json.dumps(ids))

    def in_force(self, sources: list[str] | None = None) -> list[Decision]:
        if sources is None:
            return self._in_force("1")
        return self._in_force("source IN (SELECT value FROM json_each(?))", json.dumps(sources))

    def statements(self, source: str) -> list[str]:
        return self.database.column("SELECT DISTINCT statement FROM decisions WHERE source = ?", source)

    def history(self, statements: list[str], mentions: list[str], sources: list[str]) -> list[Decision]:
        listed = "IN (SELECT value FROM json_each(?))"
        is_on_whole = "statement IS NULL AND mention IS NULL AND action != 'confirm'"
        return self._load(
            f"statement {listed} OR mention {listed} OR (source {listed} AND {is_on_whole})",
            *map(json.dumps, (statements, mentions, sources)),
        )

    def of_source(self, source: str) -> list[Decision]:
        return self._load("source = ?", source)

    def of_act(self, act: int) -> list[Decision]:
        return self._load("act = ?", act)

    def acts(self) -> list[int]:
        return self.database.column("SELECT DISTINCT act FROM decisions ORDER BY act DESC")

    def verdicts_on(self, profile: str, slots: Iterable[str], most: int) -> tuple[int, int]:
        """Counts the statements on these slots that people have accepted, rejected or added, and their sources. It
        looks at the `most` latest decisions, and leaves out those made in bulk or on the cells of a table."""
        [(statements, sources)] = self.database.rows(
            "SELECT count(DISTINCT statement), count(DISTINCT source) FROM (SELECT * FROM decisions ORDER BY id DESC "
            "LIMIT ?) WHERE NOT undone AND action IN ('accept', 'reject', 'add') AND body ->> '$.profile' = ? AND "
            "body ->> '$.claim.signals.copied' IS NULL AND body ->> '$.detail' IS NULL AND "
            "(body ->> '$.claim.pattern') || '.' || (body ->> '$.claim.slot') IN (SELECT value FROM json_each(?))",
            most, profile, json.dumps(sorted(slots)),
        )  # fmt: skip
        return statements, sources

    def last_act(self) -> int:
        return int(self.database.value("SELECT max(id) FROM acts") or 0)

    def _add_to_backlog(self, decisions: list[Decision]) -> None:
        self.backlog.add(Stage.STATEMENT, (decision.statement for decision in decisions))
        self.backlog.add(Stage.MENTION, (decision.mention for decision in decisions))
        for confirmation in (decision for decision in decisions if decision.action == "confirm"):
            # It changes nothing but standings, so the earlier stages need not run.
            confirmed = "SELECT DISTINCT subject FROM confirmed_cells JOIN claims USING (statement)"
            subjects = self.database.column(f"{confirmed} WHERE confirmed_cells.decision = ?", confirmation.id)
            self.backlog.add(Stage.ENTITY, subjects)
        marks = [mark for mark in decisions if mark.action in ("flag", "unflag", "restrict", "unrestrict")]
        # These stages find the claims that a mark on a claim reaches, so that the rest need not be judged again.
        for stage in (Stage.PRINTS, Stage.WITHHELD):
            self.backlog.add(stage, {mark.source for mark in marks})
        for source in {mark.source for mark in marks if not mark.claim}:
            self.backlog.add_source(source)

    def _in_force(self, condition: str, *values: object) -> list[Decision]:
        return self._load(f"{condition} AND NOT undone AND +action != 'undo'", *values)

    def _load(self, condition: str, *values: object) -> list[Decision]:
        rows = self.database.rows(
            "SELECT body, decisions.id, act, time, undone FROM decisions JOIN acts ON act = acts.id"
            f" WHERE {condition} ORDER BY decisions.id",
            *values,
        )
        return [
            replace(_DECISION.validate_json(body), id=number, act=act, time=time, undone=bool(undone))
            for body, number, act, time, undone in rows
        ]
