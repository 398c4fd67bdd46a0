"""Turns claims into RDF, by the mappings in their profiles."""

from capta.rdf.graph import graph_of
from capta.rdf.mapping import Mapping
from capta.rdf.namespaces import PREFIXES, absolute
