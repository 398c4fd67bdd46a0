"""Writes an evaluation as a table, or as a self-contained HTML page."""

from importlib.resources import files
from typing import Any

# What is shown side by side: each row's heading, and its place in a run's figures.
ROWS = {
    "Precision": "claims.precision",
    "Recall": "claims.recall",
    "F1": "claims.f1",
    "F1 of linked pairs, by any relation": "pairs.f1",
    "Entity coverage": "coverage",
    "Conformance before repair": "conformance.before",
    "Conformance after repair": "conformance.after",
    "Duplicate rate": "identity.duplicate_rate",
    "Coreference across documents": "identity.coreference",
    "Right subject for a right value": "identity.subjects",
    "Brier score": "confidence.brier",
    "Accepted unseen": "acceptance.automatic",
    "Precision of those": "acceptance.precision",
    "Alleged metadata, F1": "debates.alleged.f1",
    "Holders, F1": "debates.holders.f1",
    "Verdicts, F1": "debates.verdicts.f1",
    "Points of evidence right": "debates.evidence_points",
    "Questions answered fully": "questions.fully",
    "Questions answered at least in part": "questions.in_part",
    "Rows of the answers, F1": "questions.rows_f1",
    "Told back: chrF": "prose.chrf",
    "Told back: BLEU": "prose.bleu",
    "Told back: METEOR": "prose.meteor",
    "G-EVAL correctness, 1 to 5": "prose.correctness",
    "G-EVAL representativeness, 1 to 5": "prose.representativeness",
}


def side_by_side(evaluation: dict[str, Any]) -> dict[str, list[Any]]:
    """Maps each measure's heading to its result for every model or baseline, leaving out measures with no result."""
    rows = {heading: [_at(run, place) for run in evaluation["runs"]] for heading, place in ROWS.items()}
    return {heading: figures for heading, figures in rows.items() if any(figures)}


def format_figure(figure: dict[str, Any] | None) -> str:
    if not figure:
        return "–"
    interval = "" if figure["low"] is None else f" ({figure['low']:.2f}–{figure['high']:.2f})"
    return f"{figure['value']:.3f}{interval}"


def as_html(evaluation: dict[str, Any]) -> str:
    from jinja2 import Environment

    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["written"] = format_figure
    template = environment.from_string((files("capta.evaluate") / "report.html").read_text(encoding="utf-8"))
    return template.render(evaluation, rows=side_by_side(evaluation))


def _at(figures: Any, place: str) -> Any:
    for name in place.split("."):
        figures = figures and figures.get(name)
    return figures
