"""What the ledger is asked and told when files have moved."""

from capta.ledger.database import Database


def checksums_of(database: Database, source: str) -> set[str]:
    """Gives the checksum of each file that a source or a reference graph was ever read from."""
    query = "SELECT content FROM readings WHERE source = ?1 UNION SELECT content FROM graphs WHERE source = ?1"
    return set(database.column(query, source))


def move_profile(database: Database, name: str, location: str) -> None:
    """Notes a profile's new folder. No claim depends on that, so none is judged again."""
    database.write("UPDATE profiles SET location = ? WHERE name = ?", [location, name])
