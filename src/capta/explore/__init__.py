"""Connections: found, scored and explained."""

from capta.explore.explorer import FACETS, Explorer, Found, Request
from capta.explore.graphml import graphml
from capta.explore.indexing import VERSION, part_of_claims, part_of_graph
from capta.explore.lookup import nodes_named, only
from capta.explore.network import Network
from capta.explore.part import Part
from capta.explore.relevance import Context, Vectors
from capta.explore.rewording import Reworder, given_for

__all__ = [
    "FACETS",
    "VERSION",
    "Context",
    "Explorer",
    "Found",
    "Network",
    "Part",
    "Request",
    "Reworder",
    "Vectors",
    "given_for",
    "graphml",
    "nodes_named",
    "only",
    "part_of_claims",
    "part_of_graph",
]
