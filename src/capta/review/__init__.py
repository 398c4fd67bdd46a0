"""Conflicts and routes: what becomes of each claim."""

from capta.review.standings import Case, standings

__all__ = ["Case", "standings"]
