"""Both strategies, as an LLM follows them."""

from capta.extract.prompted.asking import Call
from capta.extract.prompted.extractor import LlmExtractor, steps_of
