"""Writes a queue as a table for a spreadsheet, and applies the verdicts that come back in it."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Unpack

from capta.claims import Record, file_name
from capta.derive.access import Audience
from capta.errors import CaptaError, InputError, Remedy, UsageError
from capta.read import File, MissingColumns, resolved, table_rows
from capta.review.corrections import Corrections
from capta.review.merges import Merges
from capta.review.queues import AUDIT, Filters, Queues
from capta.review.session import Grounds, ReviewPart, one_of
from capta.review.verdicts import OUTCOMES, VERDICTS, Verdicts
from capta.settings import AnyPath
from capta.tables import Row
from capta.text.folding import key

_TO_FILL = dict.fromkeys(("verdict", "note", "certainty", "method"), "")
_EDITS = ("subject", "value", "modality", "role", "qualifier")
_SHOWN = (
    "subject", "property", "value", "role", "qualifier", "modality", "holder", "quote", "document", "page",
    "confidence", "reason",
)  # fmt: skip
_SYNONYMS = {
    "accept with edits": "edit",
    "not the same": "distinct",
    "same": "merge",
    "accepted": "accept",
    "rejected": "reject",
}
# The verdict that each of these leaves on its claim. Knowing it, applying a table twice changes nothing.
_LOGGED_AS = {"edit": "supersede", "supersede": "accept", "existing-stands": "reject"}


class Applied(NamedTuple):
    act: int | None  # None if nothing was decided
    decided: list[str]  # a line for each row
    unchanged: int  # rows with no verdict, or one that holds already
    faults: list[str]


class _DryRun(Exception):
    """This exception is raised at the end of a dry run, to roll back its changes."""


class Sheets(ReviewPart):
    def sheet(
        self,
        *names: str,
        limit: int | None = None,
        curator: bool = False,
        restricted: bool = False,
        **filters: Unpack[Filters],
    ) -> list[Row]:
        """Returns a table with a row for each claim in the named queues, and empty columns for a person's verdict.
        The queue "duplicates" gives a row for each pair of entities that may be the same. The table may be passed on,
        so it omits withheld claims unless `curator` or `restricted` is set, or `names` includes "curator"."""
        curator = (curator or "curator" in map(key, names)) and self.session.audience.curator
        audience = Audience(True, curator, restricted and self.session.audience.restricted)
        return Sheets(replace(self.session, asked=audience))._sheet(names, limit, filters)

    def _sheet(self, names: tuple[str, ...], limit: int | None, filters: Filters) -> list[Row]:
        if names == ("duplicates",):
            pairs = Queues(self.session).duplicates(entity=filters.get("entity"), limit=limit)
            return [
                {"id": first["id"], "other": second["id"], **_TO_FILL}
                | _side(first, "")
                | _side(second, "other_")
                | {"score": score, "reasons": reasons}
                for first, second, score, reasons in pairs
            ]
        return [
            {"id": f"claim/{row['id']}", **_TO_FILL}  # a spreadsheet would take some bare identifiers for numbers
            | {f"new_{column}": "" for column in _EDITS}
            | {"queue": row["route"]}
            | {column: file_name(row[column]) if column == "document" else row[column] for column in _SHOWN}
            | {"rivals": sorted({f"{rival['value']} ({rival['modality']})" for rival in others})}
            for claims, rivals in Queues(self.session).queue(*names, limit=limit, **filters)
            for side, others in ((claims, rivals), (rivals, claims))
            for row in side
            if row["status"] == "pending" or names == (AUDIT,)
        ]

    def apply(self, file: AnyPath, *, dry_run: bool = False) -> Applied:
        """Applies the verdicts in a filled-in table as one act. A faulty row is reported, and the rest are applied."""
        rows, decided, faults = list(_rows(file)), list[str](), list[str]()
        with self.session.one_act() as acts, suppress(_DryRun), self.refresher.changing():
            # Conflicts come first: after a verdict on one side, there would be no conflict left to settle.
            for number, row in sorted(rows, key=lambda pair: key(pair[1]["verdict"]) not in map(key, OUTCOMES)):
                before = len(acts)
                try:
                    if line := self._apply(row):
                        decided.append(f"row {number}: {line}")
                except UsageError as error:
                    del acts[before:]
                    faults.append(f"row {number}: {error}")
            if dry_run:
                acts.clear()
                raise _DryRun
        return Applied(next(iter(acts), None), decided, len(rows) - len(decided) - len(faults), faults)

    def _apply(self, row: dict[str, str]) -> str | None:
        edits = {column: row[f"new_{column}"] for column in _EDITS if row.get(f"new_{column}")}
        if not row["verdict"]:
            if edits:
                raise UsageError("It has a correction but no verdict; write “edit”.")
            return None
        grounds = Grounds(note=row.get("note"), certainty=row.get("certainty"), method=row.get("method"))
        verdict = _SYNONYMS.get(key(row["verdict"]), row["verdict"])
        if "other" in row:
            return self._on_a_pair(row, one_of("verdict", verdict, ("merge", "distinct")), grounds)
        verdict, record = one_of("verdict", verdict, (*VERDICTS, "edit", *OUTCOMES)), self.session.current(row["id"])
        verdict = "edit" if verdict == "accept" and edits else verdict
        if self._holds_already(record, verdict, row):
            return None
        if verdict != "reject" and (changed := _overtyped_column(record, row)):
            raise UsageError(
                f"Its {changed} is not the claim's. Leave that column as it was, and correct it in new_{changed}."
            )
        if verdict == "edit":
            Corrections(self.session).edit(
                record.claim.id,
                subject=edits.get("subject"),
                value=edits.get("value"),
                modality=edits.get("modality"),
                role=edits.get("role"),
                qualifier=edits.get("qualifier"),
                **grounds,
            )
        elif edits:
            raise UsageError(f"It has a correction, which “{verdict}” would leave out; write “edit”.")
        elif verdict in OUTCOMES:
            Verdicts(self.session).settle(record.claim.id, verdict, **grounds)
        else:
            Verdicts(self.session).decide(verdict, record.claim.id, **grounds)
        claim = record.claim
        corrections = "".join(f" → {text}" for text in edits.values())
        return f"{verdict}  {claim.subject.name}  {claim.property}  {claim.noted_value}{corrections}"

    def _holds_already(self, record: Record, verdict: str, row: dict[str, str]) -> bool:
        standing = record.standing
        is_a_loss = verdict in ("reject", "existing-stands") and standing.verdict == "supersede"
        if verdict == "escalate" and standing.status == "pending":
            return standing.verdict == verdict and row.get("queue") != standing.route
        if standing.verdict == _LOGGED_AS.get(verdict, verdict) or is_a_loss:
            return not (verdict in OUTCOMES and "contradiction" in standing.flags and standing.status == "accepted")
        if standing.verdict and standing.status != "pending":
            raise UsageError(f"The claim has been decided meanwhile ({standing.reason}), and was left so.")
        return False

    def _on_a_pair(self, row: dict[str, str], verdict: str, grounds: Grounds) -> str | None:
        first, second = (self.entities.get(row[column]) for column in ("id", "other"))
        are_apart = frozenset((first.entity, second.entity)) in Queues(self.session).told_apart()
        holds_already = first.entity == second.entity if verdict == "merge" else are_apart
        if holds_already:
            return None
        if are_apart:
            raise UsageError("They have been declared different meanwhile, and were left so.")
        merges = Merges(self.session)
        (merges.merge if verdict == "merge" else merges.distinct)(first.id, second.id, **grounds)
        return f"{verdict}  {self.entities.description(first).name} / {self.entities.description(second).name}"


def _side(entity: Row, prefix: str) -> Row:
    shown = {column: entity[column] for column in ("name", "places", "years", "identifiers", "quote")}
    shown["documents"] = sorted({file_name(mention["document"]) for mention in entity["mentions"]})
    return {prefix + column: value for column, value in shown.items()}


def _rows(file: AnyPath) -> list[tuple[int, dict[str, str]]]:
    try:
        return list(table_rows(File(resolved(file)), ("id", "verdict")))
    except MissingColumns as error:
        raise UsageError(f"{file}: {error}.", Remedy.MAKE_SHEET) from error
    except InputError as error:
        raise CaptaError(f"{file}: {error}") from error


def _overtyped_column(record: Record, row: dict[str, str]) -> str | None:
    """Returns the column, if any, where someone changed the claim's own wording in the table, such as its value.
    A change that a spreadsheet makes by itself, such as reformatting a date, does not count."""
    claim = record.claim
    own = claim.subject.name, claim.value.name, claim.modality, claim.role or "", claim.qualifier or ""
    for column, text in zip(_EDITS, own, strict=True):
        cell = row.get(column) or ""
        # A file saved in a legacy encoding has a question mark for each letter that the encoding lacks.
        is_same = not cell or key(cell) == key(text) or re.fullmatch(re.escape(cell).replace(r"\?", ".{0,2}"), text)
        years = re.findall(r"\d{3,4}", text) if column == "value" and claim.value.date else []
        has_the_year = len(years) == 1 and re.search(rf"(?<!\d)(?:{years[0]}|{years[0][-2:]})(?!\d)", cell)
        is_reformatted = has_the_year and re.search(r"[-/.]", cell)
        if not (is_same or is_reformatted):
            return column
    return None
