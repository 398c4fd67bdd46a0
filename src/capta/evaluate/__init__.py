"""Measures capta's claims against gold, and compares the results with those of other tools."""

from capta.evaluate.corpus import Corpus, documents_in
from capta.evaluate.evaluation import Evaluated, Evaluation, EvaluationOptions
from capta.evaluate.gold_graph import answers
from capta.evaluate.matching import Expected, Gold, Matcher
from capta.evaluate.measures import measure_claims
from capta.evaluate.questions import Rows, compared
from capta.evaluate.report import format_figure
from capta.evaluate.trials import Trials, focused
