"""Lays blocks out as one text, and cuts it into passages."""

from collections.abc import Iterator

from capta.claims import Block, Document, Passage, Span
from capta.text.sentences import sentences

PASSAGE_LENGTH = 2000  # characters: the most work that an interruption can lose in one thread


def assemble(blocks: list[Block]) -> Document:
    passages: list[Passage] = []
    page_starts: list[int] = []
    headings: list[Block] = []
    offset = 0
    for block in blocks:
        page_starts += [offset + start for start in block.page_starts]
        if block.level:
            headings = [*(outer for outer in headings if outer.level < block.level), block]
        titles = tuple(heading.text for heading in headings)
        skipped = "a heading" if block.level else block.skipped
        for start, end in [(0, len(block.text))] if skipped else _pieces(block.text):
            span = Span(offset + start, offset + end)
            passages.append(Passage(len(passages), span, block.text[start:end], titles, skipped, bool(block.level)))
        offset += len(block.text) + 2
    return Document("\n\n".join(block.text for block in blocks), passages, page_starts)


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    first = last = 0
    for start, end in sentences(text):
        if end - first > PASSAGE_LENGTH and last > first:
            yield first, last
            first = start
        last = end
    yield first, last
