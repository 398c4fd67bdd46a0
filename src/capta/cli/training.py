"""Defines `capta train`."""

import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

from capta.cli.app import command
from capta.cli.printing import say, write_prose, write_table

if TYPE_CHECKING:
    from capta.project import Project, Stage, TrainingReport

_BAR = "{desc}: {percentage:3.0f}% |{bar}| {remaining} left"


@command()
@click.argument("profile")
@click.argument("paths", nargs=-1)
@click.option(
    "--gold", multiple=True, metavar="FILE|DIR", help="Labels, complete for the slots they use. [default: the reviews]"
)
@click.option("--held-out", multiple=True, metavar="PATH", help="Documents to measure by. [default: a fifth of them]")
@click.option(
    "--epochs",
    type=click.FloatRange(0),
    metavar="N",
    help="Passes over the text, or 0. [default: 3 to 40]",
)
@click.option("--fresh", is_flag=True, help="Start from the base alone, and not from the profile's reader.")
def train(project: "Project", profile: str, paths: tuple[str, ...], **options: Any) -> None:
    """Train the reader of the profile in the folder PROFILE. With no PATHS, it learns from the project's sources."""
    try:
        with _progress_bars() as show:
            report = project.train(profile, *paths, on_progress=show, **options)
    except KeyboardInterrupt:
        say("Interrupted. Run the command again to go on.")
        sys.exit(130)
    write_table(rows := report.table(), list(rows[0]))
    write_prose("\n".join(_outcome(report)))


def _outcome(report: "TrainingReport") -> Iterator[str]:
    if report.is_from_reviews:
        yield "Only the claims that a reviewer has decided were judged."
    if not report.is_saved:
        yield "The new weights are no better, so nothing has changed. More labels or more --epochs may help."
        return
    yield from report.acceptance()
    yield f"Saved in {report.profile / 'reader'}, with a model card."
    if not report.is_in_use:
        yield f"To read with it, run `capta ingest --profile {shlex.quote(str(report.profile))} PATH`."
    elif report.epochs:
        yield "To read the project's sources with it, run `capta ingest --again`, which keeps decisions."


@contextmanager
def _progress_bars() -> Iterator[Callable[["Stage"], None]]:
    """Yields a callback that shows a bar for each stage. When stderr is no terminal, it does so twice a minute."""
    from tqdm import tqdm

    pace = 0.2 if sys.stderr.isatty() else 30
    style: dict[str, Any] = {"leave": False, "delay": pace, "mininterval": pace, "miniters": 0, "smoothing": 0}
    bars: dict[str, Any] = {}
    with ExitStack() as shown:

        def show(stage: "Stage") -> None:
            if stage.name not in bars:
                shown.close()
                bar = tqdm(desc=stage.name, total=stage.total, initial=stage.done, bar_format=_BAR, **style)
                bars[stage.name] = shown.enter_context(bar)
            bars[stage.name].update(stage.done - bars[stage.name].n)
            if stage.done >= stage.total:
                shown.close()

        yield show
