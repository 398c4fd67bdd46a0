from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from capta.read.columns import Columns
from capta.settings import Settings


class OcrCache(Protocol):
    """Stores the result of OCR for each page of one file, by the page's index, so that OCR need not run again."""

    def get(self, number: int, /) -> bytes | None: ...

    def __setitem__(self, number: int, page: bytes, /) -> None: ...


def _ignore_progress(done: int, pages: int) -> None:
    """Does nothing. It is not a lambda, because options are pickled to be sent to workers."""


@dataclass(frozen=True)
class Options:
    """Holds the options for reading a file, such as the languages for OCR."""

    ocr_languages: Sequence[str] = Settings().ocr_languages
    threads: int = 1
    on_page: Callable[[int, int], None] = _ignore_progress
    columns: Columns = field(default_factory=Columns)
    ocr_cache: OcrCache | None = None
    encoding: str | None = None  # of text files that are not Unicode; None lets capta guess it
