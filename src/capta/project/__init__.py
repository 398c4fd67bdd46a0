"""Offers the Python API, `Project`, and the types that it returns."""

from capta.browse import (
    GAP,
    MENTIONS,
    Browser,
    ChainEntry,
    Debate,
    Dossier,
    Gaps,
    Paragraph,
    SourceSummary,
    Surroundings,
)
from capta.derive import may
from capta.derive.access import Selection
from capta.folder import UPLOAD_OPTIONS
from capta.ingest import Forecast, Link, Outcome, Progress, Range, follow_parent
from capta.learn import Calibrated, Learnt
from capta.ledger import User
from capta.models.llm import Spending
from capta.project.project import Project, Status
from capta.publish import Export, Publication, QueryAnswer, Results, Snapshot
from capta.review import Applied, Card, Duplicate, Review, is_password_of
from capta.train import Stage, TrainingReport
