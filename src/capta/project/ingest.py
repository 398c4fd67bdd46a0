"""From files to stored claims. Threads read passages; only the caller's thread touches the ledger."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal, TypeVar

from capta.claims import Claim, Document, digest
from capta.errors import InputError
from capta.extract import Task, extractor_for
from capta.ledger import Reading, Sources, StorageError
from capta.models import Engine
from capta.profiles import Profile
from capta.rdf import Mapping
from capta.read import read_bytes, read_document
from capta.resolve import filed
from capta.validate import Validator

T = TypeVar("T")
R = TypeVar("R")
_QUEUED = 2  # passages for each thread, so that none waits


@dataclass
class Outcome:
    """What became of one file."""

    document: str
    state: Literal["read", "unchanged", "duplicate", "failed"] = "read"
    detail: str | None = None
    passages: int = 0  # read in this run
    claims: int = 0  # stored in this run, rejected ones included


@dataclass(frozen=True)
class Progress:
    done: float  # files; one that is being read counts in part
    total: int
    finished: Outcome | None = None


@dataclass
class _Job:
    outcome: Outcome
    reading: Reading
    document: Document
    to_read: set[int]
    left: float = 1  # the share of the work


class Ingestion:
    def __init__(self, sources: Sources, profile: Profile, engine: Engine, notify: Callable[[Progress], None]) -> None:
        self.sources = sources
        self.profile = profile
        self.engine = engine
        self.notify = notify
        self.extractor = extractor_for(profile, engine)
        self.validator = Validator(Mapping(profile))
        self._running: dict[Future[list[Claim]], tuple[_Job, Task]] = {}
        self._done = 0.0
        self._total = 0

    def run(self, files: list[Path], threads: int) -> list[Outcome]:
        self._total = len(files)
        outcomes = {path: Outcome(str(path).encode(errors="replace").decode()) for path in files}
        pool = ThreadPoolExecutor(threads)
        try:
            for path, outcome in outcomes.items():
                for job, task in self._work(path, outcome, pool):
                    self._running[pool.submit(task.read)] = job, task
                    self._collect(leave=threads * _QUEUED)
            self._collect(leave=0)
        finally:
            pool.shutdown(cancel_futures=True)
        return list(outcomes.values())

    def _work(self, path: Path, outcome: Outcome, pool: ThreadPoolExecutor) -> Iterator[tuple[_Job, Task]]:
        try:
            job = self._prepare(path, outcome)
        except (InputError, StorageError) as error:
            outcome.state, outcome.detail, job = "failed", str(error), None
        if not job or not job.to_read:
            self._advance(1, outcome)
            return
        spread = partial(self._spread, pool, job)
        for task in self.extractor.tasks(job.document, job.reading.source, job.reading.id, spread):
            if task.passage.number in job.to_read:
                yield job, task

    def _spread(
        self, pool: ThreadPoolExecutor, job: _Job, work: Callable[[T], R], parts: Sequence[T], share: float
    ) -> list[R]:
        self._collect(leave=0)  # or the files before this one would not be stored until it is read
        results = []
        for result in pool.map(work, parts):
            results.append(result)
            job.left -= share / len(parts)
            self._advance(share / len(parts), None)
        return results

    def _prepare(self, path: Path, outcome: Outcome) -> _Job | None:
        if outcome.document != str(path):
            raise InputError("the file's name is not valid text; rename it")
        content = read_bytes(path)
        checksum = hashlib.sha256(content).hexdigest()
        source = self._identify(outcome, checksum)
        reading = Reading(digest(source, checksum, self.extractor.name), source, self.profile.name, checksum)
        to_read = self.sources.to_read(reading)
        if outcome.state == "duplicate" and to_read is not None:
            return None  # the original has been read, or will be finished under its own name
        if to_read == set():
            outcome.state = "unchanged"
            return None
        document = self.extractor.screened(read_document(content, path.suffix))
        if not all(passage.skipped for passage in document.passages):
            self.engine.load()  # first: if the models cannot be had, the source's earlier claims must still stand
        return _Job(outcome, reading, document, self.sources.begin(reading, outcome.document, document))

    def _identify(self, outcome: Outcome, checksum: str) -> str:
        """A source is identified by its path, and recognised by its content."""
        known = self.sources.id_at(outcome.document)
        twins = self.sources.holding(checksum)
        if known and known in twins.values():
            return known
        for location, twin in twins.items():
            if _checksum(Path(location)) == checksum:
                outcome.state, outcome.detail = "duplicate", f"the same as {location}"
                if known:
                    self.sources.retire(known, self.profile.name)
                return twin
            if not known and not Path(location).exists():
                outcome.detail = f"moved from {location}"
                self.sources.move(twin, outcome.document)
                return twin
        # A file that was first read at this path may since have moved, and taken the identifier along.
        ids = (digest(outcome.document, checksum, attempt) for attempt in count())
        return known or next(source for source in ids if not self.sources.exists(source))

    def _collect(self, leave: int) -> None:
        while len(self._running) > leave:
            for future in wait(self._running, return_when=FIRST_COMPLETED).done:
                job, task = self._running.pop(future)
                if not job.to_read:
                    continue
                share = job.left / len(job.to_read)
                try:
                    self._store(job, task, future)
                    job.to_read.discard(task.passage.number)
                except StorageError as error:
                    job.outcome.state, job.outcome.detail = "failed", str(error)
                    job.to_read.clear()
                    share = job.left
                job.left -= share
                self._advance(share, None if job.to_read else job.outcome)

    def _store(self, job: _Job, task: Task, future: Future[list[Claim]]) -> None:
        passage, _, shortfall = task
        try:
            claims = self.validator.validate(future.result(), job.document.text)
        except InputError as error:
            self.sources.finish(job.reading, passage.number, "failed", str(error))
            job.outcome.state, job.outcome.detail = "failed", f"a passage could not be read: {error}"
        else:
            self.sources.finish(
                job.reading, passage.number, "read", shortfall, [filed(claim, self.profile) for claim in claims]
            )
            job.outcome.passages += 1
            job.outcome.claims += len(claims)

    def _advance(self, share: float, finished: Outcome | None) -> None:
        self._done += share
        self.notify(Progress(min(self._done, self._total), self._total, finished))


def _checksum(path: Path) -> str | None:
    try:
        return hashlib.sha256(read_bytes(path)).hexdigest()
    except InputError:
        return None
