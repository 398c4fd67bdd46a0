"""One `ingest`, or its dry run: which engines read, where, and within what budget."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

from capta.claims import Metadata
from capta.errors import CaptaError, UsageError
from capta.extract import DocumentExtractor, LlmExtractor, steps_of
from capta.ledger import Given, SharedReplies
from capta.models import LocalEngine
from capta.models.llm import Llms
from capta.profiles import Profile, load_profile
from capta.project.cascade import Cascade
from capta.project.forecast import Forecast, Forecaster
from capta.project.ingest import Ingestion, Progress
from capta.project.intake import Intake, Outcome
from capta.project.learning import Learning
from capta.project.linking import Linker
from capta.project.outputs import DEFAULT_PROFILE
from capta.project.settle import Settler
from capta.project.worker import Setup
from capta.project.workers import Workers, cluster, processes
from capta.read import SCHEME, File, Input, Wikipedia, find_files
from capta.settings import LlmSettings, Settings, explain

LOCAL = "local"
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Order:
    """The options of `Project.ingest`."""

    profile: str | PathLike[str] | Profile = DEFAULT_PROFILE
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
        self, settler: Settler, settings: Settings, engine: LocalEngine, names: list[str], order: Order
    ) -> None:
        self.settler, self.settings, self.names, self.order = settler, settings, names, order
        ledger = settler.ledger
        profile = order.profile if isinstance(order.profile, Profile) else load_profile(str(order.profile))
        self.files = find_files(
            (Path(name) for name in names if not name.startswith(SCHEME)), leave_out=ledger.database.path.parent
        )
        self.linker = Linker(settler, settings) if order.link else None
        self.local = DocumentExtractor(profile, engine, self.linker.introduce if self.linker else None)
        self.llms = llm = None
        if order.model != LOCAL:
            self.llms = Llms(
                order.model, order.llm_settings(settings), list(steps_of(profile)), order.budget, order.max_calls
            )
            corrections = [one for own in Learning(settler).examples(profile.name).values() for one in own]
            taught = profile.replaced(corrections=[*profile.corrections, *corrections])
            llm = LlmExtractor(taught, engine, self.llms, partial(SharedReplies, ledger.database.path))
        given = Given(order.metadata or {}, order.columns or {})
        self.intake = Intake(
            ledger, llm if llm and not order.cascade else self.local, settings, given, self.files, order.restricted
        )
        self.cascade = (
            Cascade(ledger, llm, settings, given, self.files, order.restricted) if llm and order.cascade else None
        )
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
        return Forecaster(self.intake, self.cascade).run(self._inputs(), on_progress)

    def ingest(self, on_progress: Callable[[Progress], None]) -> list[Outcome]:
        threads, calls = self.settings.threads, self.llms.settings.concurrency if self.llms else 0
        first = Ingestion(self.intake, on_progress, threads + (0 if self.cascade else calls))
        self.settler.profiles.adopt(self.intake.profile)
        inputs = self._inputs()
        outcomes = [Outcome(item.location) for item in inputs]
        with self._workers() as self.intake.workers:
            first.run(self.intake.read_ahead(inputs), outcomes, (lambda: None) if self.cascade else self._end_calls)
        if self.cascade:
            Ingestion(self.cascade, on_progress, threads + calls).run(inputs, outcomes, self._end_calls)
        self.settler.settle()
        if self.linker:
            self.linker.link_sources(outcomes)
        return outcomes

    def _inputs(self) -> Sequence[Input]:
        articles = Wikipedia(self.settings).articles(name for name in self.names if name.startswith(SCHEME))
        return [*map(File, self.files), *articles]

    def _workers(self) -> AbstractContextManager[Workers | None]:
        setup = Setup(self.local.profile, self.settings.models, self.local.name)
        if self.order.scheduler:
            return cluster(self.order.scheduler, setup)
        return processes(self.order.workers, setup) if self.order.workers else nullcontext()

    def _end_calls(self) -> None:
        if self.llms:
            self.llms.meter.stop(CaptaError("The run has ended."))
            if self.llms.meter.is_busy:
                log.info("Waiting for the replies that are under way, to keep them. Ctrl-C again leaves at once.")
