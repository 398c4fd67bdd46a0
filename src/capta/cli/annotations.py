"""`capta annotations`: to and from INCEpTION."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from capta.cli.app import cli, command
from capta.cli.decisions import REVIEWER
from capta.cli.output import count, say, write_table

if TYPE_CHECKING:
    from capta.project import Project

PROFILE = click.option("--profile", metavar="NAME|DIR", help="[default: the project's only one, or heritage]")


@cli.group()
def annotations() -> None:
    """Exchange annotations with INCEpTION, and compare annotators."""


@command(group=annotations)
@click.argument("folder", metavar="DIR")
@click.argument("sources", nargs=-1)
@PROFILE
@click.option("--blank", is_flag=True, help="Give the texts without capta's claims.")
@click.option("--include-restricted", "restricted", is_flag=True, help="Also sources with withheld words.")
def export(project: "Project", folder: str, sources: tuple[str, ...], profile: str | None, **options: bool) -> None:
    """Write a type system, tagsets, and the sources with their claims."""
    documents, claims, withheld = project.annotations(profile).export(folder, *sources, **options)
    say(f"Wrote the layers, and {count(documents, 'document')} with {count(claims, 'claim')}, to {folder}.")
    if withheld:
        say(f"Left out: {count(withheld, 'source')} with restricted words, or words that a curator must decide on.")


@command("import", group=annotations)
@click.argument("paths", nargs=-1, required=True)
@PROFILE
@REVIEWER
@click.option("--complete", is_flag=True, help="Reject the claims on these patterns that the annotator has not marked.")
@click.option("--restricted", is_flag=True, help="Withhold the texts that become new sources.")
def add(project: "Project", paths: tuple[str, ...], profile: str | None, **options: Any) -> None:
    """Take CAS JSON, XMI or a table as a person's claims."""
    told = project.annotations(profile).add(*paths, **options)
    for line in told.faults:
        say(line)
    if told.kept:
        say(f"Left as they are: {count(told.kept, 'claim')} that a person accepted, and that these annotations lack.")
    if told.unmapped:
        say("These annotations stand for no slot. To import them, map them in the profile's annotations.yaml:")
        for name, number in sorted(told.unmapped.items()):
            say(f"  {number:6,}  {name}")
    say(
        f"{count(told.documents, 'document')}: {count(told.added, 'claim')} added, {told.accepted:,} accepted, "
        f"{told.rejected:,} rejected, {told.unchanged:,} unchanged."
        + (f" `capta review undo {told.act}` takes it back." if told.act else "")
    )
    sys.exit(1 if told.faults else 0)


@command(group=annotations)
@click.argument("annotators", metavar="FILE|DIR...", nargs=-1, required=True)
@PROFILE
@click.option("--format", type=click.Choice(["table", "json"]), default="table", show_default=True)
def agree(project: "Project", annotators: tuple[str, ...], profile: str | None, format: str) -> None:
    """Measure how far annotators agree. Give one file or folder for each."""
    found = project.annotations(profile).agreement(*annotators)
    if format == "json":
        return click.echo(json.dumps(found._asdict(), ensure_ascii=False, indent=2))
    kappa, alpha = ("undefined" if one is None else f"{one:.3f}" for one in (found.kappa, found.alpha))
    click.echo(f"{count(found.items, 'item')} in {count(found.documents, 'document')}; agreement {found.observed:.3f}")
    click.echo(f"Cohen's κ {kappa}\nKrippendorff's α {alpha}")
    if found.differences:
        click.echo()
        write_table(found.differences, ["document", "subject", "value", "marked"])
    return None
