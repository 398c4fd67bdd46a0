"""Runs inside a worker process. A worker is sent all that it needs, opens no project, and keeps its models loaded."""

import os
import pickle
import signal
from dataclasses import replace
from functools import lru_cache
from importlib.metadata import version
from io import BytesIO
from multiprocessing import parent_process
from threading import Lock, Thread
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from capta import read
from capta.claims import Content, Document
from capta.errors import CaptaError
from capta.extract import Batch, DocumentExtractor, Entries, Result, Task, one_by_one
from capta.models import LocalEngine
from capta.profiles import Profile
from capta.read import File, Options
from capta.settings import Models

Pages = dict[int, bytes]
_preparing = Lock()  # a Dask worker may have several threads
_tasks: dict[tuple[object, ...], dict[int, Task]] = {}


class Setup(NamedTuple):
    profile: Profile
    models: Models
    extractor: str


def edition() -> str:
    return f"capta {version('capta')}, readers {read.VERSION}"


def content_of(file: File, data: bytes, options: Options, pages: Pages) -> tuple[Content, Pages]:
    """Parses a file's bytes. `pages` caches the pages read by OCR, and is returned with the new ones added."""
    return file.content_in(BytesIO(data), replace(options, ocr_cache=pages)), pages


def extract(setup: bytes, document: Document, source: str, reading: str, wanted: set[int]) -> dict[int, Result]:
    with _preparing:
        extractor = _extractor(setup)
        extractor.load(document.passages)
        # The topics of a long document are found once, and not for each share of it.
        entries = reading, *(passages[0].number for passages in Entries.of(document, wanted))
        if entries not in _tasks:
            _tasks.clear()
            planned = extractor.tasks(document, source, reading, one_by_one, wanted)
            _tasks[entries] = {task.passage.number: task for task in planned}
        tasks = [_tasks[entries][number] for number in sorted(wanted)]
    return Batch.of(*tasks).read()


@lru_cache(maxsize=2)
def _extractor(pickled: bytes) -> DocumentExtractor:
    setup: Setup = pickle.loads(pickled)
    extractor = DocumentExtractor(setup.profile, _engine(setup.models))
    if extractor.name != setup.extractor:
        raise CaptaError("A worker has another version of capta. Install the same one on every machine.")
    return extractor


@lru_cache(maxsize=1)
def _engine(models: Models) -> LocalEngine:
    threadpool_limits(1, "blas")  # a worker has one core
    return LocalEngine(models, threads=1)


def follow_parent() -> None:
    """Makes this process end, without a traceback, when the command that started it ends in any way."""

    def wait() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=wait, daemon=True).start()
