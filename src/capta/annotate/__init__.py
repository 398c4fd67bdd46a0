"""People's annotations: to and from INCEpTION, from tables, and how far two people agree."""

from capta.annotate.events import with_events
from capta.annotate.inception import exported, read_cas, schema_files
from capta.annotate.placing import Placer
from capta.annotate.states import STATES, finished
from capta.annotate.tables import COLUMNS, from_rows

__all__ = [
    "COLUMNS",
    "STATES",
    "Placer",
    "exported",
    "finished",
    "from_rows",
    "read_cas",
    "schema_files",
    "with_events",
]
