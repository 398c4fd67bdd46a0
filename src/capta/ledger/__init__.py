"""Stores a project in one SQLite file, from which everything else is derived."""

from pathlib import Path

from capta.ledger.backlog import Backlog, Stage
from capta.ledger.calibrations import Calibrations
from capta.ledger.cells import Cells, CellValue
from capta.ledger.contexts import Contexts
from capta.ledger.database import LEDGER, Database, StorageError
from capta.ledger.decisions import Decisions
from capta.ledger.descriptions import Descriptions
from capta.ledger.explanations import Explanations
from capta.ledger.graphs import Fact, Graph, Graphs
from capta.ledger.links import Links
from capta.ledger.mentions import Member, Mentions
from capta.ledger.readings import CurrentReading, Readings
from capta.ledger.records import Records, Stored
from capta.ledger.replies import Replies, SharedReplies
from capta.ledger.scans import Scans
from capta.ledger.source_queries import ListedSource, SourceQueries
from capta.ledger.sources import Given, ReadBy, Reading, Source, Sources
from capta.ledger.texts import Text
from capta.ledger.users import User, Users
from capta.ledger.withheld import Ground, Secret, Secrets, Withheld
from capta.ledger.words import Words


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.database = database = Database(folder / LEDGER)
        self.transaction = database.transaction
        self.backlog = Backlog(database)
        self.sources = Sources(database)
        self.readings = Readings(database)
        self.records = Records(database)
        self.cells = Cells(database)
        self.decisions = Decisions(database)
        self.mentions = Mentions(database)
        self.descriptions = Descriptions(database)
        self.graphs = Graphs(database)
        self.calibrations = Calibrations(database)
        self.explanations = Explanations(database)
        self.links = Links(database)
        self.secrets = Secrets(database)
        self.source_queries = SourceQueries(database)
        self.words = Words(database)
        self.users = Users(database)
        self.contexts = Contexts(database)

    def close(self) -> None:
        self.database.close()
