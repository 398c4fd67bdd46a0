"""Defines the `capta review` commands that list what waits and what has been decided."""

import textwrap
from collections.abc import Callable
from itertools import groupby, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import capta
from capta.cli import summaries
from capta.cli.app import cli, command, project_option
from capta.cli.outputs import say_withheld, withheld
from capta.cli.printing import FORMAT, Row, count, printable, say, write_csv, write_jsonl, write_rows
from capta.errors import UsageError

if TYPE_CHECKING:
    from capta.project import Card, Duplicate, Project

QUEUES = ["community", "expert", "curator", "conflict"]
_PAGE = 20  # cards
_COLUMN = 48  # characters


def filters(function: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--min-confidence", type=click.FloatRange(0, 1), help="Only claims at least so sure."),
        click.option("--property", metavar="SLOT", help="Only this pattern or slot."),
        click.option("--source", metavar="FILE", help="Only this source's claims."),
        click.option("--entity", metavar="NAME|ID", help="Only the claims on this entity."),
    ):
        function = option(function)
    return function


@cli.group(invoke_without_command=True)
@project_option()
@click.pass_context
def review(context: click.Context, project: str) -> None:
    """See what waits for a person, and decide it."""
    context.default_map = {name: {"project": project} for name in review.commands}
    if not context.invoked_subcommand:
        with capta.Project(project) as opened:
            click.echo(f"Queues: {summaries.queues(opened.review().queues())}")
            for table in opened.review().unconfirmed():
                click.echo(printable(summaries.awaits_confirming(table["document"], table["cells"])))
            if audit := opened.review().queue("audit"):
                click.echo(f"Drawn at random from what nobody has seen: {len(audit):,} (`capta review list audit`)")
            if flagged := opened.review().flagged():
                click.echo(f"Accepted claims with a flag: {len(flagged):,} (`capta review flags`)")
            if lost := opened.review().lost():
                click.echo(f"Decisions whose words are gone: {len(lost):,} (`capta review lost`)")
        say("Begin with `capta review list`; `capta review --help` has the verdicts.")


@command("list", group=review)
@click.argument("queue", type=click.Choice([*QUEUES, "duplicates", "audit"]), required=False)
@filters
@click.option("--limit", type=click.IntRange(1), help=f"Events or pairs. [default: {_PAGE} in a table, else all]")
@FORMAT
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write CSV to this file.")
@withheld
def list_queue(
    project: "Project",
    queue: str | None,
    limit: int | None,
    format: str,
    output: Path | None,
    curator: bool,
    restricted: bool,
    **only: Any,
) -> None:
    """List a queue, or all claims that wait, the most useful first.

    CSV output has columns for verdicts. Since you may pass it to others, it leaves out withheld claims by default."""
    reviewing, names = project.review(), [queue] if queue else []
    limit = limit or (_PAGE if format == "table" and not output else None)
    if queue == "duplicates" and any(value is not None for name, value in only.items() if name != "entity"):
        raise UsageError("Duplicates can be filtered only by --entity.")
    shown: list[Any]
    if_none = "Nothing waits."
    if format == "csv" or output:
        if shown := reviewing.sheet(*names, limit=limit, curator=curator, restricted=restricted, **only):
            write_csv(shown, list(shown[0]), output)
            say("Fill in the column “verdict”, then run `capta review apply FILE`.")
        elif reviewing.sheet(*names, limit=1, curator=True, restricted=True, **only):
            if_none = "All that waits is withheld, so no table was written."
        say_withheld(project.selection(curator=curator or bool(queue), restricted=restricted))
    elif queue == "duplicates":
        shown = reviewing.duplicates(entity=only["entity"], limit=limit)
        write_jsonl([pair._asdict() for pair in shown]) if format == "jsonl" else _write_pairs(shown)
    elif format == "jsonl":
        write_jsonl(shown := reviewing.waiting(*names, limit=limit, **only))
    else:
        _write_cards(shown := reviewing.queue(*names, limit=limit, **only))
    if not shown:
        say(if_none)
    elif format == "table" and len(shown) == limit:
        say(f"These are the first {limit:,}; --limit gives more.")


