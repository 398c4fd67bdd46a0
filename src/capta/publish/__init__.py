"""Makes the graph available to others: exports it, answers queries, uploads it to stores and writes reports."""

from capta.publish.citations import citation, place, reference
from capta.publish.debate import UNREAL, beliefs_query, debate_in_prose
from capta.publish.export import serialised
from capta.publish.outputs import DEFAULT_PROFILE, Export, Outputs
from capta.publish.publishing import Publication, publish
from capta.publish.query import QueryAnswer, Results, Snapshot
from capta.publish.report_html import ReportBlock, as_html
from capta.publish.rows import row_of, row_of_fact
from capta.publish.snapshots import Snapshots
from capta.publish.store import canonical
