"""Records what became of each file in an ingest, or would become of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from capta.claims import Document, Passage
from capta.errors import CaptaError, NoDocument
from capta.ledger import Text
from capta.read import NoText

_SHOWN = 3  # faults or reasons of one file


@dataclass
class Outcome:
    document: str
    state: Literal["read", "unchanged", "duplicate", "skipped", "passed over", "failed", "stopped"] = "read"
    detail: str | None = None
    passages: int = 0  # read in this run
    claims: int = 0  # stored in this run, rejected ones included
    unread: int = 0  # passages in a language that the engine cannot read
    passage_fault: str | None = None  # why a passage failed, if one did
    moved_from: str | None = None

    def fail_on_a_passage(self, fault: str | None) -> None:
        self.state, self.detail, self.passage_fault = "failed", f"a passage could not be read: {fault}", fault

    def refuse(self, error: CaptaError, was_named: bool) -> None:
        """Records why a file could not be opened. Having no text is a failure only in a file that the user named."""
        if isinstance(error, NoDocument) and not was_named:
            self.state, self.detail = "passed over", str(error)
        elif isinstance(error, NoText) and not was_named:
            self.state, self.detail = "skipped", f"nothing to read: {error}"
        else:
            self.state, self.detail = "failed", str(error)

    def describe(self, document: Document, is_foreign: Callable[[Passage], bool], is_unchanged: bool) -> None:
        """Records what opening a file has shown: its faults, the reader's choices, and whether it has text to read."""
        self.unread = sum(map(is_foreign, document.passages))
        if faults := Text.of(document).faults:
            self.state, details = "failed", [_first_few(faults), document.remark]
        elif is_unchanged:
            self.state, details = "unchanged", [self.detail]
        elif all(passage.skipped for passage in document.passages):
            why = f"nothing to read: {_why_skipped(document.passages, is_foreign)}"
            self.state, details = "skipped", [self.detail, why, document.remark]
        else:
            details = [self.detail, document.remark]
        self.detail = "; ".join(filter(None, details)) or None


def _why_skipped(passages: list[Passage], is_foreign: Callable[[Passage], bool]) -> str:
    reasons = dict.fromkeys(
        "text in a language that the engine cannot read" if is_foreign(passage) else passage.skipped or ""
        for passage in passages
        if not passage.is_heading
    )
    return _first_few(list(reasons)) or "only headings"


def _first_few(remarks: list[str]) -> str:
    more = f"; and {len(remarks) - _SHOWN} more, which `capta status` lists" if remarks[_SHOWN:] else ""
    return "; ".join(remarks[:_SHOWN]) + more
