"""From a document, a profile's patterns and an engine to claims."""

from capta.extract.context import Context
from capta.extract.facts import FactExtractor

__all__ = ["Context", "FactExtractor"]
