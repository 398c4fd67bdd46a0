"""Defines `capta annotations`, which exchanges annotated texts with the annotation tool INCEpTION."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from capta.cli.app import cli, command
from capta.cli.decisions import REVIEWER
from capta.cli.printing import count, say, write_table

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
    """Write the sources and their claims as files for the annotation tool INCEpTION, with the files to set it up."""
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
    """Import a person's annotations as claims. Give INCEpTION's CAS JSON or XMI files, or a table."""
    result = project.annotations(profile).add(*paths, **options)
    for line in result.faults:
        say(line)
    if result.kept:
        say(f"Left as they are: {count(result.kept, 'claim')} that a person accepted, and that these annotations lack.")
    if result.unmapped:
        say("These annotations stand for no slot. To import them, map them in the profile's annotations.yaml:")
        for name, number in sorted(result.unmapped.items()):
            say(f"  {number:6,}  {name}")
    say(
        f"{count(result.documents, 'document')}: {count(result.added, 'claim')} added, {result.accepted:,} accepted, "
        f"{result.rejected:,} rejected, {result.unchanged:,} unchanged."
        + (f" `capta review undo {result.act}` takes it back." if result.act else "")
    )
    sys.exit(1 if result.faults else 0)


@command(group=annotations)
@click.argument("annotators", metavar="FILE|DIR...", nargs=-1, required=True)
@PROFILE
@click.option("--format", type=click.Choice(["table", "json"]), default="table", show_default=True)
def agree(project: "Project", annotators: tuple[str, ...], profile: str | None, format: str) -> None:
    """Measure how far annotators agree. Give one file or folder for each."""
    result = project.annotations(profile).agreement(*annotators)
    if format == "json":
        return click.echo(json.dumps(result._asdict(), ensure_ascii=False, indent=2))
    kappa, alpha = ("undefined" if score is None else f"{score:.3f}" for score in (result.kappa, result.alpha))
    extent = f"{count(result.items, 'item')} in {count(result.documents, 'document')}"
    click.echo(f"{extent}; agreement {result.observed:.3f}")
    click.echo(f"Cohen's κ {kappa}\nKrippendorff's α {alpha}")
    if result.differences:
        click.echo()
        write_table(result.differences, ["document", "subject", "value", "marked"])
    return None
