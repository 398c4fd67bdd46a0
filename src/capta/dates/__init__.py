"""From the wording of a date to its calendar, EDTF form and bounds."""

from capta.dates.context import Habits
from capta.dates.date import Date
from capta.dates.finder import FoundDate, find_dates
