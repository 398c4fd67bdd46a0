"""Folding, sentences and citations."""
