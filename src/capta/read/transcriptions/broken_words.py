"""Mends the words that a transcription breaks at a line's end.

A plain hyphen may belong to the word, so `text.hyphens` judges it. Here any other mark is taken to be only a break."""

import re

from capta.read.transcriptions.regions import Line
from capta.text import hyphens

SOFT_HYPHEN = "\u00ad"
MARKS = f"-‐¬⸗={SOFT_HYPHEN}"
_BROKEN = re.compile(rf"(?<=[\w\u0900-\u0963])(?:[{MARKS}]| [¬⸗{SOFT_HYPHEN}])$")
_SUSPENDED = re.compile(r"(?:und|oder) ")  # "Ein- und Ausgang"


def is_broken(text: str) -> bool:
    return bool(_BROKEN.search(text[-3:]))


def before(text: str, following: str) -> str:
    """Returns a line's text ready for the following line to be appended."""
    if not is_broken(text):
        return hyphens.before(text, following)
    part, mark = text[:-1].rstrip(), text[-1]
    if _SUSPENDED.match(following):
        return f"{part}- "
    if mark in "-‐":
        return hyphens.before(text, following)
    is_a_compound = part[-1].isdigit() or (following[0].isupper() and not part[-1].isupper())
    return f"{part}-" if is_a_compound and mark != SOFT_HYPHEN else part


def without_repeated_mark(line: Line) -> Line:
    """Removes the mark that a scribe may repeat before the second part of a broken word."""
    first, *others = line.words
    return Line([first._replace(text=re.sub(r"^[=⸗](?=[^\W\d])", "", first.text)), *others])
