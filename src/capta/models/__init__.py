"""Runs the models that capta uses. An engine is the set of models that extraction uses."""

from capta.models.embedding import Embedder
from capta.models.engine import Engine, Floats, Usage
from capta.models.local import LocalEngine
