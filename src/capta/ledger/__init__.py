"""One SQLite file: the only truth about a project."""

from capta.ledger.database import Database, StorageError
from capta.ledger.records import Records
from capta.ledger.scans import Scans
from capta.ledger.sources import Given, Reading, Source, Sources
from capta.ledger.texts import Text

__all__ = ["Database", "Given", "Reading", "Records", "Scans", "Source", "Sources", "StorageError", "Text"]
