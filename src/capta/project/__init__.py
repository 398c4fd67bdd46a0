"""The Python API, and the one place that joins the stages."""

from capta.project.ingest import Progress
from capta.project.intake import Outcome
from capta.project.project import Export, Project, Status

__all__ = ["Export", "Outcome", "Progress", "Project", "Status"]
