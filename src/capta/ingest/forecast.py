"""Estimates the time, calls and cost that an ingest would take. It stores no claim, and calls no LLM."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from capta.claims import Document, Passage
from capta.errors import InputError
from capta.extract import Call, DocumentExtractor, Entries, LlmExtractor, one_by_one
from capta.ingest.cascade import Cascade, narrowed
from capta.ingest.intake import Intake, skipping
from capta.ingest.outcomes import Outcome
from capta.ingest.scheduling import Progress
from capta.ledger import Reading
from capta.models.llm import Llms
from capta.read import Input

_SAMPLES, _SAMPLE = 8, 80  # texts on which the embedded engine is timed, and the least words of each


class Range(NamedTuple):
    least: float = 0
    most: float = 0


@dataclass
class Forecast:
    outcomes: list[Outcome] = field(default_factory=list)
    passages: int = 0  # still to be read
    words: int = 0
    unreadable: int = 0  # of those passages, by the embedded engine
    hours: float | None = None  # of the embedded engine, on this machine
    calls: Range = field(default_factory=Range)
    prompt_tokens: Range = field(default_factory=Range)
    reply_tokens: Range = field(default_factory=Range)
    cost: Range | None = None  # where every model has its prices
    unpriced: list[str] = field(default_factory=list)


class Forecaster:
    def __init__(self, intake: Intake, cascade: Cascade | None, so_far: Forecast | None = None) -> None:
        self.intake, self.cascade, self.forecast = intake, cascade, so_far or Forecast()
        last = (cascade or intake).extractor
        self.llm = last if isinstance(last, LlmExtractor) else None
        self._seen: dict[str, str] = {}  # locations, by checksum
        self._samples: list[Document] = []
        self._texts = self._words = 0  # that the embedded engine would read
        self._random = random.Random(0)
        self._least, self._most = list[Call](), list[Call]()

    def run(self, inputs: Sequence[Input], notify: Callable[[Progress], None]) -> Forecast:
        for done, item in enumerate(inputs):
            self.forecast.outcomes.append(outcome := Outcome(item.location))
            try:
                self._foresee(item, outcome, lambda *pages: notify(Progress(done, len(inputs), pages=pages)))  # noqa: B023
            except InputError as error:
                outcome.refuse(error, was_named=item.location not in self.intake.found)
            is_notable = outcome.detail and outcome.state not in ("duplicate", "passed over")
            notify(Progress(done + 1, len(inputs), replace(outcome, passages=0) if is_notable else None))
        if self.llm:
            self._total(self.llm.llms)
        if self.intake.extractor is not self.llm:
            hours = self._words * self._seconds_a_word(self.intake.extractor) / 3600
            self.forecast.hours = (self.forecast.hours or 0) + hours
        return self.forecast

    def _foresee(self, item: Input, outcome: Outcome, on_page: Callable[[int, int], None]) -> None:
        plan = self.intake.plan(item)
        if twin := self._seen.get(plan.checksum) or plan.copy_of:
            outcome.state, outcome.detail = "duplicate", f"the same as {twin}"
            return
        if plan.is_done and not self.cascade:
            self._seen[plan.checksum], outcome.state = item.location, "unchanged"
            return
        document = self.intake.opened(item, plan.source, plan.checksum, on_page)
        self._seen[plan.checksum] = item.location  # only now: a copy of a file that is refused is refused too
        reading = self.intake.reading(plan, document)
        kept = self.intake.kept(document, item, plan.source)
        unsent, done = self.intake.kept_from_the_llm(document, kept), self.intake.sources.finished(reading)
        wanted = [passage for passage in document.passages if not passage.skipped and passage.number not in done]
        outcome.describe(document, self.intake.extractor.is_foreign, plan.is_unchanged(reading, wanted))
        document, wanted = skipping(document, unsent), [passage for passage in wanted if passage.number not in unsent]
        foreign = list(filter(self.intake.extractor.is_foreign, document.passages))
        if self.cascade:
            foreign = self._cascade(self.cascade, document, reading, wanted, foreign, kept, outcome)
        elif self.llm:
            calls = list(self.llm.foreseen(document, plan.source, {passage.number for passage in wanted}))
            self._count(calls, calls)
        if self.intake.extractor is not self.llm:
            self._sample(document, wanted)
        outcome.passages, outcome.unread = len(wanted) + len(foreign), len(foreign)
        self.forecast.passages += outcome.passages
        self.forecast.unreadable += outcome.unread
        self.forecast.words += _words([*wanted, *foreign])

    def _cascade(
        self,
        cascade: Cascade,
        document: Document,
        reading: Reading,
        wanted: list[Passage],
        foreign: list[Passage],
        kept: set[int],
        outcome: Outcome,
    ) -> list[Passage]:
        """Counts the fewest and the most LLM calls that a cascade could make on a document. `foreign` are passages in a
        language that the embedded engine cannot read. Returns those that the LLM has not read yet."""
        doubts = cascade.doubts(reading)
        done = doubts.passages - doubts.left
        foreign = [passage for passage in foreign if passage.number not in done]
        try:
            kept = cascade.kept_from_the_llm(document, kept)
        except InputError as error:
            outcome.state, outcome.detail = "failed", str(error)
            return foreign
        if (foreign or doubts.left) and outcome.state in ("unchanged", "skipped"):
            outcome.state, outcome.detail = "read", None
        sure = doubts.passages | {passage.number for passage in foreign}  # the least that the LLM will read
        is_foreign = self.intake.extractor.is_foreign
        opened = [replace(passage, skipped=None) if is_foreign(passage) else passage for passage in document.passages]
        whole = skipping(cascade.extractor.screened(replace(document, passages=opened)), kept)
        least, most = (
            list(cascade.extractor.foreseen(narrowed(whole, numbers), reading.source, numbers - done, doubts.claims))
            for numbers in (sure, sure | {passage.number for passage in wanted if not passage.cells})
        )
        self._count(least, most)
        return foreign

    def _count(self, least: list[Call], most: list[Call]) -> None:
        self._least += (call for call in least if call.is_certain)
        self._most += most

    def _total(self, llms: Llms) -> None:
        def summed(amount: Callable[[Call], float]) -> Range:
            return Range(sum(map(amount, self._least)), sum(map(amount, self._most)))

        forecast, models = self.forecast, {llm.name: llm for llm in llms.used}
        forecast.calls, forecast.unpriced = summed(lambda _: 1), llms.unpriced
        forecast.prompt_tokens, forecast.reply_tokens = summed(attrgetter("sent")), summed(attrgetter("received"))
        if not llms.unpriced:
            forecast.cost = summed(lambda call: models[call.model].cost(call.sent, call.received))

    def _sample(self, document: Document, wanted: list[Passage]) -> None:
        """Keeps the openings of a few texts to time the engine on. Each text is as likely to be kept as any other."""
        prose = {passage.number for passage in wanted if not passage.cells}
        self._words += _words(passage for passage in wanted if passage.number in prose)
        for passages in Entries.of(document, prose):
            opening, words = [], 0
            for passage in (passage for passage in passages if passage.is_heading or passage.number in prose):
                if words >= _SAMPLE * (_SAMPLES if len(document.passages) > 100 and not passage.entry else 1):
                    break
                opening.append(passage)
                words += _words([passage])
            self._texts += 1
            at = len(self._samples) if self._texts <= _SAMPLES else self._random.randrange(self._texts)
            if at < _SAMPLES:
                self._samples[at : at + 1] = [replace(document, passages=opening)]

    def _seconds_a_word(self, extractor: DocumentExtractor) -> float:
        """Times the embedded engine on a few sample texts, as one machine may be eight times as fast as another."""
        passages = [passage for sample in self._samples for passage in sample.passages if not passage.skipped]
        extractor.load(passages)
        numbers, threads = {passage.number for passage in passages}, self.intake.settings.threads

        def seconds(sample: Document) -> float:
            start = time.perf_counter()
            for batch in extractor.batches(sample, "", "", numbers, one_by_one):
                batch.read()
            return time.perf_counter() - start

        with ThreadPoolExecutor(threads) as pool:
            return sum(pool.map(seconds, self._samples)) / threads / max(_words(passages), 1)


def _words(passages: Iterable[Passage]) -> int:
    return sum(len(passage.text.split()) for passage in passages)
