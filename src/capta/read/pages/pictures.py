"""Draws a page of a PDF or an image as a JPEG, on which a quote can be shown."""

from io import BytesIO
from pathlib import Path
from threading import Lock

import pypdfium2 as pdfium
from PIL import Image

from capta.errors import InputError
from capta.read.pages.images import upright

_SIZE = 1600  # pixels of the longer side
_pdfium = Lock()  # PDFium is not thread-safe


def picture_of(path: Path, page: int) -> bytes:
    with path.open("rb") as file:
        is_pdf = file.read(5) == b"%PDF-" or path.suffix.lower() == ".pdf"
    try:
        picture = _of_a_pdf(path, page) if is_pdf else _of_an_image(path, page)
    except (pdfium.PdfiumError, OSError, EOFError) as error:
        raise InputError("it cannot be drawn from the file") from error
    picture.convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=80)
    return jpeg.getvalue()


def _of_a_pdf(path: Path, number: int) -> Image.Image:
    with _pdfium, pdfium.PdfDocument(path) as pdf:
        page = pdf[number - 1]
        picture: Image.Image = page.render(_SIZE / max(page.get_size())).to_pil().copy()
        return picture


def _of_an_image(path: Path, page: int) -> Image.Image:
    with Image.open(path, formats=["PNG", "JPEG", "TIFF"]) as image:
        image.seek(page - 1)
        picture = upright(image).convert("RGB")
    picture.thumbnail((_SIZE, _SIZE))
    return picture
