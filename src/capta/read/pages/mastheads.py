"""Finds the small type beside a page's title, such as a journal's name and volume, which is no part of the title."""

from itertools import chain, pairwise
from statistics import median

from capta.read.lines import is_ended
from capta.read.pages.gutters import cells_of
from capta.read.pages.page import BAND, Word, WordRow

TITLE = 1.25  # the least size of a title's type, relative to what stands beside it
_TOP = 6  # rows, in which a masthead is looked for
_LONGEST = 6  # words in a line


def beside_the_title(rows: list[WordRow], leading: float) -> list[Word]:
    """Returns the words beside the title. A band of white must lie beneath them, or they are the top of a column."""
    if len(rows) < 2:
        return []
    em = median(word.size for word in chain(*rows))
    size = max(word.size for word in chain(*rows[:_TOP]))
    title = [word for word in chain(*rows[:_TOP]) if word.size > 0.95 * size]
    if size < TITLE * em or any(word.quality is not None for word in title):  # OCR only estimates sizes
        return []
    left, right = min(word.left for word in title) - 2 * em, max(word.right for word in title) + 2 * em
    top, bottom = title[0].baseline - 1.1 * size, title[-1].baseline
    beside: list[Word] = []
    for row, below in pairwise(rows[: _TOP + 1]):
        small = [word for word in row if word.size < size / TITLE and word.baseline > top]
        for cell in cells_of(small, em) if small else ():
            if cell[0].left > right or cell[-1].right < left:
                if len(cell) > _LONGEST or is_ended(cell[-1].text) or cell[0].text[0].islower():
                    return []
                beside += cell
        is_last = below[0].baseline - row[0].baseline > BAND * min(leading or em, 1.4 * em)
        if is_last and row[0].baseline > bottom - size / 2:
            return beside
    return []
