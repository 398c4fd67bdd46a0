"""Converts a source's text and passages to and from the form in which the ledger stores them."""

import json
from typing import NamedTuple

from capta.claims import Document, Entry, Excerpt, Mark, Passage, Span, by_page
from capta.text.languages import Language


class StoredPassage(NamedTuple):
    start: int
    page: int | None
    state: str  # waiting, read, skipped or failed
    reason: str | None
    language: str | None
    text: str


class Text(NamedTuple):
    text: str
    passages: list[StoredPassage]

    @staticmethod
    def of(document: Document) -> "Text":
        passages = [
            StoredPassage(
                passage.span.start,
                document.place(passage.span).page,
                _first_state(passage),
                passage.skipped,
                passage.language,
                passage.text,
            )
            for passage in document.passages
        ]
        return Text(document.text, passages)

    @property
    def faults(self) -> list[str]:
        return by_page((passage.page, passage.reason or "") for passage in self.passages if passage.state == "failed")


def _first_state(passage: Passage) -> str:
    if passage.failed:
        return "failed"
    return "skipped" if passage.skipped else "waiting"


def layout(document: Document, passage: Passage) -> str:
    marks = [[*mark[:-1], mark.words.hex()] for mark in document.marks_of(passage.span)]
    return json.dumps([passage.headings, passage.entry, marks], ensure_ascii=False)


def excerpt(reading: str, number: int, start: int, text: str, layout: str, language: Language | None = None) -> Excerpt:
    headings, entry, marks = json.loads(layout)
    span = Span(start, start + len(text))
    passage = Passage(number, span, text, tuple(headings), language=language, entry=entry and Entry(*entry))
    return Excerpt(reading, passage, [Mark._make([*mark, bytes.fromhex(words)]) for *mark, words in marks])
