"""Conflicts, routes and people's decisions: what becomes of each claim."""

from capta.review.learning import AUDITED, FOLDS, Learnt, Outcome, Reviewed, audit_bound, learn, outcome
from capta.review.origins import Origin
from capta.review.roles import ROLES, TITLES, may, role_needed
from capta.review.rulings import (
    IN_BULK,
    SENSITIVE,
    SETTLED,
    VERDICTS,
    Ruling,
    bears_on,
    is_on,
    ruling_on,
    source_flags,
)
from capta.review.safety import THRESHOLD
from capta.review.standings import QUEUES, Case, disputes, standing, standings, unrepeated
from capta.review.upheld import rejoined, relocated
from capta.review.values import Voice

__all__ = [
    "AUDITED",
    "FOLDS",
    "IN_BULK",
    "QUEUES",
    "ROLES",
    "SENSITIVE",
    "SETTLED",
    "THRESHOLD",
    "TITLES",
    "VERDICTS",
    "Case",
    "Learnt",
    "Origin",
    "Outcome",
    "Reviewed",
    "Ruling",
    "Voice",
    "audit_bound",
    "bears_on",
    "disputes",
    "is_on",
    "learn",
    "may",
    "outcome",
    "rejoined",
    "relocated",
    "role_needed",
    "ruling_on",
    "source_flags",
    "standing",
    "standings",
    "unrepeated",
]
