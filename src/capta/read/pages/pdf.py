"""Reads a PDF: each page from its text layer where that can be trusted, and otherwise by OCR."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, BinaryIO

import pypdfium2 as pdfium
from PIL import Image

from capta.claims import Box, Content
from capta.errors import InputError
from capta.read.metadata import from_properties
from capta.read.options import Options
from capta.read.pages import ocr, trust
from capta.read.pages.batches import OCR_DPI, cached_page, read_pages, scale_for_ocr
from capta.read.pages.gutters import rows_of
from capta.read.pages.layer import TextLayer, layer_of
from capta.read.pages.layout import line_of, lines_of
from capta.read.pages.page import Page, Word

_FEW_WORDS = 40  # over a large picture, they are a stamp or a caption, and the picture may hold the text
_REOPEN = 100  # pages; PDFium keeps all that it has parsed until the file is closed


def read_pdf(file: BinaryIO, options: Options) -> Content:
    try:
        with pdfium.PdfDocument(file) as pdf:
            count, metadata = len(pdf), from_properties(*map(pdf.get_metadata_value, ("Title", "Author")))
        return Content(read_pages(_jobs(file, count, options), count, options), metadata)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF is encrypted; save a copy without the password") from error
        raise InputError("the PDF is damaged or truncated; get a whole copy") from error


def _jobs(file: BinaryIO, count: int, options: Options) -> Iterator[Page | Callable[[], Page]]:
    lacking = cache(partial(ocr.lacking, options.ocr_languages))
    for first in range(0, count, _REOPEN):
        with pdfium.PdfDocument(file) as pdf:
            for index in range(first, min(first + _REOPEN, count)):
                try:
                    page = pdf[index]
                    label = pdf.get_page_label(index)
                    # Many programs write the page's position as its label, whatever is printed on it.
                    label = label if label not in ("", str(index + 1)) else None
                    yield cached_page(index, options) or _job(page, label, options, lacking)
                    page.close()
                except pdfium.PdfiumError:
                    yield Page(fault="the page is damaged; get a whole copy")


def _job(
    page: Any, label: str | None, options: Options, lacking: Callable[[], str | None]
) -> Page | Callable[[], Page]:
    layer = layer_of(page)
    is_scan, layer = _under_pictures(page, layer)
    if not is_scan and not trust.suspect_fonts(layer.words):
        return _page(layer, label)
    if missing := lacking():
        garbage = trust.garbage_fonts(layer.words)
        kept = [word for word in layer.words if word.font not in garbage]
        layer = layer._replace(words=kept if len(kept) > len(layer.words) / 2 else [])
        return _page(layer, label, missing if is_scan or garbage else None)
    scale = scale_for_ocr(page.get_width(), page.get_height(), OCR_DPI / 72)
    picture = page.render(scale, grayscale=True).to_pil().convert("L")
    return partial(_with_ocr, layer, label, picture, 72 * scale, options)


def _under_pictures(page: Any, layer: TextLayer) -> tuple[bool, TextLayer]:
    """Returns whether a page may be a scan, and its text layer. A layer hidden by a scan is returned empty."""
    width, height = page.get_size()
    covered = on_top = 0.0
    objects = 0
    for drawn in page.get_objects():
        objects += 1
        if drawn.type == pdfium.raw.FPDF_PAGEOBJ_TEXT:
            on_top = 0
        elif drawn.type == pdfium.raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = drawn.get_bounds()
            share = (right - left) * (top - bottom) / (width * height)
            covered, on_top = covered + share, on_top + share
    if (layer.hidden and covered) or on_top > 0.9:
        return True, layer._replace(words=[], aslant=[])  # hidden text is someone else's OCR, of unknown quality
    return bool(objects) if not layer.words else covered > 0.5 and len(layer.words) < _FEW_WORDS, layer


def _page(layer: TextLayer, label: str | None, fault: str | None = None) -> Page:
    aslant = [line_of(row) for row in rows_of(layer.aslant)]
    for line in aslant:
        line.kind = "aslant"
    lines = lines_of(layer.words, layer.width, [layer.cells.get(word, 0) for word in layer.words])
    return Page(lines + [line for line in aslant if line.text], label, fault)


def _with_ocr(layer: TextLayer, label: str | None, picture: Image.Image, dpi: float, options: Options) -> Page:
    """Reads a page by OCR, but keeps the trustworthy words of its text layer, since OCR loses diacritics."""
    seen = ocr.seen_in(picture, dpi, options.ocr_languages)
    words = [word for _, word in seen]
    unsuspected = {word.font for word in layer.words} - trust.suspect_fonts(layer.words)
    sound = trust.confirmed(layer.words, words) | unsuspected
    kept = [word for word in layer.words if word.font in sound]
    rest = [(cell, word) for cell, word in seen if not any(_overlap(word.box, other.box) for other in kept)]
    width = picture.width * 72 / dpi
    if len(kept) == len(layer.words):  # a stamp or a caption, and a picture
        pictured = ocr.lines_seen(rest, width) if len(kept) < _FEW_WORDS else []
        return Page(_page(layer, label).lines + pictured, label)
    if len(rest) > len(kept):
        return Page(ocr.lines_seen(seen, width), label)
    return _page(layer._replace(words=kept + [_in_layer_coordinates(word, layer.words) for _, word in rest]), label)


def _overlap(box: Box, other: Box) -> bool:
    across = min(box.right, other.right) - max(box.left, other.left)
    return across > (box.right - box.left) / 3 and other.top < (box.top + box.bottom) / 2 < other.bottom


def _in_layer_coordinates(word: Word, layer: list[Word]) -> Word:
    """Positions a word from OCR in the text layer's coordinates, by its offset from the nearest word of that layer."""
    box = word.box
    near = min(layer, key=lambda other: 10 * abs(other.box.bottom - box.bottom) + abs(other.box.left - box.left))
    scale = (word.right - word.left) / max(box.right - box.left, 1e-6)
    left, lower = near.left + (box.left - near.box.left) * scale, (box.bottom - near.box.bottom) * scale
    baseline = near.baseline + (lower if abs(lower) > 0.6 * near.size else 0)
    return word._replace(left=left, right=left + word.right - word.left, baseline=baseline, size=near.size)
