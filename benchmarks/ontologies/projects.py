"""Makes a project that lasts for one measurement."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from capta import Project

BUILD = Path(__file__).parents[2] / "build"


@contextmanager
def new_project() -> Iterator[tuple[Project, Path]]:
    """Yields it with a folder for its files."""
    logging.basicConfig(format="%(message)s")
    with TemporaryDirectory() as folder, Project(Path(folder, "project")) as project:
        yield project, Path(folder)
