"""Schedules the reading of files. Threads or workers read passages; only the caller's thread stores the claims."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from threadpoolctl import threadpool_limits

from capta.errors import CaptaError, InputError
from capta.extract import Batch, Result
from capta.ingest.intake import Intake, Work
from capta.ingest.outcomes import Outcome
from capta.ingest.worker_pools import Workers
from capta.ledger import StorageError
from capta.models.llm import BudgetSpent
from capta.profiles import Namers
from capta.rdf import Mapping
from capta.read import Input
from capta.resolve import filed
from capta.validate import Guards, Validator

T = TypeVar("T")
R = TypeVar("R")
Results = Future[dict[int, Result]]
_QUEUED = 2  # batches for each thread or worker, so that none waits


@dataclass(frozen=True)
class Progress:
    done: float  # files; one that is being read counts in part
    total: int
    finished: Outcome | None = None
    pages: tuple[int, int] | None = None  # read so far, and in all, of the file that is being opened


@dataclass(eq=False)
class _Job:
    outcome: Outcome
    work: Work
    guards: Guards
    left: float = 1  # the share of the work
    has_begun: bool = False  # some of its prose has been read


class Ingestion:
    def __init__(self, intake: Intake, notify: Callable[[Progress], None], threads: int) -> None:
        self.intake, self.profile = intake, intake.profile
        self.notify, self.threads = notify, threads
        self.validator = Validator(Mapping(self.profile))
        self.namers = Namers(self.profile)
        self._running: dict[Results, _Job] = {}
        self._open: set[_Job] = set()
        self._stop: CaptaError | None = None
        self._done = 0.0
        self._total = 0

    def run(self, inputs: Iterable[Input], outcomes: list[Outcome], on_exit: Callable[[], None]) -> None:
        """Reads the inputs, and fills in their outcomes. `on_exit` runs at the end, and must wake blocked threads."""
        self._total, waiting = len(outcomes), iter(outcomes)
        workers = self.intake.workers
        pool = ThreadPoolExecutor(self.threads)
        limits = threadpool_limits(1, "blas")  # NumPy's own threads would compete with the pool's
        try:
            for item, outcome in zip(inputs, waiting, strict=False):
                for job, future in self._work(item, outcome, pool, workers):
                    self._running[future] = job
                    self._collect(leave=max(self.threads, workers.size if workers else 0) * _QUEUED)
                    if self._stop:
                        break
                if self._stop:
                    break
            self._collect(leave=0)
        finally:
            on_exit()
            for job in (job for job in self._open if not job.has_begun):
                self.intake.abandon(job.work)
            pool.shutdown(cancel_futures=True)
            limits.restore_original_limits()
        if self._stop and not isinstance(self._stop, BudgetSpent):
            raise self._stop
        for outcome in [*(job.outcome for job in self._open), *waiting]:
            if outcome.state != "failed":
                outcome.state, outcome.detail = "stopped", str(self._stop)

    def _work(
        self, item: Input, outcome: Outcome, pool: ThreadPoolExecutor, workers: Workers | None
    ) -> Iterator[tuple[_Job, Results]]:
        try:
            work = self.intake.prepare(item, outcome, self._on_page)
        except (InputError, StorageError) as error:
            outcome.refuse(error, was_named=item.location not in self.intake.found)
            work = None
        if not work or not work.to_read:
            self._advance(1, None if outcome.state == "passed over" else outcome)
            return
        prose = {passage.number for passage in work.document.passages if not (passage.skipped or passage.cells)}
        guards = Guards(work.document.passages, self.namers)
        self._open.add(job := _Job(outcome, work, guards, has_begun=not prose or not prose <= work.to_read))
        if workers and work.is_for_workers:
            futures = workers.extract(work.document, work.reading, set(work.to_read))
        else:
            batches: Iterable[Batch] = self.intake.batches(work, partial(self._spread, pool, job))
            futures = (pool.submit(batch.read) for batch in batches)
        yield from ((job, future) for future in futures)

    def _on_page(self, done: int, pages: int) -> None:
        self._collect(leave=len(self._running))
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
        """Stores the finished results, and waits until at most `leave` batches are still running."""
        while True:
            patience = None if len(self._running) > leave else 0
            for future in wait(self._running, patience, FIRST_COMPLETED).done:
                job = self._running.pop(future)
                try:
                    results = future.result()
                except CaptaError as error:  # what is under way is still stored
                    self._stop = error if isinstance(self._stop, BudgetSpent | None) else self._stop
                    continue
                for number, result in results.items():
                    if number in job.work.to_read:
                        self._finish(job, number, result)
            if len(self._running) <= leave:
                return

    def _finish(self, job: _Job, number: int, result: Result) -> None:
        to_read, outcome = job.work.to_read, job.outcome
        share = job.left / len(to_read)
        claims = job.guards.applied(result.claims)
        claims = self.validator.validate(claims, job.work.document.text) if claims else []
        try:
            filings = [(claim, filed(claim, claims, self.profile)) for claim in claims]
            self.intake.finish(job.work, number, result, filings)
        except StorageError as error:
            outcome.state, outcome.detail, share = "failed", str(error), job.left
            to_read.clear()
        else:
            to_read.discard(number)
            outcome.passages += not result.failed
            outcome.claims += len(claims)
            if result.failed:
                outcome.fail_on_a_passage(result.reason)
            job.has_begun |= not (result.failed or job.work.document.passages[number].cells)
        job.left -= share
        if not to_read:
            self._open.remove(job)
            if not job.has_begun and job.work.earlier and job.work.earlier.content == job.work.reading.content:
                self.intake.abandon(job.work)
        self._advance(share, None if to_read else outcome)

    def _advance(self, share: float, finished: Outcome | None) -> None:
        self._done += share
        self.notify(Progress(min(self._done, self._total), self._total, finished))
