"""A source's text and passages, as the ledger keeps them."""

from typing import NamedTuple

from capta.claims import Document, by_page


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
                "failed" if passage.failed else "skipped" if passage.skipped else "waiting",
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
