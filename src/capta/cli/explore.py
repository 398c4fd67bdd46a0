"""Defines `capta explore`, which ranks connections by a user's interests, and `capta context`, which sets those."""

import sys
from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from capta.cli import costs
from capta.cli.app import command
from capta.cli.outputs import say_withheld, withheld
from capta.cli.printing import Row, printable, say, write_jsonl, write_prose

if TYPE_CHECKING:
    from capta.project import Project

_FACET_VALUES = 8  # shown for each facet


@command()
@click.argument("entities", metavar="[ENTITY]...", nargs=-1)
@click.option("--to", metavar="ENTITY", help="Show how they are connected to this one.")
@click.option("--type", metavar="CLASS", help="Only connections that end at this class.")
@click.option("--kind", help="Only this kind of connection.")
@click.option("--period", help="Only those that end at something of this time, such as 1600-1700.")
@click.option("--place", help="Only those that end at, or next to, this place.")
@click.option("--interest", "interests", multiple=True, metavar="TEXT", help="What you care about.")
@click.option("--expertise", default="", metavar="TEXT", help="What you know about.")
@click.option(
    "--alpha",
    type=click.FloatRange(0, 1),
    default=0.5,
    show_default=True,
    help="1: the graph alone ranks; 0: your interests.",
)
@click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="Results for each entity.")
@click.option("--relatedness", type=click.Choice(["weighted", "paths"]), default="weighted", show_default=True)
@click.option(
    "--length", type=click.IntRange(1, 4), default=3, show_default=True, help="Of the longest path, for “paths”."
)
@click.option("--model", default="local", help="An LLM that words the explanations, as for ingest.")
@click.option("--format", type=click.Choice(["table", "jsonl", "graphml"]), default="table", show_default=True)
@withheld
def explore(
    project: "Project", entities: tuple[str, ...], format: str, curator: bool, restricted: bool, **options: Any
) -> None:
    """Find, rank and explain an entity's connections to others. With no ENTITY, show the best in the whole graph."""
    from tqdm import tqdm

    with tqdm(
        total=len(entities), unit=" entities", delay=3, leave=False, mininterval=0.2 if sys.stderr.isatty() else 30
    ) as bar:
        rows, facets = project.explore(
            *entities, curator=curator, restricted=restricted, on_progress=lambda *_: bar.update(), **options
        )
    if format == "graphml":
        sys.stdout.buffer.write(project.graphml(rows, curator=curator, restricted=restricted))
    elif format == "jsonl":
        write_jsonl(rows)
    else:
        _write(rows, is_whole_graph=not entities)
        _write_facets(facets)
    if not rows:
        status = project.status([])
        if status.claims or status.graphs:
            say("No connection was found.")
        else:
            say("Nothing to explore: `capta ingest` or `capta import` something.")
    elif any(hop["status"] == "pending" for row in rows for path in (row["path"], *row["other_paths"]) for hop in path):
        say("(unchecked) marks a claim that waits for review.")
    if options["model"] != "local":
        say(costs.spending_line(project.spent))
        say(f"{options['model']} worded {sum(bool(row['explained_by']) for row in rows)} of {len(rows)} explanations.")
        for reason in dict.fromkeys(row["set_aside"] for row in rows if row["set_aside"]):
            say(f"The LLM's wording was not used: {reason}.")
    say_withheld(project.selection(curator=curator, restricted=restricted))


def _write(rows: list[Row], is_whole_graph: bool) -> None:
    for _, group in groupby(rows, key=lambda row: is_whole_graph or row["entity"]):
        for number, row in enumerate(group, start=1):
            parts = ""
            if row["relevance"] is not None:
                parts = f" = relatedness {row['relatedness']:.2f}, relevance {row['relevance']:.2f}"
            click.secho(printable(f"{number}. {row['entity_label']} — {row['other_label']}"), bold=True, nl=False)
            click.echo(printable(f"  [{row['kind']}]  {row['interestingness']:.2f}{parts}"))
            write_prose(f"   {printable(row['explanation'])}")
            hops = (hop for path in (row["path"], *row["other_paths"]) for hop in path)
            citations = dict.fromkeys(map(_cited, (*hops, *row["also"])))
            write_prose("\n".join(f"     {printable(line)}" for line in citations) + "\n")


def _cited(hop: Row) -> str:
    if not hop["claim"]:
        return f"{hop['document']}: {hop['subject_label']} — {hop['predicate_label']} → {hop['object_label']}"
    page = f", page {hop['page']}" if hop["page"] else ""
    return f"{hop['document']}{page}: “{hop['quote']}” ({hop['claim'][:10]})"


def _write_facets(facets: dict[str, Counter[str]]) -> None:
    for name, counts in facets.items():
        if counts:
            values = "; ".join(f"{value} ({number})" for value, number in counts.most_common(_FACET_VALUES))
            write_prose(printable(f"--{name}: {values}"))


@command()
@click.option("--interest", "interests", multiple=True, metavar="TEXT", help="Replaces those kept so far.")
@click.option("--expertise", metavar="TEXT")
@click.option("--clear", is_flag=True, help="Forget the interests, the expertise and the past searches.")
def context(project: "Project", interests: tuple[str, ...], expertise: str | None, clear: bool) -> None:
    """Show or set your interests and expertise, which `capta explore` takes into account."""
    known = project.context(interests=interests or None, expertise=expertise, clear=clear)
    click.echo(printable(f"Interests: {'; '.join(known.interests) or 'none'}"))
    click.echo(printable(f"Expertise: {known.expertise or 'none'}"))
    click.echo(f"Past searches: {len(known.searches)}")
