"""Provides shared text tools that remove accents, find sentences and citations, detect languages and compare names."""
