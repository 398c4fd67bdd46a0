"""Derives all that follows from claims and decisions: entities, conflicts, routes, standings and access."""

from capta.derive.entities import Entities, Row
from capta.derive.independence import Provenance
from capta.derive.profiles_in_use import Profiles
from capta.derive.refresher import Refresher
from capta.derive.roles import ROLE_NAMES, ROLES, may, role_needed
from capta.derive.rulings import AT_INGEST, IN_BULK, SENSITIVE, SETTLED, VERDICTS, Ruling, bears_on, is_on, source_flags
from capta.derive.spare_profiles import Files, ProfileOrigin, origin_of, spare_of
from capta.derive.standings import QUEUES, Case, standings
