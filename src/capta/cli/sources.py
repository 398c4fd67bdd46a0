"""Defines the commands that bring sources into a project and take them out, and status, backup and restore."""

import os
import sys
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

import capta
from capta.cli import costs, summaries
from capta.cli.app import cli, command, project_option
from capta.cli.printing import count, say, write_jsonl
from capta.errors import UsageError

if TYPE_CHECKING:
    from capta.project import Project

_INVENTORY = click.option("--inventory", metavar="NAME", help="The inventory that its identifiers belong to.")
_ENCODING = click.option(
    "--encoding", metavar="NAME", help="Of text that is not Unicode, such as windows-1250. [default: guessed]"
)


@command()
@click.argument("paths", nargs=-1)
@click.option("--again", is_flag=True, help="Read the sources that an older reader read: all, or those in PATHS.")
@click.option("--profile", default="heritage", show_default=True, metavar="NAME|DIR", help="What to look for.")
@click.option("--model", default="local", show_default=True, help="Or ollama:MODEL, openai:MODEL or anthropic:MODEL.")
@click.option(
    "--cascade", is_flag=True, help="Give the LLM only what the embedded engine cannot read, or is unsure of."
)
@click.option("--passes", type=click.IntRange(1, 2), help="How often the LLM reads each passage. [default: 2]")
@click.option("--concurrency", type=click.IntRange(1), metavar="N", help="Calls to the LLM at a time. [default: 4]")
@click.option("--budget", type=click.FloatRange(0), metavar="AMOUNT", help="Stop before the run costs more.")
@click.option("--max-calls", type=click.IntRange(0), metavar="N", help="Stop after so many calls to the LLM.")
@click.option("--dry-run", is_flag=True, help="Only tell the passages, hours, calls, tokens and cost.")
@click.option("--workers", type=click.IntRange(0), default=0, metavar="N", help="Read in so many processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Read on this Dask cluster.")
@click.option(
    "--column",
    multiple=True,
    metavar="HEADER=ROLE",
    help="What a column holds: title, identifier, description, file, none, or a slot such as construction.date.",
)
@_ENCODING
@click.option("--type", help="The documents' type, such as inscription or chronicle. [default: guessed]")
@click.option("--subject", metavar="NAME", help="What the documents are about. [default: the --title]")
@click.option("--title", help="The source's title.")
@click.option("--author", help="Its author.")
@click.option("--date", help="Its date.")
@click.option("--citation", help="How to cite it.")
@click.option("--url", help="Where it is published.")
@click.option("--licence", "--license", help="Its licence.")
@_INVENTORY
@click.option("--original", metavar="FILE|TITLE", help="What it is a copy or a translation of.")
@click.option("--restricted", is_flag=True, help="Keep it out of every export, query and request.")
@click.option("--link", is_flag=True, help="Ask Wikidata who the holders are, and link the entities.")
def ingest(project: "Project", paths: tuple[str, ...], column: tuple[str, ...], dry_run: bool, **options: Any) -> None:
    """Read documents, scans, editions and catalogues, folders of them, or wikipedia:TITLE."""
    if not (paths or options["again"]):
        raise UsageError("Name the files or folders to read, or give --again to read the stored sources.")
    if not all("=" in pair for pair in column):
        raise UsageError("--column takes a header and what it holds, as in Built=construction.date.")
    columns = {header: role.strip() for header, _, role in (pair.rpartition("=") for pair in column)}
    from capta.claims import METADATA

    metadata = {field: value for field in METADATA if (value := options.pop(field)) is not None}
    if dry_run:
        with summaries.progress_bar() as show:
            forecast = project.forecast(*paths, metadata=metadata, columns=columns, on_progress=show, **options)
        click.echo("\n".join(costs.forecast_lines(forecast, options["model"] != "local")))
        sys.exit(1 if any(outcome.state == "failed" for outcome in forecast.outcomes) else 0)
    try:
        with costs.reporting_spending(project), summaries.progress_bar() as show:
            outcomes = project.ingest(*paths, metadata=metadata, columns=columns, on_progress=show, **options)
    except KeyboardInterrupt:
        say("Interrupted. Run the command again to go on.")
        os._exit(130)  # Python would otherwise wait for every call that is still under way
    states = Counter(outcome.state for outcome in outcomes)
    for line in costs.files(outcomes, "read again" if options["again"] else "read"):
        say(line)
    for outcome in (outcome for outcome in outcomes if outcome.document == "Wikidata"):
        say(f"Wikidata: {outcome.detail}")
    documents = [outcome.document for outcome in outcomes]
    for line in summaries.summary(replace(project.status(documents), gone=project.gone(*paths))):
        say(line)
    if lost := project.review().lost(documents):
        marks = sum(row["action"] in ("restrict", "flag") for row in lost)
        say(f"Lost: {count(len(lost), 'decision')}, {marks:,} of them restrictions or flags; see `capta review lost`.")
    if project.review().duplicates(limit=1):
        say("Some entities may be duplicates: see `capta review list duplicates`.")
    for reason in {outcome.detail for outcome in outcomes if outcome.state == "stopped"}:
        say(f"Stopped: {reason}. Run the command again to go on; nothing is paid for twice.")
    sys.exit(1 if states["failed"] or states["stopped"] else 0)


