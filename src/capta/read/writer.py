"""Collects text piece by piece, as a reader of HTML or TEI meets it, and groups it into paragraphs and headings."""

import re
from typing import Any

from capta.claims import Block, Mark
from capta.read.lines import joined, paragraphs, tidy

_CLOSING = re.compile(r"[,.;:)](?:\s|$)")
_LENGTH = re.compile(r"(?:(?<![^\W\d])(?:[kdcm]?m|ft|yds?)|\d\s?(?:in|mi))$")
_POWERS = {"2": "²", "3": "³"}


def needs_no_space(text: str, following: str) -> bool:
    """Tells whether punctuation rules out a space between two pieces. Indented markup has white space round its
    elements that is no part of the text."""
    return text.endswith("(") or bool(_CLOSING.match(following))


def power(before: str, raised: str) -> str | None:
    """Returns "²" or "³" for a raised digit after a unit of length, as in "40 m²", which is no footnote's mark."""
    return _POWERS.get(raised.strip()) if _LENGTH.search(before[-8:]) else None


class Writer:
    def __init__(self, where: Mark | None = None) -> None:
        self.blocks: list[Block] = []
        self.where = where or Mark()
        self._lines: list[Block] = []
        self._notes: list[Block] = []
        self._pieces: list[str] = []
        self._marks: list[Mark] = []
        self._length = 0
        self._space = self._glued = False

    def write(self, text: str | None) -> None:
        """Adds text to the current line, turning each run of white space into one space."""
        self._space |= bool(text and text[0].isspace())
        if text and (words := tidy(text)):
            if self._pieces and self._pieces[-1].endswith("\u00ad"):  # it counts only at the end of a line
                self._pieces[-1], self._length = self._pieces[-1][:-1], self._length - 1
            is_apart = self._space and self._pieces and not (self._glued or needs_no_space(self._pieces[-1], words))
            space = " " if is_apart else ""
            if not self._marks or self._marks[-1][1:] != self.where[1:]:
                self._marks.append(self.where.moved(self._length + len(space)))
            self._pieces.append(space + words)
            self._length += len(self._pieces[-1])
            self._space, self._glued = text[-1].isspace(), False

    def glue(self) -> None:
        """Makes the next text continue the last word, whatever white space lies between them."""
        self._glued = True

    def go_to(self, **where: Any) -> None:
        self.where = self.where._replace(**where)

    def note(self, blocks: list[Block]) -> None:
        """Adds a footnote, which is placed after the current paragraph so that it breaks no sentence."""
        self._notes += [block._replace(aside=True, level=0) for block in blocks]

    def end_line(self) -> None:
        self._lines.append(self._take_line())

    def _take_line(self) -> Block:
        line = Block("".join(self._pieces), marks=tuple(self._marks))
        self._pieces, self._marks, self._length = [], [], 0
        return line

    def end(self, **fields: Any) -> list[Block]:
        """Ends the current paragraph, giving it `fields` as its `Block` attributes. Returns all the blocks so far."""
        self.end_line()
        written = [line for line in self._lines if line.text]
        whole = fields.get("level") or fields.get("skipped") or len(written) == 1
        groups = ([written] if whole else paragraphs(self._lines)) if written else []
        self.blocks += [joined(group)._replace(**fields) for group in groups] + self._notes
        self._lines, self._notes = [], []
        return self.blocks
