"""Runs long work, such as reading or indexing, in another process, so that it does not hold up the pages."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from capta.errors import CaptaError
from capta.project import Outcome, Progress, Project, follow_parent

R = TypeVar("R")
_state: dict[str, Any] = {}  # the background process's folder, progress and open project


class BackgroundProcess:
    def __init__(self, folder: Path, is_urgent: bool = True) -> None:
        self._context = get_context("spawn")
        self.progress = self._context.RawArray("d", 3)  # the share that is done; a page, and the pages in all
        self._start = folder, self.progress, is_urgent
        self._pool: ProcessPoolExecutor | None = None
        self._lock = Lock()

    def submit(self, work: Callable[..., R], *arguments: Any, **options: Any) -> Future[R]:
        """Queues the call `work(project, *arguments, **options)` for the other process, which supplies the project."""
        with self._lock:
            with suppress(BrokenExecutor):
                if self._pool:
                    return self._pool.submit(_run, work, arguments, options)
            self._pool = ProcessPoolExecutor(1, self._context, _begin, self._start)
            return self._pool.submit(_run, work, arguments, options)

    def call(self, work: Callable[..., R], *arguments: Any, **options: Any) -> R:
        try:
            return self.submit(work, *arguments, **options).result()
        except BrokenExecutor as error:
            raise CaptaError("The work was cut short, perhaps for lack of memory. Try again.") from error

    def close(self) -> None:
        """Kills the background process at once. What it has already saved to the ledger is safe."""
        if self._pool:
            for process in list(self._pool._processes.values()):  # there is no public way before Python 3.14
                process.kill()
            self._pool.shutdown(cancel_futures=True)


def ingest(project: Project, *files: Path, **options: Any) -> list[Outcome]:
    def note(progress: Progress) -> None:
        _state["progress"][:] = progress.done / progress.total, *(progress.pages or (0, 0))

    try:
        return project.ingest(*files, on_progress=note, **options)
    finally:
        note(Progress(0, 1))


def explore(project: Project, *entities: str, **options: Any) -> dict[str, Any]:
    return project.explore(*entities, **options)._asdict() | {"is_behind": project.is_behind}


def _begin(folder: Path, progress: Any, is_urgent: bool) -> None:
    follow_parent()
    if not is_urgent and hasattr(os, "nice"):
        os.nice(5)
    _state.update(folder=folder, progress=progress)


def _run(work: Callable[..., R], arguments: tuple[Any, ...], options: dict[str, Any]) -> R:
    if "project" not in _state:
        _state["project"] = Project(_state["folder"], lag=True)
    return work(_state["project"], *arguments, **options)
