"""The Python API, and the one place that joins the stages."""

from capta.project.desk import Applied, Card, Duplicate, Review
from capta.project.ingest import Progress
from capta.project.intake import Outcome
from capta.project.linking import Link
from capta.project.outputs import Export
from capta.project.project import Project, Status
from capta.publish import Selection

__all__ = [
    "Applied",
    "Card",
    "Duplicate",
    "Export",
    "Link",
    "Outcome",
    "Progress",
    "Project",
    "Review",
    "Selection",
    "Status",
]
