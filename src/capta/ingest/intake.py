"""Takes a file in: finds its source, opens it, and begins its reading in the ledger."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Sized
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from capta import read, validate
from capta.claims import METADATA, Claim, Decision, Document, Entry, Filed, Metadata, Signature, digest
from capta.derive import AT_INGEST, is_on
from capta.derive.access import Gate, is_restricted, topic_in
from capta.errors import InputError, UsageError
from capta.extract import Batch, DocumentExtractor, LlmExtractor, Result, Unread
from capta.extract.tasks import Spread
from capta.ingest.outcomes import Outcome
from capta.ingest.source_matching import Recogniser
from capta.ingest.worker_pools import Workers
from capta.ledger import Given, Ledger, ReadBy, Reading, Scans
from capta.profiles.calibration import COPIED
from capta.read import ROLES, Columns, File, Input, Joined, Joiner, Options, assemble
from capta.settings import Settings
from capta.text.folding import key

NOT_SENT = "it is withheld, and was not sent to another machine: use a model on this one"
# These are remembered among the metadata that the user gave, but are not published with them.
ENCODING, SUBJECT = UNPUBLISHED = "encoding", "subject"
OnPage = Callable[[int, int], None]


class Plan(NamedTuple):
    """Says what is known of a file before it is opened."""

    location: str
    source: str
    checksum: str
    copy_of: str | None
    moved_from: str | None
    given: Given
    metadata: Metadata  # from the user, and from the tables beside it
    recipe: str  # a digest of all that its text and claims depend on
    catalogue_recipe: str  # the same, should it prove to be a catalogue, which also depends on its path and columns
    earlier: Reading | None
    is_done: bool

    def is_unchanged(self, reading: Reading, to_read: Sized) -> bool:
        """Tells whether the file, once opened, has proved to be read already."""
        return bool(self.earlier and self.earlier.id == reading.id and not to_read)


class Work(NamedTuple):
    reading: Reading
    document: Document
    to_read: set[int]
    earlier: Reading | None = None  # the reading that this one replaces
    is_for_workers: bool = False
    kept: frozenset[int] = frozenset()  # the passages that may not be sent to its LLM


class Intake:
    """Takes in the files of one run. With no `gate`, the run sends nothing to another machine."""

    def __init__(
        self,
        ledger: Ledger,
        extractor: DocumentExtractor,
        settings: Settings,
        given: Given,
        files: list[Path],
        restricted: bool = False,
        gate: Gate | None = None,
    ) -> None:
        self.ledger, self.sources, self.extractor, self.settings = ledger, ledger.sources, extractor, settings
        self.given, self.restricted, self.gate = given, restricted, gate
        self.profile = extractor.profile
        self._reader = self.extractor.name, validate.edition(self.profile)
        self.workers: Workers | None = None
        self.found: Container[str] = ()  # the files that were found in folders, and that the user did not name
        self._slots = [prop for prop in self.profile.slots if not self.profile.pattern_of(prop).held]
        self.recogniser = Recogniser(ledger, files)
        self._joiner = Joiner(files, self._options_at)
        self._tables = [File(path) for path in files if read.may_be_catalogue(path.name)]
        for what, used, known in (
            ("metadata field", [field for field in given.metadata if field not in UNPUBLISHED], METADATA),
            ("document type", filter(None, [given.metadata.get("type")]), list(self.profile.types)),
            ("role or slot", given.columns.values(), [*ROLES, *self._slots]),
        ):
            if unknown := [name for name in used if name not in known]:
                raise UsageError(f"No {what} “{unknown[0]}”: {self.profile.name} has {', '.join(known) or 'none'}.")

    def check_columns(self) -> None:
        """Refuses a column, named by the user, that no table has. A misspelt header would otherwise go unnoticed."""
        headers, is_any_unread = dict[str, str](), False
        for table in sorted(self._tables, key=lambda table: not read.is_table(table.location)):
            if all(key(name) in headers for name in self.given.columns):
                return  # a folder may have thousands of XML documents
            try:
                headers |= {key(name): name for name in table.headers(self._options_at(table))}
            except InputError:  # ingesting it will say why
                is_any_unread = True
        for name in self.given.columns:
            if key(name) not in headers and (headers or not is_any_unread):
                shown = ", ".join(list(headers.values())[:50]) or "none"
                raise UsageError(f"No table has a column “{name}”. There are: {shown}.")

    def document(self, item: Input, on_page: OnPage) -> Document:
        """Opens a file as it would be ingested, and stores nothing."""
        return self._read(item, self._given(self.sources.id_at(item.location)), on_page, None)

    def opened(self, item: Input, source: str, checksum: str, on_page: OnPage) -> Document:
        """Opens a file, and caches in the ledger, under `source`, any pages that OCR reads."""
        return self._read(item, self._given(source), on_page, self._scans(item, source, checksum))

    def plan(self, item: Input) -> Plan:
        """Works out which source a file is, and whether it must be read. This changes nothing."""
        checksum, joined = item.checksum(), self._joined(item)
        source, copy_of, moved_from = self.recogniser.by_bytes(item.location, checksum, joined.entry)
        topic = topic_in(joined.cells, [self.profile])
        if not topic and set(self.sources.read_with(source)) - {self.profile.name}:  # another profile's may stand
            topic = self.sources.given(source).topic
        given = self._given(source)._replace(topic=topic)
        metadata = joined.metadata | {
            field: value for field, value in given.metadata.items() if field not in UNPUBLISHED
        }
        recipes = self._recipes(item.location, checksum, given, metadata.get("type"), joined.entry)
        earlier = self.sources.current(source, self.profile.name)
        # A copy's original has been read, or will be finished under its own name.
        is_done = bool(earlier and (copy_of or (earlier.recipe in recipes and not self.sources.to_read(earlier))))
        return Plan(item.location, source, checksum, copy_of, moved_from, given, metadata, *recipes, earlier, is_done)

    def reading(self, plan: Plan, document: Document) -> Reading:
        reading = digest(plan.source, plan.checksum, self._reader, _shape(document))
        recipe = plan.catalogue_recipe if read.is_catalogue(plan.location, document.passages) else plan.recipe
        made_by = self.extractor.name, _read_by(self.extractor)
        own = {field: value for field, value in document.metadata.items() if field != SUBJECT}
        return Reading(reading, plan.source, self.profile.name, plan.checksum, recipe, *made_by, own)

    def read_ahead(self, inputs: Iterable[Input]) -> Iterator[Input]:
        """Yields the inputs while workers open the next few. Order is kept, so a file is stored before a copy of it."""
        ahead: deque[Input] = deque()
        for item in inputs:
            with suppress(InputError, OSError):  # it will fail again in its turn
                if self.workers and isinstance(item, File) and item.path.stat().st_size <= read.MAX_BYTES:
                    plan = self.plan(item)
                    if not plan.is_done and (self.workers.are_here or (self.gate and self.gate.lets_files_out())):
                        pages = self._scans(item, plan.source, plan.checksum).all()
                        item = self.workers.read(item, self._options(plan.given), pages)
            ahead.append(item)
            if not self.workers or len(ahead) > self.workers.size:
                yield ahead.popleft()
        yield from ahead

    def prepare(self, item: Input, outcome: Outcome, on_page: OnPage) -> Work | None:
        """Opens a file and begins its reading. Returns None if there is nothing to read."""
        item, plan, document = self._recognised(item, outcome, on_page)
        self._register(plan, outcome)
        if plan.earlier and plan.is_done:
            if not plan.copy_of:
                self._describe(plan.earlier, plan)
                outcome.state = "unchanged"
            return None

        document = document or self.opened(item, plan.source, plan.checksum, on_page)
        kept = self.kept(document, item, plan.source)
        unsent = self.kept_from_the_llm(document, kept)
        reading, earlier = self.reading(plan, document), plan.earlier
        # An LLM is called from here, where its key and its budget are.
        # A cluster is sent the whole text, and so gets none of which anything is withheld.
        may_leave = bool(self.workers and (self.workers.are_here or not kept))
        is_for_workers = may_leave and not isinstance(self.extractor, LlmExtractor)
        if not is_for_workers:
            self.extractor.load(document.passages)  # first: if the models cannot be had, nothing has changed
        with self.sources.database.transaction(write=True):
            waiting = self.sources.begin(reading, outcome.document, document)
            self._describe(reading, plan)
        to_read = {passage.number for passage in document.passages if not passage.skipped} & waiting
        outcome.describe(document, self.extractor.is_foreign, plan.is_unchanged(reading, to_read))
        return self.without(unsent, Work(reading, document, to_read, earlier, is_for_workers), outcome)

    def without(self, kept: set[int], work: Work, outcome: Outcome) -> Work:
        """Removes the withheld passages (`kept`) from an LLM's work. They are marked failed, so a later run retries."""
        for number in sorted(kept & work.to_read):
            self.finish(work, number, Result([], NOT_SENT, failed=True), [])
            outcome.fail_on_a_passage(NOT_SENT)
        return work._replace(document=skipping(work.document, kept), to_read=work.to_read - kept, kept=frozenset(kept))

    def batches(self, work: Work, spread: Spread) -> Iterator[Batch]:
        return self.extractor.batches(work.document, work.reading.source, work.reading.id, set(work.to_read), spread)

    def finish(self, work: Work, number: int, result: Result, claims: list[tuple[Claim, Filed]]) -> None:
        doubt = "a reviewer has rejected this reading before, in these words or in earlier ones"
        claims = [
            (replace(claim, doubt=doubt) if self._was_rejected(claim, filed, work.document) else claim, filed)
            for claim, filed in claims
        ]
        self.sources.finish(work.reading, number, "failed" if result.failed else "read", result.reason, claims)

    def _was_rejected(self, claim: Claim, filed: Filed, document: Document) -> bool:
        """Tells whether a reviewer has rejected much the same claim, for example in a copy of this source."""
        if claim.doubt or COPIED in claim.signals:  # it will not be accepted unseen anyway
            return False
        for objection in self.ledger.decisions.objections(claim.quote, filed.statement):
            old = objection.claim
            assert old
            if objection.statement == filed.statement:
                is_alike = old.quote not in document.text and not is_on(objection, claim, filed.statement)
            else:
                has_its_value = (old.property, old.value.key) == (claim.property, claim.value.key)
                is_alike = has_its_value and (old.subject.key == claim.subject.key or old.source == claim.source)
            if is_alike:
                return True
        return False

    def abandon(self, work: Work) -> None:
        """Makes a source's previous reading current again. It is for when nothing was read, as with a bad API key."""
        if work.earlier and work.earlier.id != work.reading.id:
            self.sources.reinstate(work.earlier)

    def kept(self, document: Document, item: Input, source: str) -> set[int]:
        """Returns the passages of a document that must stay on this machine."""
        if self.gate and topic_in(self._joined(item).cells, [self.profile]):
            return {passage.number for passage in document.passages}
        return self.gate.kept(document, item.location, source) if self.gate else set()

    def kept_from_the_llm(self, document: Document, kept: set[int]) -> set[int]:
        """Returns the passages to hide from an LLM on another machine. `kept` are those that must stay on this one.
        Raises InputError if the LLM would have nothing left to read."""
        if not (kept and isinstance(self.extractor, LlmExtractor) and (model := self.extractor.llms.elsewhere)):
            return set()
        prose = {passage.number for passage in document.passages if passage.language or passage.cells}
        if prose and prose <= kept:
            raise InputError(
                f"it is restricted or a curator's, and was not sent to {model}: use a model on this machine"
            )
        return {number for number in kept if not document.passages[number].cells}  # no model reads those

    def _recognised(self, item: Input, outcome: Outcome, on_page: OnPage) -> tuple[Input, Plan, Document | None]:
        """Checks whether a new file is an edited version of a source whose file is missing. If so, the source gets the
        new path. Returns the input, its `Plan`, and the opened document if that can be reused."""
        plan, document = self.plan(item), None
        is_known = self.sources.ever_read_with(plan.source) or self.ledger.decisions.marks(plan.source)
        if is_known or not isinstance(item, File):
            return item, plan, None
        for columns in self.recogniser.mappings(item.location):
            with suppress(InputError):  # it will fail again in its turn
                scans = self._scans(item, plan.source, plan.checksum)
                given = plan.given._replace(columns=columns | plan.given.columns)
                tried = self._read(File(item.path) if columns else item, given, on_page, scans)
                if moved := self.recogniser.by_words(tried, item.location):
                    self.sources.move_over(moved.source, plan.source, item.location)
                    outcome.detail, outcome.moved_from = f"moved from {moved.moved_from}, and edited", moved.moved_from
                    return File(item.path), self.plan(item), None
                document = document if columns else tried
        return item, plan, document

    def _recipes(
        self, location: str, checksum: str, given: Given, document_type: str | None, entry: Entry | None
    ) -> tuple[str, str]:
        options = self.settings.ocr_languages, given.metadata.get(ENCODING, ""), document_type, entry
        recipe = digest(checksum, self._reader, read.VERSION, options, _subject(given))
        return recipe, digest(recipe, location, given.columns)

    def _options(self, given: Given) -> Options:
        columns = Columns(given.columns, self._slots, self.profile.slots)
        encoding = given.metadata.get(ENCODING) or None
        return Options(self.settings.ocr_languages, self.settings.threads, columns=columns, encoding=encoding)

    def _options_at(self, item: Input) -> Options:
        return self._options(self._given(self.sources.id_at(item.location)))

    def _scans(self, item: Input, source: str, checksum: str) -> Scans:
        seen = digest(checksum, read.VERSION, self.settings.ocr_languages)
        return Scans(self.sources.database, source, item.location, seen)

    def _read(self, item: Input, given: Given, on_page: OnPage, scans: Scans | None) -> Document:
        joined, options = self._joined(item), replace(self._options(given), on_page=on_page, ocr_cache=scans)
        content = item.content(options)
        read.check_has_text(content, item.location, options.ocr_languages)
        content = content if read.is_catalogue(item.location, content.blocks) else joined.applied(content)
        document = with_subject(assemble(content, self.extractor.engine.budget), given)
        return self.extractor.screened(document, (joined.metadata | given.metadata).get("type"))

    def _register(self, plan: Plan, outcome: Outcome) -> None:
        known = self.sources.id_at(outcome.document)
        if plan.copy_of:
            outcome.state, outcome.detail = "duplicate", f"the same as {plan.copy_of}"
            if known:
                self.sources.retire(known, self.profile.name)
                if self._is_restricted(known):
                    self._restrict(plan.source, plan.copy_of)
        elif plan.moved_from:
            outcome.detail, outcome.moved_from = f"moved from {plan.moved_from}", plan.moved_from
            self.sources.move(plan.source, outcome.document)
        if self.restricted:
            self._restrict(plan.source, outcome.document)

    def _restrict(self, source: str, location: str) -> None:
        with self.ledger.transaction(write=True):
            self.sources.add(source, location)
            if not self._is_restricted(source):
                self.ledger.decisions.log([Decision("restrict", source, Signature(""), AT_INGEST)])

    def _is_restricted(self, source: str) -> bool:
        return is_restricted(self.ledger.decisions.marks(source))

    def _describe(self, reading: Reading, plan: Plan) -> None:
        metadata = {field: value for field, value in (reading.metadata | plan.metadata).items() if value}
        given = plan.given if reading.recipe == plan.catalogue_recipe else plan.given._replace(columns={})
        self.sources.describe(reading.source, given, metadata)

    def _given(self, source: str | None) -> Given:
        earlier = self.sources.given(source)
        # A role such as the title passes to the column that is named for it now.
        taken = {role for role in self.given.columns.values() if role in ("title", "identifier", "file")}
        columns = {name: role for name, role in earlier.columns.items() if role not in taken}
        columns |= {key(name): role for name, role in self.given.columns.items()}
        return Given(earlier.metadata | self.given.metadata, columns)

    def _joined(self, item: Input) -> Joined:
        return self._joiner.joined(item.path) if isinstance(item, File) else Joined(None, {})


