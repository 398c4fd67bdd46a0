"""Defines `capta profile`, which drafts a profile from an ontology, and tries and tests it."""

import json
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from capta.cli import costs, summaries
from capta.cli.app import cli, command
from capta.cli.printing import FORMAT, Row, count, printable, say, write_jsonl, write_rows, write_table

if TYPE_CHECKING:
    from capta.project import Project

_PROFILE = click.argument("location", metavar="PROFILE")
_ONTOLOGY = click.option(
    "--ontology",
    multiple=True,
    required=True,
    metavar="FILE",
    help="OWL, RDFS, SHACL or LinkML. Give it for each file.",
)
GOLD = click.option("--gold", multiple=True, metavar="FILE|DIR", help="A table, or INCEpTION's files.")


@cli.group()
def profile() -> None:
    """Make a profile from your own ontology, and test it."""


@command(group=profile)
@click.argument("folder", metavar="DIR")
@_ONTOLOGY
@click.option("--class", "classes", multiple=True, metavar="NAME", help="Only this class, with all that it inherits.")
def new(project: "Project", folder: str, ontology: tuple[str, ...], classes: tuple[str, ...]) -> None:
    """Draft a profile from an ontology."""
    patterns, left_out = project.draft(folder, *ontology, classes=classes)
    write_table([{"pattern": name, "slots": slots} for name, slots in patterns.items()], ["pattern", "slots"])
    if left_out:
        say(
            f"The ontology is large, and {left_out:,} of its classes were left out. Pick yours with --class, in a new "
            "folder; `capta profile classes` lists them."
        )
    say(f"Drafted {folder}. Read its patterns.yaml, and delete the slots that you do not need.")


@command(group=profile)
@_ONTOLOGY
@FORMAT
def classes(project: "Project", ontology: tuple[str, ...], format: str) -> None:
    """List an ontology's classes, with the slots that each would have."""
    write_rows(project.classes(*ontology), format, ["class", "slots", "iri"], "It has no class with properties.")


@command(group=profile)
@_PROFILE
def check(project: "Project", location: str) -> None:
    """Name the file and line of each mistake in a profile."""
    mistakes = project.mistakes(location)
    for mistake in mistakes:
        click.echo(printable(mistake))
    if not mistakes and (untrained := (tools := project.workshop(location)).untrained()):
        fate = "Read only by an LLM" if tools.profile.attribution else "Read by asking, in English only"
        say(f"{fate}, until `capta train` has examples of them: {', '.join(untrained)}.")
    say(f"{count(len(mistakes), 'mistake')}." if mistakes else "No mistakes.")
    sys.exit(1 if mistakes else 0)


@command(group=profile)
@_PROFILE
@click.argument("paths", nargs=-1, required=True)
@click.option("--format", type=click.Choice(["table", "json"]), default="table", show_default=True)
def analyse(project: "Project", location: str, paths: tuple[str, ...], format: str) -> None:
    """Describe your documents, rank the profile's patterns for them, and pick a few for `capta profile try`."""
    with summaries.progress_bar() as show:
        analysis = project.workshop(location, on_progress=show).analyse(*paths)
    if format == "json":
        click.echo(json.dumps(analysis, ensure_ascii=False, indent=2))
    else:
        _write_analysis(analysis)
    for fault in analysis["failed"]:
        say(fault)
    sys.exit(1 if analysis["failed"] else 0)


