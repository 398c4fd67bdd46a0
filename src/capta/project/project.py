import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self, get_args

from capta.annotate import Annotations
from capta.browse import Browser, ChainEntry, Gaps, report
from capta.claims import Document
from capta.claims import Status as ClaimStatus
from capta.derive import ROLES, Entities, Refresher, Row
from capta.derive.access import EVERYTHING, PUBLIC, Audience, Selection
from capta.draft import Drafted, ProfileTools, classes_in, draft
from capta.errors import InputError, Remedy, UsageError
from capta.evaluate import Evaluated, Evaluation, EvaluationOptions, Trials
from capta.explore import Connections, Explored, Request, UserContext
from capta.extract import DocumentExtractor
from capta.folder import (
    UPLOADS,
    back_up,
    copy_demo,
    erase_copies,
    follow_files,
    follow_profiles,
    is_gone,
    location_of,
    restore,
    source_named,
    sweep_scratch,
)
from capta.ingest import (
    LOCAL,
    Forecast,
    IngestOptions,
    Intake,
    Link,
    Linker,
    Outcome,
    Progress,
    Run,
    RunAgain,
    import_graph,
    outdated,
)
from capta.learn import Calibrated, Calibrator, Training
from capta.ledger import Graph, Ledger, Source, Text
from capta.models import LocalEngine
from capta.models.llm import Llms, Spending
from capta.profiles import SHIPPED, Profile, ProfileError, load_profile
from capta.publish import (
    DEFAULT_PROFILE,
    Export,
    Outputs,
    Publication,
    Results,
    Snapshot,
    beliefs_query,
    debate_in_prose,
    publish,
    row_of,
)
from capta.rdf import absolute
from capta.read import SCHEME, File, decode, resolved
from capta.review import Accounts, Review, ReviewSession, one_of
from capta.settings import AnyPath, load_settings
from capta.text.folding import key
from capta.train import Stage, TrainingOptions, TrainingReport, TrainingRun, readers_that_saw

OnProgress = Callable[[Progress], None]


@dataclass(frozen=True)
class Status:
    sources: list[Source]
    graphs: list[Graph]
    claims: Counter[str]  # by status
    queues: Counter[str]  # pending claims, by route
    restricted: int  # accepted and pending claims that are restricted
    repeating: list[str] = field(default_factory=list)  # sources that repeat another source's withheld words
    gone: list[str] = field(default_factory=list)  # sources whose files are no longer there
    dropped: Counter[str] = field(default_factory=Counter)  # claims, by a slot that their profile no longer has
    outdated: list[str] = field(default_factory=list)  # sources that an older extractor read


