"""Joins a file's paragraphs and headings into one text, and cuts that text into passages."""

import re
from collections.abc import Iterator
from itertools import groupby

from capta.claims import HEADING, Block, Cell, Content, Document, Mark, Passage, Span, by_page
from capta.errors import InputError
from capta.read.references import with_references_skipped
from capta.text.folding import words
from capta.text.languages import Language, language_of
from capta.text.sentences import sentences

BUDGET = 2000  # characters, unless an engine asks for another
_SHORTEST_TO_IDENTIFY = 40  # characters; a shorter sentence is taken to be in its neighbour's language
_REFERS_BACK = re.compile(r"(?:It|Its|He|His|She|Her|They|Their|This|These|There|Then|But|However|The [a-z]+)\b")


def assemble(content: Content, budget: int = BUDGET) -> Document:
    passages: list[Passage] = []
    marks: list[Mark] = []
    headings: list[Block] = []
    side_headings: list[Block] = []  # the heading of a box or a row, which ends with it
    offset = 0
    for block in with_references_skipped(content.blocks):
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
        whole = [(Span(0, len(block.text)), None)] if skipped or cells else None
        for (start, end), language in whole or _pieces(block, budget):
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


def _pieces(block: Block, budget: int) -> Iterator[tuple[Span, Language]]:
    """Cuts a paragraph where it switches to or from English, and between sentences to fit `budget` characters."""
    text, spans = block.text, [Span(*span) for span in sentences(block.text)]
    english: list[bool | None] = []
    for span in spans:
        if span.end - span.start >= _SHORTEST_TO_IDENTIFY and len(spans) > 1 and not block.language:
            english.append(language_of(text[slice(*span)]) == "en")
        else:
            english.append(english[-1] if english else None)
    first = next((known for known in english if known is not None), None)
    for _, run in groupby(zip(spans, english, strict=True), key=lambda pair: first if pair[1] is None else pair[1]):
        for span in _fitted(text, [span for span, _ in run], budget):
            yield span, block.language or language_of(text[slice(*span)])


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
