"""The Python API, and the one place that joins the stages."""

from capta.access import Selection
from capta.ledger import User
from capta.models.llm import Spending
from capta.project.accounts import is_password_of
from capta.project.desk import Applied, Card, Duplicate, Review
from capta.project.forecast import Forecast, Range
from capta.project.ingest import Progress
from capta.project.intake import Outcome
from capta.project.learning import Calibrated
from capta.project.linking import Link
from capta.project.outputs import Export
from capta.project.project import Project, Status
from capta.project.publishing import Publication
from capta.project.room import MENTIONS, Debate, Dossier, Event, Holding, Paragraph, Room, Setting
from capta.project.worker import follow_parent
from capta.publish import Answer, Results, Snapshot
from capta.review import Learnt, may

__all__ = [
    "MENTIONS",
    "Answer",
    "Applied",
    "Calibrated",
    "Card",
    "Debate",
    "Dossier",
    "Duplicate",
    "Event",
    "Export",
    "Forecast",
    "Holding",
    "Learnt",
    "Link",
    "Outcome",
    "Paragraph",
    "Progress",
    "Project",
    "Publication",
    "Range",
    "Results",
    "Review",
    "Room",
    "Selection",
    "Setting",
    "Snapshot",
    "Spending",
    "Status",
    "User",
    "follow_parent",
    "is_password_of",
    "may",
]
