"""Where words stand in the original: what a citation needs."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

_PRINTED = struct.Struct("<I4Hb")
_SCALE = 10_000


class Box(NamedTuple):
    """In shares of the page's width and height, from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[tuple[float, float]]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))


class Printed(NamedTuple):
    """A word on a page."""

    end: int  # its offset from the mark
    box: Box
    quality: float | None = None  # how sure OCR is of it; None in a text layer

    def packed(self) -> bytes:
        """A long book has a million of these."""
        sides = (round(min(max(side, 0), 1) * _SCALE) for side in self.box)
        return _PRINTED.pack(self.end, *sides, -1 if self.quality is None else round(100 * self.quality))


class Mark(NamedTuple):
    """Where the text stands from this offset to the next mark."""

    offset: int = 0
    page: int | None = None
    page_label: str | None = None
    line: str | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    words: bytes = b""  # each one packed

    def moved(self, by: int) -> "Mark":
        return self._replace(offset=self.offset + by)

    def printed(self, start: int, end: int) -> Iterator[Printed]:
        """Its words between two offsets of the text."""
        begins = self.offset
        for stop, *sides, quality in _PRINTED.iter_unpack(self.words):
            if begins + 1 < end and self.offset + stop > start:
                yield Printed(stop, Box(*(side / _SCALE for side in sides)), None if quality < 0 else quality / 100)
            begins = self.offset + stop


@dataclass(frozen=True)
class Place:
    """Where a quote begins, and a box for each printed line of it."""

    page: int | None = None  # counted from the file's first
    page_label: str | None = None  # as printed
    section: tuple[str, ...] = ()  # its headings, outermost first
    line: str | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    boxes: tuple[tuple[int, Box], ...] = ()  # each with its page


def by_page(remarks: Iterable[tuple[int | None, str]]) -> list[str]:
    """Each remark once, after its pages: "pages 1–3, 7: ..."."""
    pages: dict[str, set[int]] = {}
    for page, remark in remarks:
        pages.setdefault(remark, set()).update([page] if page else [])
    lines = []
    for remark, own in pages.items():
        starts, ends = (sorted(page for page in own if page + step not in own) for step in (-1, 1))
        runs = ", ".join(
            f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True)
        )
        lines.append(f"page{'s' * (len(own) > 1)} {runs}: {remark}" if own else remark)
    return lines
