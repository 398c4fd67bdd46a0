"""Stores calibrations, and the reviewers' corrections that `capta calibrate` has picked as examples for an LLM."""

import json

from capta.ledger.database import Database


class Calibrations:
    def __init__(self, database: Database) -> None:
        self.database = database

    def fitted(self, profile: str) -> str:
        """Returns, as JSON, the calibration that was fitted to the reviews of a profile's claims."""
        return str(self.database.value("SELECT fitted FROM lessons WHERE profile = ?", profile) or "{}")

    def corrections(self, profile: str) -> list[int]:
        """Returns the ids of the decisions that are shown to an LLM as examples."""
        ids = self.database.value("SELECT corrections FROM lessons WHERE profile = ?", profile)
        return list(json.loads(ids or "[]"))

    def put(self, profile: str, fitted: str, corrections: list[int]) -> None:
        self.database.write(
            "INSERT OR REPLACE INTO lessons VALUES (?, ?, ?)", [profile, fitted, json.dumps(corrections)]
        )

    def kept(self, profile: str, but: list[str]) -> list[str]:
        """Returns, as JSON, the stored calibration of each of a profile's extractors, except those in `but`."""
        others = "extractor NOT IN (SELECT value FROM json_each(?))"
        query = f"SELECT body FROM calibrations WHERE profile = ? AND {others} ORDER BY extractor"
        return self.database.column(query, profile, json.dumps(but))

    def keep(self, profile: str, extractor: str, calibration: str) -> None:
        self.database.write("INSERT OR REPLACE INTO calibrations VALUES (?, ?, ?)", [extractor, profile, calibration])
