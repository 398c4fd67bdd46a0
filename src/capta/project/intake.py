"""From an input to a source and its reading in the ledger."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from capta import read
from capta.claims import METADATA, Decision, Document, Metadata, Signature, digest
from capta.errors import InputError, UsageError
from capta.extract import DocumentExtractor, needs_models
from capta.ledger import Given, Ledger, Reading, Scans, Text
from capta.read import ROLES, Columns, File, Input, Joined, Joiner, Options, assemble
from capta.review import is_restricted
from capta.settings import Settings
from capta.text.folding import key

AT_INGEST = "at ingest"  # the detail of a restriction that came with its source
OnPage = Callable[[int, int], None]


@dataclass
class Outcome:
    """What became of one file."""

    document: str
    state: Literal["read", "unchanged", "duplicate", "failed"] = "read"
    detail: str | None = None
    passages: int = 0  # read in this run
    claims: int = 0  # stored in this run, rejected ones included
    unread: int = 0  # passages in a language that the engine cannot read


class Work(NamedTuple):
    reading: Reading
    document: Document
    to_read: set[int]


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
        return self._read(item, self._given(item.location), self._joined(item), on_page, None)

    def _read(self, item: Input, given: Given, joined: Joined, on_page: OnPage, scans: Scans | None) -> Document:
        columns = Columns(given.columns, self._slots)
        options = Options(self.settings.ocr_languages, self.settings.threads, on_page, columns, scans)
        content = joined.applied(item.content(options))
        document = assemble(content, self.extractor.engine.budget)
        return self.extractor.screened(document, (joined.metadata | given.metadata).get("type"))

    def prepare(self, item: Input, outcome: Outcome, on_page: OnPage) -> Work | None:
        checksum = item.checksum()
        source = self._identify(outcome, checksum)
        if self.restricted:
            self._restrict(source, outcome.document)
        given, joined = self._given(item.location), self._joined(item)
        said = joined.metadata | given.metadata
        options = self.settings.ocr_languages, given.columns, said.get("type"), joined.entry
        recipe = digest(
            checksum, self.extractor.name, read.VERSION, read.is_table(item.location) and item.location, options
        )
        earlier = self.sources.current(source, self.profile.name)
        if earlier and outcome.state == "duplicate":
            return None  # the original has been read, or will be finished under its own name
        if earlier and earlier.recipe == recipe and not self.sources.to_read(earlier):
            self._describe(earlier, given, said)
            outcome.state = "unchanged"
            return None

        seen = digest(checksum, read.VERSION, self.settings.ocr_languages)
        document = self._read(
            item, given, joined, on_page, Scans(self.sources.database, source, outcome.document, seen)
        )
        reading_id = digest(source, checksum, self.extractor.name, _shape(document))
        reading = Reading(reading_id, source, self.profile.name, checksum, recipe, document.metadata)
        if needs_models(document.passages):
            self.extractor.engine.load()  # first: if the models cannot be had, the earlier claims must still stand
        with self.sources.database.transaction(write=True):
            waiting = self.sources.begin(reading, outcome.document, document)
            self._describe(reading, given, said)
        to_read = {passage.number for passage in document.passages if not passage.skipped} & waiting
        outcome.unread = sum(map(self.extractor.is_foreign, document.passages))
        if faults := Text.of(document).faults:
            more = f"; and {len(faults) - 3} more, which `capta status` lists" if len(faults) > 3 else ""
            outcome.state, outcome.detail = "failed", "; ".join(faults[:3]) + more
        elif earlier and earlier.id == reading.id and not to_read:
            outcome.state = "unchanged"
        else:
            outcome.detail = outcome.detail or document.remark
        return Work(reading, document, to_read)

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

    def _identify(self, outcome: Outcome, checksum: str) -> str:
        """A source is identified by its path, and recognised by its content."""
        known = self.sources.id_at(outcome.document)
        twins = self.sources.holding(checksum)
        if known and known in twins.values():
            return known
        for location, twin in twins.items():
            if _checksum(Path(location)) == checksum:
                outcome.state, outcome.detail = "duplicate", f"the same as {location}"
                if known:
                    self.sources.retire(known, self.profile.name)
                    if is_restricted(self.ledger.decisions.marks(known)):
                        self._restrict(twin, location)
                return twin
            if not known and not Path(location).exists():
                outcome.detail = f"moved from {location}"
                self.sources.move(twin, outcome.document)
                return twin
        # A file that was first read at this path may since have moved, and taken the identifier along.
        ids = (digest(outcome.document, checksum, attempt) for attempt in count())
        return known or next(source for source in ids if not self.sources.exists(source))


def _shape(document: Document) -> str:
    """Changes with anything that its claims depend on."""
    passages = [(p.span, p.headings[-1:], p.skipped, p.aside, p.entry, p.cells) for p in document.passages]
    return digest(document.text, passages, document.metadata.get("type"))


def _checksum(path: Path) -> str | None:
    try:
        return File(path).checksum()
    except InputError:
        return None
