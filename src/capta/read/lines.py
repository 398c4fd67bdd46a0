"""Joins the lines of any format into paragraphs, and splits table rows."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from capta.claims import Block, Mark
from capta.read.headings import FOOTNOTES, NAMING, is_label
from capta.text import hyphens
from capta.text.folding import words

# Matches terminal colour codes, characters that XML may not hold, and characters with no width.
CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
BULLET = re.compile(r"[-*•▪●◦] ")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_DANGLING = (",", "-", " in", " by", " of", " the", " and", " to", " at")
_ENDED = re.compile(r"""[.!?।॥|。！？؟۔]["'’”)\]]*""" + FOOTNOTES.pattern)
_LABEL = re.compile(r"[^\W\d_]\D{1,60}")
_TAIL = 200  # how many of a line's last characters are searched for a full stop


def tidy(text: str) -> str:
    words = CONTROLS.sub("", text).translate(_LIGATURES).split()
    return unicodedata.normalize("NFC", re.sub("\u00ad(?!$)", "", " ".join(words)))


def is_ended(text: str) -> bool:
    return bool(_ENDED.search(text[-_TAIL:]))


def is_unfinished(previous: str, line: str) -> bool:
    return (line[0].islower() or previous.endswith(_DANGLING)) and not is_ended(previous)


def joined(lines: Sequence[Block]) -> Block:
    """Joins lines into one block, with a space between them unless a word is broken there."""
    mended = (line._replace(text=hyphens.before(line.text, following.text)) for line, following in pairwise(lines))
    return concatenated([*mended, lines[-1]])


def concatenated(pieces: Sequence[Block]) -> Block:
    marks: list[Mark] = []
    offset = 0
    for piece in pieces:
        marks += (mark.moved(offset) for mark in piece.marks)
        offset += len(piece.text)
    return pieces[0]._replace(text="".join(piece.text for piece in pieces), marks=tuple(marks))


def paragraphs(lines: Sequence[Block]) -> list[list[Block]]:
    """Groups lines into paragraphs, whether or not the text is wrapped. An empty line always ends a paragraph."""
    lengths = sorted(len(line.text) for line in lines if line.text)
    width = min(max(lengths[len(lengths) * 3 // 4], 40), 100) if lengths else 0

    def is_full(line: str, following: str) -> bool:
        return bool(following) and len(line) + len(following.partition(" ")[0]) >= width * 0.8

    # Where lines are wrapped, most full ones stop in the middle of a sentence.
    full = [line.text for line, following in pairwise(lines) if is_full(line.text, following.text)]
    wrapped = sum(not is_ended(line) for line in full) > len(full) / 3
    groups: list[list[Block]] = []
    for previous, line in pairwise([Block(""), *lines]):
        runs_on = previous.text and line.text and not BULLET.match(line.text)
        if runs_on and (is_unfinished(previous.text, line.text) or (wrapped and is_full(previous.text, line.text))):
            groups[-1].append(line)
        elif line.text:
            groups.append([line])
    return groups


def table_row(cells: Sequence[Block]) -> list[Block]:
    """Splits a table row into blocks. A cell that names the row's subject becomes a heading, and each cell of prose a
    paragraph. A row of just a label and its value becomes the line "Label: value". Other cells are joined into one
    line, which is marked as skipped."""
    cells = [cell._replace(aside=True, level=0) for cell in cells if cell.text]
    # Prose is read because forms keep their descriptions in cells.
    prose = [cell for cell in cells if len(cell.text.split()) >= (5 if is_ended(cell.text) else 20)]
    rest = [cell for cell in cells if cell not in prose]
    if len(rest) == 2 and NAMING.fullmatch(rest[0].text) and not _is_label(rest[1]):
        names = rest[1:]
    else:
        names = [cell for cell in rest[:2] if prose and not _is_label(cell)][:1]
    if len(cells) == 2 and not (prose or names) and _LABEL.fullmatch(label := cells[0].text):
        return [concatenated([cells[0]._replace(text=label + (" " if label.endswith(":") else ": ")), cells[1]])]
    rest = [cell for cell in rest if cell not in names]
    row = [rest[0]._replace(text=" | ".join(cell.text for cell in rest), skipped="a table row")] if rest else []
    headings = [name._replace(level=1) for name in names]
    return [*headings, *(block._replace(marks=block.marks[:1]) for block in row), *prose]


def _is_label(cell: Block) -> bool:
    """Tells whether a cell is a field's label or a number, and so names no subject."""
    first, *_ = words(cell.text) or [""]
    return not first[:1].isalpha() or any(map(str.isdigit, first)) or is_label(cell.text)
