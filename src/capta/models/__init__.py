"""Engines: the sets of models that extraction asks."""

from capta.models.embedding import Embedder
from capta.models.engine import Answer, Engine, Floats, Tags, Usage
from capta.models.local import LocalEngine
