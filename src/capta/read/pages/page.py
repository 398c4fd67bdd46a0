"""Defines the words and lines of a page. Lengths are in points, with the text upright and y running downwards."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import ConfigDict, with_config

from capta.claims import Box

LARGER, SMALLER = 1.12, 0.93  # the type sizes of a heading and a footnote, relative to the running text
BAND = 1.35  # of the usual distance between lines: rows that are further apart have a band of white between them
FRAME = 0.5  # of the page's height: a taller box is a frame round the text, and no cell


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    box: Box  # on the page as it is shown
    bold: bool = False
    font: str = ""
    spaced: bool = True  # a space precedes it, even if an italic's overhang closes the gap
    quality: float | None = None  # OCR's confidence, or None for a word of the text layer


WordRow = list[Word]


class Column(NamedTuple):
    number: int  # on the page
    left: float
    right: float


_NO_COLUMN = Column(0, 0, 0)


@dataclass(slots=True, eq=False)
class PrintedLine:
    text: str
    words: bytes  # each word's end, box and quality, packed
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    quality: float | None
    first_word: float  # the width of the first word
    top: float  # in shares of the page as it is shown
    split: bool  # a wide gap divides it
    running: bool = False  # it is a running head or a page number
    column: Column = _NO_COLUMN
    kind: Literal["text", "margin", "head", "note", "table", "cell", "aslant"] = "text"
    spans: bool = False  # it stands above, below or between the page's columns
    row: int = 0  # of a cell, in a ruled table


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass
class Page:
    lines: list[PrintedLine] = field(default_factory=list)
    label: str | None = None
    fault: str | None = None  # why some or all of it could not be read
