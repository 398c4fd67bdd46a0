"""Reads PNG, JPEG and TIFF images by OCR."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps

from capta.claims import Content
from capta.errors import InputError
from capta.read.options import Options
from capta.read.pages import ocr
from capta.read.pages.batches import OCR_DPI, cached_page, read_pages, scale_for_ocr
from capta.read.pages.page import Page

MAX_PIXELS = 600_000_000  # A0 at 600 dpi
_TOO_LARGE = f"it has more than {MAX_PIXELS // 10**6} million pixels; scale it down"
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError)  # what Pillow's decoders raise
Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or 0, MAX_PIXELS)


def read_images(file: BinaryIO, options: Options) -> Content:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=["PNG", "JPEG", "TIFF"]) as image:
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            return Content(read_pages(_jobs(image, count, options), count, options), {})
    except Image.DecompressionBombError as error:
        raise InputError(_TOO_LARGE) from error
    except _DAMAGE as error:
        raise InputError("the image is damaged or truncated; get a whole copy") from error


def _jobs(image: Image.Image, count: int, options: Options) -> Iterator[Page | Callable[[], Page]]:
    missing = ocr.lacking(options.ocr_languages)
    for index in range(count):
        image.seek(index)
        if image.width * image.height > MAX_PIXELS:
            raise InputError(_TOO_LARGE)
        cached = cached_page(index, options)
        yield cached or (Page(fault=missing) if missing else partial(_page, *_picture(image), options))


def upright(image: Image.Image) -> Image.Image:
    """Returns an image as a viewer shows it: turned upright, in 8 bits, and with white behind any transparency."""
    picture = ImageOps.exif_transpose(image)
    if picture.mode.startswith(("I", "F")):  # Pillow would clip 16 bits to white
        levels = np.asarray(picture)
        picture = Image.fromarray((levels // max(float(levels.max()) / 255, 1)).astype(np.uint8))
    elif picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture


def _picture(image: Image.Image) -> tuple[Image.Image, float]:
    """Returns an image in grey and scaled for OCR, with its resolution in dots per inch."""
    across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
    picture = upright(image)
    # Cameras and screens state a resolution that means nothing; such a picture is taken for a page 11 inches long.
    dpi = across if across >= 150 else max(max(picture.size) / 11, 100)
    scale = scale_for_ocr(*picture.size, OCR_DPI / dpi if not 200 <= dpi <= 400 else 1)
    stretch = across / down if across >= 150 and down > 0 else 1  # a fax has fewer lines than dots
    size = max(round(picture.width * scale), 8), max(round(picture.height * scale * min(stretch, 2)), 8)
    return picture.convert("L").resize(size, Image.Resampling.LANCZOS), dpi * scale


def _page(picture: Image.Image, dpi: float, options: Options) -> Page:
    seen = ocr.seen_in(picture, dpi, options.ocr_languages)
    return Page(ocr.lines_seen(seen, picture.width * 72 / dpi))
