"""One SQLite file: the only truth about a project."""

from capta.ledger.database import Database, StorageError
from capta.ledger.records import Records
from capta.ledger.sources import Reading, Source, Sources

__all__ = ["Database", "Reading", "Records", "Source", "Sources", "StorageError"]
