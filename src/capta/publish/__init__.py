"""What leaves a project: rows, exports and the answers to queries."""

from capta.publish.debate import beliefs_query, told
from capta.publish.excel import as_xlsx
from capta.publish.export import serialised
from capta.publish.query import Answer, Results, Snapshot
from capta.publish.report import Block, as_html
from capta.publish.rows import row_of, row_of_fact
from capta.publish.sentences import citation, place, reference, sentence
from capta.publish.snapshots import Snapshots
from capta.publish.store import GraphStore, canonical
from capta.publish.word import as_docx

__all__ = [
    "Answer",
    "Block",
    "GraphStore",
    "Results",
    "Snapshot",
    "Snapshots",
    "as_docx",
    "as_html",
    "as_xlsx",
    "beliefs_query",
    "canonical",
    "citation",
    "place",
    "reference",
    "row_of",
    "row_of_fact",
    "sentence",
    "serialised",
    "told",
]
