"""Looks up the claims that were copied from a table's mapped cells, without loading each of them whole."""

import json
from typing import NamedTuple

from capta.ledger.database import Database

_CLAIMS = "readings JOIN claims ON reading = readings.id JOIN standings ON claim = claims.id"


class CellValue(NamedTuple):
    """Holds what the preview of a mapping needs to know of one claim. `reading` and `start` identify its cell."""

    reading: str
    start: int
    column: str
    property: str
    quote: str
    claim: str
    statement: str
    status: str
    is_decided: bool
    is_understood: bool
    is_confirmable: bool
    is_withheld: bool


class Cells:
    def __init__(self, database: Database) -> None:
        self.database = database

    def values(self, source: str, withheld: bool) -> list[CellValue]:
        """Returns the claims from a source's mapped cells, in their order. `withheld` includes the withheld ones."""
        rows = self.database.rows(
            "SELECT reading, start, claims.body ->> '$.place.column', property, claims.body ->> '$.quote', claim,"
            " statement, status, standings.body ->> 'verdict' NOTNULL, standings.body ->> 'understood', confirmable,"
            f" withheld FROM {_CLAIMS} WHERE source = ? AND current AND withheld <= ?"
            " AND claims.body ->> '$.signals.copied' NOTNULL ORDER BY reading, start, claim",
            source,
            withheld,
        )
        return list(map(CellValue._make, rows))

    def confirmable(self, withheld: bool, locations: list[str] | None = None) -> dict[str, int]:
        """Counts, by source, the cells that confirming a mapping would accept. `locations` limits the sources."""
        # The order of the joins keeps the query from reading the claims that it is not asked about.
        if locations is None:
            tables = "standings CROSS JOIN claims ON claim = claims.id CROSS JOIN readings ON reading = readings.id"
        else:
            tables = (
                "json_each(?2) AS listed CROSS JOIN sources ON location = listed.value"
                " CROSS JOIN readings ON source = sources.id CROSS JOIN claims ON reading = readings.id"
                " CROSS JOIN standings ON claim = claims.id"
            )
        query = f"SELECT source, count(DISTINCT reading || start) FROM {tables} WHERE confirmable AND withheld <= ?1"
        listed = [] if locations is None else [json.dumps(locations)]
        return dict(self.database.rows(f"{query} GROUP BY source", withheld, *listed))
