"""Claims as the room shows them."""

from contextlib import suppress

from capta.access import PUBLIC
from capta.claims import Decision, Pair, Record, file_name
from capta.errors import NotFound
from capta.ledger import Member
from capta.project.desk import Duplicate, Review
from capta.project.entities import Row
from capta.publish import citation, place, sentence
from capta.review import may, role_needed

LIVE = ("accepted", "pending")


class View(Review):
    def sees(self, claim: str) -> bool:
        """A decision may have sent it to the curator, and an undo may have taken it away."""
        with suppress(NotFound):
            return bool(self.claim(claim))
        return False

    def sentence(self, rows: list[Row]) -> str:
        """Of the claims on one event."""
        return sentence(rows, self._settler.profiles[rows[0]["profile"]])

    def slots(self, profile: str) -> dict[str, list[str]]:
        """Each slot of a profile, with its terms if it takes only those."""
        own = self._settler.profiles[profile]
        return {
            prop: list(own.vocabularies[slot.vocabulary].terms) if slot.vocabulary else []
            for prop, slot in own.slots.items()
        }

    def _rows(self, records: list[Record]) -> list[Row]:
        rows = super()._rows(records)
        rivals = {rival for record in records for rival in record.standing.rivals}
        hidden = {one.claim.id for one in self._ledger.records.by_id(*rivals) if not self._may_see(one)}
        for record, row in zip(records, rows, strict=True):
            row |= {
                "document": record.file_name,
                "source_id": record.claim.source,
                "profile": record.profile,
                "passage": record.claim.passage,
                "is_named": bool(record.claim.value.kind),
                "conflicts_with": [rival for rival in record.standing.rivals if rival not in hidden],
                "is_withheld": not PUBLIC.sees(record.standing),
                "may_decide": may(self.role, role_needed(record.standing)),
                "needs_correcting": record.claim.needs_correcting,
            }
            if record.standing.rivals and not row["conflicts_with"]:
                row |= {
                    "reconciliation": "unverified",
                    "flags": [one for one in row["flags"] if one != "contradiction"],
                }
            row |= {"sentence": self.sentence([row]), "place": place(row), "citation": citation(row, record.file_name)}
        return rows

    def _rival_rows(self, ids: list[str]) -> list[Row]:
        rows = super()._rival_rows(ids)
        for row in (row for row in rows if row["status"] == "imported"):
            profile = next(one for one in self._settler.profiles.in_use() if row["property"] in one.slots)
            row |= {
                "document": file_name(row["document"]),
                "profile": profile.name,
                "source_id": None,
                "is_withheld": False,
                "place": "",
            }
            row |= {"sentence": self.sentence([row]), "citation": row["document"]}
        return rows

    def _duplicate(self, one: Member, other: Member, pair: Pair) -> Duplicate:
        duplicate = super()._duplicate(one, other, pair)
        for mention in (*duplicate.one["mentions"], *duplicate.other["mentions"]):
            mention["document"] = file_name(mention["document"])
        return duplicate

    def _told(self, decision: Decision) -> Row:
        row = super()._told(decision)
        return row | {
            "document": file_name(row["document"]),
            "claim": decision.claim and decision.claim.id,
            "may_undo": may(self.role, decision.by.role),
        }

    def _live(self, records: list[Record]) -> list[Record]:
        return [one for one in records if one.standing.status in LIVE and self._may_see(one)]
