"""Runs Tesseract on the picture of a page, and collects the words that it sees."""

import io
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from statistics import fmean

from lxml import etree
from PIL import Image

from capta.errors import InputError
from capta.read.pages.layout import lines_of
from capta.read.pages.page import PrintedLine, Word
from capta.read.pages.scans import Scan, prepared
from capta.text.languages import DEVANAGARI

Seen = list[tuple[int, Word]]  # each with its cell in a ruled table, or 0
_TIMEOUT = 600  # seconds for one page
_POOR = 0.8  # a page read worse than this may be on its side or upside down


def lacking(languages: Sequence[str]) -> str | None:
    """Returns a message that says what to install for OCR in these languages, or None if nothing is missing."""
    present = _run("--list-langs").stdout.decode(errors="replace").split() if shutil.which("tesseract") else None
    missing = [language for language in languages if language not in (present or ())]
    if not missing:
        return None
    packages = [*([] if present else ["ocr"]), *(f"ocr-{name.lower().replace('_', '-')}" for name in missing)]
    return (
        f"OCR needs {'Tesseract’s data for ' + ', '.join(missing) if present else 'Tesseract'}: "
        f"run `sudo apt install {' '.join(f'tesseract-{name}' for name in packages)}` "
        "(macOS: `brew install tesseract tesseract-lang`), then ingest again"
    )


def seen_in(picture: Image.Image, dpi: float, languages: Sequence[str]) -> Seen:
    seen = _words(prepared(picture, dpi), languages)
    if _quality(seen) < _POOR and (turn := _turn(picture, dpi)):
        return max(seen, _words(prepared(picture, dpi, turn), languages), key=_quality)
    return seen


def lines_seen(seen: Seen, width: float) -> list[PrintedLine]:
    return lines_of([word for _, word in seen], width, [cell for cell, _ in seen])


def _quality(seen: Seen) -> float:
    return fmean([word.quality or 0 for _, word in seen] or [0])


def _run(*arguments: str, image: Image.Image | None = None) -> subprocess.CompletedProcess[bytes]:
    file = io.BytesIO()
    if image:
        image.save(file, "PPM")
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}  # its own threads slow it down; we run pages side by side
    try:
        command = ["tesseract", *arguments]
        return subprocess.run(command, input=file.getvalue(), capture_output=True, env=environment, timeout=_TIMEOUT)
    except (subprocess.TimeoutExpired, OSError) as error:
        raise InputError(f"Tesseract did not finish: {error}") from error


def _turn(picture: Image.Image, dpi: float) -> int:
    options = ["--psm", "0", "-c", "min_characters_to_try=10", "--dpi", str(round(dpi))]
    report = _run("-", "-", *options, image=picture).stdout
    return int(match[1]) if (match := re.search(rb"Orientation in degrees: (\d+)", report)) else 0


def _words(scan: Scan, languages: Sequence[str]) -> Seen:
    options = ["-l", "+".join(languages), "--dpi", str(round(scan.dpi)), "-c", "tessedit_create_hocr=1"]
    result = _run("-", "-", *options, "--psm", "3" if scan.cells is None else "4", image=scan.image)
    if result.returncode:
        raise InputError(f"Tesseract failed: {' '.join(result.stderr.decode(errors='replace').split())[-200:]}")
    seen: Seen = []
    points = 72 / scan.dpi
    for element in etree.HTML(result.stdout).iterfind(".//*[@class='ocrx_word']"):
        word, line = _properties(element), _properties(element.getparent())
        left, top, right, bottom = word["bbox"]
        if text := "".join(map(str, element.itertext())).strip():
            text = "।" if text == "|" and seen and DEVANAGARI.search(seen[-1][1].text) else text
            slope, offset = line.get("baseline", (0, 0))
            baseline = line["bbox"][3] + offset + slope * (left - line["bbox"][0])
            size = max(line["x_size"][0] if "x_size" in line else bottom - top, 1)
            box, quality = scan.box(left, top, right, bottom), word["x_wconf"][0] / 100
            if len(text) > 3 and bottom - top > 1.5 * (right - left):
                quality = 0  # it can read a line that stands on end, but we cannot place it
            placed = Word(text, left * points, right * points, baseline * points, size * points, box, quality=quality)
            seen.append((scan.cell((left + right) / 2, (top + bottom) / 2), placed))
    return seen


def _properties(element: etree._Element | None) -> dict[str, list[float]]:
    """Parses the hOCR properties in an element's title, such as "bbox 1 2 3 4; x_wconf 96"."""
    properties = (part.split() for part in (element.get("title", "") if element is not None else "").split(";"))
    return {name: list(map(float, values)) for name, *values in filter(None, properties)}
