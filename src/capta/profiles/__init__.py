"""Profiles: folders of data that say what to look for, and what to make of it."""

from capta.profiles.loader import (
    CONNECTIONS,
    FILES,
    SHIPPED,
    connections_in,
    load_profile,
    mistake_at,
    shipped_connections,
)
from capta.profiles.mistakes import Mistake, Mistaken, repeated_keys
from capta.profiles.naming import Name, Namer, Namers, places_after
from capta.profiles.profile import Profile
from capta.profiles.schema import Pattern, Rule, Slot
from capta.profiles.workfiles import expected_answers, keep_answers, keep_pilot, pilot_of

__all__ = [
    "CONNECTIONS", "FILES", "SHIPPED", "Mistake", "Mistaken", "Name", "Namer", "Namers", "Pattern", "Profile", "Rule",
    "Slot", "connections_in", "expected_answers", "keep_answers", "keep_pilot", "load_profile", "mistake_at",
    "pilot_of", "places_after", "repeated_keys", "shipped_connections",
]  # fmt: skip