def _write_analysis(analysis: Row) -> None:
    words = analysis["words"]
    languages = (f"{name} {number / words['total']:.0%}" for name, number in analysis["languages"].items())
    click.echo(f"Documents:  {analysis['documents']:,}")
    click.echo(
        "Words:      {total:,}; from {least:,} to {most:,} a document, with a median of {median:,}".format(**words)
    )
    typical = ", ".join(analysis["own_words"])
    click.echo(printable(f"Vocabulary: {analysis['vocabulary']:,} words; typical of these texts: {typical}"))
    click.echo(f"Languages:  {', '.join(languages)}\n\nSections, by the sentences in 100 words that may fill a slot:")
    write_table(analysis["sections"], ["section", "documents", "words", "density"])
    click.echo("\nPatterns, by the questions that need them and the documents that have words for them:")
    rows = []
    for pattern in analysis["patterns"]:
        rows += [pattern, *(slot | {"name": f"  {slot['name']}"} for slot in pattern["slots"])]
    write_table(rows, ["name", "questions", "documents"])
    click.echo("A slot with no cues is looked for by the words of its sentence alone; texts may say it in others.")
    kept = {"new": "kept in pilot.txt", "as before": "from pilot.txt; delete that to choose anew"}
    click.echo(f"\nPilot ({kept.get(analysis['pilot_is'], 'not kept, as the profile is a shipped one')}):")
    for document in analysis["pilot"]:
        click.echo(printable(f"  {document}"))


@command("try", group=profile)
@_PROFILE
@click.argument("pattern", metavar="PATTERN|SLOT")
@click.argument("paths", nargs=-1)
@GOLD
@click.option("--model", default="local", show_default=True, help="Or an LLM, as for ingest.")
@click.option("--format", type=click.Choice(["table", "jsonl"]), default="table", show_default=True)
def try_out(
    project: "Project",
    location: str,
    pattern: str,
    paths: tuple[str, ...],
    gold: tuple[str, ...],
    model: str,
    format: str,
) -> None:
    """Try one pattern on PATHS, or on the documents that `capta profile analyse` picked. With gold, show errors."""
    with costs.reporting_spending(project), summaries.progress_bar() as show:
        rows = project.workshop(location, on_progress=show).try_out(pattern, *paths, gold=gold, model=model)
    if format == "jsonl":
        write_jsonl(rows)
    else:
        _write_outcomes([row for row in rows if row["outcome"] != "right"])
    outcomes = Counter(row["outcome"] for row in rows)
    names = ("right", "wrong", "missed") if gold else ("found",)
    say(", ".join(f"{outcomes[name]:,} {name}" for name in names) + ".")


def _write_outcomes(rows: list[Row]) -> None:
    def place(row: Row) -> tuple[str, str]:
        return row["document"], " ".join((row["quote"] or "").split())

    for (document, quote), group in groupby(sorted(rows, key=place), place):
        click.echo(printable(f"{Path(document).name}: " + (f"“{quote}”" if quote else "no sentence has these words")))
        for row in group:
            remark = row["reason"] if row["outcome"] == "missed" else f"{row['confidence']:.2f}"
            parts = (row["holder"], row["subject"], row["property"], row["value"], remark and f"({remark})")
            click.echo(printable(f"  {row['outcome']:7}{'  '.join(filter(None, parts))}"))
        click.echo()


@command(group=profile)
@_PROFILE
@GOLD
@click.option("--model", help="Test what this engine reads in the profile's tests/texts, and not the gold.")
@click.option("--record", is_flag=True, help="Keep the gold's answers as those to expect.")
def test(project: "Project", location: str, gold: tuple[str, ...], model: str | None, record: bool) -> None:
    """Check the profile's gold against its SHACL shapes and the expected answers to its SPARQL queries."""
    with costs.reporting_spending(project), summaries.progress_bar() as show:
        tests = project.workshop(location, on_progress=show).test(gold, model, record)
    for name, faults in tests:
        click.echo(printable(f"{'FAILED' if faults else 'ok':7}{name}"))
        for fault in faults:
            click.echo(printable(f"         {fault}"))
    advice = " Nothing was recorded." if tests[0].faults else " Read tests/answers.yaml over."
    failed = sum(bool(faults) for _, faults in tests)
    say(f"{len(tests) - failed:,} passed, {failed:,} failed." + (advice if record else ""))
    sys.exit(1 if failed else 0)