class Project:
    """Opens the project in a folder, creating it on first use. Use an instance in one thread at a time. `lag` is for
    servers: it lets `query` and `explore` briefly use an outdated index if rebuilding it is slow."""

    def __init__(self, folder: AnyPath = "capta-data", *, lag: bool = False) -> None:
        self.folder = resolved(folder)
        self.settings = load_settings(self.folder)
        self.engine = LocalEngine(self.settings.models, self.settings.threads)
        self.spent = Spending()  # what the last call that used an LLM spent on it
        self._ledger = Ledger(self.folder)
        sweep_scratch(self.folder)
        follow_files(self._ledger)
        follow_profiles(self._ledger)
        self._refresher = Refresher(self._ledger)
        self._outputs = Outputs(self._refresher, self.settings, self.folder, lag)
        self.accounts = Accounts(self._ledger)
        self.uploads = self.folder / UPLOADS  # the files that came through the workbench
        self._connections = Connections(self._outputs, self.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._ledger.close()

    def ingest(self, *paths: AnyPath, on_progress: OnProgress = lambda _: None, **options: Any) -> list[Outcome]:
        """Reads files, folders and "wikipedia:" titles, and returns an outcome for each document.
        A document that fails does not stop the rest. `options` are the fields of `IngestOptions`.
        With `again`, it reads the outdated sources: all of them, or those at or beneath `paths`."""
        run = self._run(paths, options)
        self.spent = run.llms.meter.spent if isinstance(run, Run) and run.llms else Spending()
        return run.ingest(on_progress)

    def forecast(self, *paths: AnyPath, on_progress: OnProgress = lambda _: None, **options: Any) -> Forecast:
        """Estimates the passages, time and cost that `ingest` would take with the same arguments."""
        return self._run(paths, options).forecast(on_progress)

    def _run(self, paths: Sequence[AnyPath], options: dict[str, Any]) -> Run | RunAgain:
        run = RunAgain if options.get("again") else Run
        return run(self._refresher, self.settings, self.engine, list(map(str, paths)), IngestOptions(**options))

    def outdated(self) -> list[str]:
        """Returns the sources that an older extractor read, and that `ingest(again=True)` would bring up to date."""
        with self._refresher.fresh():
            return outdated(self._refresher, self.engine)

    def import_graphs(self, *paths: AnyPath, inventory: str | None = None) -> list[Outcome]:
        """Imports each RDF file as a reference graph. `inventory` names the register that issued its identifiers."""
        outcomes = [import_graph(self._ledger, resolved(path), inventory, self.settings.base_iri) for path in paths]
        with self._refresher.fresh():
            for outcome in (done for done in outcomes if done.state == "read" and self._refresher.profiles.in_use()):
                nodes = self._ledger.graphs.count(self._ledger.sources.id_at(outcome.document))
                usable = f"nodes with an IRI, a label and a class that the profile lists: {nodes:,}"
                outcome.detail = f"{outcome.detail}; {usable}"
        return outcomes

    def link(self, *entities: str, on_progress: Callable[[int, int], None] = lambda *_: None) -> list[Link]:
        """Links the given entities to Wikidata. With none given, it links all that have no link yet."""
        with self._refresher.fresh():
            finder = Entities(self._refresher, self.settings.base_iri)
            wanted = [finder.get(name).entity for name in entities] or self._ledger.mentions.entities()
        return Linker(self._refresher, self.settings).link(wanted, on_progress, explain=bool(entities))

    def demo_texts(self, profile: str) -> Path:
        """Copies a few short texts for a shipped profile into the project, and returns their folder."""
        return copy_demo(profile, self.folder)

    def status(self, documents: list[str] | None = None) -> Status:
        """Counts the claims by status and queue, and lists the sources: all, or those at the paths in `documents`."""
        claims, queues, restricted = Counter[str](), Counter[str](), 0
        with self._refresher.fresh():
            for tally, count in self._ledger.records.counts().items():
                claims[tally.status] += count
                if tally.status == "pending":
                    queues[tally.route] += count
                if tally.restricted and tally.is_live:
                    restricted += count
            sources, graphs = self._ledger.sources.progress(documents), self._ledger.graphs.all()
            status = Status(sources, graphs, claims, queues, restricted)
            repeating = [at for at in self._refresher.access.repeating() if documents is None or at in documents]
            if documents is not None:
                return replace(status, repeating=repeating)
            profiles = self._refresher.profiles
            dropped = sum(map(profiles.dropped, profiles.in_use()), Counter[str]())
            return replace(status, gone=self.gone(), repeating=repeating, dropped=dropped, outdated=self.outdated())

    def gone(self, *folders: AnyPath) -> list[str]:
        """Returns the sources whose files are no longer there: all, or only those that lay in these folders."""
        beginnings = [os.path.join(resolved(folder), "") for folder in folders] or [""]  # noqa: PTH118
        return [at for beginning in beginnings for at in self._ledger.sources.documents(beginning) if is_gone(at)]

    def claims(self, status: str | None = None) -> list[Row]:
        """Returns every claim, or the claims of one status, in the order of their sources."""
        statuses = get_args(ClaimStatus)
        if status not in (None, *statuses):
            raise UsageError(f"No status “{status}”: choose from {', '.join(statuses)}.")
        with self._refresher.fresh():
            records = self._ledger.records.all(*([status] if status else statuses))
            labels = self._ledger.mentions.labels(list({record.subject_id for record in records}))
        return [row_of(record, self.settings.base_iri, labels.get(record.subject_id)) for record in records]

    def entities(self, name: str | None = None, *, curator: bool = False, restricted: bool = False) -> list[Row]:
        """Returns the entities with this name (in any spelling), identifier or IRI; with no name, all entities."""
        with self._refresher.fresh():
            finder = self._outputs.entities(Audience(True, curator, restricted))
            ids = [member.entity for member in finder.find(name)] if name else self._ledger.mentions.entities()
            rows = (finder.row(entity) for entity in ids if finder.members(entity))
            return sorted(rows, key=lambda row: (row["kind"], row["name"], row["id"]))

    def review(self, name: str = "", role: str = "curator") -> Review:
        """Opens the queues and decisions for a reviewer, whose role is community, expert or curator."""
        return Review(ReviewSession(self._refresher, self.settings.base_iri, name, one_of("role", role, ROLES)))

    def room(self, name: str = "", role: str = "curator", seen: int | None = None) -> Browser:
        """Opens a review session that can also browse sources, entities and debates. `seen` is the number of the last
        act that the reviewer knew of; a decision that would overwrite a later act is refused."""
        return Browser(ReviewSession(self._refresher, self.settings.base_iri, name, one_of("role", role, ROLES), seen))

    def profiles(self) -> dict[str, str]:
        """Maps the name of each shipped or custom profile to the value that `ingest` takes as `profile`."""
        custom = {name: location for name, (location, _) in self._ledger.sources.profiles().items()}
        return {name: name for name in (DEFAULT_PROFILE, *SHIPPED)} | custom

    def text(self, source: AnyPath, on_progress: OnProgress = lambda _: None, *, encoding: str | None = None) -> Text:
        """Returns a source's stored text, which claims' offsets point into. A file not yet ingested is read now, and so
        is one for which an `encoding` is named."""
        location = location_of(self._ledger, source)
        if encoding is None and (stored := self._ledger.sources.text(self._ledger.sources.id_at(location))):
            return stored
        if "://" in location or location.startswith(SCHEME):
            raise InputError(f"{source} is not a source of this project; ingest it first.")
        try:
            document = self._read_document(load_profile(DEFAULT_PROFILE), on_progress, Path(location), encoding)
        except InputError as error:
            raise InputError(f"{location}: {error}") from error
        if document.remark:
            on_progress(Progress(1, 1, Outcome(location, detail=document.remark)))
        return Text.of(document)

    def _read_document(
        self, profile: Profile, on_progress: OnProgress, path: Path, encoding: str | None = None
    ) -> Document:
        given = IngestOptions(encoding=encoding).given()
        intake = Intake(self._ledger, DocumentExtractor(profile, self.engine), self.settings, given, [])
        return intake.document(File(path), lambda *at: on_progress(Progress(0, 1, pages=at)))

    def export(
        self,
        format: str = "turtle",
        *,
        beliefs: str = "nodes",
        pending: bool = False,
        curator: bool = False,
        restricted: bool = False,
    ) -> Export:
        """Returns the accepted claims as RDF. `pending` adds the pending claims, and `curator` adds those that wait for
        a curator. Both are written only as beliefs, never as plain facts."""
        audience = Audience(pending, curator, restricted)
        if format == "graphml":
            return Export(self._connections.graphml(None, audience), self._outputs.selection(audience))
        return self._outputs.export(format, beliefs, audience)

    def publish(
        self, url: str, *, graph: str | None = None, dry_run: bool = False, replace: bool = False
    ) -> Publication:
        """Uploads the accepted claims to a SPARQL store. Overwriting a graph not from this project needs `replace`."""
        return publish(self._outputs, url, graph, dry_run, replace)

    def explore(
        self,
        *entities: str,
        to: str | None = None,
        interests: Sequence[str] = (),
        expertise: str = "",
        user: str = "",
        model: str = LOCAL,
        curator: bool = False,
        restricted: bool = False,
        on_progress: Callable[[int, int], object] = lambda *_: None,
        **options: Any,
    ) -> Explored:
        """Finds the most interesting paths through the graph from each entity, or anywhere if none is given. `options`
        are the fields of `Request`. `interests` and `expertise` default to those that `context` stored for `user`."""
        if to and not entities:
            raise UsageError("Name the entity to start from, as well as the one to reach.")
        request = Request(context=UserContext(_nonblank(interests), expertise.strip()), **options)
        llms = None if model == LOCAL else Llms(model, self.settings.llm, ["explain"], None, None)
        if llms and (restricted or curator) and llms.elsewhere:
            what = "Restricted claims" if restricted else "A curator's claims"
            raise UsageError(f"{what} are not sent to {model}: use a model on this machine, or leave them out.")
        self.spent = llms.meter.spent if llms else Spending()
        audience = Audience(True, curator, restricted)
        llm = llms.used[0] if llms else None
        return self._connections.explore(entities, to, request, audience, user, llm, on_progress)

    def lookup(self, words: str, *, curator: bool = False, restricted: bool = False, limit: int = 50) -> list[Row]:
        """Finds what `explore` can start from (entities, and things in reference graphs) by words in their names."""
        return self._connections.lookup(words, Audience(True, curator, restricted), limit)

    @property
    def is_behind(self) -> bool:
        """Tells whether the last `explore` missed recent changes, which can happen in a project opened with `lag`."""
        return self._outputs.editions.is_behind

    def graphml(self, connections: list[Row], *, curator: bool = False, restricted: bool = False) -> bytes:
        """Returns the `connections` that `explore` found between entities, as a GraphML file."""
        return self._connections.graphml(connections, Audience(True, curator, restricted))

    def context(
        self,
        user: str = "",
        *,
        interests: Sequence[str] | None = None,
        expertise: str | None = None,
        clear: bool = False,
    ) -> UserContext:
        """Stores any interests and expertise given for `user`, and returns all that is stored for `explore` to use."""
        updates = {
            "interest": interests and _nonblank(interests),
            "expertise": None if expertise is None else _nonblank(expertise),
            "search": None,
        }
        for sort, texts in updates.items():
            if clear or texts is not None:
                self._ledger.contexts.put(user, sort, list(texts or ()))
        return self._connections.context(user)

    def selection(self, *, curator: bool = False, restricted: bool = False) -> Selection:
        """Counts the claims that a query sees, and the claims that are left out of it."""
        return self._outputs.selection(Audience(True, curator, restricted))

    def questions(self) -> dict[str, str]:
        """Returns the SPARQL of each named query in the project's profiles, or else in the default profile."""
        with self._refresher.fresh():
            profiles = self._refresher.profiles.in_use() or [load_profile(DEFAULT_PROFILE)]
        return {name: sparql for profile in profiles for name, sparql in profile.questions.items()}

    def debate(self, item: str, *, curator: bool = False, restricted: bool = False) -> str:
        """Tells the debate on an item in prose, from the graph. The item is given by its name or IRI."""
        with self._refresher.fresh():
            profiles = self._refresher.profiles.in_use()
            finder = self._outputs.entities(Audience(True, curator, restricted))
            candidates = [absolute(member.entity, self.settings.base_iri) for member in finder.find(item)]
        rows = self.query(beliefs_query(profiles), curator=curator, restricted=restricted).rows
        items = {row["item"] for row in rows}
        return debate_in_prose(next((iri for iri in candidates if iri in items), item), rows, profiles)

    def owners(self, entity: str, *, curator: bool = False, restricted: bool = False) -> list[ChainEntry]:
        """Returns the owners of an object in order, with the gaps between them. Give its name, identifier or IRI."""
        return self._browser(Audience(True, curator, restricted)).owners(entity)

    def gaps(
        self, start: int, end: int, *, unchecked: bool = True, curator: bool = False, restricted: bool = False
    ) -> Gaps:
        """Lists the objects for which no owner is documented at some time from the year `start` to the year `end`.
        Unless `unchecked` is true, a pending claim documents nothing."""
        return self._browser(Audience(True, curator, restricted)).gaps(start, end, unchecked)

    def _browser(self, audience: Audience) -> Browser:
        return Browser(ReviewSession(self._refresher, self.settings.base_iri, "", "curator", asked=audience))

    def query(self, sparql: AnyPath, *, curator: bool = False, restricted: bool = False) -> Results:
        """Runs SPARQL, given as text, a file or a name from `questions`. Pending claims appear only as beliefs."""
        sparql = str(sparql)
        if not re.search(r"\{|^\s*(?i:describe|prefix)\s", sparql):
            try:
                sparql = self.questions().get(sparql) or decode(Path(sparql).read_bytes())
            except (OSError, InputError) as error:
                raise UsageError(
                    f"“{sparql[:80]}” is neither a SPARQL query, a text file with one, nor the name of a question.",
                    Remedy.LIST_QUESTIONS,
                ) from error
        return self.snapshot(curator=curator, restricted=restricted).query(sparql)

    def snapshot(self, *, curator: bool = False, restricted: bool = False) -> Snapshot:
        """Returns a read-only copy of the current graph, for queries."""
        return self._outputs.snapshot(Audience(True, curator, restricted))

    def report(self, *entities: str, format: str = "docx", title: str = "", withheld: bool = False) -> bytes:
        """Returns a report on these entities, or on all, as docx or html, or as xlsx or csv with one row per entity."""
        browser = self.room(role="curator" if withheld else "expert")
        with self._refresher.fresh():
            finder = Entities(self._refresher, self.settings.base_iri, EVERYTHING if withheld else PUBLIC)
            ids = [name if finder.identified(name) else finder.get(name).entity for name in entities]
            subjects = (row for debated in (False, True) for row in browser.subjects(sys.maxsize // 2, debated=debated))
            ids = ids or [row["id"] for row in sorted(subjects, key=lambda row: key(row["name"]))]
            return report(browser, list(dict.fromkeys(ids)), format, title, withheld)

    def draft(self, folder: AnyPath, *ontologies: AnyPath, classes: Sequence[str] = ()) -> Drafted:
        """Drafts a profile in `folder` from ontologies (OWL, RDFS, SHACL or LinkML). `classes` limits its scope."""
        return draft(folder, ontologies, classes, self.settings.base_iri)

    def classes(self, *ontologies: AnyPath) -> list[Row]:
        return classes_in(ontologies, self.settings.base_iri)

    def mistakes(self, profile: AnyPath) -> list[str]:
        """Lists the mistakes in a profile, each with its file and line."""
        try:
            return self.workshop(profile).check()
        except ProfileError as error:
            return list(map(str, error.mistakes))

    def workshop(self, profile: AnyPath, on_progress: OnProgress = lambda _: None) -> ProfileTools:
        loaded = self._profile(profile)
        return ProfileTools(loaded, self._trials(on_progress), partial(self._read_document, loaded, lambda _: None))

    def annotations(self, profile: AnyPath | None = None) -> Annotations:
        return Annotations(self._refresher, self.settings, self.engine, self._profile(profile), self.uploads)

    def evaluate(
        self,
        *paths: AnyPath,
        profile: AnyPath | None = None,
        budget: float | None = None,
        max_calls: int | None = None,
        on_progress: OnProgress = lambda _: None,
        **options: Any,
    ) -> Evaluated:
        """Measures the reading of these documents, or of all sources, against gold. See `EvaluationOptions`."""
        trials = replace(self._trials(on_progress), budget=budget, max_calls=max_calls)
        return Evaluated(Evaluation(trials, self._profile(profile), paths, EvaluationOptions(**options)).run())

    def _trials(self, on_progress: OnProgress) -> Trials:
        self.spent = Spending()
        folder = self._outputs.snapshots.folder / "trials"
        return Trials(self._refresher, self.settings, self.engine, folder, on_progress, self.spent)

    def _profile(self, profile: AnyPath | None) -> Profile:
        """Loads a profile by its folder or name; by default, the only profile in use."""
        used = list(self._ledger.sources.profiles())
        if profile is None and used[1:]:
            raise UsageError(f"Name the profile: this project has {' and '.join(used)}.")
        name = str(profile or next(iter(used), DEFAULT_PROFILE))
        return load_profile(name if Path(name, "profile.yaml").exists() else self.profiles().get(name, name))

    def calibrate(self, examples: bool = True) -> list[Calibrated]:
        """Fits a calibration to the reviews so far. `examples` also picks reviewers' corrections for LLM prompts."""
        return Calibrator(self._refresher).calibrate(examples)

    def train(
        self, profile: AnyPath, *paths: AnyPath, on_progress: Callable[[Stage], None] = lambda _: None, **options: Any
    ) -> TrainingReport:
        """Trains the reader in a profile's folder on these documents, or on all sources. See `TrainingOptions`."""
        cache = self._outputs.snapshots.folder / "training"
        run = TrainingRun(self._refresher, self.settings, self.engine, self._profile(profile), cache, on_progress)
        return run.train(paths, TrainingOptions(**options))

    def trained_on(self, source: AnyPath) -> list[Path]:
        """Returns the folders of the readers whose weights have learnt from a source. `remove` cannot erase that."""
        return readers_that_saw(self._ledger, source_named(self._ledger, source))

    def approve(self, entity: str, other: str, *, text: str | None = None, model: str = LOCAL) -> Row:
        """Saves an explanation of how two entities are connected, for fine-tuning an LLM: `text`, or else capta's."""
        plain = self.explore(entity, to=other).connections
        worded = self.explore(entity, to=other, model=model).connections if model != LOCAL and plain else plain
        return Training(self._refresher).approve(plain, text or next((row["explanation"] for row in worded), ""))

    def training_set(self) -> list[Row]:
        return Training(self._refresher).chats()

    def remove(self, source: AnyPath) -> int:
        """Erases a source or a reference graph with its text, claims and decisions. Returns the number of claims."""
        with self._outputs.snapshots.lock:
            source_id = source_named(self._ledger, source)
            self._outputs.snapshots.clear()
            erase_copies(self._ledger, source_id)  # first, so that a kill leaves a source to remove again
            Calibrator(self._refresher).forget(source_id)
            self._refresher.withholder.fingerprint(source_id)  # its restrictions outlive it
            erased = self._ledger.sources.erase(source_id)
        try:
            self._refresher.refresh()  # the source's names are also in the derived tables
        finally:
            self._ledger.database.scrub()
        return erased

    def backup(self, file: AnyPath) -> None:
        """Writes the whole project, restricted knowledge included, to one file. Other commands may run meanwhile."""
        follow_profiles(self._ledger)  # a profile's folder may have gone since the project was opened
        self._refresher.refresh()
        back_up(self._ledger, resolved(file))

    @classmethod
    def restore(cls, file: AnyPath, folder: AnyPath = "capta-data") -> Self:
        """Restores a backup into `folder`, which must not hold a project yet, and opens it."""
        restore(resolved(file), resolved(folder))
        return cls(folder)


def _nonblank(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, [texts] if isinstance(texts, str) else texts)))
