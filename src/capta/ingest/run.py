"""One `ingest`, or its dry run: which engines read, where, and within what budget."""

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
from capta.folder import is_gone
from capta.ingest.cascade import Cascade
from capta.ingest.forecast import Forecast, Forecaster
from capta.ingest.intake import Intake, Outcome
from capta.ingest.linking import Linker
from capta.ingest.scheduling import Ingestion, Progress
from capta.ingest.worker import Setup
from capta.ingest.workers import Workers, cluster, processes
from capta.learn import Calibrator
from capta.ledger import Given, SharedReplies
from capta.models import LocalEngine
from capta.models.llm import Llms
from capta.profiles import Profile, load_profile
from capta.publish import DEFAULT_PROFILE
from capta.read import SCHEME, File, Input, Symlink, Wikipedia, find_files, is_table
from capta.settings import AnyPath, LlmSettings, Settings, explain

LOCAL = "local"
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class IngestOptions:
    """The options of `Project.ingest`."""

    profile: AnyPath | Profile = DEFAULT_PROFILE
    model: str = LOCAL
    metadata: Metadata | None = None
    columns: dict[str, str] | None = None
    restricted: bool = False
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
        for is_wrong, fault in (
            (
                self.restricted and self.link,
                "Linking would send a restricted source's names to Wikidata; leave out one of the two.",
            ),
            (
                self.model == LOCAL and for_an_llm,
                "A cascade, passes, concurrency and budgets are for an LLM: name one as the model.",
            ),
            (self.workers and self.scheduler, "Give workers on this machine or a scheduler, not both."),
            (
                not all(one >= 0 for one in (self.workers, self.budget or 0, self.max_calls or 0)),
                "A budget or a number of workers or calls cannot be negative.",
            ),
        ):
            if is_wrong:
                raise UsageError(fault)

    def llm_settings(self, settings: Settings) -> LlmSettings:
        given = {"passes": self.passes, "concurrency": self.concurrency}
        try:
            return LlmSettings.model_validate(
                settings.llm.model_dump() | {name: one for name, one in given.items() if one is not None}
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
        order: IngestOptions,
        access: Access | None = None,
    ) -> None:
        """`access` is the project's, where the ledger is a trial's."""
        self.refresher, self.settings, self.names, self.order = refresher, settings, names, order
        ledger = refresher.ledger
        profile = order.profile if isinstance(order.profile, Profile) else load_profile(str(order.profile))
        self.links: list[Symlink] = []
        paths = (Path(name) for name in names if not name.startswith(SCHEME))
        self.files = find_files(paths, ledger.database.path.parent, self.links.append)
        self.linker = Linker(refresher, settings) if order.link else None
        examples = Calibrator(refresher).examples(profile.name) if order.model != LOCAL else {}
        quoted = [source for source, own in examples.items() if own]
        self.gate = Gate(access or refresher.access, profile, order.restricted, quoted)
        introduce = partial(self.linker.introduce, self.gate) if self.linker else None
        self.local = DocumentExtractor(profile, engine, introduce)
        self.llms = llm = None
        if order.model != LOCAL:
            self.llms = Llms(
                order.model, order.llm_settings(settings), list(steps_of(profile)), order.budget, order.max_calls
            )
            corrections = [one for own in examples.values() for one in own]
            taught = profile.replaced(corrections=[*profile.corrections, *corrections])
            llm = LlmExtractor(taught, engine, self.llms, partial(SharedReplies, ledger.database.path), self._check)
        given = Given(order.metadata or {}, order.columns or {})
        options = settings, given, self.files, order.restricted
        gate = self.gate if llm or order.link or order.scheduler else None
        self.intake = Intake(ledger, llm if llm and not order.cascade else self.local, *options, gate)
        self.cascade = Cascade(ledger, llm, *options, gate) if llm and order.cascade else None
        self.intake.check_columns()
        if (
            order.link
            and profile.attribution
            and self.intake.extractor is self.local
            and (order.workers or order.scheduler)
        ):
            raise UsageError(
                "Workers cannot ask Wikidata who a holder is. Leave out one of the two, or link afterwards."
            )

    def foresee(self, on_progress: Callable[[Progress], None]) -> Forecast:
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
        """A file's claims are about its row. If that has a new title, they must not stand under the old one."""
        ledger, profile = self.refresher.ledger, self.intake.profile.name
        tables = [own.document for own in outcomes if own.state != "unchanged" and is_table(own.document)]
        retitled = self.intake.recogniser.retitled(tables, profile)
        files = [File(Path(location)) for location in retitled if not (self.llms or is_gone(location))]
        read = [Outcome(file.location, detail="read again, as its row has changed") for file in files]
        if files:
            intake = Intake(ledger, self.local, self.settings, Given(), self.files)
            Ingestion(intake, on_progress, self.settings.threads).run(files, read, lambda: None)
        for location, title in self.intake.recogniser.retitled(tables, profile).items() if retitled else ():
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
        return [*map(File, self.files), *self.links, *articles]

    def _workers(self) -> AbstractContextManager[Workers | None]:
        setup = Setup(self.local.profile, self.settings.models, self.local.name)
        if self.order.scheduler:
            return cluster(self.order.scheduler, setup, self.gate)
        return processes(self.order.workers, setup) if self.order.workers else nullcontext()

    def _end_calls(self) -> None:
        if self.llms:
            self.llms.meter.stop(CaptaError("The run has ended."))
            if self.llms.meter.is_busy:
                log.info("Waiting for the replies that are under way, to keep them. Ctrl-C again leaves at once.")
