"""Profiles: folders of data that say what to look for, and what to make of it."""

from capta.profiles.loader import SHIPPED, load_profile
from capta.profiles.naming import Name, Namer, Namers, places_after
from capta.profiles.profile import Profile
from capta.profiles.schema import Pattern, Rule, Slot

__all__ = ["SHIPPED", "Name", "Namer", "Namers", "Pattern", "Profile", "Rule", "Slot", "load_profile", "places_after"]
