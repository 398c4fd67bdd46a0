"""Turns a word processor's paragraphs and table rows into blocks, in the same way for every format."""

import re
from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter

from capta.claims import Block
from capta.read.elements import LISTED, NOTE_MARK, is_laid_out
from capta.read.lines import is_ended, joined, table_row, tidy
from capta.read.word_processors.styles import Format
from capta.read.word_processors.symbols import as_shown
from capta.read.writer import Writer, power

OBJECT = "an embedded object, such as a chart or a spreadsheet"
PROMPT = "a form's prompt"
_MARKS = re.compile(rf"{NOTE_MARK.pattern}(?:[,–-] ?{NOTE_MARK.pattern})*")
_GAP = "\x1f"  # white space, which is dropped before punctuation
_DEEPEST = 6  # of the levels of heading


class Paragraph:
    """Collects one paragraph after another. Notes and text boxes follow their paragraph, and so break no sentence."""

    def __init__(self, note_numbers: Iterator[int]) -> None:
        self._note_numbers = note_numbers
        self._lines: list[list[tuple[str, bool]]] = [[]]  # each piece of text, and whether it is raised
        self._asides: list[Block] = []

    def write(self, text: str | None, format: Format) -> None:
        if text and format.is_read:
            self._lines[-1].append((as_shown(text, format.font), format.raised))

    def write_apart(self, text: str, format: Format) -> None:
        """Writes what stands for an equation, a picture or a form's answer, so that it runs into no word."""
        self.write(f"{_GAP}{text.strip()}{_GAP}", format._replace(font="", raised=False))

    def end_line(self) -> None:
        self._lines.append([])

    def add_note(self, blocks: list[Block]) -> None:
        """Adds a footnote or an endnote, and its mark."""
        mark = f"[{next(self._note_numbers)}]"
        self._lines[-1].append((mark, False))
        read = [block._replace(level=0) for block in blocks if not block.skipped]
        self.add_box([joined([Block(mark), *read])] if read else [])
        self.add_box([block for block in blocks if block.skipped])

    def add_box(self, blocks: list[Block]) -> None:
        self._asides += (block._replace(aside=True, level=max(block.level, 0)) for block in blocks)

    def report(self, reason: str, text: str = "") -> None:
        """Records that something in this paragraph is not read."""
        self._asides.append(Block(tidy(text), skipped=reason, aside=True))

    def end(self, format: Format) -> list[Block]:
        lines = [_text(line) for line in self._lines]
        writer = Writer()
        for line in lines:
            writer.write(line)
            writer.end_line()
        level = _level(tidy(" ".join(lines)), format)
        blocks = writer.end(level=level, aside=format.caption, skipped=format.skipped) + self._asides
        self._lines, self._asides = [[]], []
        return blocks


def row(cells: list[list[Block]]) -> list[Block]:
    """Returns the blocks of a table's row. The notes, boxes and tables in its cells follow the row's own text."""
    own = [[block for block in cell if not (block.aside or block.skipped)] for cell in cells]
    if len(cells) == 1 or is_laid_out(own) or any(0 < block.level <= 3 for block in chain(*own)):
        return list(chain(*cells))  # the table only positions text on the page
    inner = (block for block in chain(*cells) if block.aside or block.skipped)
    return [*table_row([joined(cell) for cell in own if cell]), *inner]


def _text(pieces: list[tuple[str, bool]]) -> str:
    text = ""
    for raised, group in groupby(pieces, key=itemgetter(1)):
        run = "".join(piece for piece, _ in group)
        if raised and (exponent := power(text, run)):
            run = run.replace(run.strip(), exponent)
        # Brackets keep a raised number apart from the year before it.
        text += NOTE_MARK.sub(r"[\1]", run) if raised and _MARKS.fullmatch(run.strip()) else run
    return re.sub(f"{_GAP}{{1,9}}(?=[,.;:)])|\u00ad", "", text)


def _level(text: str, format: Format) -> int:
    """Returns a paragraph's level as a heading. People give sentences a heading's format by accident, and an outline
    level even more often, since it does not show."""
    is_prose = is_ended(text) and len(text.split()) >= (15 if format.level else 5)
    if format.skipped or format.caption or not text:
        return 0
    level = 0 if is_prose else min(format.level or format.outline, _DEEPEST)
    return level or (LISTED if format.listed else 0)
