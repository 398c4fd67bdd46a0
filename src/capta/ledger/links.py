"""Stores the links from mentions to Wikidata items."""

from capta.ledger.backlog import Backlog, Stage
from capta.ledger.database import Database
from capta.ledger.mentions import Member, Mentions


class Links:
    def __init__(self, database: Database) -> None:
        self.database = database

    def item(self, mention: str, name: str) -> str | None:
        """Returns the Wikidata item linked to a mention, or None if it had a different `name` when it was linked."""
        item: str | None = self.database.value("SELECT item FROM links WHERE mention = ? AND name = ?", mention, name)
        return item

    def members(self, item: str) -> list[Member]:
        linked = self.database.column("SELECT mention FROM links WHERE item = ?", item)
        return list(filter(None, map(Mentions(self.database).get, linked)))

    def put(self, names: dict[Member, str], item: str) -> None:
        with self.database.transaction(write=True):
            self.database.write(
                "INSERT OR REPLACE INTO links SELECT ?, id, ?, ? FROM sources WHERE id = ?",
                *([member.id, name, item, member.source] for member, name in names.items()),
            )
            Backlog(self.database).add(Stage.MENTION, (member.id for member in names))
