"""The Python API, and the one place that joins the stages."""

from capta.models.llm import Spending
from capta.project.desk import Applied, Card, Duplicate, Review
from capta.project.forecast import Forecast, Range
from capta.project.ingest import Progress
from capta.project.intake import Outcome
from capta.project.linking import Link
from capta.project.outputs import Export
from capta.project.project import Project, Status
from capta.project.publishing import Publication
from capta.publish import Selection

__all__ = [
    "Applied",
    "Card",
    "Duplicate",
    "Export",
    "Forecast",
    "Link",
    "Outcome",
    "Progress",
    "Project",
    "Publication",
    "Range",
    "Review",
    "Selection",
    "Spending",
    "Status",
]
