from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from capta.claims.claim import Entry, Span
from capta.claims.place import Box, Mark, Place
from capta.text.languages import Language

HEADING, REFERENCE_LIST = "a heading", "a reference list"  # why a passage is skipped
METADATA = ("title", "author", "date", "citation", "url", "licence", "type", "inventory", "original")
Metadata = dict[str, str]
_OFFSET = attrgetter("offset")


class Cell(NamedTuple):
    """A catalogue's value that the user has mapped to a slot."""

    span: Span
    property: str


class Block(NamedTuple):
    """A paragraph or a heading, as a reader finds it. Offsets count from its own start."""

    text: str
    level: int = 0  # of a heading; 0 for a paragraph
    skipped: str | None = None  # why it is not for the models
    failed: bool = False  # it should have been, but could not be read
    aside: bool = False  # a note, a caption or a table's cell, which may be about something else than its section
    language: Language | None = None  # where the file declares it
    marks: tuple[Mark, ...] = ()
    entry: Entry | None = None
    cells: tuple[Cell, ...] = ()


class Content(NamedTuple):
    """What a reader makes of a file."""

    blocks: list[Block]
    metadata: Metadata
    remark: str | None = None  # a choice that it made, which the user should know of


@dataclass(frozen=True)
class Passage:
    """The unit of work: read, skipped or failed as a whole."""

    number: int
    span: Span
    text: str
    headings: tuple[str, ...] = ()  # outermost first
    skipped: str | None = None
    is_heading: bool = False
    failed: bool = False
    aside: bool = False
    language: Language | None = None
    entry: Entry | None = None
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Document:
    text: str
    passages: list[Passage]
    marks: list[Mark] = field(default_factory=list)
    metadata: Metadata = field(default_factory=dict)
    remark: str | None = None

    def place(self, span: Span) -> Place:
        marks = self.marks_of(span)
        first = marks[0] if marks else Mark()
        boxes = tuple(
            (mark.page, Box.around(corner for box in own for corner in (box[:2], box[2:])))
            for mark in marks
            if mark.page and (own := [word.box for word in mark.printed(*span)])
        )
        passage = self.passages[bisect_right(self.passages, span.start, key=attrgetter("span.start")) - 1]
        return Place(
            first.page, first.page_label, passage.headings, first.line, first.sheet, first.row, first.column, boxes
        )

    def ocr(self, span: Span) -> list[float]:
        """How sure OCR is of each word that it read there."""
        return [
            word.quality for mark in self.marks_of(span) for word in mark.printed(*span) if word.quality is not None
        ]

    def marks_of(self, span: Span) -> list[Mark]:
        first = max(bisect_right(self.marks, span.start, key=_OFFSET) - 1, 0)
        return self.marks[first : bisect_left(self.marks, max(span.end, span.start + 1), key=_OFFSET)]


class Excerpt(NamedTuple):
    """A stored passage, with enough of its document to cite a quote from it."""

    reading: str
    passage: Passage
    marks: list[Mark]

    def place(self, span: Span) -> Place:
        return Document("", [self.passage], self.marks).place(span)
