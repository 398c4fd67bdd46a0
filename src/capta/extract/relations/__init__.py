"""The `relations` strategy, for a profile that knows little but its ontology's labels."""

from capta.extract.relations.extractor import RelationExtractor
