"""Finds the type size of the running text, by which headings and footnotes are recognised."""

from collections import Counter
from statistics import median

from capta.read.pages.page import SMALLER, Column, Page, PrintedLine


def body_size(pages: list[Page]) -> float:
    sizes = Counter[float]()
    for line in (line for page in pages for line in page.lines if line.quality is None):
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=10)


def even_out(lines: list[PrintedLine], body: float) -> None:
    """Corrects the type sizes that OCR estimated for a page's lines. The page is scaled so that its main text has the
    size `body`, and neighbouring lines of nearly equal size are made equal."""
    scanned = [line for line in lines if line.quality is not None]
    scale = body / _usual(scanned) if len(scanned) > len(lines) / 2 else 1
    runs: list[list[PrintedLine]] = []  # OCR only estimates sizes, so lines that stand close share theirs
    for above, line in zip([None, *scanned], scanned, strict=False):
        close = above and above.column == line.column and line.baseline - above.baseline < 1.6 * line.size
        if not close:
            runs.append([])
        runs[-1].append(line)
    for run in runs:
        usual = _usual(run)
        for line in run:
            size = scale * (usual if 0.8 < line.size / usual < 1.3 else line.size)
            line.size = body if SMALLER < size / body < 1.2 else size
            line.left, line.right, line.baseline = line.left * scale, line.right * scale, line.baseline * scale
            line.first_word *= scale
            line.column = Column(line.column.number, line.column.left * scale, line.column.right * scale)


def _usual(lines: list[PrintedLine]) -> float:
    return median(line.size for line in lines for _ in line.text)
