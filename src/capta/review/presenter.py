"""Turns claims, entities and decisions into the plain dicts (rows) that the methods of `Review` return."""

from dataclasses import dataclass

from capta.claims import Decision, Record, Role
from capta.derive import Refresher
from capta.derive.access import Audience
from capta.publish import row_of, row_of_fact
from capta.tables import Row


@dataclass(frozen=True)
class Presenter:
    refresher: Refresher
    base: str
    audience: Audience
    role: Role

    def claims(self, records: list[Record]) -> list[Row]:
        labels = self.refresher.ledger.mentions.labels(list({record.subject_id for record in records}))
        return [row_of(self.audience.redacted(record), self.base, labels.get(record.subject_id)) for record in records]

    def rivals(self, ids: list[str]) -> list[Row]:
        """Returns rows for the rivals with these ids. Claims that the reviewer may see come before imported triples."""
        ledger = self.refresher.ledger
        rows = self.claims([record for record in ledger.records.by_id(*ids) if self.audience.sees(record.standing)])
        return rows + [row_of_fact(fact.claim, fact.document) for fact in ledger.graphs.facts_by_id(ids)]

    def document(self, source: str) -> str:
        return self.refresher.ledger.sources.location(source)

    def entity(self, row: Row) -> Row:
        return row

    def decision(self, decision: Decision) -> Row:
        claim = decision.claim
        about = f"{claim.subject.name}  {claim.property}  {claim.noted_value}" if claim else decision.name
        return {
            "act": decision.act,
            "time": f"{decision.time.replace(' ', 'T')}Z",
            **{field if field != "name" else "reviewer": value for field, value in decision.by._asdict().items()},
            "action": decision.action,
            "detail": None if decision.group or decision.action in ("merge", "distinct") else decision.detail,
            "undone": decision.undone,
            "document": self.document(decision.source),
            "about": about or "the whole source",
            "quote": claim and claim.quote,
        }
