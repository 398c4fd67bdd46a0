"""Stores each user's stated interests and expertise, and their latest searches."""

from capta.ledger.database import Database

_REMEMBERED = 20  # searches


class Contexts:
    def __init__(self, database: Database) -> None:
        self.database = database

    def get(self, user: str, sort: str) -> list[str]:
        return self.database.column("SELECT text FROM contexts WHERE user = ? AND sort = ? ORDER BY rowid", user, sort)

    def put(self, user: str, sort: str, texts: list[str]) -> None:
        with self.database.transaction(write=True):
            self.database.write("DELETE FROM contexts WHERE user = ? AND sort = ?", [user, sort])
            self.database.write("INSERT INTO contexts VALUES (?, ?, ?)", *([user, sort, text] for text in texts))

    def remember(self, user: str, iris: list[str]) -> None:
        with self.database.transaction(write=True):
            earlier = [iri for iri in self.get(user, "search") if iri not in iris]
            self.put(user, "search", [*earlier, *iris][-_REMEMBERED:])
