"""What leaves a project: rows, exports and the answers to queries."""

from capta.publish.debate import beliefs_query, told
from capta.publish.export import serialised
from capta.publish.query import Results, run_query
from capta.publish.rows import row_of, row_of_fact
from capta.publish.selection import Audience, Selection, select
from capta.publish.snapshots import Snapshots
from capta.publish.store import GraphStore, canonical

__all__ = [
    "Audience",
    "GraphStore",
    "Results",
    "Selection",
    "Snapshots",
    "beliefs_query",
    "canonical",
    "row_of",
    "row_of_fact",
    "run_query",
    "select",
    "serialised",
    "told",
]
