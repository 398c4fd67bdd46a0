"""Finds dates in text, and gives each its calendar, its EDTF form and its earliest and latest year."""

from capta.dates.context import VikramYears
from capta.dates.date import Date
from capta.dates.finder import FoundDate, find_dates
