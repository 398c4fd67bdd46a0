"""Defines the pages, regions, lines and words that ALTO, hOCR and PAGE share. Boxes are in the file's own unit."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from lxml.etree import _Element

from capta.claims import Box
from capta.read.lines import tidy

# "initial" is a drop capital, "running" a running head or foot, and "binding" a catchword or a quire mark.
Kind = Literal["text", "heading", "aside", "cell", "initial", "number", "running", "binding"]
# The names that PAGE, hOCR, ALTO, Transkribus and the SegmOnto vocabulary of eScriptorium give to each kind.
_KINDS: dict[Kind, str] = {
    "running": "(?:page)?(?:header|footer)|running|topmargin|bottommargin|digiti[sz]ationartefact",
    "number": "pagen(?:umber|o)|numbering|folio",
    "binding": "catchword|signaturemark|quiremark",
    "initial": "dropcap",
    "heading": "(?:sub)?(?:heading|headline|title(?!page))|main(?:zone)?head",
    "aside": "margin|(?:left|right)margin|(?:foot|end)?note|caption|credit|floating|commentary|interlinear|stamp|seal"
    "|illustration|graphic|image",
    "cell": "table(?!ofcontents)",
}
_NUMBER = re.compile(r"-?\d{1,12}(?:\.\d+)?(?:[eE][-+]?\d{1,2})?")


class Word(NamedTuple):
    text: str
    box: Box | None = None
    confidence: float | None = None
    spaced: bool = True  # a space precedes it


class Line(NamedTuple):
    """Holds a line's words. Where a file places only whole lines, the line's text is its one word."""

    words: Sequence[Word]
    kind: Kind | None = None  # where it differs from its region's

    @property
    def text(self) -> str:
        return "".join(" " * word.spaced + word.text for word in self.words).lstrip()

    @property
    def box(self) -> Box | None:
        return around(word.box for word in self.words)


class Region(NamedTuple):
    lines: list[Line]
    kind: Kind = "text"
    row: int | None = None  # of a table's cell, where the file gives it

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def box(self) -> Box | None:
        return around(line.box for line in self.lines)


@dataclass
class Page:
    regions: list[Region]  # in reading order
    width: float = 0  # 0 if the file does not say
    height: float = 0
    label: str | None = None


def kind_named(*names: str | None) -> Kind | None:
    """Returns the kind of region that the first known name stands for, such as "page-number" or "MarginTextZone"."""
    for name in names:
        letters = re.sub("[^a-z]", "", (name or "").lower())
        if kind := next((kind for kind, pattern in _KINDS.items() if re.match(pattern, letters)), None):
            return kind
    return None


def in_reading_order(regions: Iterable[_Element], ranks: dict[str, int], id_attribute: str) -> list[_Element]:
    """Sorts regions by the rank of their identifier, or of the nearest ancestor's. Those with no rank come last."""

    def rank(region: _Element) -> int:
        names = (outer.get(id_attribute, "") for outer in (region, *region.iterancestors()))
        return next((ranks[name] for name in names if name in ranks), len(ranks))

    return sorted(regions, key=rank)


def regions_of(lines: Iterable[Line], kind: Kind | None, row: int | None = None) -> list[Region]:
    """Makes a region of some lines, without the empty ones. Lines of another kind are a region of their own."""
    runs = groupby((line for line in lines if line.words), key=lambda line: line.kind or kind or "text")
    return [Region(list(run), its_kind, row) for its_kind, run in runs]


def line_of(whole: Word, words: Iterable[Word] = (), kind: Kind | None = None) -> Line:
    """Makes a line from its text and its words, either of which may be missing. If the two differ, the line's text
    wins, because editors correct that and leave the words as they were."""
    text = tidy(whole.text)
    kept = [
        Word(wording, word.box or whole.box, whole.confidence if word.confidence is None else word.confidence)
        for word in words
        if (wording := tidy(word.text))
    ]
    if not text:
        return Line(kept, kind)
    at = 0
    for index, word in enumerate(kept):
        spaced = text.startswith(" ", at)
        if not text.startswith(word.text, at := at + spaced):
            break
        kept[index], at = word._replace(spaced=spaced), at + len(word.text)
    else:
        if at == len(text):
            return Line(kept, kind)
    return Line([whole._replace(text=text, box=whole.box or around(word.box for word in kept))], kind)


def around(boxes: Iterable[Box | None]) -> Box | None:
    corners = [corner for box in boxes if box for corner in (box[:2], box[2:])]
    return Box.around(corners) if corners else None


def numbers_in(text: str | None) -> list[float]:
    return list(map(float, _NUMBER.findall(text or "")))


def number_in(text: str | None, otherwise: float = 0) -> float:
    return next(iter(numbers_in(text)), otherwise)


def confidence_in(text: str | None) -> float | None:
    """Reads a confidence, or the lowest of several. Some programs write percentages where a fraction is due."""
    given = numbers_in((text or "").replace(",", "."))
    if not given or min(given) < 0:
        return None
    return min(min(given) / (100 if max(given) > 1 else 1), 1)
