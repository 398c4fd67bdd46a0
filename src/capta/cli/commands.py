import io
import json
import logging
import os
import sys
from collections import Counter
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import capta
from capta.cli import reports
from capta.cli.output import count, say, write_csv, write_jsonl, write_prose, write_table
from capta.errors import CaptaError, UsageError

if TYPE_CHECKING:
    from capta.project import Project

_SUFFIXES = {
    "turtle": ".ttl",
    "trig": ".trig",
    "nquads": ".nq",
    "ntriples": ".nt",
    "jsonld": ".jsonld",
    "rdfxml": ".rdf",
}
_CURATOR = click.option("--include-curator", is_flag=True, help="Add the claims that wait for a curator, as beliefs.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="capta")
def cli() -> None:
    """Read heritage documents into a knowledge graph in which every statement is cited."""


def command(folder: str = "capta-data") -> Callable[[Callable[..., None]], click.Command]:
    """A command whose function is given the open project."""

    def register(function: Callable[..., None]) -> click.Command:
        @click.option("--project", default=folder, show_default=True, metavar="DIR", help="The project's folder.")
        @wraps(function)
        def run(project: str, **options: Any) -> None:
            with capta.Project(project) as opened:
                function(opened, **options)

        return cli.command()(run)

    return register


@command()
@click.argument("paths", nargs=-1, required=True)
@click.option("--profile", default="heritage", show_default=True, metavar="NAME|DIR", help="What to look for.")
@click.option("--model", default="local", show_default=True, help="The engine that reads.")
@click.option(
    "--column",
    multiple=True,
    metavar="HEADER=ROLE",
    help="What a column holds: title, identifier, description, file, none, or a slot such as construction.date.",
)
@click.option("--type", help="The documents' type, such as inscription or chronicle. [default: guessed]")
@click.option("--title", help="The source's title.")
@click.option("--author", help="Its author.")
@click.option("--date", help="Its date.")
@click.option("--citation", help="How to cite it.")
@click.option("--url", help="Where it is published.")
@click.option("--licence", "--license", help="Its licence.")
def ingest(
    project: "Project", paths: tuple[str, ...], profile: str, model: str, column: tuple[str, ...], **fields: str | None
) -> None:
    """Read documents, scans, editions and catalogues, folders of them, or wikipedia:TITLE."""
    if not all("=" in one for one in column):
        raise UsageError("--column takes a header and what it holds, as in Built=construction.date.")
    columns = {header: role.strip() for header, _, role in (one.rpartition("=") for one in column)}
    metadata = {field: value for field, value in fields.items() if value is not None}
    with reports.progress_bar() as show:
        outcomes = project.ingest(
            *paths, profile=profile, model=model, metadata=metadata, columns=columns, on_progress=show
        )
    states = Counter(outcome.state for outcome in outcomes)
    say("Files:    " + ", ".join(f"{number:,} {state}" for state, number in sorted(states.items())))
    for line in reports.summary(project.status()):
        say(line)
    sys.exit(1 if states["failed"] else 0)


@command()
@click.option("--sources", is_flag=True, help="List each source with its passages.")
def status(project: "Project", sources: bool) -> None:
    """Show what has been read, and what waits for review."""
    if sources:
        reports.write_sources(project.status())
    else:
        click.echo("\n".join(reports.summary(project.status())))


@command()
@click.option("--status", type=click.Choice(["accepted", "pending", "rejected", "superseded"]), help="Only these.")
@click.option("--format", type=click.Choice(["table", "jsonl", "csv"]), default="table", show_default=True)
def claims(project: "Project", status: str | None, format: str) -> None:
    """List the claims, each with its quote."""
    rows = project.claims(status)
    if not rows:
        say(f"No {status} claims." if status else "No claims: read some documents with `capta ingest`.")
    elif format == "csv":
        write_csv(rows, list(rows[0]))
    else:
        (write_jsonl if format == "jsonl" else reports.write_claims)(rows)


@command()
@click.argument("sparql", metavar="[SPARQL|FILE|QUESTION]", required=False)
@click.option("--where", multiple=True, metavar="COLUMN=TEXT", help="Keep the rows whose column has this text.")
@click.option("--format", type=click.Choice(["table", "csv", "json"]), default="table", show_default=True)
@_CURATOR
def query(project: "Project", sparql: str | None, where: tuple[str, ...], format: str, include_curator: bool) -> None:
    """Run a SPARQL query, or list the named questions. Pending claims are in the graph as beliefs only."""
    if sparql is None:
        reports.write_questions(project.questions())
        return
    results = project.query(sparql, curator=include_curator)
    for column, equals, text in (condition.partition("=") for condition in where):
        if not equals:
            raise UsageError("--where takes a column and a text, as in holder=Valla.")
        results = results.where(column, text)
    if results.turtle is not None:
        click.echo(results.turtle, nl=False)
    elif format == "json":
        click.echo(json.dumps(results.json, ensure_ascii=False))
    else:
        (write_csv if format == "csv" else write_table)(results.rows, results.columns)
    queues = project.status().queues
    withheld = 0 if include_curator else queues["curator"]
    if pending := queues.total() - withheld:
        say(f'The graph holds {count(pending, "pending claim")}, as beliefs with capta:status "pending".')
    _say_withheld(withheld)


@command()
@click.argument("item")
@_CURATOR
def debate(project: "Project", item: str, include_curator: bool) -> None:
    """Tell the debate on an item in prose, with its quotes."""
    write_prose(project.debate(item, curator=include_curator))
    _say_withheld(0 if include_curator else project.status().queues["curator"])


@command()
@click.option("--format", type=click.Choice(list(_SUFFIXES)), help="[default: by the file's suffix, else turtle]")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@click.option(
    "--beliefs",
    type=click.Choice(["nodes", "graphs", "triple-terms", "rdf-star"]),
    default="nodes",
    show_default=True,
    help="How to write a triple that someone believes.",
)
@click.option("--include-pending", is_flag=True, help="Add the claims that wait for review, as beliefs.")
@_CURATOR
def export(
    project: "Project",
    format: str | None,
    output: Path | None,
    beliefs: str,
    include_pending: bool,
    include_curator: bool,
) -> None:
    """Write the accepted claims as RDF."""
    by_suffix = (name for name, suffix in _SUFFIXES.items() if output and output.suffix in (suffix, f"{suffix}s"))
    format = format or next(by_suffix, "trig" if beliefs == "graphs" else "turtle")
    data, selection = project.export(format, beliefs=beliefs, pending=include_pending, curator=include_curator)
    if output:
        _replace(output, data)
    else:
        sys.stdout.buffer.write(data)
    say(f"Exported {count(selection.shown, 'claim')}.")
    if selection.waiting:
        say(f"Left out: {count(selection.waiting, 'claim')} waiting for review (--include-pending).")
    _say_withheld(selection.with_curator)


@command()
@click.argument("source")
def remove(project: "Project", source: str) -> None:
    """Erase a source's text and claims from the project. The file stays."""
    say(f"Removed {source} and {count(project.remove(source), 'claim')}.")


@command()
@click.argument("file")
@click.option("--format", type=click.Choice(["text", "jsonl"]), default="text", help="jsonl gives the passages.")
def text(project: "Project", file: str, format: str) -> None:
    """Print what capta reads in a file: the text that its claims point into."""
    with reports.progress_bar() as show:
        read = project.text(file, on_progress=show)
    if format == "jsonl":
        write_jsonl([passage._asdict() for passage in read.passages])
    else:
        click.echo(read.text)
    for fault in read.faults:
        say(f"{file}: {fault}")
    sys.exit(1 if read.faults else 0)


@command(folder="capta-demo")
def demo(project: "Project") -> None:
    """Read a few short texts, and show a cited claim, a legend, a conflict and a debate."""
    from capta.cli.demo import run_demo

    run_demo(project)


def _say_withheld(claims: int) -> None:
    if claims:
        say(f"Left out: {count(claims, 'claim')} waiting for a curator (--include-curator).")


def _replace(path: Path, data: bytes) -> None:
    """An earlier export survives a full disk."""
    partial = path.with_name(f".{path.name}.{os.getpid()}") if path.is_file() and not path.is_symlink() else path
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        if partial.is_file() and not partial.is_symlink():
            partial.unlink()
        raise CaptaError(f"Cannot write {path}: {error.strerror}.") from error


def main() -> None:
    # Windows would otherwise write its local code page to a pipe or a file, and double the line ends of CSV.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    logging.getLogger("capta").addHandler(logging.StreamHandler())
    logging.getLogger("capta").setLevel(logging.INFO)
    try:
        cli()
    except CaptaError as error:
        say(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(1)
