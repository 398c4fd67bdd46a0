"""Provides the tools for plain text that all stages share: folding, sentences, citations, languages and sounds."""
