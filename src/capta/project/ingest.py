"""From files to stored claims. Threads read passages; only the caller's thread touches the ledger."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from capta.claims import Claim, Document
from capta.errors import InputError
from capta.extract import Task
from capta.ledger import Reading, StorageError
from capta.project.intake import Intake, Outcome
from capta.rdf import Mapping
from capta.read import Input
from capta.resolve import filed
from capta.validate import Validator

T = TypeVar("T")
R = TypeVar("R")
_QUEUED = 2  # passages for each thread, so that none waits


@dataclass(frozen=True)
class Progress:
    done: float  # files; one that is being read counts in part
    total: int
    finished: Outcome | None = None
    pages: tuple[int, int] | None = None  # read so far, and in all, of the file that is being opened


@dataclass
class _Job:
    outcome: Outcome
    reading: Reading
    document: Document
    to_read: set[int]
    left: float = 1  # the share of the work


class Ingestion:
    def __init__(self, intake: Intake, notify: Callable[[Progress], None]) -> None:
        self.intake = intake
        self.sources, self.profile, self.extractor = intake.sources, intake.profile, intake.extractor
        self.notify = notify
        self.validator = Validator(Mapping(self.profile))
        self._running: dict[Future[list[Claim]], tuple[_Job, Task]] = {}
        self._done = 0.0
        self._total = 0

    def run(self, inputs: Sequence[Input], threads: int) -> list[Outcome]:
        self._total = len(inputs)
        outcomes = [Outcome(item.location) for item in inputs]
        pool = ThreadPoolExecutor(threads)
        try:
            for item, outcome in zip(inputs, outcomes, strict=True):
                for job, task in self._work(item, outcome, pool):
                    self._running[pool.submit(task.read)] = job, task
                    self._collect(leave=threads * _QUEUED)
            self._collect(leave=0)
        finally:
            pool.shutdown(cancel_futures=True)
        return outcomes

    def _work(self, item: Input, outcome: Outcome, pool: ThreadPoolExecutor) -> Iterator[tuple[_Job, Task]]:
        try:
            work = self.intake.prepare(item, outcome, self._on_page)
        except (InputError, StorageError) as error:
            outcome.state, outcome.detail, work = "failed", str(error), None
        if not work or not work.to_read:
            self._advance(1, outcome)
            return
        job = _Job(outcome, *work)
        spread = partial(self._spread, pool, job)
        for task in self.extractor.tasks(job.document, job.reading.source, job.reading.id, spread):
            if task.passage.number in job.to_read:
                yield job, task

    def _on_page(self, done: int, pages: int) -> None:
        self._collect(leave=0)
        self.notify(Progress(self._done, self._total, pages=(done, pages)))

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
                job.reading,
                passage.number,
                "read",
                shortfall,
                [(claim, filed(claim, claims, self.profile)) for claim in claims],
            )
            job.outcome.passages += 1
            job.outcome.claims += len(claims)

    def _advance(self, share: float, finished: Outcome | None) -> None:
        self._done += share
        self.notify(Progress(min(self._done, self._total), self._total, finished))
