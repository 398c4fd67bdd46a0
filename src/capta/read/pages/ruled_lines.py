"""Finds the cells of a PDF's tables from the lines that are ruled round them."""

import ctypes
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

from pypdfium2 import raw

from capta.claims import Box
from capta.read.pages.page import FRAME, Word

_MAX_STROKES = 3000  # strokes; a page with more has a drawing on it
_THIN = 0.004  # of the page
Point = tuple[float, float]


def cells_in(page: Any, words: Sequence[Word], shown: Callable[[float, float], Point]) -> list[int]:
    """Returns the number of the table cell that each word lies in, or 0 for a word outside any table."""
    strokes = list(islice(_strokes(page, shown), _MAX_STROKES))
    level = [box for box in strokes if box.bottom - box.top < _THIN < box.right - box.left]
    upright = [box for box in strokes if box.right - box.left < _THIN < box.bottom - box.top]
    if not level or not upright or len(strokes) == _MAX_STROKES:
        return [0] * len(words)
    corners = [_corner(word.box, level, upright) for word in words]
    beside = Counter(corner[0] for corner in set(corners) if corner)  # a box on its own is no table
    numbers: dict[Point, int] = {}
    return [numbers.setdefault(cell, len(numbers) + 1) if cell and beside[cell[0]] > 1 else 0 for cell in corners]


def _corner(box: Box, level: list[Box], upright: list[Box]) -> Point | None:
    """Returns the top and left edge of the table cell around `box`, or None if it is in no cell. `level` and `upright`
    are the page's horizontal and vertical lines. A cell may lack its left or right border."""
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    ys = [rule.top for rule in level if rule.left <= x <= rule.right]
    xs = [rule.left for rule in upright if rule.top <= y <= rule.bottom]
    top, bottom = max((edge for edge in ys if edge < y), default=-1), min((edge for edge in ys if edge > y), default=2)
    return (round(top, 2), max((edge for edge in xs if edge < x), default=0)) if xs and bottom - top < FRAME else None


def _strokes(page: Any, shown: Callable[[float, float], Point]) -> Iterator[Box]:
    fill, stroked, x, y = ctypes.c_int(), ctypes.c_int(), ctypes.c_float(), ctypes.c_float()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = path.get_bounds()
        raw.FPDFPath_GetDrawMode(path, fill, stroked)
        if not stroked.value:  # Word fills thin rectangles; a wide one is shading
            yield Box.around([shown(left, top), shown(right, bottom)])
            continue
        matrix, points = path.get_matrix(), []
        for index in range(min(raw.FPDFPath_CountSegments(path), _MAX_STROKES)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append((shown(*matrix.on_point(x.value, y.value)), raw.FPDFPathSegment_GetType(segment)))
        yield from (Box.around([a, b]) for (a, _), (b, kind) in pairwise(points) if kind == raw.FPDF_SEGMENT_LINETO)