def _write_cards(cards: "list[Card]") -> None:
    for claims, rivals in cards:
        summaries.write_claims(claims, spaced=False)
        if rivals:
            click.echo("against")
            summaries.write_claims(rivals, spaced=False)
        state = "waits" if claims[0]["status"] == "pending" else f"was {claims[0]['status']}"
        for reason in dict.fromkeys(row["reason"] + (f": {row['note']}" if row["note"] else "") for row in claims):
            click.echo(printable(f"  Why it {state}: {reason}"))
        click.echo()
    if cards:
        say("Decide with `capta review accept|reject|edit|escalate ID`, and a conflict with `capta review settle ID`.")


def _write_pairs(pairs: "list[Duplicate]") -> None:
    labels = ("", "", "in", "years", "number", "source", "words")
    for first, second, score, reasons in pairs:
        for label, *cells in zip(labels, _side(first), _side(second), strict=True):
            columns = (textwrap.wrap(printable(cell), _COLUMN, max_lines=4, placeholder=" …") for cell in cells)
            for number, (left, right) in enumerate(zip_longest(*columns, fillvalue="")):
                click.echo(f"{'' if number else label:7}{left:{_COLUMN}}  | {right}".rstrip())
        click.echo(f"{'score':7}{score:.2f}: {'; '.join(reasons)}\n")
    if pairs:
        say("Decide with `capta review merge ID ID` or `capta review distinct ID ID`.")


def _side(entity: Row) -> list[str]:
    documents = dict.fromkeys(Path(mention["document"]).name for mention in entity["mentions"])
    lists = (entity["names"], entity["places"], entity["years"], entity["identifiers"], documents)
    return [f"{entity['short_id']}  {entity['kind']}", *("; ".join(texts) for texts in lists), entity["quote"] or ""]


@command(group=review)
@click.argument("of", metavar="[CLAIM|ENTITY|SOURCE]", required=False)
@click.option("--limit", type=click.IntRange(1), help="Only the last acts.")
@FORMAT
def history(project: "Project", of: str | None, limit: int | None, format: str) -> None:
    """Show who decided what, and when."""
    _write_decisions(project.review().history(of, limit=limit), format, "No one has decided anything on this.")


@command(group=review)
@FORMAT
def lost(project: "Project", format: str) -> None:
    """List the decisions whose quote or mention is no longer in its source."""
    _write_decisions(project.review().lost(), format, "Every decision still has its words.")
    if gone := project.gone():
        say(f"The files of {count(len(gone), 'source')} have gone; `capta status` names them.")


@command(group=review)
@FORMAT
def flags(project: "Project", format: str) -> None:
    """List the flags that are in force."""
    write_rows(project.review().flags(), format, ["flag", "on", "about", "why"], "Nothing is flagged.")


def _write_decisions(rows: list[Row], format: str, if_none: str) -> None:
    if format != "table" or not rows:
        return write_rows(rows, format, [], if_none)
    acts = groupby(rows, lambda row: (row["act"], row["time"], row["reviewer"], row["undone"]))
    for (act, time, reviewer, undone), decisions in acts:
        by = f", by {reviewer}" if reviewer else ""
        click.echo(printable(f"Act {act}, {time}{by}{' (undone)' if undone else ''}"))
        for row in decisions:
            action = " ".join(filter(None, [row["action"], row["detail"]]))
            grounds = "".join(f"  [{row[field]}]" for field in ("certainty", "method", "note") if row[field])
            click.echo(printable(f"  {action}  {row['about']}{grounds}"))
            click.echo(printable(f"    {Path(row['document']).name}" + (f": “{row['quote']}”" if row["quote"] else "")))
    return None
