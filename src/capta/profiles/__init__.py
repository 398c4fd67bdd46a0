"""Profiles: folders of data that say what to look for, and what to make of it."""

from capta.profiles.loader import CONNECTIONS, SHIPPED, connections_in, load_profile, shipped_connections
from capta.profiles.naming import Name, Namer, Namers, places_after
from capta.profiles.profile import Profile
from capta.profiles.schema import Pattern, Rule, Slot

__all__ = [
    "CONNECTIONS",
    "SHIPPED",
    "Name",
    "Namer",
    "Namers",
    "Pattern",
    "Profile",
    "Rule",
    "Slot",
    "connections_in",
    "load_profile",
    "places_after",
    "shipped_connections",
]
