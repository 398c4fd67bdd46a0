"""Reads documents only to measure the result. These trial readings are cached in a ledger apart from the project's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from capta.claims import Claim, Document, Record, digest
from capta.derive import Case, Refresher, Ruling, standings
from capta.derive.access import Gate
from capta.errors import CaptaError, UsageError
from capta.ingest import LOCAL, IngestOptions, Progress, Run
from capta.learn import Calibrator
from capta.ledger import Ledger
from capta.models import LocalEngine
from capta.models.llm import Folder, Llms, Spending
from capta.profiles import Namers, Profile
from capta.profiles.calibration import PREMISE
from capta.read import File
from capta.settings import Settings


@dataclass
class EngineOutput:
    """Holds the claims that an engine read from some documents, with their standings as if no one had reviewed them."""

    namers: Namers
    records: list[Record]
    cases: list[Case]  # one for each record
    texts: dict[str, str]  # by location
    faults: dict[str, str] = field(default_factory=dict)  # by location: why a document is not wholly measured
    withheld: set[str] = field(default_factory=set)  # the locations that have withheld words

    @staticmethod
    def of(refresher: Refresher, profile: str, locations: Sequence[str]) -> "EngineOutput":
        ledger = refresher.ledger
        with refresher.fresh():
            known = ledger.sources.texts(profile)
            texts = {location: known[location] for location in locations if location in known}
            as_read = ledger.records.as_read()
            records = [record for record in as_read if record.profile == profile and record.document in texts]
            stored = ledger.records.stating(*{record.filed.statement for record in records})
            cases = {case.claim.id: replace(case, ruling=Ruling()) for case in refresher.judge.cases(stored)}
            empty = EngineOutput(refresher.profiles.namers[profile], [], [], texts)
            return empty._with(records, [cases[record.claim.id] for record in records])

    def unvalidated(self) -> "EngineOutput":
        kept = [at for at, record in enumerate(self.records) if not record.claim.is_an_inverse]
        return self._with([_unrepaired(self.records[at]) for at in kept], [self.cases[at] for at in kept])

    def unresolved(self) -> "EngineOutput":
        """Returns the output as it would be if no mentions were merged, so that each mention is a separate entity."""
        apart = (
            record._replace(subject_id=filed.subject, value_id=filed.value or record.value_id, holder_id=filed.holder)
            for record in self.records
            for filed in [record.filed]
        )
        return self._with(list(apart), self.cases)

    def _with(self, records: list[Record], cases: list[Case]) -> "EngineOutput":
        cases = [
            replace(case, claim=record.claim, entity=record.subject_id, value_id=record.value_id)
            for record, case in zip(records, cases, strict=True)
        ]
        judged = standings(cases, self.namers)
        kept = [at for at, case in enumerate(cases) if judged[case.claim.id].status != "superseded"]
        records = [records[at]._replace(standing=judged[records[at].claim.id]) for at in kept]
        return replace(self, records=records, cases=[cases[at] for at in kept])


def _unrepaired(record: Record) -> Record:
    claim: Claim = record.claim
    signals = {name: value for name, value in claim.signals.items() if value or name != PREMISE}
    if claim.repair and record.value_id:
        record = record._replace(subject_id=record.value_id, value_id=record.subject_id)
        claim = replace(claim, subject=claim.value, value=claim.subject)
    return record._replace(claim=replace(claim, fault=None, repair=None, signals=signals))


@dataclass
class Trials:
    """Reads documents only to measure the results, caching them in `folder`. `budget` covers all the LLMs together."""

    refresher: Refresher
    settings: Settings
    engine: LocalEngine
    folder: Path
    on_progress: Callable[[Progress], None]
    spent: Spending
    budget: float | None = None
    max_calls: int | None = None

    @property
    def replies(self) -> Folder:
        return Folder(self.folder / "replies")

    def read(self, locations: list[str], profile: Profile, model: str, passes: int | None = None) -> EngineOutput:
        """Reads documents to measure a model. Its prompt omits corrections to them, which would give answers away."""
        measured = {self._source(location) for location in locations}
        examples = Calibrator(self.refresher).examples(profile.name)
        corrections = [example for source in examples if source not in measured for example in examples[source]]
        profile = profile.replaced(corrections=corrections)
        limits = {} if model == LOCAL else {"passes": passes, **self._left()}
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"), closing(Ledger(self.folder / digest(profile.location)[:8])) as ledger:
            refresher = Refresher(ledger)
            for location, source in ledger.sources.locations().items():
                if location not in locations:  # or it would take part in merges and conflicts
                    ledger.sources.retire(source, profile.name)
            ledger.calibrations.put(profile.name, self.refresher.ledger.calibrations.fitted(profile.name), [])
            options = IngestOptions(profile=profile, model=model, **limits)
            run = Run(refresher, self.settings, self.engine, locations, options, self.refresher.access)
            run.intake.found = locations  # they may be a folder's, with its photographs
            with self._paying(run.llms, locations):
                outcomes = run.ingest(self.on_progress)
            if stopped := [outcome for outcome in outcomes if outcome.state == "stopped"]:
                raise CaptaError(f"Stopped: {stopped[0].detail}. Run the command again to go on.")
            reading = self.stored(profile, locations, refresher)
        for outcome in outcomes:
            is_stored, why = outcome.document in reading.texts, outcome.passage_fault or outcome.detail
            if outcome.state == "failed" and not is_stored:
                raise CaptaError(f"{outcome.document}: {outcome.detail}")
            if outcome.state == "failed":
                reading.faults[outcome.document] = f"was not read in full by {model}: {why}"
            elif outcome.state == "duplicate":
                reading.faults[outcome.document] = f"is left out by {model}: it is a copy of another"
            elif not is_stored:
                reading.faults[outcome.document] = f"is left out by {model}: {why}"
        return reading

    def stored(self, profile: Profile, locations: list[str], refresher: Refresher) -> EngineOutput:
        """Returns the claims already stored for these documents, and notes which documents have withheld words."""
        reading, sources = EngineOutput.of(refresher, profile.name, locations), refresher.ledger.sources
        reading.withheld = {record.document for record in reading.records if record.standing.queue == "curator"}
        gate = Gate(self.refresher.access, profile, is_restricted=False)
        with self.refresher.fresh():
            for location in reading.texts:
                source = sources.id_at(location) or ""
                current = sources.current(source, profile.name)
                document = Document("", sources.passages(current.id) if current else [], [], sources.metadata(source))
                if gate.kept(document, location, self._source(location) or ""):
                    reading.withheld.add(location)
        return reading

    @contextmanager
    def llm(self, model: str, locations: list[str]) -> Iterator[Llms]:
        llms = Llms(model, self.settings.llm, ["evaluate"], **self._left())
        with self._paying(llms, locations):
            yield llms

    def _left(self) -> dict[str, Any]:
        return {
            "budget": self.budget and max(self.budget - self.spent.cost, 0),
            "max_calls": self.max_calls and max(self.max_calls - self.spent.calls, 0),
        }

    @contextmanager
    def _paying(self, llms: Llms | None, locations: list[str]) -> Iterator[None]:
        with self.refresher.fresh():
            is_marked = self.refresher.access.withholder.is_marked
            closed = [location for location in locations if llms and is_marked(self._source(location) or "")]
        if llms and closed and (model := llms.elsewhere):
            raise UsageError(f"{closed[0]} is restricted or sensitive, and is not sent to {model}. Leave it out.")
        try:
            yield
        finally:
            for name, amount in asdict(llms.meter.spent).items() if llms else ():
                setattr(self.spent, name, getattr(self.spent, name) + amount)

    def _source(self, location: str) -> str | None:
        """Returns the id of the project's source at this location, or else of a source that is a copy of that file."""
        sources = self.refresher.ledger.sources
        copies = sources.with_checksum(File(Path(location)).checksum()) if Path(location).is_file() else {}
        return sources.id_at(location) or next(iter(copies.values()), None)


def focused(profile: Profile, slots: list[str], selective: bool = True) -> Profile:
    """Returns a copy of the profile that reads only `slots` (all, if empty), and ignores cues if `selective` is false.
    A changed profile counts as a new, unmeasured extractor, so none of its claims is accepted unseen."""
    if profile.attribution:  # a debate's steps rest on each other
        slots = []
    if not slots and selective:
        return profile
    return profile.replaced(
        focus=slots, selective=selective, fingerprint=digest(profile.fingerprint, slots, selective)[:8]
    )
