"""Joins a transcription's lines into paragraphs, across its columns and pages, in the file's own reading order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise, starmap
from statistics import median_high

from capta.claims import Block, Box, Content, Mark, Printed, by_page
from capta.read.headings import is_heading
from capta.read.lines import BULLET, is_ended, is_unfinished, table_row
from capta.read.transcriptions.broken_words import SOFT_HYPHEN, before, is_broken, without_repeated_mark
from capta.read.transcriptions.margins import mark_margins
from capta.read.transcriptions.regions import Line, Page, Region, around
from capta.text.folding import key
from capta.text.lexicon import is_common

_SKIPPED = {"running": "a running head or foot", "number": "a page number", "binding": "a catchword or a quire mark"}
_NO_SIZE = "the file gives no true page size, so boxes are approximate"
_WHOLE_PAGE = Box(0, 0, 1, 1)
_LONGEST_HEADING = 32  # words; a longer one is read, in case it was wrongly marked
_SHORT_LINE = 30  # characters; a lone line below this does not fill a column


@dataclass
class _Paragraph:
    lines: list[tuple[int, Line]]  # each with its page's index
    is_heading: bool = False  # the file says so
    ends_full: bool = False  # its last line fills its column
    asides: list[Block] = field(default_factory=list)


def content_of(pages: list[Page]) -> Content:
    unsized = [number for number, page in enumerate(pages, start=1) if not _fit_size(page)]
    for page in pages:
        _attach_drop_capitals(page)
    mark_margins(pages)
    flow = _Flow(pages)
    for index in range(len(pages)):
        flow.add(index)
    return Content(list(flow.blocks()), {}, "; ".join(by_page((number, _NO_SIZE) for number in unsized)) or None)


def _fit_size(page: Page) -> bool:
    """Gives a page a size with even margins, if its own cannot hold its text. Returns whether it kept its own."""
    text = around(region.box for region in page.regions)
    if text is None or (text.right <= 1.1 * page.width > 0 and text.bottom <= 1.1 * page.height > 0):
        return True
    page.width, page.height = max(text.right + max(text.left, 0), 1), max(text.bottom + max(text.top, 0), 1)
    return False


def _attach_drop_capitals(page: Page) -> None:
    """Moves each drop capital to the start of the region of text that begins nearest to it."""
    initials = [region for region in page.regions if region.kind == "initial" and len(region.text) == 1]
    starts = [(box, region) for region in page.regions if region.kind == "text" and (box := region.lines[0].box)]
    for initial in initials if starts else []:
        at, letter = initial.box or _WHOLE_PAGE, initial.lines[0].words[0]
        _, region = min(starts, key=lambda start: abs(start[0].left - at.right) + abs(start[0].top - at.top))
        first, *others = region.lines[0].words
        rest = first.text.split()[0].lower()
        is_a_word = letter.text in "AI" and is_common(rest) and not is_common(letter.text.lower() + rest)
        region.lines[0] = Line([letter, first._replace(spaced=is_a_word), *others])
        page.regions.remove(initial)


class _Flow:
    def __init__(self, pages: list[Page]) -> None:
        self.pages = pages
        self.paragraphs = [_Paragraph([])]  # the first only holds the asides that precede all text
        self.reported: set[str] = set()  # the running seems_a_heading, without their numbers

    def add(self, index: int) -> None:
        page = self.pages[index]
        for is_a_table, regions in groupby(page.regions, key=lambda region: region.kind == "cell"):
            if is_a_table:
                for row in _rows(list(regions)):
                    self.paragraphs[-1].asides += table_row([self._whole(index, cell) for cell in row])
            else:
                for region in regions:
                    self._add_region(index, region)
        if not page.regions:
            self.paragraphs[-1].asides.append(Block("", skipped="a page with no text", marks=(Mark(page=index + 1),)))

    def _add_region(self, index: int, region: Region) -> None:
        asides, text = self.paragraphs[-1].asides, region.text
        if region.kind in _SKIPPED:
            wording = key(text.replace(self.pages[index].label or "", "", 1))
            if wording and wording not in self.reported:
                self.reported.add(wording)
                asides.append(self._whole(index, region)._replace(skipped=_SKIPPED[region.kind], aside=True))
        elif not re.search(r"\w", text):
            asides.append(self._whole(index, region)._replace(skipped="marks that are not words", aside=True))
        elif region.kind == "aside":
            asides += (self._block(part.lines)._replace(aside=True) for part in _paragraphs(index, region))
        elif region.kind == "heading" and len(text.split()) <= _LONGEST_HEADING:
            self.paragraphs.append(_Paragraph([(index, line) for line in region.lines], is_heading=True))
        else:
            first, *others = _paragraphs(index, region)
            if _runs_on(self.paragraphs[-1], first):
                self.paragraphs[-1].lines += first.lines
                self.paragraphs[-1].ends_full = first.ends_full
            else:
                self.paragraphs.append(first)
            self.paragraphs += others

    def blocks(self) -> Iterator[Block]:
        level = 1 + any(paragraph.is_heading for paragraph in self.paragraphs)
        for paragraph in self.paragraphs:
            if paragraph.lines:
                seems_a_heading = paragraph is not self.paragraphs[-1] and _looks_like_a_heading(paragraph)
                yield self._block(paragraph.lines)._replace(
                    level=1 if paragraph.is_heading else level if seems_a_heading else 0
                )
            yield from paragraph.asides

    def _whole(self, index: int, region: Region) -> Block:
        return self._block([(index, line) for line in region.lines])

    def _block(self, lines: list[tuple[int, Line]]) -> Block:
        lines = [(index, without_repeated_mark(line)) for index, line in lines]
        texts = [line.text for _, line in lines]
        pieces = [*starmap(before, pairwise(texts)), texts[-1].replace(SOFT_HYPHEN, "-")]
        offsets = accumulate(map(len, pieces[:-1]), initial=0)
        marks = (self._mark(*placed).moved(offset) for placed, offset in zip(lines, offsets, strict=True))
        return Block("".join(pieces), marks=tuple(marks))

    def _mark(self, index: int, line: Line) -> Mark:
        page, end, packed = self.pages[index], 0, []
        for word in line.words:
            end += len(word.text) + (word.spaced and end > 0)
            sides = zip(word.box or (), [page.width, page.height] * 2, strict=False)
            box = Box(*(side / size for side, size in sides)) if word.box else _WHOLE_PAGE
            # Every word gets a confidence, since that is what keeps its claims from being accepted unseen.
            packed.append(Printed(end, box, 1 if word.confidence is None else word.confidence).packed())
        return Mark(page=index + 1, page_label=page.label, words=b"".join(packed))


def _paragraphs(index: int, region: Region) -> list[_Paragraph]:
    """Divides a region where a line stops short, or where a sentence ends and the next line is indented."""
    lengths = sorted(len(line.text) for line in region.lines)
    width = median_high(lengths[len(lengths) // 2 :])
    paragraphs = [_Paragraph([(index, region.lines[0])])]
    for above, line in pairwise(region.lines):
        previous, text = above.text, line.text
        filled = (len(previous) + len(text.partition(" ")[0])) / width
        if is_ended(previous):
            goes_on = filled > 0.8 and not _is_indented(line, above)
        else:
            is_a_headline = previous.isupper() and not text.isupper()
            goes_on = (filled > 0.6 and not is_a_headline) or is_broken(previous) or is_unfinished(previous, text)
        if not goes_on or BULLET.match(text):
            paragraphs.append(_Paragraph([]))
        paragraphs[-1].lines.append((index, line))
    last = len(region.lines[-1].text)
    paragraphs[-1].ends_full = last > 0.7 * width and (len(region.lines) > 1 or last > _SHORT_LINE)
    return paragraphs


def _is_indented(line: Line, above: Line) -> bool:
    box, other = line.box, above.box
    return box is not None and other is not None and box.left - other.left > 0.7 * (box.bottom - box.top)


def _runs_on(paragraph: _Paragraph, following: _Paragraph) -> bool:
    """Tells whether a paragraph's last sentence goes on in the next region, which may be on the next page."""
    if not paragraph.lines or paragraph.is_heading:
        return False
    previous, text = paragraph.lines[-1][1].text, following.lines[0][1].text
    if is_broken(previous) or is_unfinished(previous, text):
        return not BULLET.match(text)
    is_either_a_heading = _looks_like_a_heading(paragraph) or _looks_like_a_heading(following)
    return paragraph.ends_full and not (is_ended(previous) or is_either_a_heading or BULLET.match(text))


def _looks_like_a_heading(paragraph: _Paragraph) -> bool:
    if len(paragraph.lines) > 3:
        return False
    text = " ".join(line.text for _, line in paragraph.lines)
    has_a_word = bool(re.search(r"[\w\u0900-\u0963]{3}", text)) and not text[0].islower()
    return has_a_word and (len(paragraph.lines) == 1 or text.isupper()) and is_heading(text)


def _rows(cells: list[Region]) -> Iterator[list[Region]]:
    """Groups a table's cells into rows: by their numbers if they have them, and otherwise by where they stand."""
    placed = [(cell.box or _WHOLE_PAGE, cell) for cell in cells]
    rows: list[list[tuple[Box, Region]]] = []
    for box, cell in sorted(placed, key=lambda pair: (pair[1].row or 0, pair[0].top)):
        first_box, first = rows[-1][0] if rows else (None, cell)
        if first_box is None or cell.row != first.row or (cell.row is None and box.top >= first_box.bottom):
            rows.append([])
        rows[-1].append((box, cell))
    return ([cell for _, cell in sorted(row, key=lambda pair: pair[0].left)] for row in rows)
