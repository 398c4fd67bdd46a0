"""Defines the commands that show an object's owners, and list the objects with a gap in theirs."""

from typing import TYPE_CHECKING

import click

from capta.cli.app import command
from capta.cli.outputs import say_withheld, withheld
from capta.cli.printing import FORMAT, say, write_prose, write_rows
from capta.tables import Row

if TYPE_CHECKING:
    from capta.project import ChainEntry, Project


@command()
@click.argument("entity")
@FORMAT
@withheld
def owners(project: "Project", entity: str, format: str, curator: bool, restricted: bool) -> None:
    """Show the owners of an object in order, with the gaps between them."""
    from capta.project import GAP

    chain = project.owners(entity, curator=curator, restricted=restricted)
    if format != "table" or not chain:
        write_rows(list(map(_row, chain)), format, [], f"No source names an owner of “{entity}”.")
    else:
        _write_chain(chain)
    if any(entry.gap for entry in chain):
        say(GAP)
    say_withheld(project.selection(curator=curator, restricted=restricted))


@command()
@click.argument("start", type=int)
@click.argument("end", type=int)
@click.option("--accepted-only", is_flag=True, help="Let no unchecked claim close a gap.")
@FORMAT
@withheld
def gaps(
    project: "Project", start: int, end: int, accepted_only: bool, format: str, curator: bool, restricted: bool
) -> None:
    """List the objects for which no owner is documented at some time from the year START to the year END."""
    answer = project.gaps(start, end, unchecked=not accepted_only, curator=curator, restricted=restricted)
    if answer.objects:
        write_rows(answer.objects, format, ["short_id", "object", "gaps", "owner_before", "owner_after"], "")
    say(answer.summary)
    say_withheld(project.selection(curator=curator, restricted=restricted))


def _row(entry: "ChainEntry") -> Row:
    lists = {"places": list(entry.places), "citations": list(entry.citations)}
    gap = entry.gap and entry.gap._asdict()
    return entry._asdict() | lists | {"gap": gap, "claims": [claim["id"] for claim in entry.claims]}


def _write_chain(chain: list["ChainEntry"]) -> None:
    """Prints the chain with numbered notes, since one sentence often gives all the owners."""
    notes: dict[str, int] = {}
    for entry in chain:
        marks = "".join(f" [{notes.setdefault(citation, len(notes) + 1)}]" for citation in entry.citations)
        write_prose(f"{'   ' if entry.gap else '- '}{entry.text}{' (Not yet checked.)' * entry.unchecked}{marks}")
    write_prose("".join(f"\n[{number}] {citation}" for citation, number in notes.items()))
