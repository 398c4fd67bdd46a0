"""Stores explanations of how two entities are connected, once a person has approved them for a training set."""

import json
from typing import Any

from capta.ledger.database import Database


class Explanations:
    def __init__(self, database: Database) -> None:
        self.database = database

    def approve(self, pair: str, sources: list[str], explanation: dict[str, Any]) -> None:
        row = [pair, json.dumps(sources), json.dumps(explanation)]
        self.database.write("INSERT OR REPLACE INTO explanations VALUES (?, ?, ?)", row)

    def all(self) -> list[dict[str, Any]]:
        return list(map(json.loads, self.database.column("SELECT body FROM explanations ORDER BY pair")))
