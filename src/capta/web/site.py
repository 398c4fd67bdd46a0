"""Holds what all requests share: the open projects, the logins and the background processes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import LifoQueue
from threading import BoundedSemaphore

from capta.project import Project
from capta.web.background import BackgroundProcess
from capta.web.logins import Logins
from capta.web.reviewer_holds import Presence
from capta.web.uploads import Uploads

_PROJECTS = 4  # kept open for requests to borrow; more would only wait for each other
_QUERIES = 2  # SPARQL queries at a time, since each may use much memory


class Site:
    def __init__(self, folder: Path, names: Iterable[str] = (), owner: str | None = "") -> None:
        """Opens the project for serving. Unless `owner` is None, a secret link signs that reviewer in."""
        self.projects: LifoQueue[Project] = LifoQueue()
        for _ in range(_PROJECTS):
            self.projects.put(project := Project(folder))
        self.settings, self.title = project.settings, project.folder.name
        self.names = {"localhost", *map(str.lower, names)}
        self.logins, self.presence = Logins(owner), Presence()
        self.graphs = BackgroundProcess(project.folder)
        self.uploads = Uploads(BackgroundProcess(project.folder, is_urgent=False), project.uploads)
        self.queries = BoundedSemaphore(_QUERIES)

    @contextmanager
    def borrowed(self) -> Iterator[Project]:
        project = self.projects.get()
        try:
            yield project
        finally:
            self.projects.put(project)

    def close(self) -> None:
        self.uploads.close()
        self.graphs.close()
        while not self.projects.empty():
            self.projects.get().close()
