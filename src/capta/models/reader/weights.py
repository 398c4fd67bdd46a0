"""Stores a reader's weights, with a mark of what they were trained for."""

from collections.abc import Mapping

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from capta.errors import UsageError
from capta.models.engine import Floats

Weights = Mapping[str, Floats]
_LAYOUT = "layout"


def packed(weights: Weights, layout: str) -> bytes:
    """Returns the weights as a safetensors file. `layout` is a digest of the base and the slots that they need."""
    halves = {name: weight.astype(np.float16) for name, weight in weights.items()}
    return save({**halves, _LAYOUT: np.frombuffer(layout.encode(), np.uint8)})


def unpacked(file: bytes, layout: str) -> dict[str, Floats]:
    try:
        weights = load(file)
    except SafetensorError as error:
        raise UsageError(f"The reader's weights are damaged ({error}). Put them back, or train again.") from error
    if weights.pop(_LAYOUT, np.zeros(0)).tobytes() != layout.encode():
        raise UsageError(
            "The reader's weights were trained for another base or other slots than its reader.json says. "
            "Put back the two files that belong together, or train again."
        )
    return {name: weight.astype(np.float32) for name, weight in weights.items()}
