"""Defines `capta evaluate`, `capta calibrate`, and the commands that make a fine-tuning set."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from capta.cli import costs, summaries
from capta.cli.annotations import PROFILE
from capta.cli.app import command
from capta.cli.printing import count, printable, replace_file, say, write_jsonl, write_prose, write_table
from capta.cli.queues import review

if TYPE_CHECKING:
    from capta.project import Calibrated, Learnt, Project

_STEPS = ["selection", "validation", "resolution", "second-pass"]
_SLOTS_SHOWN = 5  # of those nearest to being accepted unseen


@command()
@click.argument("paths", nargs=-1)
@click.option("--gold", multiple=True, required=True, metavar="FILE|DIR|reviews", help="What should be found.")
@PROFILE
@click.option("--model", "models", multiple=True, help="An engine, as for ingest. Give it for each. [default: local]")
@click.option("--without", type=click.Choice(_STEPS), multiple=True, help="Measure it without this step too.")
@click.option(
    "--baseline", "baselines", multiple=True, metavar="naive|FILE", help="Or GraphRAG's or iText2KG's output."
)
@click.option("--judge", metavar="MODEL", help="The LLM for G-EVAL.")
@click.option("--only", multiple=True, metavar="PATTERN|SLOT", help="Judge only these.")
@click.option("--known-subjects", is_flag=True, help="Judge only the claims on subjects that the gold names.")
@click.option("--exact", is_flag=True, help="A name or a date must have the gold's very letters.")
@click.option("--answers", metavar="FILE", help="The questions' answers. [default: those of the gold]")
@click.option("--include-restricted", "restricted", is_flag=True, help="Name the withheld documents in the files.")
@click.option("--budget", type=click.FloatRange(0), metavar="AMOUNT", help="Stop before the LLMs cost more.")
@click.option("--max-calls", type=click.IntRange(0), metavar="N", help="Stop after so many calls to them.")
@click.option(
    "-o", "--output", type=click.Path(file_okay=False, path_type=Path), default="capta-evaluation", show_default=True
)
def evaluate(project: "Project", paths: tuple[str, ...], output: Path, **options: Any) -> None:
    """Measure capta's claims against gold, and write JSON and a report. With no PATHS, measure all sources."""
    with costs.reporting_spending(project), summaries.progress_bar() as show:
        evaluated = project.evaluate(*paths, on_progress=show, **options)
    output.mkdir(parents=True, exist_ok=True)
    replace_file(output / "evaluation.json", json.dumps(evaluated.figures, ensure_ascii=False, indent=2).encode())
    replace_file(output / "report.html", evaluated.html().encode())
    write_table(rows := evaluated.table(), list(rows[0]) if rows else [])
    for note in evaluated.figures["notes"]:
        say(note)
    say(f"Measured on {count(len(evaluated.figures['documents']), 'document')}. See {output / 'report.html'}.")


@command()
@click.option("--no-examples", is_flag=True, help="Show an LLM none of the corrections.")
def calibrate(project: "Project", no_examples: bool) -> None:
    """Adjust confidences to the reviews so far. Then work out again which claims need review."""
    results = project.calibrate(examples=not no_examples)
    for result in results:
        for line in _calibration_lines(result):
            click.echo(printable(line))
    if not results:
        say("There is nothing to calibrate: ingest some documents, and review their claims.")


def _calibration_lines(result: "Calibrated") -> list[str]:
    lines = [line for learnt in result.learnt for line in _extractor_lines(learnt, result)]
    lines = lines or [f"{result.profile}: no claim has been reviewed singly yet; begin with `capta review list`."]
    if result.left_out:
        lines.append(
            f"  Not fitted to: {count(result.left_out, 'verdict')} given in bulk, on a conflict, on another "
            "extractor's claim, on one that neither waited nor was drawn for audit, or with no outcome yet."
        )
    lines += (
        f"  Moved from {old} to {new}: {count(number, 'claim')}" for (old, new), number in sorted(result.moved.items())
    )
    if result.are_examples_new:
        lines.append(
            f"  An LLM is now shown {count(result.examples, 'correction')}. That is a new prompt: it will read "
            "again, at its cost, any document that you ingest again."
        )
    return lines


def _extractor_lines(learnt: "Learnt", result: "Calibrated") -> list[str]:
    after = "too few documents to test the fit on" if learnt.brier_after is None else f"{learnt.brier_after:.3f} after"
    lines = [
        learnt.extractor,
        f"  Reviews: {learnt.reviews:,}, in {count(learnt.documents, 'document')}",
        f"  Brier score: {learnt.brier_before:.3f} before; {after}",
        *(
            f"  Accepted unseen: {prop} ({safe.right} of {safe.claims} right; at least {safe.lower_bound:.2f})"
            for prop, safe in learnt.calibration.safe.items()
        ),
    ]
    if learnt.calibration.unsafe:
        lines.append(f"  No longer accepted unseen, for errors in the audit: {', '.join(learnt.calibration.unsafe)}")
    wanting = sorted(learnt.needed.items(), key=lambda need: (need[1] - result.sure[need[0]], need[1]))
    for prop, more in [need for need in wanting if need[1] and need[0] in result.unproven][:_SLOTS_SHOWN]:
        lines.append(
            f"  To accept {prop} unseen: at least {count(more, 'more review')} of claims at 0.90 or above; "
            f"{result.sure[prop]:,} such wait"
        )
    return lines


@command(group=review)
@click.argument("entity")
@click.argument("other")
@click.option("--text", help="A better explanation, to keep in its place.")
@click.option("--model", default="local", show_default=True, help="Whose explanation it is, as for explore.")
def approve(project: "Project", entity: str, other: str, text: str | None, model: str) -> None:
    """Save `capta explore`'s explanation of how ENTITY and OTHER are connected, as an example to fine-tune an LLM."""
    write_prose(project.approve(entity, other, text=text, model=model)["explanation"])


@command(group=review)
def training(project: "Project") -> None:
    """Print examples to fine-tune an LLM, made from reviewers' decisions and from `capta review approve`."""
    write_jsonl(chats := project.training_set())
    say(f"{count(len(chats), 'example')}. Restricted sources, and all that is a curator's to decide, are left out.")
