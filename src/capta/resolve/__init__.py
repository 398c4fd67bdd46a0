"""From mentions to entities."""

from capta.resolve.clusters import merges
from capta.resolve.mentions import filed

__all__ = ["filed", "merges"]
