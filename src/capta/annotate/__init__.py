"""Exchanges annotations with INCEpTION and tables, and measures how far annotators agree."""

from capta.annotate.agreement import require_libraries
from capta.annotate.events import with_events
from capta.annotate.exchange import Annotations
from capta.annotate.files import Finder, read_annotations, titled
from capta.annotate.tables import from_rows
