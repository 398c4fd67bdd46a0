"""Runs one `ingest`, or its dry run: decides which engines read, where, and within what budget."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from capta.claims import Metadata
from capta.derive import Refresher
from capta.derive.access import Access, Gate
from capta.errors import CaptaError, InputError, UsageError
from capta.extract import DocumentExtractor, LlmExtractor, steps_of
from capta.folder import UPLOADS, is_gone
from capta.ingest.cascade import Cascade
from capta.ingest.forecast import Forecast, Forecaster
from capta.ingest.intake import ENCODING, SUBJECT, Intake
from capta.ingest.joined_files import follow_rows
from capta.ingest.linking import Linker
from capta.ingest.outcomes import Outcome
from capta.ingest.scheduling import Ingestion, Progress
from capta.ingest.worker_pools import Workers, cluster, processes
from capta.ingest.worker_tasks import Setup
from capta.learn import Calibrator
from capta.ledger import Given, SharedReplies
from capta.models import LocalEngine
from capta.models.llm import Llms
from capta.profiles import Profile, load_profile
from capta.publish import DEFAULT_PROFILE
from capta.read import (
    SCHEME,
    File,
    Input,
    Symlink,
    Wikipedia,
    encoding_named,
    find_files,
    incidental,
    is_table,
    resolved,
)
from capta.settings import AnyPath, LlmSettings, Settings, explain

LOCAL = "local"
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class IngestOptions:
    profile: AnyPath | Profile = DEFAULT_PROFILE
    model: str = LOCAL
    metadata: Metadata | None = None
    subject: str | None = None  # what the documents are about; "" forgets one that was given before
    columns: dict[str, str] | None = None
    encoding: str | None = None  # of the text files that are not Unicode; "" forgets one that was given before
    restricted: bool = False
    again: bool = False  # read the stored sources that an older extractor read
    link: bool = False
    cascade: bool = False
    passes: int | None = None
    concurrency: int | None = None
    budget: float | None = None
    max_calls: int | None = None
    workers: int = 0
    scheduler: str | None = None

    def __post_init__(self) -> None:
        for_an_llm = self.cascade or (self.passes, self.concurrency, self.budget, self.max_calls) != (None,) * 4
        if self.restricted and self.link:
            raise UsageError("Linking would send a restricted source's names to Wikidata; leave out one of the two.")
        if self.model == LOCAL and for_an_llm:
            raise UsageError("A cascade, passes, concurrency and budgets are for an LLM: name one as the model.")
        if self.workers and self.scheduler:
            raise UsageError("Give workers on this machine or a scheduler, not both.")
        if not all(number >= 0 for number in (self.workers, self.budget or 0, self.max_calls or 0)):
            raise UsageError("A budget or a number of workers or calls cannot be negative.")

    def given(self) -> Given:
        """Returns the options that are remembered for each source."""
        encoding = {} if self.encoding is None else {ENCODING: self.encoding and encoding_named(self.encoding)}
        subject = {} if self.subject is None else {SUBJECT: self.subject}
        return Given((self.metadata or {}) | encoding | subject, self.columns or {})

    def llm_settings(self, settings: Settings) -> LlmSettings:
        given = {"passes": self.passes, "concurrency": self.concurrency}
        try:
            return LlmSettings.model_validate(
                settings.llm.model_dump() | {name: value for name, value in given.items() if value is not None}
            )
        except ValueError as error:
            raise UsageError(explain(error)) from error


class Run:
    def __init__(
        self,
        refresher: Refresher,
        settings: Settings,
        engine: LocalEngine,
        names: list[str],
        options: IngestOptions,
        access: Access | None = None,
    ) -> None:
        """Sets up the engines for the files or articles in `names`. A trial run on a temporary ledger passes the real
        project's `access`, so that what is withheld there is not sent away."""
        self.refresher, self.settings, self.names, self.options = refresher, settings, names, options
        ledger = refresher.ledger
        profile = options.profile if isinstance(options.profile, Profile) else load_profile(str(options.profile))
        self.links: list[Symlink] = []
        named = {resolved(name) for name in names if not name.startswith(SCHEME)}
        folder = ledger.database.path.parent
        paths = find_files(named, folder, self.links.append)
        named.update(path for path in paths if path.is_relative_to(folder / UPLOADS))  # someone chose each upload
        found = [path for path in (*paths, *(link.path for link in self.links)) if path not in named]
        self.incidentals = {path: item for path in found if (item := incidental(path))}
        self.files = [path for path in paths if path not in self.incidentals]
        self.linker = Linker(refresher, settings) if options.link else None
        examples = Calibrator(refresher).examples(profile.name) if options.model != LOCAL else {}
        quoted = [source for source, group in examples.items() if group]
        self.gate = Gate(access or refresher.access, profile, options.restricted, quoted)
        self.local = DocumentExtractor(profile, engine)
        self.llms = llm = None
        if options.model != LOCAL:
            limits = options.budget, options.max_calls
            self.llms = Llms(options.model, options.llm_settings(settings), list(steps_of(profile)), *limits)
            corrections = [example for group in examples.values() for example in group]
            taught = profile.replaced(corrections=[*profile.corrections, *corrections])
            llm = LlmExtractor(taught, engine, self.llms, partial(SharedReplies, ledger.database.path), self._check)
        common = settings, options.given(), self.files, options.restricted
        gate = self.gate if llm or options.link or options.scheduler else None
        self.intake = Intake(ledger, llm if llm and not options.cascade else self.local, *common, gate)
        self.cascade = Cascade(ledger, llm, *common, gate) if llm and options.cascade else None
        self.intake.found = {File(path).location for path in found}
        self.intake.check_columns()

    def forecast(self, on_progress: Callable[[Progress], None]) -> Forecast:
        if self.llms:
            self.refresher.refresh()
        return Forecaster(self.intake, self.cascade).run(self._inputs(), on_progress)

    def ingest(self, on_progress: Callable[[Progress], None]) -> list[Outcome]:
        threads, calls = self.settings.threads, self.llms.settings.concurrency if self.llms else 0
        first = Ingestion(self.intake, on_progress, threads + (0 if self.cascade else calls))
        self.refresher.profiles.adopt(self.intake.profile)
        self.refresher.refresh()  # files are recognised, and withheld, by what is derived from the others
        inputs = self._inputs()
        outcomes = [Outcome(item.location) for item in inputs]
        with self._workers() as self.intake.workers:
            first.run(self.intake.read_ahead(inputs), outcomes, (lambda: None) if self.cascade else self._end_calls)
        if self.cascade:
            Ingestion(self.cascade, on_progress, threads + calls).run(inputs, outcomes, self._end_calls)
        outcomes += self._read_retitled(outcomes, on_progress)
        self.refresher.refresh()
        if self.linker:
            self.linker.link_sources(outcomes)
        return outcomes

    def _read_retitled(self, outcomes: list[Outcome], on_progress: Callable[[Progress], None]) -> list[Outcome]:
        """Reads a file again if the catalogue row that refers to it has a new title, as its claims used the old one."""
        ledger, profile = self.refresher.ledger, self.intake.profile.name
        changed = (outcome.document for outcome in outcomes if outcome.state != "unchanged")
        tables = list(filter(is_table, changed))
        retitled = follow_rows(ledger, tables, self.intake.profile)
        files = [File(Path(location)) for location in retitled if not (self.llms or is_gone(location))]
        read = [Outcome(file.location, detail="read again, as its row has changed") for file in files]
        if files:
            intake = Intake(ledger, self.local, self.settings, Given(), self.files)
            Ingestion(intake, on_progress, self.settings.threads).run(files, read, lambda: None)
        for location, title in follow_rows(ledger, tables, self.intake.profile).items() if retitled else ():
            if title:
                ledger.sources.retire(ledger.sources.id_at(location) or "", profile)
                detail = f"its row is now titled “{title}”, so its claims are superseded until you ingest it again"
                read.append(Outcome(location, "failed", detail))
                on_progress(Progress(len(files), len(files) or 1, read[-1]))
        return read

    def _check(self, source: str) -> None:
        try:
            self.gate.check(source)
        except InputError:
            if self.llms and self.llms.elsewhere:
                raise

    def _inputs(self) -> Sequence[Input]:
        articles = Wikipedia(self.settings).articles(name for name in self.names if name.startswith(SCHEME))
        links = (link for link in self.links if link.path not in self.incidentals)
        return [*self.incidentals.values(), *map(File, self.files), *links, *articles]

    def _workers(self) -> AbstractContextManager[Workers | None]:
        setup = Setup(self.local.profile, self.settings.models, self.local.name)
        if self.options.scheduler:
            return cluster(self.options.scheduler, setup, self.gate)
        return processes(self.options.workers, setup) if self.options.workers else nullcontext()

    def _end_calls(self) -> None:
        if self.llms:
            self.llms.meter.stop(CaptaError("The run has ended."))
            if self.llms.meter.is_busy:
                log.info("Waiting for the replies that are under way, to keep them. Ctrl-C again leaves at once.")
