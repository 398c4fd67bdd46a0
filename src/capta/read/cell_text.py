"""Turns the lines of a table's cell into values or paragraphs."""

import re
from itertools import pairwise

from capta.claims import Block
from capta.read.lines import BULLET, joined, paragraphs, tidy
from capta.read.tables.sheet import Listed
from capta.text import hyphens

_BREAK = re.compile(r"(?i)<br ?/?>|</?p>|_x000D_")
# A line that ends in one of these is unfinished. Cut off from its value, "c." or "workshop of" would be lost.
_LEADS_ON = re.compile(
    r"(?i:[,;:|/&+‐–—-]|(?<![\w.])(?:and|or|of|by|to|from|in|at|the|for|with|after|before|between|about|circa|ca\.?"
    r"|early|mid|late|probably|possibly|perhaps|attributed|attrib\.|formerly|not"
    r"|et|ou|de|du|par|vers|und|oder|von|van|um|nach|hacia|del|di|da|sir|mrs?\.?|dr\.?|saint))$|(?<!\w)(?:c\.?|y|e)$"
)
_FOLLOWS_ON = re.compile(r"[(\[,;:|/&+?]|[‐–—-] |(?:B\.?C\.?E?|A\.?D|C\.?E|BP|AH|NS|VS|BS|[JS]n?r|Century)\.?$")


def values_in(cell: str) -> str:
    """Writes a cell on one line. A line break becomes a semicolon, unless the line was wrapped within a value."""
    lines = [line for line in _lines(cell) if line]
    if len(lines) < 2:
        return "".join(lines)
    if all(BULLET.match(line) for line in lines):
        return "; ".join(line[2:] for line in lines)
    pieces, depth = [], 0
    for line, following in pairwise(lines):
        depth += line.count("(") + line.count("[") - line.count(")") - line.count("]")
        is_wrapped = depth > 0 or _LEADS_ON.search(line[-20:]) or following[0].islower() or _FOLLOWS_ON.match(following)
        pieces.append(hyphens.before(line, following) if is_wrapped else f"{line}; ")
    return "".join(pieces) + lines[-1]


def paragraphs_in(cell: str) -> list[Block]:
    texts = cell.values if isinstance(cell, Listed) else [cell]
    return [joined(group) for text in texts for group in paragraphs([Block(line) for line in _lines(text)])]


def _lines(cell: str) -> list[str]:
    return [tidy(line) for line in _BREAK.sub("\n", cell).splitlines()]
