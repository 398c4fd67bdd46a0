"""Reads pages in parallel, a few at a time, so that only those few are ever held in memory as pictures."""

import zlib
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from pydantic import TypeAdapter

from capta.claims import Block
from capta.errors import InputError
from capta.read.options import Options
from capta.read.pages.flow import blocks_of
from capta.read.pages.page import Page

MAX_PAGES = 20_000
OCR_DPI = 300
OCR_PIXELS = 40_000_000  # A1 at 230 dpi; a larger picture is scaled down
OCR_SIDE = 30_000  # Tesseract takes no longer one
_PAGE = TypeAdapter(Page)


def scale_for_ocr(width: float, height: float, wished: float) -> float:
    return min(wished, float((OCR_PIXELS / (width * height)) ** 0.5), OCR_SIDE / max(width, height))


def cached_page(index: int, options: Options) -> Page | None:
    kept = None if options.ocr_cache is None else options.ocr_cache.get(index)
    return _PAGE.validate_json(zlib.decompress(kept)) if kept else None


def read_pages(jobs: Iterable[Page | Callable[[], Page]], count: int, options: Options) -> list[Block]:
    """Returns the paragraphs and headings of `count` pages. Each job is a finished page, or a function to OCR one."""
    if count > MAX_PAGES:
        raise InputError(f"it has more than {MAX_PAGES:,} pages; split it")
    pages: list[Page] = []
    waiting: deque[Page | Future[Page]] = deque()

    def collect(leave: int) -> None:
        while len(waiting) > leave:
            job = waiting.popleft()
            pages.append(job if isinstance(job, Page) else _finished(job, len(pages), options))
            options.on_page(len(pages), count)

    with ThreadPoolExecutor(options.threads) as pool:
        for job in jobs:
            waiting.append(job if isinstance(job, Page) else pool.submit(job))
            collect(leave=options.threads)
        collect(leave=0)
    return blocks_of(pages)


def _finished(ocr: Future[Page], index: int, options: Options) -> Page:
    try:
        page = ocr.result()
    except InputError as error:
        return Page(fault=str(error))
    if options.ocr_cache is not None:
        options.ocr_cache[index] = zlib.compress(_PAGE.dump_json(page))
    return page
