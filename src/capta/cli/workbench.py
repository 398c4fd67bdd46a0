"""Defines `capta serve`, `capta report` and `capta user`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from capta.cli.app import cli, command
from capta.cli.output import replace_file, say, write_rows

if TYPE_CHECKING:
    from capta.project import Project


@command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other address needs accounts.")
@click.option(
    "--allow-host", "names", multiple=True, metavar="NAME", help="A name that it is reached by; needs accounts."
)
@click.option("--as", "owner", default="", envvar="CAPTA_REVIEWER", metavar="NAME", help="Who uses the link.")
def serve(project: "Project", port: int, host: str, names: tuple[str, ...], owner: str) -> None:
    """Open the workbench: read, review and explore in a browser."""
    from capta import web

    project.status([])  # works off any backlog here, where its progress shows, and not behind the first page
    web.serve(project.folder, host, port, names, owner, say)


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
    """Write a report with footnotes on some entities or all, or a table with a row for each."""
    replace_file(output, project.report(*entities, format=output.suffix[1:].lower(), title=title, withheld=withheld))
    say(f"Wrote {output}.")
    selection = project.selection()
    if not withheld and (selection.restricted or selection.with_curator):
        say("Restricted claims, and those that wait for a curator, are left out (--include-withheld).")


@cli.group()
def user() -> None:
    """The accounts with which a team signs in to the workbench."""


@command(group=user)
@click.argument("name")
@click.option("--role", type=click.Choice(["community", "expert", "curator"]), default="community", show_default=True)
@click.option("--replace", is_flag=True, help="Give an existing account this role, and a new password.")
def add(project: "Project", name: str, role: str, replace: bool) -> None:
    """Make an account. It asks for the password, or reads it from standard input."""
    if sys.stdin.isatty():
        password = click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    project.accounts.add(name, role, password, replace=replace)
    say(f"{name} can now sign in, in the role “{role}”.")


@command("list", group=user)
def list_users(project: "Project") -> None:
    """List the accounts."""
    rows = [{"name": account.name, "role": account.role} for account in project.accounts.all()]
    write_rows(rows, "table", ["name", "role"], "There are no accounts: make one with `capta user add NAME`.")


@command(group=user)
@click.argument("name")
def remove(project: "Project", name: str) -> None:
    """Close an account at once. Its decisions stand."""
    project.accounts.remove(name)
    say(f"Removed the account of {name}.")
