"""Finds dates in text, and gives each its calendar, its EDTF form and its earliest and latest year."""

from capta.dates.context import UnnamedEras
from capta.dates.date import UNSURE, Date
from capta.dates.finder import FoundDate, find_dates, read_date
from capta.dates.widening import widened
