"""Runs `ingest --again`: the embedded engine reads the stored sources that an older extractor read."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from capta.claims import Content, Document, Passage, digest
from capta.derive import Refresher
from capta.errors import InputError, UsageError
from capta.extract import DocumentExtractor
from capta.folder import is_gone, location_of
from capta.ingest.forecast import Forecast, Forecaster
from capta.ingest.intake import Intake, OnPage, Plan, with_subject
from capta.ingest.outcomes import Outcome
from capta.ingest.run import IngestOptions
from capta.ingest.scheduling import Ingestion, Progress
from capta.ingest.worker_pools import processes
from capta.ingest.worker_tasks import Setup
from capta.ledger import CurrentReading, Given, Ledger, Reading
from capta.models import Engine, LocalEngine
from capta.profiles import load_profile
from capta.read import File, Input, Options, is_catalogue
from capta.settings import Settings
from capta.text.language_choice import language_of

_LEFT_ALONE = {
    "llm": "read by an LLM; ingest the file to replace that reading",
    "annotators": "read by annotators alone; ingest the file to have the engine read it",
}
_FROM_THE_LEDGER = "read from its stored text"


def outdated(refresher: Refresher, engine: Engine) -> list[str]:
    """Returns the sources that the embedded engine read with an older extractor. It loads no model."""
    locations = set[str]()
    for profile in refresher.profiles.in_use():
        name, readings = DocumentExtractor(profile, engine).name, refresher.ledger.readings.current(profile.name)
        locations.update(reading.location for reading in readings if _is_outdated(reading, name))
    return sorted(locations)


def _is_outdated(reading: CurrentReading, extractor: str) -> bool:
    return reading.read_by == "engine" and reading.extractor != extractor


@dataclass(frozen=True)
class StoredSource:
    """Stands for a source that is read again. `Rereader` opens it, from its file or from the ledger."""

    location: str
    reading: Reading

    def checksum(self) -> str:
        return self.reading.content

    def content(self, options: Options) -> Content:
        return File(Path(self.location)).content(options)


class Rereader(Intake):
    """Takes in stored sources, each with its own options. It changes nothing of a source but its reading."""

    def plan(self, item: Input) -> Plan:
        assert isinstance(item, StoredSource)
        earlier = item.reading
        if self.sources.current(earlier.source, earlier.profile) != earlier:
            raise InputError("another command has read or removed it meanwhile")
        given, checksum = self.sources.given(earlier.source), earlier.content
        entry = self.sources.entry(earlier.id)
        entry = None if entry and entry.catalogue == digest(item.location) else entry  # only another file's row counts
        recipes = self._recipes(item.location, checksum, given, given.metadata.get("type"), entry)
        return Plan(item.location, earlier.source, checksum, None, None, given, {}, *recipes, earlier, False)

    def opened(self, item: Input, source: str, checksum: str, on_page: OnPage) -> Document:
        assert isinstance(item, StoredSource)
        stored = self.ledger.readings.document(item.reading)
        try:
            document = self._from_the_file(item, stored, on_page)
        except InputError as error:
            passages = list(map(_identified, stored.passages))
            document = replace(stored, passages=passages, remark=f"{_FROM_THE_LEDGER}: {error}")
            document = self.extractor.screened(with_subject(document, self.sources.given(source)))
        return replace(document, passages=list(map(self._with_known_slots, document.passages)))

    def reading(self, plan: Plan, document: Document) -> Reading:
        reading = super().reading(plan, document)
        # With no recipe, the file is opened when it is next ingested: it may give more than the stored text.
        return reading._replace(recipe="") if (document.remark or "").startswith(_FROM_THE_LEDGER) else reading

    def _from_the_file(self, item: StoredSource, stored: Document, on_page: OnPage) -> Document:
        """Opens a source's file. Raises InputError if that would bring in another text, or lose some of this one."""
        file, reading = File(Path(item.location)), item.reading
        if "://" in item.location:
            raise InputError("nothing is fetched")
        if is_gone(item.location):
            raise InputError("its file has gone")
        if file.checksum() != reading.content:
            raise InputError("its file has changed; ingest the file to read the new text")
        given = self.sources.given(reading.source)
        given = given._replace(metadata=given.metadata | {"type": reading.metadata.get("type", "")})
        document = self._read(file, given, on_page, self._scans(file, reading.source, reading.content))
        if not is_catalogue(item.location, stored.passages) and _row(document) != _row(stored):
            raise InputError("it no longer belongs to the same row of a catalogue")
        if _failed_pages(document) - _failed_pages(stored):
            raise InputError("a part of its file cannot be read now")
        return document

    def _with_known_slots(self, passage: Passage) -> Passage:
        cells = tuple(cell for cell in passage.cells if cell.property in self.profile.slots)
        skipped = "cells for slots that the profile no longer has" if passage.cells and not cells else passage.skipped
        return replace(passage, cells=cells, skipped=skipped)

    def _recognised(self, item: Input, outcome: Outcome, on_page: OnPage) -> tuple[Input, Plan, Document | None]:
        return item, self.plan(item), None

    def _describe(self, reading: Reading, plan: Plan) -> None:
        """Leaves a source's metadata as they are, since a table that gave them may have gone."""


