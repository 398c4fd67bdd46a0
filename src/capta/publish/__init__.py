"""What leaves a project: rows, exports and the answers to queries."""

from capta.publish.export import FORMATS, serialised
from capta.publish.query import Results, run_query
from capta.publish.rows import row_of
from capta.publish.selection import Selection, select
from capta.publish.snapshots import Snapshots

__all__ = ["FORMATS", "Results", "Selection", "Snapshots", "row_of", "run_query", "select", "serialised"]
