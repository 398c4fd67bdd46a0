"""Finds, ranks and explains the connections between entities."""

from capta.explore import lookup
from capta.explore.connections import Connections
from capta.explore.explorer import Explored, Request
from capta.explore.relevance import UserContext
from capta.explore.rewording import given_for
