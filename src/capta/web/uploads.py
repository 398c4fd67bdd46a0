"""Stores the files that people upload, and has a background process read them, or the outdated sources."""

import json
import logging
import re
import secrets
import shutil
import unicodedata
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any, BinaryIO, TypeVar

from capta.errors import CaptaError, UsageError
from capta.project import UPLOAD_OPTIONS, Outcome
from capta.scratch import scratch_in
from capta.web import background

MOST_FILES = 1000
_LONGEST = 150  # bytes of a name
_KEPT = 10  # finished jobs that are still shown
_LEFT_ALONE = ("unchanged", "passed over")
_OUTDATED = "The outdated sources"
R = TypeVar("R")
Row = dict[str, Any]
log = logging.getLogger(__name__)


@dataclass
class Job:
    by: str
    names: list[str]
    outcomes: list[Row] = field(default_factory=list)
    is_done: bool = False
    is_again: bool = False  # it reads the stored sources, and no upload


class Uploads:
    def __init__(self, reader: background.BackgroundProcess, folder: Path) -> None:
        self.reader, self.folder = reader, folder
        self.jobs: list[Job] = []
        self._is_closing = False

    def add(
        self, files: Iterable[tuple[str, BinaryIO]], by: str, profile: str, restricted: bool, subject: str = ""
    ) -> None:
        """Stores a batch of uploaded files in a new folder with a random name, and queues it to be read."""
        files = list(files)
        if not 0 < len(files) <= MOST_FILES:
            raise UsageError(f"Choose at least one file, and at most {MOST_FILES:,}.")
        batch = self.folder / secrets.token_hex(8)
        try:
            with scratch_in(self.folder) as scratch:  # a batch that is half stored is swept away
                stored = scratch / batch.name
                for number, (name, content) in enumerate(files):
                    path = stored / safe_name(name)
                    path = stored / f"{number}.d" / path.name if path.exists() else path
                    path.parent.mkdir(parents=True, exist_ok=True)
                    with path.open("xb") as file:
                        shutil.copyfileobj(content, file)
                order = {"by": by, "profile": profile, "restricted": restricted, "subject": subject.strip() or None}
                (stored / UPLOAD_OPTIONS).write_text(json.dumps(order), "ascii")
                stored.rename(batch)
        except OSError as error:
            raise CaptaError(f"The files could not be stored: {error.strerror}.") from error
        self._read(batch)

    def read_again(self, by: str) -> None:
        """Queues the outdated sources to be read again, unless they already are."""
        if not self.is_reading_again:
            job = Job(by, [_OUTDATED], is_again=True)
            self._follow(job, self.reader.submit(_read_again), "Press the button again to go on", lambda rows: rows)

    @property
    def is_reading_again(self) -> bool:
        return any(job.is_again and not job.is_done for job in self.jobs)

    def resume(self) -> None:
        for order in sorted(self.folder.glob(f"*/{UPLOAD_OPTIONS}")):
            self._read(order.parent)

    def shown(self, name: str | None) -> list[Row]:
        """Returns the progress of the named person's uploads, or of everyone's if `name` is None, the newest first."""
        current = next((job for job in self.jobs if not job.is_done), None)
        share, page, pages = self.reader.progress[:]
        return [
            {"names": job.names, "outcomes": job.outcomes, "state": "done" if job.is_done else "waiting"}
            | ({"state": "reading", "share": share, "page": int(page), "pages": int(pages)} if job is current else {})
            for job in reversed(self.jobs)
            if name in (None, job.by)
        ]

    def close(self) -> None:
        self._is_closing = True
        self.reader.close()

    def _read(self, batch: Path) -> None:
        order = json.loads((batch / UPLOAD_OPTIONS).read_bytes())
        files = sorted(path for path in batch.rglob("[!.]*") if path.is_file())
        job = Job(order.pop("by"), [path.name for path in files])

        def rows(outcomes: list[Outcome]) -> list[Row]:
            (batch / UPLOAD_OPTIONS).unlink()
            return [_outcome_row(outcome, batch) for outcome in outcomes]

        future = self.reader.submit(_ingested, batch, **order)
        self._follow(job, future, "It is tried again when the workbench is next started", rows)

    def _follow(self, job: Job, future: Future[R], remedy: str, rows: Callable[[R], list[Row]]) -> None:
        """Lists a job, and gives it its outcomes when it ends. `remedy` tells what happens next if it fails."""
        old = [earlier for earlier in self.jobs if earlier.is_done][:-_KEPT]
        self.jobs = [*(kept for kept in self.jobs if not any(kept is dropped for dropped in old)), job]

        def finish(_: object) -> None:
            if self._is_closing:
                return
            try:
                job.outcomes = rows(future.result())
            except Exception as error:
                log.error("Files could not be read: %s", error)
                cause = "it was cut short" if isinstance(error, BrokenExecutor) else "the server's window says why"
                job.outcomes = [{"name": name, "state": "failed", "detail": f"{cause}. {remedy}"} for name in job.names]
            job.is_done = True

        future.add_done_callback(finish)


