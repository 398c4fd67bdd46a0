"""How good a reading is, against gold."""

from capta.evaluate.agreement import Agreement, agreement
from capta.evaluate.baselines import Triple, asked_naively, placed, triples_in
from capta.evaluate.figures import require_libraries
from capta.evaluate.matching import Expected, Gold, Judged, Matcher
from capta.evaluate.measures import of_claims, of_triples
from capta.evaluate.prose import judged_by, overlap
from capta.evaluate.questions import Rows, answered, comparable, compared
from capta.evaluate.report import as_html, side_by_side, written

__all__ = [
    "Agreement", "Expected", "Gold", "Judged", "Matcher", "Rows", "Triple", "agreement", "answered", "as_html",
    "asked_naively", "comparable", "compared", "judged_by", "of_claims", "of_triples", "overlap", "placed",
    "require_libraries", "side_by_side", "triples_in", "written",
]  # fmt: skip
