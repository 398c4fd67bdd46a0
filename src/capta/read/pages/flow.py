"""Joins printed lines into paragraphs across columns and pages, and sets footnotes and captions aside."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from statistics import median

from capta.claims import Block, Mark
from capta.read.headings import is_heading
from capta.read.lines import BULLET, is_ended, is_unfinished, joined, table_row
from capta.read.pages.margins import strip_margins
from capta.read.pages.page import LARGER, SMALLER, Page, PrintedLine
from capta.read.pages.sizes import body_size, even_out

_NOTE = re.compile(r"\[(\d{1,3}|[*†‡]+)\] ?|(\d{1,3})(?:[.)]? (?=\D)|(?=[A-Z]))|([*†‡]+) ?")
_CAPTION = re.compile(r"(?:Fig(?:ure)?|Plate|Pl|Table|Photo|Map|Ill)\.? ?[\dIVX]+[\w.]{0,4}(?:[.:]| [^a-z]|$)")
_LISTED = re.compile(r"(?:\[\d{1,3}\]|\d{1,2}[.)]|\(\w{1,3}\)|\d{4}:?(?= [A-Z])) ")
_OPENS_A_LIST = re.compile(r"(?:\d{1,2}[.)]|\(\w{1,3}\)) ")
_WORD = re.compile(r"[\w\u0900-\u0963]{4}")
_LONGEST_INTERRUPTION = 6  # lines
_ILLEGIBLE, _SURE = 0.5, 0.85
_SET_ASIDE = {"table": "a table row", "aslant": "text that is set at an angle", "head": "a running head or foot"}


@dataclass
class _Paragraph:
    lines: list[tuple[int, PrintedLine]]  # each with its page's index
    kind: str = "text"
    asides: "list[_Paragraph | Block]" = field(default_factory=list)

    @property
    def last(self) -> PrintedLine:
        return self.lines[-1][1]


def blocks_of(pages: list[Page]) -> list[Block]:
    body = body_size(pages)
    for page in pages:
        even_out(page.lines, body)
    strip_margins(pages, body)
    flow = _Flow(pages, body)
    for index in range(len(pages)):
        flow.add(index)
    return list(flow.blocks())


class _Flow:
    def __init__(self, pages: list[Page], body: float) -> None:
        self.pages, self.body = pages, body
        self.paragraphs = [_Paragraph([])]  # the first only holds the asides that precede all text
        self.note: _Paragraph | None = None  # the latest footnote
        steps = sorted(
            (line.baseline - above.baseline) / line.size
            for page in pages
            for above, line in pairwise(page.lines)
            if above.column == line.column and line.kind == "text"
        )
        self.leading = steps[len(steps) // 4] if steps else 1.2

    def add(self, index: int) -> None:
        page = self.pages[index]
        self._find_notes(index)
        for (kind, _), group in groupby(page.lines, key=lambda line: (line.kind, line.row)):
            if kind == "cell":
                cells = (list(lines) for _, lines in groupby(group, key=lambda line: line.column))
                blocks = [self._block([(index, line) for line in cell]) for cell in cells]
                self.paragraphs[-1].asides += table_row(blocks)
            elif kind in _SET_ASIDE:
                self.paragraphs[-1].asides += (_Paragraph([(index, line)], kind) for line in group)
            else:
                for line in group:
                    (self._add_note if kind == "note" else self._add_line)(index, line)
        if page.fault or not page.lines:
            mark = Mark(page=index + 1, page_label=page.label)
            unread = Block("", skipped=page.fault or "a page with no text", failed=bool(page.fault), marks=(mark,))
            self.paragraphs[-1].asides.append(unread)
            if page.fault and not page.lines:  # no sentence runs on over what is missing
                self.paragraphs.append(_Paragraph([]))

    def _find_notes(self, index: int) -> None:
        """Marks small type below a column as footnotes, if it starts like one or continues one from the page before."""
        lines = [line for line in self.pages[index].lines if line.kind not in ("aslant", "head")]
        goes_on = self.note and self.note.lines[-1][0] == index - 1 and not is_ended(self.note.last.text)
        full_size = [line for line in lines if line.size > SMALLER * self.body]
        for _, group in groupby(lines, key=lambda line: line.column):
            column = list(group)
            _, left, right = column[0].column
            beside = (line for line in full_size if line.left < right and line.right > left)
            lowest = max((line.baseline for line in beside), default=float("inf"))
            for line in (line for line in column if line.baseline > lowest and line.kind != "cell"):
                # OCR misreads a note's mark, but the space above it remains.
                apart = line.quality is not None and line.baseline - lowest > 1.25 * self.leading * self.body
                if goes_on := goes_on or apart or bool(_NOTE.match(line.text)):
                    line.kind = "note"

    def _add_note(self, index: int, line: PrintedLine) -> None:
        mark = _NOTE.match(line.text)
        if self.note and self._continues(self.note, index, line):
            self.note.lines.append((index, line))
            return
        self.note = _Paragraph([(index, line)], "note")
        label = f"[{''.join(mark.groups(''))}]" if mark else "[]"
        on_the_page = []
        for paragraph in reversed(self.paragraphs):
            if paragraph.lines and paragraph.lines[-1][0] < index:
                break
            if any(label in other.text for at, other in paragraph.lines if at == index):
                on_the_page.append(paragraph)
        (on_the_page or self.paragraphs)[-1].asides.append(self.note)

    def _continues(self, note: _Paragraph, index: int, line: PrintedLine) -> bool:
        mark, ended = _NOTE.match(line.text), is_ended(note.last.text)
        if mark and (mark[1] or ended or not self._runs_on(note, index, line)):
            return False
        return self._is_beneath(note, index, line) or (not ended and note.lines[-1][0] >= index - 1)

    def _add_line(self, index: int, line: PrintedLine) -> None:
        current = self.paragraphs[-1]
        aside = current.asides[-1] if current.asides else None
        if isinstance(aside, _Paragraph) and aside.kind == "caption" and self._goes_on_beneath(aside, index, line):
            aside.lines.append((index, line))
        elif _CAPTION.match(line.text) and not self._goes_on_beneath(current, index, line):
            current.asides.append(_Paragraph([(index, line)], "caption"))
        elif self._resumes(index, line) or (current.lines and self._runs_on(current, index, line)):
            self.paragraphs[-1].lines.append((index, line))
        else:
            self.paragraphs.append(_Paragraph([(index, line)]))

    def _resumes(self, index: int, line: PrintedLine) -> bool:
        """Tells whether a line goes on with a sentence that a footer, a caption or a quotation across the columns has
        interrupted. If so, the interruption is set aside."""
        for count in range(1, min(_LONGEST_INTERRUPTION + 1, len(self.paragraphs))):
            broken, interruption = self.paragraphs[-count - 1], self.paragraphs[-count]
            if sum(len(paragraph.lines) for paragraph in self.paragraphs[-count:]) > _LONGEST_INTERRUPTION:
                return False
            if not (broken.lines and interruption.lines and self._stands_apart(interruption, line)):
                return False
            if self._is_broken_off(broken, index, line):
                for aside in self.paragraphs[-count:]:
                    broken.asides += [_Paragraph(aside.lines, "interruption"), *aside.asides]
                del self.paragraphs[-count:]
                return True
        return False

    def _stands_apart(self, paragraph: _Paragraph, line: PrintedLine) -> bool:
        """Tells whether a paragraph lies outside the running text that `line` is a part of."""
        other = paragraph.last
        if line.spans or line.kind == "margin" or self._is_styled(line):
            return False
        is_margin = other.kind == "margin" and not self._is_styled(other)
        return other.spans or is_margin or other.size < SMALLER * line.size

    def _is_broken_off(self, paragraph: _Paragraph, index: int, line: PrintedLine) -> bool:
        """Tells whether a paragraph stops in mid-sentence at the foot of a column, and `line` can be its next line."""
        last = paragraph.last
        if last.spans or last.kind == "margin" or is_ended(last.text) or last.text.endswith(":"):
            return False
        # OCR loses full stops.
        is_sure = is_unfinished(last.text, line.text) or (last.quality is None and not self._is_styled(last))
        return is_sure and not self._is_beneath(paragraph, index, line) and self._runs_on(paragraph, index, line)

    def _is_beneath(self, paragraph: _Paragraph, index: int, line: PrintedLine) -> bool:
        return bool(paragraph.lines) and paragraph.lines[-1][0] == index and paragraph.last.column == line.column

    def _is_close(self, above: PrintedLine, line: PrintedLine) -> bool:
        return line.baseline - above.baseline < 1.25 * max(self.leading, 1.1) * max(line.size, above.size)

    def _goes_on_beneath(self, paragraph: _Paragraph, index: int, line: PrintedLine) -> bool:
        beneath = self._is_beneath(paragraph, index, line) and self._is_close(paragraph.last, line)
        return beneath and self._runs_on(paragraph, index, line)

    def _runs_on(self, paragraph: _Paragraph, index: int, line: PrintedLine) -> bool:
        above = paragraph.last
        unfinished = is_unfinished(above.text, line.text)
        _, left, right = above.column
        would_have_fitted = above.right + line.size + line.first_word < right
        is_full = above.right > left + 0.7 * (right - left) or not would_have_fitted
        estimated = line.quality is not None and is_full and not is_ended(above.text) and above.size < 1.4 * self.body
        resized = abs(line.size - above.size) > 0.1 * above.size and not estimated
        if BULLET.match(line.text) or resized or (line.bold != above.bold and not line.text[0].islower()):
            return False
        leaves_columns = line.spans != above.spans and paragraph.lines[-1][0] == index
        if leaves_columns or (self._is_beneath(paragraph, index, line) and not self._is_close(above, line)):
            return unfinished and line.text[0].islower()
        if not is_ended(above.text):
            is_title = above.size > LARGER * self.body and self._is_beneath(paragraph, index, line)
            return unfinished or is_title or (is_full and not _is_next_item(paragraph, line))
        indented = line.left - line.column.left > above.left - left + 0.7 * line.size and len(paragraph.lines) > 1
        page_was_ended = paragraph.lines[-1][0] < index and above.top < 0.5
        is_item = _is_next_item(paragraph, line) or _OPENS_A_LIST.match(line.text)
        return not (indented or would_have_fitted or page_was_ended or is_item)

    def _is_styled(self, line: PrintedLine) -> bool:
        return line.size > LARGER * self.body or line.bold

    def _block(self, lines: list[tuple[int, PrintedLine]]) -> Block:
        marks = (Mark(page=index + 1, page_label=self.pages[index].label, words=line.words) for index, line in lines)
        return joined([Block(line.text, marks=(mark,)) for (_, line), mark in zip(lines, marks, strict=True)])

    def blocks(self) -> Iterator[Block]:
        styled = [paragraph for paragraph in self.paragraphs if paragraph.lines and self._is_styled_heading(paragraph)]
        sizes = sorted({round(paragraph.last.size) for paragraph in styled}, reverse=True)
        for paragraph in self.paragraphs:
            if paragraph.lines:
                block = self._checked_block(paragraph)
                is_lone_line = len(paragraph.lines) == 1 and len(self.paragraphs) > 2
                if not block.skipped and self._is_styled_heading(paragraph):
                    block = block._replace(level=1 + sizes.index(round(paragraph.last.size)))
                elif not block.skipped and is_lone_line and is_heading(block.text):
                    block = block._replace(level=1 + len(sizes))
                yield block
            for aside in paragraph.asides:
                yield aside if isinstance(aside, Block) else self._checked_block(aside)._replace(aside=True)

    def _is_styled_heading(self, paragraph: _Paragraph) -> bool:
        short = len(paragraph.lines) <= 3 and sum(len(line.text.split()) for _, line in paragraph.lines) <= 20
        punctuated = paragraph.last.text.endswith((".", ",", ";", "।"))
        return short and not punctuated and all(self._is_styled(line) for _, line in paragraph.lines)

    def _checked_block(self, paragraph: _Paragraph) -> Block:
        """Returns a paragraph as a block, which is marked as skipped if it is illegible or is not running text."""
        qualities = [line.quality for _, line in paragraph.lines for _ in line.text if line.quality is not None]
        has_a_word = any(_WORD.search(line.text) for _, line in paragraph.lines)  # a picture's specks have none
        illegible = qualities and median(qualities) < (_ILLEGIBLE if has_a_word else _SURE)
        reason = "too faint or strange for OCR to read" if illegible else _SET_ASIDE.get(paragraph.kind)
        return self._block(paragraph.lines)._replace(skipped=reason)


def _is_next_item(paragraph: _Paragraph, line: PrintedLine) -> bool:
    first = paragraph.lines[0][1]
    both_numbered = bool(_LISTED.match(line.text) and _LISTED.match(first.text))
    return both_numbered or (line.split and first.split and line.text.count(" ") > 1)
