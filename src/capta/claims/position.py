"""Records where words stand in the original file, so that they can be cited."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

_PRINTED = struct.Struct("<I4Hb")
_SCALE = 10_000


class Box(NamedTuple):
    """Marks a rectangle on a page, in fractions of the page's width and height from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[tuple[float, float]]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))


class Printed(NamedTuple):
    """Locates one word on a page."""

    end: int  # where the word ends in the text, counted from its mark's offset
    box: Box
    quality: float | None = None  # how sure OCR is of it; None in a text layer

    def packed(self) -> bytes:
        """Packs the word's position into a few bytes, since a long book has a million words."""
        sides = (round(min(max(side, 0), 1) * _SCALE) for side in self.box)
        return _PRINTED.pack(self.end, *sides, -1 if self.quality is None else round(100 * self.quality))


class Mark(NamedTuple):
    """Says which page, line or cell of a file some text is from. It covers the text from `offset` to the next mark."""

    offset: int = 0
    page: int | None = None
    page_label: str | None = None
    line: str | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    words: bytes = b""  # the position of each word, as `Printed.packed` gives it

    def moved(self, by: int) -> "Mark":
        return self._replace(offset=self.offset + by)

    def printed(self, start: int, end: int) -> Iterator[Printed]:
        """Yields the position on the page of each of this mark's words between the text offsets `start` and `end`."""
        begins = self.offset
        for stop, *sides, quality in _PRINTED.iter_unpack(self.words):
            if begins < end and self.offset + stop > start:
                yield Printed(stop, Box(*(side / _SCALE for side in sides)), None if quality < 0 else quality / 100)
            begins = self.offset + stop + 1  # after the space


@dataclass(frozen=True)
class Place:
    """Says where a quote begins in the original file, and has a box for each printed line of the quote."""

    page: int | None = None  # counted from the file's first page
    page_label: str | None = None  # as printed
    section: tuple[str, ...] = ()  # its headings, outermost first
    line: str | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    boxes: tuple[tuple[int, Box], ...] = ()  # each with its page


def by_page(remarks: Iterable[tuple[int | None, str]]) -> list[str]:
    """Merges remarks that repeat across pages into one line each, such as "pages 1–3, 7: no text was found"."""
    pages: dict[str, set[int]] = {}
    for page, remark in remarks:
        pages.setdefault(remark, set()).update([page] if page else [])
    lines = []
    for remark, numbers in pages.items():
        starts, ends = (sorted(page for page in numbers if page + step not in numbers) for step in (-1, 1))
        runs = ", ".join(
            f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True)
        )
        noun = "pages" if len(numbers) > 1 else "page"
        lines.append(f"{noun} {runs}: {remark}" if numbers else remark)
    return lines
