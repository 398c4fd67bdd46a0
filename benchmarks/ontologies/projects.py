"""Projects whose models remember their outputs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cached import CachedEngine
from capta import Project

BUILD = Path(__file__).parents[2] / "build"


@contextmanager
def cached_project(cache: str = "relations.sqlite") -> Iterator[tuple[Project, Path]]:
    """With a folder for its files."""
    logging.basicConfig(format="%(message)s")
    with TemporaryDirectory() as folder, Project(Path(folder, "project")) as project:
        project.engine = CachedEngine(BUILD / cache, project.settings)
        yield project, Path(folder)
