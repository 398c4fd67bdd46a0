"""From claims to RDF, by the profile's mappings."""

from capta.rdf.graph import graph_of
from capta.rdf.mapping import Mapping
from capta.rdf.namespaces import PREFIXES, absolute
