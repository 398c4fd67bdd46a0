"""Joins the lines of a TEI edition, and mends each word that is broken at a line's end."""

import re
from collections.abc import Container
from typing import NamedTuple

from capta.claims import Block, Mark
from capta.read.lines import concatenated
from capta.read.writer import Writer, needs_no_space
from capta.text import hyphens


class Break(NamedTuple):
    """Holds what an edition says of the end of a line."""

    in_a_word: bool = False
    keeps_hyphen: bool | None = None  # None if the edition does not say


class EditionWriter(Writer):
    """Writes running text from an edition's lines. Each break is mended only when the word after it is whole."""

    def __init__(self, spellings: Container[str], where: Mark | None = None) -> None:
        super().__init__(where)
        self.spellings = spellings
        self._broken: list[tuple[Block, Break]] = []

    @property
    def ending(self) -> str:
        """Returns the last few characters of the paragraph so far."""
        return ("".join(self._pieces[-3:]) if self._pieces or not self._broken else self._broken[-1][0].text)[-3:]

    @property
    def is_in_a_word(self) -> bool:
        """Tells whether the paragraph so far ends in a broken word."""
        is_marked = not self._pieces and any(end.in_a_word for _, end in self._broken[-1:])
        return is_marked or hyphens.is_broken(self.ending)

    def write(self, text: str | None) -> None:
        if text and not self._pieces and self.is_in_a_word:
            # Scribes repeat the hyphen on the next line. A plain one that repeats none is the editor's, and stays.
            signs = hyphens.SIGNS if hyphens.is_broken(self.ending) else hyphens.DOUBLE + hyphens.SOFT
            text = re.sub(rf"^\s*[{signs}]", "", text)
        super().write(text)

    def break_line(self, end: Break) -> None:
        """Ends a line of the edition. Breaks that follow each other, such as a page's and a line's, count as one."""
        if self._pieces:
            self._broken.append((self._take_line(), end))
        elif self._broken:
            line, first = self._broken[-1]
            keeps_hyphen = end.keeps_hyphen if first.keeps_hyphen is None else first.keeps_hyphen
            self._broken[-1] = line, Break(first.in_a_word or end.in_a_word, keeps_hyphen)

    def end_line(self) -> None:
        self.break_line(Break())
        lines = [line for line, _ in self._broken]
        mended = [
            line._replace(text=self._before(line.text, end, following.text))
            for (line, end), following in zip(self._broken, lines[1:], strict=False)
        ]
        self._lines.append(concatenated(mended + lines[-1:] or [Block("")]))
        self._broken = []

    def _before(self, line: str, end: Break, following: str) -> str:
        """Returns `line` ready for `following` to be appended."""
        if not hyphens.is_broken(line):
            return line if end.in_a_word or needs_no_space(line, following) else f"{line} "
        if end.keeps_hyphen is False:
            return line[:-1]
        guess = hyphens.before(line, following, self.spellings)
        if guess.endswith(" "):
            return guess.rstrip() if end.in_a_word else guess
        return f"{line[:-1]}-" if end.keeps_hyphen and line[-1] not in hyphens.SOFT else guess


def with_paragraphs_mended(blocks: list[Block], spellings: Container[str]) -> list[Block]:
    """Joins each paragraph that ends in a broken word to the next, as editions made page by page need."""
    groups: list[list[Block]] = []
    running: list[Block] = []  # the latest group of running text
    for block in blocks:
        is_running = not (block.aside or block.level or block.skipped)
        if is_running and running and hyphens.is_broken(running[-1].text) and block.text[0].islower():
            running[-1] = running[-1]._replace(text=hyphens.before(running[-1].text, block.text, spellings))
            running.append(block)
        else:
            groups.append([block])
            running = groups[-1] if is_running else running if block.aside else []
    return list(map(concatenated, groups))
