"""From an input to a source and its reading in the ledger."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from capta import read
from capta.claims import METADATA, Claim, Decision, Document, Filed, Metadata, Signature, digest
from capta.errors import InputError, UsageError
from capta.extract import Batch, DocumentExtractor, LlmExtractor, Result
from capta.extract.tasks import Spread
from capta.ledger import Given, Ledger, Reading, Scans, Text
from capta.project.workers import Workers
from capta.read import ROLES, Columns, File, Input, Joined, Joiner, Options, assemble
from capta.review import has_restrictions, is_restricted
from capta.settings import Settings
from capta.text.folding import key

AT_INGEST = "at ingest"  # the detail of a restriction that came with its source
UNREAD = "a passage could not be read: "
OnPage = Callable[[int, int], None]


@dataclass
class Outcome:
    """What became of one file."""

    document: str
    state: Literal["read", "unchanged", "duplicate", "failed", "stopped"] = "read"
    detail: str | None = None
    passages: int = 0  # read in this run
    claims: int = 0  # stored in this run, rejected ones included
    unread: int = 0  # passages in a language that the engine cannot read


class Plan(NamedTuple):
    source: str
    checksum: str
    copy_of: str | None
    moved_from: str | None
    given: Given
    said: Metadata
    recipe: str
    earlier: Reading | None
    is_done: bool


class Work(NamedTuple):
    reading: Reading
    document: Document
    to_read: set[int]
    earlier: Reading | None = None  # that it takes the place of
    is_for_workers: bool = False


class Intake:
    def __init__(
        self,
        ledger: Ledger,
        extractor: DocumentExtractor,
        settings: Settings,
        given: Given,
        files: list[Path],
        restricted: bool = False,
    ) -> None:
        """`given` and `restricted` are what the user says of all the inputs of this run."""
        self.ledger, self.sources, self.extractor, self.settings = ledger, ledger.sources, extractor, settings
        self.given, self.restricted = given, restricted
        self.profile = extractor.profile
        self.workers: Workers | None = None
        self._slots = [prop for prop in self.profile.slots if not self.profile.pattern_of(prop).held]
        self._joiner = Joiner(files, self._columns)
        self._tables = [File(path) for path in files if read.is_table(path.name)]
        for what, used, known in (
            ("metadata field", given.metadata, METADATA),
            ("document type", filter(None, [given.metadata.get("type")]), list(self.profile.types)),
            ("role or slot", given.columns.values(), [*ROLES, *self._slots]),
        ):
            for name in (name for name in used if name not in known):
                raise UsageError(f"No {what} “{name}”: {self.profile.name} has {', '.join(known) or 'none'}.")

    def check_columns(self) -> None:
        """A misspelt header would otherwise map nothing, in silence."""
        headers: list[str] = []
        for table in self._tables if self.given.columns else []:
            with suppress(InputError):  # ingesting it will say why
                headers += (header for sheet in table.sheets(self._columns(table)) for header in sheet.header)
        for name in self.given.columns:
            if key(name) not in map(key, headers) and (headers or not self._tables):
                raise UsageError(f"No table has a column “{name}”. There are: {', '.join(headers[:50]) or 'none'}.")

    def document(self, item: Input, on_page: OnPage) -> Document:
        """As it would be ingested."""
        return self._read(item, on_page, None)

    def opened(self, item: Input, source: str, checksum: str, on_page: OnPage) -> Document:
        """Likewise, and what OCR reads is kept."""
        return self._read(item, on_page, self._scans(item, source, checksum))

    def plan(self, item: Input) -> Plan:
        """It changes nothing."""
        checksum = item.checksum()
        source, copy_of, moved_from = self._identify(item.location, checksum)
        given, joined = self._given(moved_from or item.location), self._joined(item)
        said = joined.metadata | given.metadata
        options = self.settings.ocr_languages, given.columns, said.get("type"), joined.entry
        recipe = digest(
            checksum, self.extractor.name, read.VERSION, read.is_table(item.location) and item.location, options
        )
        earlier = self.sources.current(source, self.profile.name)
        # A copy's original has been read, or will be finished under its own name.
        is_done = earlier and (copy_of or (earlier.recipe == recipe and not self.sources.to_read(earlier)))
        return Plan(source, checksum, copy_of, moved_from, given, said, recipe, earlier, bool(is_done))

    def reading(self, plan: Plan, document: Document) -> Reading:
        reading = digest(plan.source, plan.checksum, self.extractor.name, _shape(document))
        return Reading(reading, plan.source, self.profile.name, plan.checksum, plan.recipe, document.metadata)

    def read_ahead(self, inputs: Iterable[Input]) -> Iterator[Input]:
        """Gives workers the files that come next. They are still taken in order, so that copies are recognised."""
        ahead: deque[Input] = deque()
        for item in inputs:
            with suppress(InputError, OSError):  # it will fail again in its turn
                if self.workers and isinstance(item, File) and item.path.stat().st_size <= read.MAX_BYTES:
                    plan = self.plan(item)
                    if not plan.is_done and self._may_leave(plan.source, item.location):
                        pages = self._scans(item, plan.source, plan.checksum).all()
                        item = self.workers.read(item, self._options(item), pages)
            ahead.append(item)
            if not self.workers or len(ahead) > self.workers.size:
                yield ahead.popleft()
        yield from ahead

    def prepare(self, item: Input, outcome: Outcome, on_page: OnPage) -> Work | None:
        plan = self.plan(item)
        self._register(plan, outcome)
        if plan.earlier and plan.is_done:
            if not plan.copy_of:
                self._describe(plan.earlier, plan.given, plan.said)
                outcome.state = "unchanged"
            return None

        self.refuse_restricted(plan.source)
        document = self.opened(item, plan.source, plan.checksum, on_page)
        reading, earlier = self.reading(plan, document), plan.earlier
        # An LLM is called from here, where its key and its budget are.
        is_for_workers = not isinstance(self.extractor, LlmExtractor) and self._may_leave(plan.source, item.location)
        if not is_for_workers:
            self.extractor.load(document.passages)  # first: if the models cannot be had, nothing has changed
        with self.sources.database.transaction(write=True):
            waiting = self.sources.begin(reading, outcome.document, document)
            self._describe(reading, plan.given, plan.said)
        to_read = {passage.number for passage in document.passages if not passage.skipped} & waiting
        outcome.unread = sum(map(self.extractor.is_foreign, document.passages))
        if faults := Text.of(document).faults:
            more = f"; and {len(faults) - 3} more, which `capta status` lists" if len(faults) > 3 else ""
            outcome.state, outcome.detail = "failed", "; ".join(faults[:3]) + more
        elif earlier and earlier.id == reading.id and not to_read:
            outcome.state = "unchanged"
        else:
            outcome.detail = outcome.detail or document.remark
        return Work(reading, document, to_read, earlier, is_for_workers)

    def batches(self, work: Work, spread: Spread) -> Iterator[Batch]:
        return self.extractor.batches(work.document, work.reading.source, work.reading.id, set(work.to_read), spread)

    def finish(self, work: Work, number: int, result: Result, claims: list[tuple[Claim, Filed]]) -> None:
        self.sources.finish(work.reading, number, "failed" if result.failed else "read", result.reason, claims)

    def abandon(self, work: Work) -> None:
        """Nothing was read, as with a wrong key: the claims that there were stand again."""
        if work.earlier and work.earlier.id != work.reading.id:
            self.sources.reinstate(work.earlier)

    def refuse_restricted(self, source: str) -> None:
        llms = self.extractor.llms if isinstance(self.extractor, LlmExtractor) else None
        if llms and self._is_withheld(source) and (model := llms.elsewhere()):
            raise InputError(f"it holds restricted knowledge, and was not sent to {model}: use a model on this machine")

    def _may_leave(self, source: str, location: str) -> bool:
        """For a worker. A file may have become a copy of another source, and has its restrictions still."""
        sources = {source, self.sources.id_at(location) or source}
        return bool(self.workers and (self.workers.are_here or not any(map(self._is_withheld, sources))))

    def _is_withheld(self, source: str) -> bool:
        return self.restricted or has_restrictions(self.ledger.decisions.marks(source))

    def _options(self, item: Input) -> Options:
        return Options(self.settings.ocr_languages, self.settings.threads, columns=self._columns(item))

    def _scans(self, item: Input, source: str, checksum: str) -> Scans:
        seen = digest(checksum, read.VERSION, self.settings.ocr_languages)
        return Scans(self.sources.database, source, item.location, seen)

    def _read(self, item: Input, on_page: OnPage, scans: Scans | None) -> Document:
        joined = self._joined(item)
        content = joined.applied(item.content(replace(self._options(item), on_page=on_page, shelf=scans)))
        document = assemble(content, self.extractor.engine.budget)
        return self.extractor.screened(document, (joined.metadata | self._given(item.location).metadata).get("type"))

    def _register(self, plan: Plan, outcome: Outcome) -> None:
        known = self.sources.id_at(outcome.document)
        if plan.copy_of:
            outcome.state, outcome.detail = "duplicate", f"the same as {plan.copy_of}"
            if known:
                self.sources.retire(known, self.profile.name)
                if is_restricted(self.ledger.decisions.marks(known)):
                    self._restrict(plan.source, plan.copy_of)
        elif plan.moved_from:
            outcome.detail = f"moved from {plan.moved_from}"
            self.sources.move(plan.source, outcome.document)
        if self.restricted:
            self._restrict(plan.source, outcome.document)

    def _restrict(self, source: str, location: str) -> None:
        with self.ledger.transaction(write=True):
            self.sources.add(source, location)
            if not is_restricted(self.ledger.decisions.marks(source)):
                self.ledger.decisions.log([Decision("restrict", source, Signature(""), AT_INGEST)])

    def _describe(self, reading: Reading, given: Given, said: Metadata) -> None:
        metadata = {field: value for field, value in (reading.metadata | said).items() if value}
        self.sources.describe(reading.source, given, metadata)

    def _given(self, location: str) -> Given:
        earlier = self.sources.given(self.sources.id_at(location))
        # A role such as the title passes to the column that is named for it now.
        taken = {role for role in self.given.columns.values() if role in ("title", "identifier", "file")}
        columns = {name: role for name, role in earlier.columns.items() if role not in taken}
        columns |= {key(name): role for name, role in self.given.columns.items()}
        return Given(earlier.metadata | self.given.metadata, columns if read.is_table(location) else {})

    def _columns(self, item: Input) -> Columns:
        return Columns(self._given(item.location).columns, self._slots)

    def _joined(self, item: Input) -> Joined:
        return self._joiner.joined(item.path) if isinstance(item, File) else Joined(None, {})

    def _identify(self, location: str, checksum: str) -> tuple[str, str | None, str | None]:
        """A source is identified by its path, and recognised by its content: as a copy, or as having moved."""
        known = self.sources.id_at(location)
        twins = self.sources.holding(checksum)
        if known and known in twins.values():
            return known, None, None
        for other, twin in twins.items():
            if _checksum(Path(other)) == checksum:
                return twin, other, None
            if not known and not Path(other).exists():
                return twin, None, other
        # A file that was first read at this path may since have moved, and taken the identifier along.
        ids = (digest(location, checksum, attempt) for attempt in count())
        return known or next(source for source in ids if not self.sources.exists(source)), None, None


def _shape(document: Document) -> str:
    """Changes with anything that its claims depend on."""
    passages = [(p.span, p.headings[-1:], p.skipped, p.aside, p.entry, p.cells) for p in document.passages]
    return digest(document.text, passages, document.metadata.get("type"))


def _checksum(path: Path) -> str | None:
    try:
        return File(path).checksum()
    except InputError:
        return None
