"""Decides which role may see a claim, and which may decide it."""

from typing import get_args

from capta.claims import Role, Standing

ROLES: tuple[Role, ...] = get_args(Role)
ROLE_NAMES: dict[Role, str] = {"community": "a community reviewer", "expert": "a domain expert", "curator": "a curator"}
_DECIDES: dict[str, Role] = {"community": "community", "expert": "expert", "conflict": "expert", "curator": "curator"}


def role_needed(standing: Standing) -> Role:
    """Returns the lowest role that may decide a claim. No one may overturn the verdict of a higher role."""
    roles: list[Role] = ["curator" if standing.restricted else _DECIDES[standing.queue]]
    roles += ["expert"] if standing.rivals else []
    roles += [standing.reviewer.role] if standing.reviewer and standing.status != "pending" else []
    return max(roles, key=ROLES.index)


def may(role: Role, needed: Role) -> bool:
    return ROLES.index(role) >= ROLES.index(needed)
