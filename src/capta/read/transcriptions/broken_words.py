"""Tidies the marks with which a transcription breaks a word, so that `text.hyphens` can mend it."""

import re

from capta.read.transcriptions.regions import Line
from capta.text import hyphens

SOFT_HYPHEN = "\u00ad"
_SPACE_BEFORE_A_MARK = re.compile(rf" (?=[¬⸗{SOFT_HYPHEN}]$)")  # OCR may take the mark for a word of its own


def is_broken(text: str) -> bool:
    return hyphens.is_broken(_SPACE_BEFORE_A_MARK.sub("", text[-4:]))


def before(text: str, following: str) -> str:
    """Returns a line's text ready for the following line to be appended."""
    return hyphens.before(_SPACE_BEFORE_A_MARK.sub("", text), following)


def without_repeated_mark(line: Line) -> Line:
    """Removes the mark that a scribe may repeat before the second part of a broken word."""
    first, *others = line.words
    return Line([first._replace(text=re.sub(r"^[=⸗](?=[^\W\d])", "", first.text)), *others])
