from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from capta.claims.claim import Span


class Block(NamedTuple):
    """A paragraph or a heading, as a reader finds it."""

    text: str
    level: int = 0  # of a heading; 0 for a paragraph
    skipped: str | None = None  # why it is not for the models
    page_starts: tuple[int, ...] = ()  # offsets in `text` where a page begins


@dataclass(frozen=True)
class Passage:
    """The unit of work: read, skipped or failed as a whole."""

    number: int
    span: Span
    text: str
    headings: tuple[str, ...] = ()  # outermost first
    skipped: str | None = None
    is_heading: bool = False


@dataclass(frozen=True)
class Document:
    text: str
    passages: list[Passage]
    page_starts: list[int]

    def page(self, offset: int) -> int | None:
        return bisect_right(self.page_starts, offset) or None
