"""Indexes the words of names, so that a search finds them in Latin letters or in Devanagari."""

from capta.claims import Description
from capta.ledger.database import Database
from capta.text.folding import words
from capta.text.sounds import sound

_MAX_WORDS = 8  # words of a search


class Words:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, name: str, description: Description) -> None:
        names = [(description.name, False), *((alias, True) for alias in description.aliases)]
        rows = (
            [form, name, is_alias]
            for wording, is_alias in names
            for form in (*words(wording), *(f"~{sound(word).key}" for word in wording.replace("-", " ").split()))
        )
        self.database.write("INSERT OR IGNORE INTO words VALUES (?, ?, ?)", *rows)

    def mentions(self, wanted: str, withheld: bool, limit: int) -> list[str]:
        """Returns one mention per entity whose name matches by sound or by prefixes: "kri man" finds Krishna Mandir."""
        asked = [word for word in wanted.replace("-", " ").split() if words(word)][:_MAX_WORDS]
        having = "SELECT description, is_alias FROM words WHERE word = ? OR (word >= ? AND word < ?)"
        forms = ((f"~{sound(word).key}", words(word)[0], f"{words(word)[0]}\U0010ffff") for word in asked)
        is_seen = "1" if withheld else "shown AND NOT (withheld AND is_alias)"  # an alias may be a withheld claim's
        query = (
            f"SELECT min(id) FROM ({' INTERSECT '.join(f'SELECT * FROM ({having})' for _ in asked)})"
            f" JOIN mentions USING (description) WHERE {is_seen} GROUP BY entity ORDER BY count(*) DESC, entity LIMIT ?"
        )
        return self.database.column(query, *(form for triple in forms for form in triple), limit) if asked else []