def _read_again(project: Any) -> list[Row]:
    """Reads the outdated sources. Returns a row that sums up, and one for each source that failed."""
    outcomes = [outcome for outcome in background.ingest(project, again=True) if outcome.state not in _LEFT_ALONE]
    lost = project.review().lost([outcome.document for outcome in outcomes])
    failed = [outcome for outcome in outcomes if outcome.state == "failed"]
    summary = f"{len(outcomes) - len(failed):,} in full"
    summary += f"; decisions that found no claim again: {len(lost):,}, which `capta review lost` lists" if lost else ""
    return [
        {"name": _OUTDATED, "state": "again", "detail": summary},
        *({"name": Path(outcome.document).name, "state": "failed", "detail": outcome.detail} for outcome in failed),
    ]


def _ingested(project: Any, batch: Path, profile: str, **options: Any) -> list[Outcome]:
    """Ingests the uploaded files in the folder `batch`, and deletes each file that did not become a source."""
    # An order names its profile, whose folder may move meanwhile. The first release's orders gave the folder.
    profiles = project.profiles()
    by_folder = {Path(location).name: location for location in profiles.values()}
    profile = profiles.get(profile) or by_folder.get(Path(profile).name, profile)
    outcomes = background.ingest(project, batch, profile=profile, **options)
    kept = {source.document for source in project.status([outcome.document for outcome in outcomes]).sources}
    for path in (Path(outcome.document) for outcome in outcomes if outcome.document not in kept):
        if path.is_file() and path.is_relative_to(batch):  # an outcome may be of a file that is joined to a row
            path.unlink()
    return [outcome for outcome in outcomes if Path(outcome.document).is_relative_to(batch)]


def _outcome_row(outcome: Outcome, batch: Path) -> Row:
    """Describes the result of ingesting a file. It does not name the source that a duplicate copies, as that source
    may be restricted."""
    detail = outcome.detail and outcome.detail.replace(str(batch.parent.parent), "…")
    is_known = outcome.state == "duplicate" or outcome.moved_from
    return {"name": Path(outcome.document).name, "state": outcome.state, "detail": None if is_known else detail}


def safe_name(name: str) -> str:
    """Turns an uploaded file's name into the name of a plain, visible file that is valid on any system."""
    name = unicodedata.normalize("NFC", re.split(r"[/\\]", name)[-1])
    name = "".join(char if char.isprintable() and char not in '<>:"|?*' else "_" for char in name)
    name = name.lstrip(". ~").rstrip(". ")
    path = PureWindowsPath(name or "file")
    suffix = path.suffix if len(path.suffix) <= 12 else ""
    stem = path.name.removesuffix(suffix).encode()[:_LONGEST].decode(errors="ignore")
    return f"_{stem}{suffix}" if path.is_reserved() else f"{stem}{suffix}"
