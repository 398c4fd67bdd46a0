"""Opens the ledger's SQLite file, migrates it, and runs queries and transactions on it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from capta.errors import CaptaError

LEDGER = "ledger.sqlite"
_MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_LOCK_TIMEOUT = 600  # seconds to wait for another command's write


class StorageError(CaptaError):
    """The ledger could not be read or written. What it held before is intact."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._as_storage_error():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path, timeout=_LOCK_TIMEOUT, isolation_level=None, check_same_thread=False
            )
            self._connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            if self._version() != len(_MIGRATIONS):
                self._migrate()
            if self.value("SELECT * FROM pragma_journal_mode") != "wal":  # a new or restored ledger is not yet
                with FileLock(self.path.with_suffix(".lock")):
                    self._connection.execute("PRAGMA journal_mode = WAL")

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """Opens a transaction, which sees one consistent state. A transaction inside another joins the outer one."""
        if self._connection.in_transaction:
            yield self._connection
            return
        with self._as_storage_error(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield self._connection

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Wraps writes so that an exception rolls back only these writes, and any enclosing transaction can go on."""
        with self.transaction(write=True) as db:
            db.execute("SAVEPOINT part")
            try:
                yield
            except BaseException:
                if db.in_transaction:
                    db.execute("ROLLBACK TO part")
                raise
            finally:
                if db.in_transaction:
                    db.execute("RELEASE part")

    def check(self) -> None:
        if (fault := self.value("SELECT * FROM pragma_quick_check")) != "ok":
            raise StorageError(f"The ledger is damaged: {fault}")

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._as_storage_error():
            return self._connection.execute(query, values).fetchall()

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        """Returns the first column of the query's first row, or None if there is no row."""
        return next(iter(self.column(f"{query} LIMIT 1", *values)), None)

    def write(self, statement: str, *rows: Sequence[object]) -> None:
        """Runs an SQL statement once for each row of parameters, all in one transaction."""
        if rows:
            with self.transaction(write=True) as db:
                db.executemany(statement, rows)

    def touch(self) -> None:
        """Gives the ledger a new revision id, which marks cached outputs as stale. Call it when their data changes."""
        self.write("UPDATE revision SET token = hex(randomblob(8))", [])

    def copy(self, path: Path) -> None:
        """Writes a consistent copy of the ledger, without its unused pages, while other commands go on."""
        with self._as_storage_error():
            self._connection.execute("VACUUM INTO ?", [str(path)])

    def scrub(self) -> None:
        """Empties the write-ahead log, where erased text would linger."""
        with self._as_storage_error():
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()

    def _version(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def _migrate(self) -> None:
        with FileLock(self.path.with_suffix(".lock")):
            version = self._version()
            if version > len(_MIGRATIONS):
                raise CaptaError(f"{self.path} was written by a newer capta; upgrade to open it.")
            for number, migration in enumerate(_MIGRATIONS[version:], start=version + 1):
                script = migration.read_text(encoding="utf-8")
                self._connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")

    @contextmanager
    def _as_storage_error(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StorageError(
                f"Cannot use {self.path} ({cause}). Check the folder and its free space, then run the command again."
            ) from error
