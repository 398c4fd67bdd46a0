"""Caches the pages that OCR has read, so that an interruption or a new model does not cost those hours again."""

from dataclasses import dataclass

from capta.ledger.database import Database
from capta.ledger.sources import Sources


@dataclass(frozen=True)
class Scans:
    database: Database
    source: str
    location: str
    recipe: str  # a digest of all that OCR's result depends on

    def get(self, number: int) -> bytes | None:
        with self.database.transaction() as db:
            query = "SELECT page FROM scans WHERE source = ? AND number = ? AND recipe = ?"
            return next((row[0] for row in db.execute(query, [self.source, number, self.recipe])), None)

    def all(self) -> dict[int, bytes]:
        query = "SELECT number, page FROM scans WHERE source = ? AND recipe = ?"
        return dict(self.database.rows(query, self.source, self.recipe))

    def __setitem__(self, number: int, page: bytes) -> None:
        with self.database.transaction(write=True) as db:
            Sources(self.database).add(self.source, self.location)
            db.execute("INSERT OR REPLACE INTO scans VALUES (?, ?, ?, ?)", [self.source, number, self.recipe, page])
