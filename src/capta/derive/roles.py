"""Who may see a claim, and who may decide it."""

from typing import get_args

from capta.claims import Role, Standing

ROLES: tuple[Role, ...] = get_args(Role)
TITLES: dict[Role, str] = {"community": "a community reviewer", "expert": "a domain expert", "curator": "a curator"}
_DECIDES: dict[str, Role] = {"community": "community", "expert": "expert", "conflict": "expert", "curator": "curator"}


def role_needed(standing: Standing) -> Role:
    """No one overturns the verdict of a higher role."""
    roles: list[Role] = ["curator" if standing.restricted else _DECIDES[standing.queue]]
    roles += ["expert"] if standing.rivals else []
    roles += [standing.reviewer.role] if standing.reviewer and standing.status != "pending" else []
    return max(roles, key=ROLES.index)


def may(role: Role, needed: Role) -> bool:
    return ROLES.index(role) >= ROLES.index(needed)
