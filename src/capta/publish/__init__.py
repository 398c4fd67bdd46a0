"""What leaves a project: rows, exports and the answers to queries."""

from capta.publish.debate import beliefs_query, told
from capta.publish.export import serialised
from capta.publish.query import Results, run_query
from capta.publish.rows import row_of
from capta.publish.selection import Selection, select
from capta.publish.snapshots import Snapshots

__all__ = ["Results", "Selection", "Snapshots", "beliefs_query", "row_of", "run_query", "select", "serialised", "told"]
