from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from capta.read.columns import Columns
from capta.settings import Settings


class Shelf(Protocol):
    """Keeps what OCR has read, by the page's index."""

    def get(self, number: int, /) -> bytes | None: ...

    def __setitem__(self, number: int, page: bytes, /) -> None: ...


def _unwatched(done: int, pages: int) -> None:
    """Not a lambda, as options are sent to workers."""


@dataclass(frozen=True)
class Options:
    """What a reader may need besides the file."""

    ocr_languages: Sequence[str] = Settings().ocr_languages
    threads: int = 1
    on_page: Callable[[int, int], None] = _unwatched
    columns: Columns = field(default_factory=Columns)
    shelf: Shelf | None = None
