"""Extracts debates with a profile's trained reader."""

from capta.extract.debates.extractor import DebateExtractor
