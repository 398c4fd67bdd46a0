"""Extracts facts and debates by prompting an LLM."""

from capta.extract.prompted.asking import Call
from capta.extract.prompted.extractor import LlmExtractor, steps_of
