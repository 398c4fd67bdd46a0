"""Conflicts, routes and people's decisions: what becomes of each claim."""

from capta.review.origins import Origin
from capta.review.roles import ROLES, TITLES, may, role_needed
from capta.review.rulings import (
    SENSITIVE,
    SETTLED,
    bears_on,
    has_restrictions,
    is_on,
    is_restricted,
    ruling_on,
    source_flags,
)
from capta.review.standings import QUEUES, Case, disputes, standing, standings, unrepeated
from capta.review.upheld import rejoined, relocated
from capta.review.values import Voice

__all__ = [
    "QUEUES",
    "ROLES",
    "SENSITIVE",
    "SETTLED",
    "TITLES",
    "Case",
    "Origin",
    "Voice",
    "bears_on",
    "disputes",
    "has_restrictions",
    "is_on",
    "is_restricted",
    "may",
    "rejoined",
    "relocated",
    "role_needed",
    "ruling_on",
    "source_flags",
    "standing",
    "standings",
    "unrepeated",
]  # fmt: skip
