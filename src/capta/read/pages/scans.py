"""Prepares a page's picture for OCR: it evens out the lighting, straightens the text and erases tables' lines."""

import math
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from capta.claims import Box
from capta.read.pages.page import FRAME

Mask = NDArray[np.bool_]
_COARSE = 3  # the factor by which a picture is reduced to measure its skew
_CELL_SCALE = 8
_STRIPS = 6
_MOST_SKEW = 5  # degrees


@dataclass
class Scan:
    image: Image.Image
    dpi: float
    angle: float  # by which it was turned, anticlockwise
    shown: tuple[int, int]  # its size before that
    cells: NDArray[np.int32] | None  # coarse; each cell of a ruled table has its own number, and all else 0

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        """Converts a rectangle of the straightened image to its position on the page before straightening."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        corners = ((x - self.image.width / 2, y - self.image.height / 2) for x in (left, right) for y in (top, bottom))
        width, height = self.shown
        return Box.around(((x * cos - y * sin) / width + 0.5, (x * sin + y * cos) / height + 0.5) for x, y in corners)

    def cell(self, x: float, y: float) -> int:
        return 0 if self.cells is None else int(self.cells[int(y) // _CELL_SCALE, int(x) // _CELL_SCALE])


def prepared(picture: Image.Image, dpi: float, turn: int = 0) -> Scan:
    even = _evenly_lit(picture, dpi)
    angle = turn + _skew(even.reduce(_COARSE).rotate(turn, expand=True))
    image = even.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255) if angle else even
    rules = _rules(np.asarray(image) < 190, dpi)
    if rules is None:
        return Scan(image, dpi, angle, picture.size, None)
    image.paste(255, mask=Image.fromarray(rules[0] | rules[1]))
    cells = _cells(_closed(*rules))
    return Scan(image, dpi, angle, picture.size, cells if cells.any() else None)


def _evenly_lit(picture: Image.Image, dpi: float) -> Image.Image:
    paper = picture.reduce(max(1, round(dpi / 25))).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.BoxBlur(2))
    lightness = np.maximum(np.asarray(paper.resize(picture.size, Image.Resampling.BILINEAR)), 1)
    return Image.fromarray(np.minimum(np.asarray(picture, np.uint16) * 255 // lightness, 255).astype(np.uint8))


def _skew(image: Image.Image) -> float:
    """Returns the angle, in degrees, by which to turn a page so that its lines of text are horizontal."""
    ys, xs = np.nonzero(np.asarray(image) < 170)
    if len(ys) < 100:
        return 0
    # Strip by strip, or two columns' lines would be brought level with each other instead.
    strips = xs * _STRIPS // image.width * (image.height + image.width)

    def sharpness(angle: float) -> float:
        rows = np.rint(strips + ys - xs * math.tan(math.radians(angle))).astype(int)
        return float(np.square(np.bincount(rows - rows.min()), dtype=float).sum())

    return max(sorted((tenths / 10 for tenths in range(-10 * _MOST_SKEW, 10 * _MOST_SKEW + 1)), key=abs), key=sharpness)


def _window_counts(mask: Mask, before: int, after: int) -> NDArray[np.int16]:
    """Counts the true pixels in a window around each pixel: `before` pixels to its left, and `after` to its right."""
    sums = np.cumsum(np.pad(mask, ((0, 0), (before + 1, after))), axis=1, dtype=np.int16)
    return sums[:, before + after + 1 :] - sums[:, : -before - after - 1]


def _strokes(ink: Mask, length: int, sway: int) -> Mask:
    """Finds the horizontal strokes of at least `length` pixels, which may stray up or down by `sway` pixels."""
    thick = (_window_counts(ink.T, sway, sway) > 0).T
    return _window_counts(_window_counts(thick, 0, length - 1) == length, length - 1, 0) > 0


def _rules(ink: Mask, dpi: float) -> tuple[Mask, Mask] | None:
    """Finds the vertical and horizontal lines of tables, since Tesseract drops the text that touches them."""
    sway = max(1, round(dpi / 200))
    upright = _strokes(ink.T, round(dpi * 0.6), sway).T
    if not upright.any() or upright.mean() > 0.05:  # none, or a picture's dark parts
        return None
    # Devanagari hangs from a long stroke too, but none as long as a table is wide.
    return upright, _strokes(ink, round(dpi * 2), sway)


def _coarse(mask: Mask) -> Image.Image:
    return Image.fromarray(mask).convert("L").reduce(_CELL_SCALE).point(lambda level: 255 * bool(level))


def _closed(upright: Mask, level: Mask) -> Image.Image:
    """Draws tables' vertical and horizontal lines at low resolution, adding any missing left and right borders."""
    rules, across = _coarse(upright | level), np.asarray(_coarse(level)) > 0
    rows = np.flatnonzero(across.any(axis=1))
    ends = []
    for band in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(rows) else []:
        xs = np.flatnonzero(across[band].any(axis=0))
        ends.append((int(xs[0]), int(xs[-1]), int(band[0]), int(band[-1])))
    for (left, right, top, _), (next_left, next_right, _, bottom) in pairwise(ends):
        inside = upright[(top + bottom) // 2 * _CELL_SCALE, (left + 3) * _CELL_SCALE : (right - 3) * _CELL_SCALE]
        if inside.any() and abs(left - next_left) + abs(right - next_right) < rules.width / 10:
            for x in (max(left, next_left), min(right, next_right)):
                ImageDraw.Draw(rules).line([(x, top), (x, bottom)], fill=255)
    return rules.filter(ImageFilter.MaxFilter(3))


def _cells(rules: Image.Image) -> NDArray[np.int32]:
    free = -1
    areas = Image.fromarray(np.where(np.asarray(rules) > 0, 0, free).astype(np.int32))
    cells = np.zeros((areas.height, areas.width), np.int32)
    for number, (y, x) in enumerate(product(range(0, areas.height, 3), range(0, areas.width, 3)), start=1):
        if areas.getpixel((x, y)) == free:
            ImageDraw.floodfill(areas, (x, y), number)
            inside = np.asarray(areas) == number
            is_open = inside[[0, -1]].any() or inside[:, [0, -1]].any()
            cells[inside] = 0 if is_open or inside.any(axis=1).mean() > FRAME else number
    return cells
