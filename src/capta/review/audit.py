"""Draws the audit: a random share of the claims that were accepted or rejected unseen."""

AUDITED = 0.05


def audit_bound() -> str:
    """Returns a hex string that fixes the sample: a claim is audited if the hash of what it states sorts below it."""
    return f"{int(AUDITED * 16**4):04x}"
