"""Exchanges annotations with the annotation tool INCEpTION, imports them from tables, and compares annotators."""

from capta.annotate.agreement import require_libraries
from capta.annotate.events import with_events
from capta.annotate.exchange import Annotations
from capta.annotate.files import Finder, read_annotations, titled
from capta.annotate.tables import from_rows
