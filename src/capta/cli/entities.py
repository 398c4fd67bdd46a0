"""Defines the commands that list, merge, split and link entities."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from capta.cli.app import command
from capta.cli.decisions import decision
from capta.cli.outputs import say_withheld, withheld
from capta.cli.printing import FORMAT, printable, say, write_rows

if TYPE_CHECKING:
    from capta.project import Project, Review


@command()
@click.argument("name", metavar="[NAME|ID|IRI]", required=False)
@FORMAT
@withheld
def entities(project: "Project", name: str | None, format: str, curator: bool, restricted: bool) -> None:
    """List the entities, or show those of one name with each source's mention."""
    rows = project.entities(name, curator=curator, restricted=restricted)
    say_withheld(project.selection(curator=curator, restricted=restricted))
    if_none = f"No entity is called “{name}”." if name else "No entities: read some documents with `capta ingest`."
    if format != "table" or not name or not rows:
        counted = rows if format != "table" else [row | {"mentions": len(row["mentions"])} for row in rows]
        return write_rows(counted, format, ["short_id", "kind", "mentions", "name", "places"], if_none)
    for row in rows:
        click.echo(printable(f"{row['name']} ({row['kind']})  {row['id']}"))
        for field in (field for field in ("places", "years", "identifiers", "same_as") if row[field]):
            click.echo(printable(f"  {field}: {'; '.join(row[field])}"))
        for mention in row["mentions"]:
            click.echo(printable(f"  {mention['short_id']}  {mention['name']}, in {Path(mention['document']).name}"))
    return None


@command()
@click.argument("names", metavar="[ENTITY]...", nargs=-1)
@FORMAT
def link(project: "Project", names: tuple[str, ...], format: str) -> None:
    """Link entities to Wikidata. This sends their names to Wikidata, except for restricted names."""
    links = project.link(
        *names, on_progress=lambda done, total: say(f"Asked Wikidata for {done:,} of {total:,} entities.")
    )
    rows = [link._asdict() for link in links]
    write_rows(rows, format, ["name", "item", "reason"], "Nothing is left to link.")
    if links:
        say(f"Linked {sum(bool(link.item) for link in links):,} of {len(links):,}; see `capta review unlink`.")


@decision()
@click.argument("entities", metavar="ENTITY...", nargs=-1, required=True)
def merge(reviewing: "Review", entities: tuple[str, ...], **grounds: Any) -> int:
    """Say that entities are one. Give their identifiers, IRIs or names."""
    return reviewing.merge(*entities, **grounds)


@decision()
@click.argument("first", metavar="ENTITY")
@click.argument("second", metavar="ENTITY")
def distinct(reviewing: "Review", first: str, second: str, **grounds: Any) -> int:
    """Say that two entities are not the same."""
    return reviewing.distinct(first, second, **grounds)


@decision()
@click.argument("mention")
def split(reviewing: "Review", mention: str, **grounds: Any) -> int:
    """Take one source's mention out of its entity. `capta entities NAME` shows the identifier to give as MENTION."""
    return reviewing.split(mention, **grounds)


@decision()
@click.argument("entity")
def unlink(reviewing: "Review", entity: str, **grounds: Any) -> int:
    """Withdraw an entity's link to Wikidata."""
    return reviewing.unlink(entity, **grounds)
