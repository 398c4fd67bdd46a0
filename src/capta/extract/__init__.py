"""From a document, a profile's patterns and an engine to claims."""

from capta.extract.attributed import AttributedExtractor
from capta.extract.documents import DocumentExtractor, needs_models
from capta.extract.facts import FactExtractor
from capta.extract.tasks import Task

__all__ = ["AttributedExtractor", "DocumentExtractor", "FactExtractor", "Task", "needs_models"]