def _identified(passage: Passage) -> Passage:
    """Names the language of a passage that an earlier version knew only as "other", and so as not English."""
    language = language_of(passage.text) if passage.language == "other" else passage.language
    return passage if language == "en" else replace(passage, language=language)


def _row(document: Document) -> tuple[str, str] | None:
    entry = document.passages[0].entry
    return (entry.row, entry.title) if entry else None


def _failed_pages(document: Document) -> set[int | None]:
    return {document.place(passage.span).page for passage in document.passages if passage.failed}


class RunAgain:
    def __init__(
        self, refresher: Refresher, settings: Settings, engine: LocalEngine, names: list[str], options: IngestOptions
    ) -> None:
        """Sets up the reading of all sources, or only of those at or beneath the paths in `names`."""
        plain = replace(options, metadata=options.metadata or None, columns=options.columns or None)
        if plain != IngestOptions(again=True, workers=options.workers):
            raise UsageError(
                "Each source is read again by the embedded engine, with its own profile and options. "
                "To change those, or to use an LLM or a cluster, ingest its file."
            )
        self.refresher, self.settings, self.engine, self.workers = refresher, settings, engine, options.workers
        self.ledger = refresher.ledger
        refresher.refresh()
        self.locations = _named(self.ledger, names)
        self.left_alone: list[Outcome] = []

    def forecast(self, on_progress: Callable[[Progress], None]) -> Forecast:
        forecast = Forecast(hours=0)
        for intake, inputs, notify in self._by_profile(on_progress):
            Forecaster(intake, None, forecast).run(inputs, notify)
        return replace(forecast, outcomes=[*forecast.outcomes, *self.left_alone])

    def ingest(self, on_progress: Callable[[Progress], None]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for intake, inputs, notify in self._by_profile(on_progress):
            self.refresher.profiles.adopt(intake.profile)
            read = [Outcome(item.location) for item in inputs]
            setup = Setup(intake.profile, self.settings.models, intake.extractor.name)
            with processes(self.workers, setup) if self.workers else nullcontext() as intake.workers:
                Ingestion(intake, notify, self.settings.threads).run(inputs, read, lambda: None)
            outcomes += read
        self.refresher.refresh()
        return [*outcomes, *self.left_alone]

    def _by_profile(
        self, on_progress: Callable[[Progress], None]
    ) -> Iterator[tuple[Rereader, list[StoredSource], Callable[[Progress], None]]]:
        """Yields the work of each profile, with a callback that reports its progress as a part of the whole."""
        profiles = [load_profile(location) for location, _ in self.ledger.sources.profiles().values()]
        extractors = [DocumentExtractor(profile, self.engine) for profile in profiles]
        work = [(extractor, list(self._to_read(extractor))) for extractor in extractors]
        # A file's row may be in any catalogue that the project has read.
        files = [Path(location) for location in self.ledger.sources.locations() if "://" not in location]
        done, total = 0, sum(len(inputs) for _, inputs in work)

        def notify(before: int, progress: Progress) -> None:
            on_progress(replace(progress, done=before + progress.done, total=total))

        for extractor, inputs in work:
            if inputs:
                yield Rereader(self.ledger, extractor, self.settings, Given(), files), inputs, partial(notify, done)
            done += len(inputs)

    def _to_read(self, extractor: DocumentExtractor) -> Iterator[StoredSource]:
        """Yields a profile's sources that are outdated or half read, and notes the others in `left_alone`."""
        sources, profile = self.ledger.sources, extractor.profile.name
        for listed in (listed for listed in self.ledger.readings.current(profile) if listed.location in self.locations):
            if listed.read_by != "engine":
                self.left_alone.append(Outcome(listed.location, "passed over", _LEFT_ALONE[listed.read_by]))
            elif not (listed.is_unfinished or _is_outdated(listed, extractor.name)):
                self.left_alone.append(Outcome(listed.location, "unchanged"))
            elif reading := sources.current(sources.id_at(listed.location) or "", profile):
                yield StoredSource(listed.location, reading)


def _named(ledger: Ledger, names: list[str]) -> set[str]:
    stored, named = ledger.sources.documents(""), set[str]()
    for name in names:
        path = Path(location_of(ledger, name))
        if not (beneath := [location for location in stored if Path(location).is_relative_to(path)]):
            raise UsageError(f"{name} is no source of this project, and holds none; ingest it first.")
        named.update(beneath)
    return named if names else set(stored)
