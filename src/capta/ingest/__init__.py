"""Brings files into the ledger: recognises sources, schedules the reading, and estimates its cost."""

from capta.ingest.again import RunAgain, outdated
from capta.ingest.forecast import Forecast, Range
from capta.ingest.intake import ENCODING, Intake, with_subject
from capta.ingest.linking import Link, Linker
from capta.ingest.outcomes import Outcome
from capta.ingest.reference_graphs import import_graph
from capta.ingest.run import LOCAL, IngestOptions, Run
from capta.ingest.scheduling import Ingestion, Progress
from capta.ingest.worker_tasks import follow_parent
