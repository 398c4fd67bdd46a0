"""Runs the models that capta uses. An engine is the set of models that extraction puts its questions to."""

from capta.models.embedding import Embedder
from capta.models.engine import Answer, Engine, Floats, Tags, Usage
from capta.models.local import LocalEngine
