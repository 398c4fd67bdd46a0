"""Defines the commands that give out what a project knows: claims, query, debate, export and publish."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from capta.cli import summaries
from capta.cli.app import command
from capta.cli.printing import (
    FORMAT,
    count,
    replace_file,
    say,
    write_csv,
    write_jsonl,
    write_prose,
    write_rows,
    write_table,
)
from capta.errors import UsageError

if TYPE_CHECKING:
    from capta.project import Project, Selection

_SUFFIXES = {
    "turtle": ".ttl",
    "trig": ".trig",
    "nquads": ".nq",
    "ntriples": ".nt",
    "jsonld": ".jsonld",
    "rdfxml": ".rdf",
    "graphml": ".graphml",
}


def withheld(function: Callable[..., None]) -> Callable[..., None]:
    curator = click.option(
        "--include-curator", "curator", is_flag=True, help="Add the claims that wait for a curator, as beliefs."
    )
    restricted = click.option("--include-restricted", "restricted", is_flag=True, help="Add the restricted claims.")
    return curator(restricted(function))


@command()
@click.option("--status", type=click.Choice(["accepted", "pending", "rejected", "superseded"]), help="Only these.")
@FORMAT
def claims(project: "Project", status: str | None, format: str) -> None:
    """List the claims, each with its quote."""
    rows = project.claims(status)
    if not rows:
        say(f"No {status} claims." if status else "No claims: read some documents with `capta ingest`.")
    elif format == "csv":
        write_csv(rows, list(rows[0]))
    else:
        (write_jsonl if format == "jsonl" else summaries.write_claims)(rows)


@command()
@click.argument("sparql", metavar="[SPARQL|FILE|QUESTION]", required=False)
@click.option("--where", multiple=True, metavar="COLUMN=TEXT", help="Keep the rows whose column has this text.")
@click.option("--format", type=click.Choice(["table", "csv", "json"]), default="table", show_default=True)
@withheld
def query(
    project: "Project", sparql: str | None, where: tuple[str, ...], format: str, curator: bool, restricted: bool
) -> None:
    """Run a SPARQL query, or list the profiles' ready-made ones. Pending claims are in the graph as beliefs only."""
    if sparql is None:
        summaries.write_questions(project.questions())
        say("For the objects whose chain of owners has a gap in a period: `capta gaps 1933 1945`.")
        return
    results = project.query(sparql, curator=curator, restricted=restricted)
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
    selection = project.selection(curator=curator, restricted=restricted)
    if selection.pending:
        say(f'The graph holds {count(selection.pending, "pending claim")}, as beliefs with capta:status "pending".')
    if project.status([]).graphs and "graph" not in sparql.lower():
        say("Imported graphs stand apart: ask them with GRAPH ?g { ... }.")
    say_withheld(selection)


@command()
@click.argument("item")
@withheld
def debate(project: "Project", item: str, curator: bool, restricted: bool) -> None:
    """Tell the debate on an item in prose, with its quotes."""
    write_prose(project.debate(item, curator=curator, restricted=restricted))
    say_withheld(project.selection(curator=curator, restricted=restricted))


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
@withheld
def export(
    project: "Project",
    format: str | None,
    output: Path | None,
    beliefs: str,
    include_pending: bool,
    curator: bool,
    restricted: bool,
) -> None:
    """Write the accepted claims as RDF, or the links between their entities as GraphML."""
    by_suffix = (name for name, suffix in _SUFFIXES.items() if output and output.suffix in (suffix, f"{suffix}s"))
    format = format or next(by_suffix, "trig" if beliefs == "graphs" else "turtle")
    data, selection = project.export(
        format, beliefs=beliefs, pending=include_pending, curator=curator, restricted=restricted
    )
    if output:
        replace_file(output, data)
    else:
        sys.stdout.buffer.write(data)
    say(f"Exported {count(selection.shown, 'claim')}.")
    if selection.waiting:
        say(f"Left out: {count(selection.waiting, 'claim')} waiting for review (--include-pending).")
    say_withheld(selection)


@command()
@click.argument("url")
@click.option("--graph", metavar="IRI", help="The graph's name. [default: the base IRI, and “graph”]")
@click.option("--dry-run", is_flag=True, help="Only list the claims that would be added and withdrawn, and why.")
@click.option("--replace", is_flag=True, help="Replace the graph even if it is not this project's.")
@FORMAT
def publish(project: "Project", url: str, graph: str | None, dry_run: bool, replace: bool, format: str) -> None:
    """Put the accepted claims into a SPARQL store, as one named graph. URL is its Graph Store address."""
    result = project.publish(url, graph=graph, dry_run=dry_run, replace=replace)
    if dry_run:
        columns = ["change", "id", "subject", "property", "value", "why"]
        write_rows(result.changes, format, columns, "No claim would be added or withdrawn.")
    added = sum(row["change"] == "add" for row in result.changes)
    verb, withdrawn = "Would publish" if dry_run else "Published", len(result.changes) - added
    say(
        f"{verb} {count(result.selection.shown, 'claim')} as <{result.graph}>: "
        f"{added:,} added and {withdrawn:,} withdrawn (triples: {result.added:,} and {result.withdrawn:,})."
    )
    if left_out := result.selection.waiting + result.selection.with_curator + result.selection.restricted:
        say(f"Left out: {count(left_out, 'claim')} waiting for review, or restricted.")
    if "//example.org/" in project.settings.base_iri:
        say("Its IRIs are under example.org: set base_iri in capta.toml before others link to them.")


@command()
@click.argument("entities", metavar="[ENTITY]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="report.docx",
    show_default=True,
    help="A .docx or .html report, or a .xlsx or .csv table.",
)
@click.option("--title", default="", help="The report's title.")
@click.option("--include-withheld", "withheld", is_flag=True, help="Add restricted claims, and the curator's.")
def report(project: "Project", entities: tuple[str, ...], output: Path, title: str, withheld: bool) -> None:
    """Write a report on the entities that you name, or on all. It is a document with footnotes, or a table."""
    replace_file(output, project.report(*entities, format=output.suffix[1:].lower(), title=title, withheld=withheld))
    say(f"Wrote {output}.")
    selection = project.selection()
    if not withheld and (selection.restricted or selection.with_curator):
        say("Restricted claims, and those that wait for a curator, are left out (--include-withheld).")


def say_withheld(selection: "Selection") -> None:
    if selection.with_curator:
        say(f"Left out: {count(selection.with_curator, 'claim')} waiting for a curator (--include-curator).")
    if selection.restricted:
        say(f"Left out: {count(selection.restricted, 'restricted claim')} (--include-restricted).")
