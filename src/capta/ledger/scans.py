"""The pages that OCR has read, so that an interruption or a new model does not cost its hours again."""

from dataclasses import dataclass

from capta.ledger.database import Database
from capta.ledger.sources import Sources


@dataclass(frozen=True)
class Scans:
    """One source's. They are erased with it."""

    database: Database
    source: str
    location: str
    recipe: str  # a digest of all that they depend on

    def get(self, number: int) -> bytes | None:
        with self.database.transaction() as db:
            query = "SELECT page FROM scans WHERE source = ? AND number = ? AND recipe = ?"
            return next((row[0] for row in db.execute(query, [self.source, number, self.recipe])), None)

    def all(self) -> dict[int, bytes]:
        return dict(
            self.database.rows(
                "SELECT number, page FROM scans WHERE source = ? AND recipe = ?", self.source, self.recipe
            )
        )

    def __setitem__(self, number: int, page: bytes) -> None:
        with self.database.transaction(write=True) as db:
            Sources(self.database).add(self.source, self.location)
            db.execute("INSERT OR REPLACE INTO scans VALUES (?, ?, ?, ?)", [self.source, number, self.recipe, page])
