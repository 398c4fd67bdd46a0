"""Finds how long a busy server asks its callers to wait."""

import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

LONGEST_WAIT = 300  # seconds; rather than wait longer, a command ends and says so


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Returns the seconds that a Retry-After header asks to wait, given as a number or a date, or else None."""
    given = headers.get("Retry-After", "")
    try:
        if given.replace(".", "", 1).isdecimal():
            return float(given)
        return max(parsedate_to_datetime(given).timestamp() - time.time(), 0)
    except ValueError:
        return None
