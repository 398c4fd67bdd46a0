"""Holds what all commands share: the command group, the open project, and errors without a traceback."""

import io
import logging
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

import capta
from capta.cli.printing import say
from capta.errors import CaptaError, Remedy, UsageError

FOLDER = "capta-data"
_ADVICE = {
    Remedy.LIST_ACCOUNTS: "`capta user list` shows them.",
    Remedy.LIST_CLAIMS: "`capta claims` shows them.",
    Remedy.LIST_CLASSES: "`capta profile classes` lists them.",
    Remedy.LIST_ENTITIES: "`capta entities` lists them.",
    Remedy.LIST_MENTIONS: "`capta entities NAME` lists them.",
    Remedy.LIST_QUESTIONS: "`capta query` lists the questions.",
    Remedy.LIST_SOURCES: "`capta status --sources` lists them.",
    Remedy.SEE_HISTORY: "See `capta review history`.",
    Remedy.ADD_ACCOUNT: "Make one with `capta user add`.",
    Remedy.CHECK_PROFILE: "`capta profile check` finds the line.",
    Remedy.CHOOSE_PILOT: "`capta profile analyse` chooses one.",
    Remedy.COPY_QUOTE: "Copy them from `capta text`.",
    Remedy.EDIT_CLAIM: "Correct it with `capta review edit`.",
    Remedy.MAKE_SHEET: "Begin with `capta review list --format csv`.",
    Remedy.REMOVE_GRAPH: "`capta remove` takes it out.",
    Remedy.SPLIT_ENTITY: "Part them with `capta review split`.",
}


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="capta")
def cli() -> None:
    """Read heritage documents into a knowledge graph in which every statement is cited."""


def project_option(folder: str = FOLDER) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--project", default=folder, show_default=True, metavar="DIR", help="The project's folder.")


def command(
    name: str | None = None, folder: str = FOLDER, group: click.Group = cli
) -> Callable[[Callable[..., None]], click.Command]:
    """Returns a decorator that registers a command, adds --project, and passes the open project to its function."""

    def register(function: Callable[..., None]) -> click.Command:
        @project_option(folder)
        @wraps(function)
        def run(project: str, **options: Any) -> None:
            with capta.Project(project) as opened:
                function(opened, **options)

        return group.command(name)(run)

    return register


def main() -> None:
    # Windows would otherwise write its local code page to a pipe or a file, and double the line ends of CSV.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    logging.getLogger("capta").addHandler(logging.StreamHandler())
    logging.getLogger("capta").setLevel(logging.INFO)
    try:
        cli()
    except CaptaError as error:
        for line in error.with_advice(_ADVICE).split("\n"):
            say(line)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(1)
