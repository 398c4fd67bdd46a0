import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self, get_args

from pyoxigraph import Triple

from capta.claims import Metadata, digest
from capta.claims import Status as ClaimStatus
from capta.errors import CaptaError, InputError, UsageError
from capta.extract import DocumentExtractor
from capta.ledger import Database, Given, Records, Source, Sources, Text
from capta.models import LocalEngine
from capta.profiles import SHIPPED, load_profile
from capta.project.ingest import Ingestion, Progress
from capta.project.intake import Intake, Outcome
from capta.project.settle import Settler
from capta.publish import Results, Selection, Snapshots, beliefs_query, row_of, run_query, select, serialised, told
from capta.rdf import PREFIXES, Mapping, graph_of
from capta.read import SCHEME, File, Wikipedia, decode, find_files, is_address_of, resolved
from capta.settings import load_settings

AnyPath = str | PathLike[str]
DEFAULT_PROFILE = "heritage"


@dataclass(frozen=True)
class Status:
    sources: list[Source]
    claims: Counter[str]  # by status
    queues: Counter[str]  # pending claims, by route


class Export(NamedTuple):
    data: bytes
    selection: Selection


class Project:
    """A folder with a ledger in it, created on first use. Use one instance in one thread."""

    def __init__(self, folder: AnyPath = "capta-data") -> None:
        self.folder = resolved(folder)
        self.settings = load_settings(self.folder)
        self.engine = LocalEngine(self.settings.models, self.settings.threads)
        self._database = Database(self.folder / "ledger.sqlite")
        self._sources = Sources(self._database)
        self._records = Records(self._database)
        self._settler = Settler(self._database)
        self._snapshots = Snapshots(self.folder / "snapshots")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def ingest(
        self,
        *paths: AnyPath,
        profile: AnyPath = DEFAULT_PROFILE,
        model: str = "local",
        metadata: Metadata | None = None,
        columns: dict[str, str] | None = None,
        on_progress: Callable[[Progress], None] = lambda _: None,
    ) -> list[Outcome]:
        """Reads files, folders and "wikipedia:" titles. One that fails says so in its outcome; the rest are read."""
        if model != "local":
            raise UsageError(f"No engine “{model}”: this version has only “local”.")
        names = list(map(str, paths))
        files = find_files((Path(name) for name in names if not name.startswith(SCHEME)), leave_out=self.folder)
        intake = self._intake(profile, Given(metadata or {}, columns or {}), files)
        intake.check_columns()
        ingestion = Ingestion(intake, on_progress)
        self._settler.adopt(intake.profile)
        articles = Wikipedia(self.settings).articles(name for name in names if name.startswith(SCHEME))
        outcomes = ingestion.run([*map(File, files), *articles], self.settings.threads)
        self._settler.settle()
        return outcomes

    def demo_texts(self, profile: str) -> Path:
        """Copies a few short texts for a shipped profile into the project's folder, and gives the folder to ingest."""
        texts = Path(__file__).parent / "demo" / profile
        return Path(shutil.copytree(texts, self.folder / "texts" / profile, dirs_exist_ok=True))

    def status(self) -> Status:
        status = Status([], Counter(), Counter())
        with self._settler.settled():
            status.sources.extend(self._sources.progress())
            for (state, route), count in self._records.counts().items():
                status.claims[state] += count
                status.queues.update({route: count} if state == "pending" else {})
        return status

    def claims(self, status: str | None = None) -> list[dict[str, Any]]:
        """Every claim, or those of one status, in the order of their sources."""
        statuses = get_args(ClaimStatus)
        if status not in (None, *statuses):
            raise UsageError(f"No status “{status}”: choose from {', '.join(statuses)}.")
        with self._settler.settled():
            records = self._records.all(*([status] if status else statuses))
        return [row_of(record, self.settings.base_iri) for record in records]

    def text(self, source: AnyPath, on_progress: Callable[[Progress], None] = lambda _: None) -> Text:
        """The text that a source's offsets refer to; for any other file, the text that capta would read."""
        location = self._location(source)
        if stored := self._sources.text(self._sources.id_at(location)):
            return stored
        if "://" in location or location.startswith(SCHEME):
            raise InputError(f"{source} is not a source of this project; ingest it first.")
        try:
            intake = self._intake(DEFAULT_PROFILE, Given(), [])
            return Text.of(intake.document(File(Path(location)), lambda *at: on_progress(Progress(0, 1, pages=at))))
        except InputError as error:
            raise InputError(f"{location}: {error}") from error

    def export(
        self, format: str = "turtle", *, beliefs: str = "nodes", pending: bool = False, curator: bool = False
    ) -> Export:
        """The accepted claims as RDF. `pending` and `curator` add those that wait, as beliefs only."""
        with self._settler.settled():
            selection = select(self._records.counts(), pending, curator)
            return Export(serialised(self._graph(selection), format, beliefs, self._prefixes()), selection)

    def questions(self) -> dict[str, str]:
        """The named queries of the shipped profiles and of the project's own: the SPARQL of each, by name."""
        self._settler.settle()
        profiles = [*map(load_profile, SHIPPED), *self._settler.profiles.values()]
        return {name: sparql for profile in profiles for name, sparql in profile.questions.items()}

    def debate(self, item: str, *, curator: bool = False) -> str:
        """The debate on an item, given by its name or IRI, told in prose from the graph."""
        self._settler.settle()
        profiles = list(self._settler.profiles.values())
        return told(item, self.query(beliefs_query(profiles), curator=curator).rows, profiles)

    def query(self, sparql: AnyPath, *, curator: bool = False) -> Results:
        """A query, a file with one, or a question's name, over the accepted claims and, as beliefs, the pending."""
        sparql = str(sparql)
        if not re.search(r"\{|^\s*(?i:describe|prefix)\s", sparql):
            try:
                sparql = self.questions().get(sparql) or decode(Path(sparql).read_bytes())
            except (OSError, InputError) as error:
                raise UsageError(
                    f"“{sparql[:80]}” is neither a SPARQL query, a text file with one, nor a question that "
                    "`capta query` lists."
                ) from error
        with self._snapshots.lock:
            with self._settler.settled():
                selection = select(self._records.counts(), pending=True, curator=curator)
                edition = digest(self._records.revision(), self.settings.base_iri, version("capta"))
                snapshot = self._snapshots.get("curator" if curator else "public", edition, self._graph(selection))
            return run_query(sparql, snapshot, self._prefixes(), self.settings.query_seconds)

    def remove(self, source: AnyPath) -> int:
        """Erases a source, given by its path or its file name, with its text and claims. Gives their number."""
        locations = self._sources.locations()
        exact = self._location(source)
        matches = [exact] if exact in locations else [one for one in locations if Path(one).name == str(source)]
        if not matches:
            raise CaptaError(f"{source} is not a source of this project; `capta status --sources` lists them.")
        if len(matches) > 1:
            raise UsageError(f"{source} could be {' or '.join(matches)}: give the whole path.")
        with self._snapshots.lock:
            self._snapshots.clear()
            erased = self._sources.erase(locations[matches[0]])
        self._database.scrub()
        return erased

    def _location(self, source: AnyPath) -> str:
        name = str(source)
        if name.startswith(SCHEME):
            return next((one for one in self._sources.locations() if is_address_of(name, one)), name)
        return name if "://" in name else str(resolved(source))

    def _intake(self, profile: AnyPath, given: Given, files: list[Path]) -> Intake:
        extractor = DocumentExtractor(load_profile(str(profile)), self.engine)
        return Intake(self._sources, extractor, self.settings, given, files)

    def _graph(self, selection: Selection) -> Iterator[Triple]:
        records = self._records.all("accepted", "pending")
        admitted = [record for record in records if selection.admits(record.standing.status, record.standing.route)]
        mappings = {name: Mapping(profile) for name, profile in self._settler.profiles.items()}
        yield from graph_of(admitted, mappings, self.settings.base_iri)

    def _prefixes(self) -> dict[str, str]:
        profiles = self._settler.profiles.values() or [load_profile(DEFAULT_PROFILE)]
        return PREFIXES | {prefix: iri for profile in profiles for prefix, iri in profile.prefixes.items()}
