"""Review: what a person is shown, and what they may decide."""

from capta.project.desk.history import History
from capta.project.desk.imports import Imported, Imports
from capta.project.desk.marks import Marks
from capta.project.desk.queues import Card, Duplicate
from capta.project.desk.sheets import Applied, Sheets

__all__ = ["Applied", "Card", "Duplicate", "Imported", "Imports", "Review"]


class Review(Sheets, Marks, History):
    """One person's view of a project, in one role. Each call that decides gives the number by which to undo it."""
