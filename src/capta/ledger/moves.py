"""Helps to follow sources and profiles whose files have moved."""

from capta.ledger.database import Database


def checksums_of(database: Database, source: str) -> set[str]:
    """Returns the checksum of each file that a source or a reference graph was ever read from."""
    query = "SELECT content FROM readings WHERE source = ?1 UNION SELECT content FROM graphs WHERE source = ?1"
    return set(database.column(query, source))


def move_profile(database: Database, name: str, location: str) -> None:
    """Records that a profile has moved to the folder `location`. The standings of its claims are not affected."""
    database.write("UPDATE profiles SET location = ? WHERE name = ?", [location, name])
