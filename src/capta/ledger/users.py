"""Stores the user accounts of the workbench."""

from typing import NamedTuple

from capta.claims import Role
from capta.ledger.database import Database


class User(NamedTuple):
    name: str
    role: Role
    password: str  # its hash


class Users:
    def __init__(self, database: Database) -> None:
        self.database = database

    def all(self) -> list[User]:
        return list(map(User._make, self.database.rows("SELECT * FROM users ORDER BY name")))

    def get(self, name: str) -> User | None:
        return next(map(User._make, self.database.rows("SELECT * FROM users WHERE name = ?", name)), None)

    def put(self, user: User) -> None:
        self.database.write("INSERT OR REPLACE INTO users VALUES (?, ?, ?)", user)

    def delete(self, name: str) -> None:
        self.database.write("DELETE FROM users WHERE name = ?", [name])
