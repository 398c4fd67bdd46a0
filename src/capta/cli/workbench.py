"""Defines the commands that start the workbench and manage its accounts."""

import sys
from typing import TYPE_CHECKING

import click

from capta.cli.app import cli, command
from capta.cli.printing import say, write_rows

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


@cli.group()
def user() -> None:
    """Manage the accounts with which a team signs in to the workbench."""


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
