"""Extracts claims with a trained reader."""
