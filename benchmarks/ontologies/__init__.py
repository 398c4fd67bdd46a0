"""Profiles that are drafted from ontologies, `capta evaluate`, and learning from review."""
