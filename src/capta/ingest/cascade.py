"""Runs the second half of a cascade: an LLM reads what the embedded engine could not, or was unsure of."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from capta.claims import Claim, Document, Filed
from capta.extract import Batch, LlmExtractor, Result
from capta.extract.tasks import Spread
from capta.ingest.intake import Intake, OnPage, Work, skipping
from capta.ingest.outcomes import Outcome
from capta.ledger import Reading
from capta.profiles.calibration import COPIED
from capta.read import Input


class Doubts(NamedTuple):
    passages: set[int]
    left: set[int]  # those of the passages that this LLM has not read
    claims: dict[int, list[Claim]]  # the embedded engine's, by passage


class Cascade(Intake):
    """Adds an LLM's claims to the embedded engine's stored reading, without running the embedded engine again."""

    extractor: LlmExtractor

    def prepare(self, item: Input, outcome: Outcome, on_page: OnPage) -> Work | None:
        reading = self.sources.current(self.sources.id_at(outcome.document) or "", self.profile.name)
        if not reading or outcome.state in ("duplicate", "passed over") or reading.content != item.checksum():
            return None
        doubts = self.doubts(reading)
        if not doubts.left:
            outcome.unread = 0
            return None
        whole = self.opened(item, reading.source, reading.content, on_page)
        kept = self.kept_from_the_llm(whole, self.kept(whole, item, reading.source))
        document = narrowed(whole, doubts.passages)
        to_read = {passage.number for passage in document.passages if not passage.skipped} & doubts.left
        if to_read and (outcome.passage_fault or outcome.state in ("unchanged", "skipped")):
            outcome.state, outcome.detail, outcome.passage_fault = "read", None, None
        outcome.unread = 0
        return self.without(kept, Work(reading, document, to_read), outcome)

    def doubts(self, reading: Reading) -> Doubts:
        claims: dict[int, list[Claim]] = defaultdict(list)
        for claim in self.ledger.records.first_read(reading.id):
            claims[claim.passage].append(claim)
        passages, left = set[int](), set[int]()
        for number, is_unread, second in self.sources.cascade_states(reading):
            valid = (claim for claim in claims.get(number, []) if not claim.fault and COPIED not in claim.signals)
            if is_unread or any(self.profile.confidence(claim) < self.settings.llm.unsure_below for claim in valid):
                passages.add(number)
                left.update([] if second == self.extractor.name else [number])
        return Doubts(passages, left, dict(claims))

    def batches(self, work: Work, spread: Spread) -> Iterator[Batch]:
        reading, claims = work.reading, self.doubts(work.reading).claims
        earlier = {number: first for number, first in claims.items() if number not in work.kept}
        return self.extractor.batches(work.document, reading.source, reading.id, set(work.to_read), spread, earlier)

    def finish(self, work: Work, number: int, result: Result, claims: list[tuple[Claim, Filed]]) -> None:
        fault = result.reason if result.failed else None
        self.sources.finish_cascade(work.reading, number, self.extractor.name, fault, claims)


def narrowed(document: Document, numbers: set[int]) -> Document:
    """Returns the document with only these passages left to read, so that the LLM sees nothing of the others."""
    return skipping(document, set(range(len(document.passages))) - numbers)
