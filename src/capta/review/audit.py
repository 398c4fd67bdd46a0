"""Draws the audit: a random share of the claims that were accepted or rejected unseen."""

AUDITED = 0.05


def audit_bound() -> str:
    """Returns the hex string that selects the audit's sample: claims whose statement's hash sorts below it."""
    return f"{int(AUDITED * 16**4):04x}"
