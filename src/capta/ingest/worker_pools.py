"""Manages the processes that read files and run the embedded engine, on this machine or in a Dask cluster."""

import hashlib
import pickle
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from multiprocessing import get_context
from typing import Any, TypeVar

from capta.claims import Content, Document
from capta.derive.access import Gate
from capta.errors import CaptaError, InputError, UsageError
from capta.extract import Result
from capta.ingest import worker_tasks
from capta.ingest.worker_tasks import Pages, Setup
from capta.ledger import Reading
from capta.read import File, Options

R = TypeVar("R")
_SHARE = 4000  # characters of a document in one call, at the least
_SHARES = 64  # of one document, at the most, since each is sent the whole text
_PATIENCE = 30  # seconds, for a cluster's first worker


@dataclass(frozen=True)
class Sent(File):
    """Stands for a file that a worker is reading."""

    sha256: str
    future: "Future[tuple[Content, Pages]]"

    def checksum(self) -> str:
        return self.sha256

    def content(self, options: Options) -> Content:
        content, pages = self.future.result()
        for number, page in pages.items() if options.ocr_cache is not None else ():
            options.ocr_cache[number] = page  # type: ignore[index]
        return content


class Workers:
    def __init__(self, executor: Executor, size: int, setup: Setup, gate: Gate | None = None) -> None:
        """Wraps a pool of `size` workers. If they may be on other machines, `gate` checks what is sent to them."""
        self.executor, self.size, self.gate, self.are_here = executor, size, gate, gate is None
        self._setup = pickle.dumps(setup)
        self._is_a_debate = bool(setup.profile.attribution)

    def read(self, file: File, options: Options, pages: Pages) -> Sent:
        with file.opened() as opened:
            data = opened.read()
        future = self._submit(worker_tasks.content_of, file, data, replace(options, threads=1), pages)
        return Sent(file.path, hashlib.sha256(data).hexdigest(), future)

    def extract(self, document: Document, reading: Reading, wanted: set[int]) -> Iterator[Future[dict[int, Result]]]:
        for share in self._shares(document, wanted):
            try:
                if self.gate:
                    self.gate.check(reading.source)
            except InputError as error:
                refused: Future[dict[int, Result]] = Future()
                refused.set_result(_failed(share, error))
                yield refused
                continue
            yield self._submit(
                worker_tasks.extract, self._setup, document, reading.source, reading.id, share,
                lost=partial(_failed, share),
            )  # fmt: skip

    def _shares(self, document: Document, wanted: set[int]) -> Iterator[set[int]]:
        """Divides the wanted passages into shares for the workers. A debate or a catalogue's row is never split."""
        passages = [passage for passage in document.passages if passage.number in wanted]
        least = max(_SHARE, sum(len(passage.text) for passage in passages) / _SHARES)
        share, size = set[int](), 0
        for _, unit in groupby(passages, lambda part: part.entry or (0 if self._is_a_debate else part.number)):
            for passage in unit:
                share.add(passage.number)
                size += len(passage.text)
            if size >= least:
                yield share
                share, size = set(), 0
        yield from [share] if share else []

    def _submit(
        self, work: Callable[..., R], *arguments: Any, lost: Callable[[InputError], R] | None = None
    ) -> Future[R]:
        """Sends a call to a worker, and rewords its errors for the user. If the call fails with an InputError, such as
        for a crashed worker, `lost` turns that error into the result."""
        explained: Future[R] = Future()

        def explain(future: Future[R]) -> None:
            try:
                explained.set_result(future.result())
            except BaseException as cause:
                error = _explained(cause)
                if lost and isinstance(error, InputError):
                    explained.set_result(lost(error))
                else:
                    explained.set_exception(error)

        try:
            with warnings.catch_warnings(action="ignore"):  # Dask's, on sending a large file
                self.executor.submit(work, *arguments).add_done_callback(explain)
        except Exception as cause:
            raise _explained(cause) from cause
        return explained


def _failed(share: set[int], error: InputError) -> dict[int, Result]:
    return dict.fromkeys(share, Result([], str(error), failed=True))


def _explained(error: BaseException) -> CaptaError:
    if isinstance(error, CaptaError):
        return error
    if type(error).__name__ == "KilledWorker":
        return InputError("each worker that tried it died, perhaps for lack of memory")
    if isinstance(error, BrokenExecutor):
        return CaptaError("A worker died, perhaps for lack of memory. Run the command again: it goes on from here.")
    if isinstance(error, CancelledError | OSError) or type(error).__module__.startswith("distributed"):
        return CaptaError("The scheduler is gone. Start it, and run the command again: it goes on from here.")
    return CaptaError(f"A worker failed ({type(error).__name__}: {error}). Has every machine the same capta?")


@contextmanager
def processes(number: int, setup: Setup) -> Iterator[Workers]:
    # Not forked: the models' threads, and the ledger's connection, would not survive it.
    pool = ProcessPoolExecutor(number, get_context("spawn"), worker_tasks.follow_parent)
    try:
        yield Workers(pool, number, setup)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str, setup: Setup, gate: Gate) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError as error:
        raise UsageError('A scheduler needs an extra: pip install ".[cluster]".') from error
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"No Dask scheduler answers at {address}. Give its address, as tcp://HOST:8786.") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
            editions = set(client.run(worker_tasks.edition).values())
        except TimeoutError as error:
            raise CaptaError(f"The scheduler has no workers. Start some with `dask worker {address}`.") from error
        except Exception as error:
            raise _explained(error) from error
        if editions != {worker_tasks.edition()}:
            raise CaptaError(
                f"The workers have {'; '.join(editions)}. Install {worker_tasks.edition()} on every machine."
            )
        # Even a scheduler on this machine may have workers on others.
        yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()), setup, gate)
