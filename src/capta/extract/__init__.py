"""Extracts claims from a document, using a profile's patterns and an engine's models."""

from capta.extract.documents import DocumentExtractor, Entries, Unread
from capta.extract.prompted import Call, LlmExtractor, steps_of
from capta.extract.prompted.examples import example_of
from capta.extract.prompted.prompts import Prompter
from capta.extract.tasks import Batch, Result, Task, one_by_one
