"""How the time and memory of reading grow from 100 pages to 1,000.

    python -m benchmarks.reading.speed

Each figure is for `capta text` in a process of its own, less what that takes for a single page.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from docx import Document
from fpdf import FPDF

from benchmarks.reading.languages import english
from benchmarks.timing import timed
from capta.text.folding import fold

Pages = list[list[str]]
_PARAGRAPHS = 5  # on a page


def write_pdf(pages: Pages, path: Path) -> None:
    """In two columns, with a running head and page numbers."""
    document = FPDF()
    document.set_font("Times", size=9)
    for number, paragraphs in enumerate(pages, start=1):
        document.add_page()
        document.text(10, 12, "Survey of monuments")
        document.text(100, 290, str(number))
        for left, own in ((10, paragraphs[:3]), (108, paragraphs[3:])):
            document.set_xy(left, 25)
            document.multi_cell(92, 4, "\n\n".join(own))
    document.output(str(path))


def write_docx(pages: Pages, path: Path) -> None:
    document = Document()
    for paragraphs in pages:
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
    document.save(str(path))


def as_text(template: str, before: str = "", after: str = "") -> Callable[[Pages, Path], object]:
    return lambda pages, path: path.write_text(
        before + "".join(template.format(one) for page in pages for one in page) + after, encoding="utf-8"
    )


WRITERS = {
    ".pdf": write_pdf,
    ".docx": write_docx,
    ".txt": as_text("{}\n\n"),
    ".html": as_text("<p>{}</p>"),
    ".wiki": as_text("{}<ref>{{{{cite book|title=Survey}}}}</ref>\n\n"),
    ".xml": as_text("<p>{}</p>", "<TEI><text><body>", "</body></text></TEI>"),
    ".tsv": as_text("Monument\t{}\n", "title\tdescription\n"),
}


def main() -> None:
    plain = (fold(text).text.encode("ascii", "ignore").decode() for text in english())
    paragraphs = [text.replace("&", "and")[:700].rpartition(". ")[0] + "." for text in plain]
    choices = random.Random(0).choices
    pages = [choices(paragraphs, k=_PARAGRAPHS) for _ in range(1000)]
    print(f"{sum(len(one.split()) for page in pages for one in page) // 1000} words a page")
    print(f"{'':6}{'100, s':>8}{'1,000, s':>10}{'ratio':>7}{'peak MB for 1, 100 and 1,000':>30}")
    for suffix, write in WRITERS.items():
        runs = []
        with TemporaryDirectory() as folder:
            for count in (1, 100, 1000):
                write(pages[:count], path := Path(folder, f"{count}{suffix}"))
                runs.append(min(timed("text", path) for _ in range(3)))
                path.unlink()
        (start, _), (hundred, _), (thousand, _) = runs
        ratio = (thousand - start) / (hundred - start)
        peaks = "".join(f"{peak / 1e6:10.0f}" for _, peak in runs)
        print(f"{suffix:6}{hundred - start:8.2f}{thousand - start:10.2f}{ratio:7.1f}{peaks}")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
