"""Makes the graph available to others: exports it, answers queries, uploads it to stores and writes reports."""

from capta.publish.citations import citation, place, reference
from capta.publish.debate import Account, Paragraph, account_of, beliefs_query, debate_in_prose, left_out_remark
from capta.publish.debate_sentences import fact_sentence
from capta.publish.export import serialised
from capta.publish.opinions import Evidence, Opinion, is_weak
from capta.publish.outputs import DEFAULT_PROFILE, Export, Outputs
from capta.publish.publishing import Publication, publish
from capta.publish.query import QueryAnswer, Results, Snapshot
from capta.publish.report_html import ReportBlock, as_html
from capta.publish.rows import row_of, row_of_fact
from capta.publish.snapshots import Snapshots
from capta.publish.store import canonical
