"""Joins a file's paragraphs and headings into one text, and cuts that text into passages."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from capta.claims import HEADING, Block, Cell, Content, Document, Mark, Passage, Span, by_page
from capta.errors import InputError
from capta.read.references import with_references_skipped
from capta.text.folding import words
from capta.text.language_choice import Paragraph, languages_of
from capta.text.languages import SOUTH_ASIAN, Language
from capta.text.sentences import sentences

BUDGET = 2000  # characters, unless an engine asks for another
_REFERS_BACK = re.compile(r"(?:It|Its|He|His|She|Her|They|Their|This|These|There|Then|But|However|The [a-z]+)\b")


def assemble(content: Content, budget: int = BUDGET) -> Document:
    passages: list[Passage] = []
    marks: list[Mark] = []
    headings: list[Block] = []
    side_headings: list[Block] = []  # the heading of a box or a row, which ends with it
    offset = 0
    blocks = with_references_skipped(content.blocks)
    for block, pieces in zip(blocks, _pieces(blocks, budget), strict=True):
        if marks and not block.marks:
            marks.append(Mark(offset))
        marks += (mark.moved(offset) for mark in block.marks)
        if block.level and not block.aside:
            headings = [*(outer for outer in headings if outer.level < block.level), block]
        if not block.aside:
            side_headings = []
        elif block.level:
            side_headings = [block]
        titles = tuple(heading.text for heading in headings + side_headings)
        skipped = HEADING if block.level else block.skipped
        cells = tuple(Cell(Span(offset + start, offset + end), slot) for (start, end), slot in block.cells)
        for (start, end), language in pieces:
            passage = Passage(
                len(passages),
                Span(offset + start, offset + end),
                block.text[start:end],
                titles,
                skipped,
                is_heading=bool(block.level),
                failed=block.failed,
                aside=block.aside,
                language=language,
                entry=block.entry,
                cells=cells,
            )
            passages.append(passage)
        offset += len(block.text) + 2
    if not any(block.text for block in content.blocks):
        faults = by_page((block.marks[0].page, block.skipped or "") for block in content.blocks if block.failed)
        otherwise = "no text was found on its pages" if content.blocks else "the file is empty"
        raise InputError("; ".join(faults) or otherwise)
    text = "\n\n".join(block.text for block in content.blocks)
    return Document(text, passages, marks, content.metadata, content.remark)


def _pieces(blocks: list[Block], budget: int) -> Iterator[list[tuple[Span, Language | None]]]:
    """Cuts each paragraph where its language changes, and between sentences to fit `budget` characters."""
    spans = [[Span(*span) for span in sentences(block.text)] if _is_prose(block) else [] for block in blocks]
    texts = ([block.text[start:end] for start, end in own] for block, own in zip(blocks, spans, strict=True))
    found = languages_of([Paragraph(own, block.language) for block, own in zip(blocks, texts, strict=True)])
    for block, own, languages in zip(blocks, spans, found, strict=True):
        # Editors know Newari from Sanskrit better than capta does. Other languages are often declared too widely.
        if block.language in SOUTH_ASIAN:
            languages = [block.language] * len(own)
        pieces: list[tuple[Span, Language | None]] = [] if _is_prose(block) else [(Span(0, len(block.text)), None)]
        for language, run in groupby(zip(own, languages, strict=True), key=itemgetter(1)):
            pieces += ((span, language) for span in _fitted(block.text, [span for span, _ in run], budget))
        yield pieces


def _is_prose(block: Block) -> bool:
    return not (block.level or block.skipped or block.cells)


def _fitted(text: str, spans: list[Span], budget: int) -> Iterator[Span]:
    first = 0
    for index, span in enumerate(spans):
        while index > first and span.end - spans[first].start > budget:
            cuts = [cut for cut in range(first + 1, index + 1) if spans[cut].start - spans[first].start > budget / 3]
            cut = max(cuts or [index], key=lambda cut: (_change_of_topic(text, spans, cut), cut))
            yield Span(spans[first].start, spans[cut - 1].end)
            first = cut
    if spans:
        yield Span(spans[first].start, spans[-1].end)


def _change_of_topic(text: str, spans: list[Span], cut: int) -> float:
    """Scores a cut before the sentence `spans[cut]` by how much the names before it differ from those after it."""

    def names(sentence_spans: list[Span]) -> set[str]:
        tokens = (token for span in sentence_spans for token in text[slice(*span)].split()[1:])
        return {word for token in tokens if token[0].isupper() for word in words(token)}

    before, after = names(spans[max(0, cut - 3) : cut]), names(spans[cut : cut + 3])
    return len(before ^ after) / (len(before | after) + 1) - bool(_REFERS_BACK.match(text, spans[cut].start))
