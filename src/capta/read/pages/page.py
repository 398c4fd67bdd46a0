"""Words and lines on a page. Lengths are in points, with the text upright and y running downwards."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from capta.claims import Box


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    box: Box  # on the page as it is shown
    bold: bool = False
    font: str = ""
    quality: float | None = None  # of OCR


class Column(NamedTuple):
    number: int  # on the page
    left: float
    right: float


_NO_COLUMN = Column(0, 0, 0)


@dataclass(slots=True)
class Line:
    text: str
    words: bytes  # each one packed
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    quality: float | None
    first_word: float  # its width
    column: Column = _NO_COLUMN
    kind: Literal["text", "margin", "note", "table", "cell", "aslant"] = "text"
    row: int = 0  # of a cell, in a ruled table


@dataclass
class Page:
    lines: list[Line] = field(default_factory=list)
    label: str | None = None
    fault: str | None = None  # why some or all of it could not be read