def skipping(document: Document, numbers: Container[int]) -> Document:
    """Returns the document with these passages skipped, so that an LLM sees nothing of them."""
    passages = [
        replace(passage, skipped="not for the LLM") if passage.number in numbers else passage
        for passage in document.passages
    ]
    return replace(document, passages=passages)


def with_subject(document: Document, given: Given) -> Document:
    """Returns the document with what the user said that it is about, if anything, among its metadata."""
    subject = _subject(given)
    return replace(document, metadata=document.metadata | {SUBJECT: subject}) if subject else document


def _subject(given: Given) -> str:
    """Returns the subject that the user gave, or else the title. A file's own title may be anything."""
    return " ".join(given.metadata.get(SUBJECT, "").split() or given.metadata.get("title", "").split())


def _read_by(extractor: DocumentExtractor) -> ReadBy:
    if isinstance(extractor, Unread):
        return "annotators"
    return "llm" if isinstance(extractor, LlmExtractor) else "engine"


def _shape(document: Document) -> str:
    """Hashes everything in a document that can affect its claims, such as its text and its passages."""
    passages = [(p.span, p.headings[-1:], p.skipped, p.aside, p.entry, p.cells) for p in document.passages]
    subject = filter(None, [document.metadata.get(SUBJECT)])
    return digest(document.text, passages, document.metadata.get("type"), *subject)
