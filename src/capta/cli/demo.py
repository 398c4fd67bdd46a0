"""Runs `capta demo`, which reads a few short texts and shows what capta makes of them."""

import shutil
import sys
from typing import TYPE_CHECKING

import click

from capta.claims import LIVE
from capta.cli import summaries
from capta.cli.printing import write_prose

if TYPE_CHECKING:
    from capta.project import Project


def run_demo(project: "Project") -> None:
    with summaries.progress_bar() as show:
        outcomes = project.ingest(project.demo_texts("heritage"), on_progress=show)
    with summaries.progress_bar() as show:
        project.ingest(project.demo_texts("authenticity"), profile="authenticity", on_progress=show)
    documents = {outcome.document for outcome in outcomes}
    rows = [row for row in project.claims() if row["document"] in documents and row["status"] in LIVE]
    listed = [row for row in rows if row["document"].endswith(".csv")]
    english = [row for row in rows if row["language"] == "en" and row not in listed]
    for title, chosen in (
        ("Accepted, each with the words that say so", [row for row in english if row["status"] == "accepted"]),
        ("A French text", [row for row in rows if row["language"] == "fr"]),
        ("A Nepali text", [row for row in rows if row["language"] == "ne"]),
        ("A row of an inventory", listed),
        ("A legend is kept as a legend", [row for row in rows if row["modality"] == "legend"]),
        ("Two sources disagree, and a person must look", [row for row in rows if row["route"] == "conflict"]),
    ):
        click.secho(f"{title}:\n", bold=True)
        summaries.write_claims(chosen)
        click.echo()
    click.secho("A debate, told back from the graph:\n", bold=True)
    write_prose(project.debate("Donation of Constantine") + "\n")
    click.echo("\n".join(summaries.summary(project.status())))
    click.echo(f'\nSee every claim:    capta claims --project "{project.folder}"')
    click.echo("Read your own:      capta ingest FOLDER")
    program = "capta" if shutil.which("capta") else sys.argv[0]  # `make demo` does not put it on the path
    click.echo(f'Open the workbench: {program} serve --project "{project.folder}"')
