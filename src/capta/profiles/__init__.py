"""Loads profiles: folders of data that say what to look for in a text, and how to judge it and map it to RDF."""

from capta.profiles.loader import (
    CONNECTIONS,
    FILES,
    SHIPPED,
    common_file,
    connections_in,
    load_profile,
    mistake_at,
    shipped_connections,
)
from capta.profiles.mistakes import Mistake, ProfileError, repeated_keys
from capta.profiles.naming import Namer, Namers, ParsedName, places_after
from capta.profiles.pilot_and_tests import expected_answers, keep_answers, keep_pilot, pilot_of
from capta.profiles.profile import Profile
from capta.profiles.schema import Attribution, Pattern, ProvenanceRules, Rule, Slot
from capta.profiles.statements import NO_HOLDER, dated, hedged, qualified, sentence, statement, value_in_words