@command()
@click.option("--sources", is_flag=True, help="List each source with its passages.")
def status(project: "Project", sources: bool) -> None:
    """Show what has been read, and what waits for review."""
    if sources:
        summaries.write_sources(project.status())
    else:
        click.echo("\n".join(summaries.summary(project.status(), project.review().queues()["duplicates"])))


@command("import")
@click.argument("files", nargs=-1, required=True)
@_INVENTORY
def import_graphs(project: "Project", files: tuple[str, ...], inventory: str | None) -> None:
    """Import RDF files as reference graphs. An entity that matches a thing in them takes that thing's IRI."""
    outcomes = project.import_graphs(*files, inventory=inventory)
    for outcome in outcomes:
        say(f"{outcome.document}: {outcome.detail or outcome.state}")
    sys.exit(1 if any(outcome.state == "failed" for outcome in outcomes) else 0)


@command()
@click.argument("source")
def remove(project: "Project", source: str) -> None:
    """Erase a source, with its claims and decisions, or erase a reference graph. The original file is not deleted."""
    readers = project.trained_on(source)
    say(f"Removed {source} and {count(project.remove(source), 'claim')}.")
    for folder in readers:
        say(f"The weights in {folder} have learnt from it, and may give its words away.")
    if readers:
        say("To be rid of that, delete those folders and any copies of them, and run `capta train` without the source.")


@command()
@click.argument("file")
@click.option("--format", type=click.Choice(["text", "jsonl"]), default="text", help="jsonl gives the passages.")
@_ENCODING
def text(project: "Project", file: str, format: str, encoding: str | None) -> None:
    """Print the text that capta gets from a file. Claims take their quotes from this text."""
    with summaries.progress_bar() as show:
        read = project.text(file, on_progress=show, encoding=encoding)
    if format == "jsonl":
        write_jsonl([passage._asdict() for passage in read.passages])
    else:
        click.echo(read.text)
    for fault in read.faults:
        say(f"{file}: {fault}")
    sys.exit(1 if read.faults else 0)


@command(folder="capta-demo")
def demo(project: "Project") -> None:
    """Read a few short texts in three languages, and show cited claims, a legend, a conflict and a debate."""
    from capta.cli.demo import run_demo

    run_demo(project)


@command()
@click.argument("file")
def backup(project: "Project", file: str) -> None:
    """Write the whole project to one file, even while it is in use."""
    project.backup(file)
    say(f"Wrote {file}. It holds everything, restricted knowledge too.")


@cli.command()
@click.argument("file")
@project_option()
def restore(file: str, project: str) -> None:
    """Make a project from a backup. The folder must not already hold a project."""
    with capta.Project.restore(file, project) as restored:
        say(f"Restored {count(len(restored.status().sources), 'source')} to {restored.folder}.")
