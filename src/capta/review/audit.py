"""Draws the audit: a random share of the claims that were accepted or rejected unseen."""

AUDITED = 0.05


def audit_bound() -> str:
    """Returns the bound below which a statement's digest puts it in the audit. The draw is the same every time."""
    return f"{int(AUDITED * 16**4):04x}"
