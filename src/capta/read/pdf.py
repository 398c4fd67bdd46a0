"""The text layer of a born-digital PDF."""

import re
from collections import Counter
from itertools import accumulate, groupby

from capta.claims import Block
from capta.errors import InputError
from capta.read.plain import blocks_of

_BLANK_PAGE = Block("", skipped="a page with no text layer (a scan or a picture)", page_starts=(0,))
_PAGE_NUMBER = re.compile(r"[-–— (\[]*(?:page \d+|\d{1,3})(?: ?(?:of|/) ?\d+)?[-–— )\]]*", re.IGNORECASE)


def read_pdf(content: bytes) -> list[Block]:
    pages = _without_margins(_pages(content))
    if not any(pages):
        raise InputError("the PDF has no text layer (a scan?); run it through OCR first")
    blocks: list[Block] = []
    for has_text, group in groupby(pages, key=bool):
        run = list(group)
        starts = set(accumulate(map(len, run), initial=0))
        blocks += blocks_of([line for page in run for line in page], starts) if has_text else [_BLANK_PAGE] * len(run)
    return blocks


def _pages(content: bytes) -> list[list[str]]:
    import pypdfium2 as pdfium

    pages = []
    try:
        with pdfium.PdfDocument(content) as pdf:
            for page in pdf:
                # PDFium joins a word that is hyphenated at a line's end, and leaves U+FFFE for the hyphen.
                text = re.sub("\ufffe(?=[a-z])", "", page.get_textpage().get_text_range()).replace("\ufffe", "-")
                pages.append([line for line in text.splitlines() if re.search(r"\w", line)])
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF is encrypted; save a copy without the password") from error
        raise InputError("the PDF is damaged or truncated; get a whole copy") from error
    return pages


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """Drops page numbers, and running heads after their first appearance: they would break into sentences."""
    counts = Counter(line for lines in pages for line in {*lines[:1], *lines[-1:]})
    seen: set[str] = set()

    def is_margin(line: str) -> bool:
        running = line in seen and counts[line] > len(pages) / 2 and not line.rstrip().endswith(".")
        seen.add(line)
        return running or bool(_PAGE_NUMBER.fullmatch(line))

    return [
        [line for number, line in enumerate(lines) if not (number in (0, len(lines) - 1) and is_margin(line))]
        for lines in pages
    ]
