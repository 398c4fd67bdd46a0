"""Does the work common to every way of extracting: chooses the passages to read, and adds locations to claims."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from statistics import fmean
from unicodedata import category

from capta.claims import Claim, Document, Mention, Passage, Span
from capta.dates import UnnamedEras
from capta.extract.cells import cell_claims
from capta.extract.debates import DebateExtractor
from capta.extract.document_types import guessed_type
from capta.extract.names import unbracketed
from capta.extract.sentence import plain_sentences
from capta.extract.tasks import Batch, Extractor, R, Result, Spread, T, Task
from capta.extract.trained import TrainedExtractor
from capta.models import Engine
from capta.profiles import Profile
from capta.profiles.calibration import ASIDE, EDITION, OCR
from capta.text.folding import key
from capta.text.languages import NAMES


class DocumentExtractor:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        self.profile = profile
        self.engine = engine
        self.strategy: Extractor = (DebateExtractor if profile.attribution else TrainedExtractor)(profile, engine)
        self.name = self.strategy.name

    def screened(self, document: Document, given_type: str | None = None) -> Document:
        """Returns the document with its type set, and with the passages that cannot be read marked as skipped."""
        passages = [replace(part, skipped=part.skipped or self._why_unreadable(part)) for part in document.passages]
        document = replace(document, passages=passages)
        known = (name for name in (given_type, document.metadata.get("type")) if name in self.profile.types)
        chosen = next(known, None) or guessed_type(document, self.profile)
        others = {field: value for field, value in document.metadata.items() if field != "type"}
        return replace(document, metadata=others | ({"type": chosen} if chosen else {}))

    def is_foreign(self, passage: Passage) -> bool:
        return passage.language not in (None, *self.strategy.languages)

    def _why_unreadable(self, passage: Passage) -> str | None:
        if passage.language and self.is_foreign(passage):
            return f"in {NAMES[passage.language]}, and so not read: that needs an LLM"
        symbols = sum(not (char.isalnum() or char.isspace() or category(char)[0] == "M") for char in passage.text)
        return "not prose, or garbled" if passage.language and symbols > max(20, len(passage.text) / 5) else None

    def load(self, passages: list[Passage]) -> None:
        """Loads the models, if any of these passages needs them."""
        if needs_models(passages):
            self.strategy.load()

    def batches(
        self, document: Document, source: str, reading: str, wanted: Container[int], spread: Spread
    ) -> Iterator[Batch]:
        tasks = (
            task for task in self.tasks(document, source, reading, spread, wanted) if task.passage.number in wanted
        )
        groups = groupby(tasks, lambda task: task.passage.number if task.with_passage is None else task.with_passage)
        return (Batch.of(*group) for _, group in groups)

    def tasks(
        self, document: Document, source: str, reading: str, spread: Spread, wanted: Container[int] | None = None
    ) -> Iterator[Task]:
        """Yields the tasks that read a document, or only its catalogue rows that hold a passage number in `wanted`."""
        entries = Entries(document, self.profile, source, reading)
        for passages in Entries.of(document, range(len(document.passages)) if wanted is None else wanted):
            yield from entries.cells(passages)
            if needs_models(passages):
                prose = replace(document, passages=[passage for passage in passages if not passage.cells])
                scaled = partial(_scaled, spread, len(passages) / len(document.passages))
                yield from map(entries.citing, self.strategy.tasks(prose, source, reading, scaled))


class Unread(DocumentExtractor):
    """Stands in for an extractor on a text that people have annotated, so that it is stored but no model reads it."""

    def __init__(self, profile: Profile, engine: Engine) -> None:
        self.profile, self.engine, self.name = profile, engine, f"no model, {profile.name} {profile.version}"

    def is_foreign(self, passage: Passage) -> bool:
        return False

    def load(self, passages: list[Passage]) -> None:
        """Loads nothing, since no model reads the text."""

    def batches(
        self, document: Document, source: str, reading: str, wanted: Container[int], spread: Spread
    ) -> Iterator[Batch]:
        passages = (passage for passage in document.passages if passage.number in wanted)
        return (Batch.of(Task(passage, partial(Result, [], "by annotators alone"))) for passage in passages)


class Entries:
    """Lets each row of a catalogue be read as a separate document, while its claims cite the whole catalogue."""

    def __init__(self, document: Document, profile: Profile, source: str, reading: str, engine: str = "") -> None:
        self.document, self.profile, self.source, self.reading = document, profile, source, reading
        self.engine = engine  # for the claims that name none
        read = (passage for passage in document.passages if not passage.skipped)
        self.eras = UnnamedEras(sentence for passage in read for sentence in plain_sentences(passage))

    @staticmethod
    def of(document: Document, wanted: Container[int]) -> Iterator[list[Passage]]:
        groups = (list(group) for _, group in groupby(document.passages, key=lambda passage: passage.entry))
        return (passages for passages in groups if any(passage.number in wanted for passage in passages))

    def cells(self, passages: list[Passage]) -> Iterator[Task]:
        for passage in (passage for passage in passages if passage.cells and not passage.skipped):
            yield self.citing(Task(passage, partial(self._read_cells, passage)))

    def _read_cells(self, passage: Passage) -> Result:
        return Result(cell_claims(self.document, passage, self.profile, self.source, self.reading))

    def citing(self, task: Task) -> Task:
        def read() -> Result:
            result = task.read()
            return result._replace(claims=[self.cited(claim, task.passage) for claim in result.claims])

        return task._replace(read=read)

    def cited(self, claim: Claim, passage: Passage) -> Claim:
        value = claim.value
        value = (
            replace(value, date=self.eras.judged(value.name, value.date, not passage.cells)) if value.date else value
        )
        engine = "" if passage.cells else claim.engine or self.engine
        return _placed(replace(claim, value=value, engine=engine), passage, self.document)


def needs_models(passages: list[Passage]) -> bool:
    return any(not passage.skipped and not passage.cells for passage in passages)


def _scaled(spread: Spread, by: float, work: Callable[[T], R], parts: Sequence[T], share: float) -> list[R]:
    return spread(work, parts, share * by)


def _placed(claim: Claim, passage: Passage, document: Document) -> Claim:
    flags = {ASIDE: passage.aside, EDITION: passage.entry and passage.entry.edited}
    signals = {name: 1.0 for name, holds in flags.items() if holds}
    if quote := document.ocr(claim.span):
        # One misread digit spoils a date, however clear the rest of the sentence.
        start = claim.span.start + (offset := claim.quote.find(claim.value.name))
        value = document.ocr(Span(start, start + len(claim.value.name))) if offset >= 0 else []
        signals[OCR] = round(min([fmean(quote), *value]), 3)
    claim, subject = replace(claim, language=passage.language), listed(claim.subject, passage)
    return replace(claim, subject=subject, place=document.place(claim.span), signals=claim.signals | signals)


def listed(subject: Mention, passage: Passage) -> Mention:
    is_the_entry = passage.entry and subject.key == key(unbracketed(passage.entry.title))
    return replace(subject, entry=passage.entry) if is_the_entry else subject
