"""From an ontology and a corpus to a profile."""

from capta.draft.analysis import Surveyor, analysis
from capta.draft.checking import mistakes_in
from capta.draft.files import Drafter
from capta.draft.linkml import linkml_triples
from capta.draft.ontology import Ontology
from capta.draft.patterns import planned, slots_of

__all__ = ["Drafter", "Ontology", "Surveyor", "analysis", "linkml_triples", "mistakes_in", "planned", "slots_of"]
