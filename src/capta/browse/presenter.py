"""Prepares claims and decisions for web pages: adds sentences and citations, and shortens paths to file names."""

from capta.claims import Decision, Record, file_name
from capta.derive import may, role_needed
from capta.derive.access import PUBLIC
from capta.profiles import sentence
from capta.profiles.calibration import COPIED
from capta.publish import citation, place
from capta.review import Presenter
from capta.tables import Row


class PagePresenter(Presenter):
    def claims(self, records: list[Record]) -> list[Row]:
        rows = super().claims(records)
        rivals = {rival for record in records for rival in record.standing.rivals}
        rival_records = self.refresher.ledger.records.by_id(*rivals)
        hidden = {rival.claim.id for rival in rival_records if not self.audience.sees(rival.standing)}
        for record, row in zip(records, rows, strict=True):
            row |= {
                "document": record.file_name,
                "source_id": record.claim.source,
                "profile": record.profile,
                "passage": record.claim.passage,
                "noted_value": record.claim.noted_value,
                "is_a_cell": COPIED in record.claim.signals,
                "is_confirmable": record.standing.confirmable,
                "is_named": bool(record.claim.value.kind),
                "conflicts_with": [rival for rival in record.standing.rivals if rival not in hidden],
                "is_withheld": not PUBLIC.sees(record.standing),
                "may_decide": may(self.role, role_needed(record.standing)),
                "needs_correcting": record.claim.needs_correcting,
            }
            if record.standing.rivals and not row["conflicts_with"]:
                row["reconciliation"] = "unverified"
                row["flags"] = [flag for flag in row["flags"] if flag != "contradiction"]
            row["sentence"] = sentence([row], self.refresher.profiles[record.profile])
            row |= {"place": place(row), "citation": citation(row, record.file_name)}
        return rows

    def rivals(self, ids: list[str]) -> list[Row]:
        rows = super().rivals(ids)
        for row in (row for row in rows if row["status"] == "imported"):
            profile = next(profile for profile in self.refresher.profiles.in_use() if row["property"] in profile.slots)
            row |= {
                "document": file_name(row["document"]),
                "profile": profile.name,
                "source_id": None,
                "is_withheld": False,
                "place": "",
            }
            row |= {"sentence": sentence([row], profile), "citation": row["document"]}
        return rows

    def document(self, source: str) -> str:
        return file_name(super().document(source))

    def entity(self, row: Row) -> Row:
        mentions = [mention | {"document": file_name(mention["document"])} for mention in row["mentions"]]
        return row | {"mentions": mentions}

    def decision(self, decision: Decision) -> Row:
        row = super().decision(decision)
        return row | {
            "claim": decision.claim and decision.claim.id,
            "may_undo": may(self.role, decision.by.role),
        }
