from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from capta.claims.claim import Entry, Span
from capta.claims.position import Box, Mark, Place
from capta.text.languages import Language

HEADING, REFERENCE_LIST = "a heading", "a reference list"  # why a passage is skipped
METADATA = ("title", "author", "date", "citation", "url", "licence", "type", "inventory", "original")
Metadata = dict[str, str]
_OFFSET = attrgetter("offset")


class Cell(NamedTuple):
    """Locates a value in a catalogue's row, with the slot that the user has mapped its column to."""

    span: Span
    property: str


class Block(NamedTuple):
    """Holds one paragraph or heading as parsed from a file. Offsets in `marks` and `cells` are offsets in `text`."""

    text: str
    level: int = 0  # of a heading; 0 for a paragraph
    skipped: str | None = None  # why the models are not to read it
    failed: bool = False  # its text could not be read from the file
    aside: bool = False  # a note, a caption or a table's cell, which may be about something else than its section
    language: Language | None = None  # where the file declares it
    marks: tuple[Mark, ...] = ()
    entry: Entry | None = None
    cells: tuple[Cell, ...] = ()


class Content(NamedTuple):
    """Holds the paragraphs, headings and metadata that were parsed from a file."""

    blocks: list[Block]
    metadata: Metadata
    remark: str | None = None  # a choice that the reader made, which the user should know of


@dataclass(frozen=True)
class Passage:
    """Holds a stretch of a document's text that is read, skipped or failed as a whole."""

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
            (mark.page, Box.around(corner for box in word_boxes for corner in (box[:2], box[2:])))
            for mark in marks
            if mark.page and (word_boxes := [word.box for word in mark.printed(*span)])
        )
        passage = self.passages[bisect_right(self.passages, span.start, key=attrgetter("span.start")) - 1]
        return Place(
            first.page, first.page_label, passage.headings, first.line, first.sheet, first.row, first.column, boxes
        )

    def ocr(self, span: Span) -> list[float]:
        """Returns OCR's confidence in each word that it read within the span."""
        return [
            word.quality for mark in self.marks_of(span) for word in mark.printed(*span) if word.quality is not None
        ]

    def marks_of(self, span: Span) -> list[Mark]:
        first = max(bisect_right(self.marks, span.start, key=_OFFSET) - 1, 0)
        return self.marks[first : bisect_left(self.marks, max(span.end, span.start + 1), key=_OFFSET)]


class Excerpt(NamedTuple):
    """Holds a stored passage, with enough of its document's layout to cite a quote from it."""

    reading: str
    passage: Passage
    marks: list[Mark]

    def place(self, span: Span) -> Place:
        return Document("", [self.passage], self.marks).place(span)
