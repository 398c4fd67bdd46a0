"""Exports a project's documents to INCEpTION, and imports people's annotations."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from capta.annotate.agreement import Agreement, agreement
from capta.annotate.files import Finder, read_annotations, titled
from capta.annotate.importer import AnnotationImporter, Imported
from capta.annotate.inception import exported, schema_files
from capta.claims import Annotated, digest, file_name
from capta.derive import Refresher
from capta.errors import UsageError
from capta.extract import Unread
from capta.folder import source_named
from capta.ingest import Ingestion, Intake, Outcome
from capta.ledger import Given
from capta.models import Engine
from capta.profiles import Profile
from capta.read import File, resolved
from capta.review import ReviewSession
from capta.settings import AnyPath, Settings


class Exported(NamedTuple):
    documents: int
    claims: int
    withheld: int  # documents


class Annotations:
    def __init__(
        self, refresher: Refresher, settings: Settings, engine: Engine, profile: Profile, uploads: Path
    ) -> None:
        self._refresher, self._ledger, self._settings, self._engine = refresher, refresher.ledger, settings, engine
        self._profile, self._uploads = profile, uploads

    def export(self, folder: AnyPath, *sources: AnyPath, blank: bool = False, restricted: bool = False) -> Exported:
        """Writes the sources and a schema for INCEpTION. Accepted and pending claims are pre-marked, unless `blank`."""
        files, claims, withheld = schema_files(self._profile), 0, 0
        with self._refresher.fresh():
            texts = self._ledger.sources.texts(self._profile.name)
            ids = self._ledger.sources.locations()
            named = {source_named(self._ledger, source) for source in sources}
            if unread := [location for location in ids if ids[location] in named and location not in texts]:
                raise UsageError(f"{unread[0]} has not been read with {self._profile.name}; give its --profile.")
            for location, text in texts.items():
                if named and ids[location] not in named:
                    continue
                live = [record for record in self._ledger.records.of_source(ids[location]) if record.standing.is_live]
                if not restricted and self._refresher.access.has_withheld(ids[location]):
                    withheld += 1
                    continue
                included = [] if blank else [record.claim for record in live if record.profile == self._profile.name]
                name = f"documents/{_safe(file_name(location))}"
                name += f"-{ids[location][:6]}" if f"{name}.xmi" in files else ""
                files[f"{name}.xmi"] = exported(text, included, self._profile)
                claims += len(included)
        target = resolved(folder)
        if target.exists() and any(target.iterdir()):
            raise UsageError(f"{folder} is not empty, and may hold someone's annotations: name a new folder.")
        for name, content in files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_text(content, encoding="utf-8", newline="")
        return Exported(sum(name.endswith(".xmi") for name in files), claims, withheld)

    def add(self, *paths: AnyPath, reviewer: str = "", complete: bool = False, restricted: bool = False) -> Imported:
        """Imports annotations as one act in the `expert` role, so claims that need a curator still wait for one. An
        annotated text that the project lacks becomes a new source, which is restricted if `restricted` is set."""
        report = Imported()
        documents = read_annotations(paths, self._profile, strict=False, on_left_out=report.faults.append)
        with self._refresher.fresh():
            texts, closed = self._ledger.sources.texts(self._profile.name), self._withheld_finder()
        finder, by_source = Finder(texts, texts), dict[str, Annotated]()
        for document in documents:
            is_closed = restricted or bool(closed.location(document))
            if location := finder.location(document) or self._add_source(document, is_closed, report):
                merged = by_source.setdefault(self._ledger.sources.id_at(location) or "", Annotated(location))
                merged.labels += titled(document, texts.get(location) or document.text or "").labels
                merged.faults += document.faults
        report.documents, report.unmapped = len(by_source), sum((doc.unmapped for doc in documents), Counter[str]())
        if by_source:
            session = ReviewSession(self._refresher, self._settings.base_iri, reviewer, "expert")
            AnnotationImporter(session).take(by_source, self._profile.name, complete, report)
        return report

    def _withheld_finder(self) -> Finder:
        """Returns a `Finder` for the sources that were read with a different profile and have withheld words."""
        sources = self._ledger.sources
        others = sources.profiles().keys() - {self._profile.name}
        texts = {location: text for name in others for location, text in sources.texts(name).items()}
        has_withheld = self._refresher.access.has_withheld
        return Finder([], {at: text for at, text in texts.items() if has_withheld(sources.id_at(at) or "")})

    def agreement(self, *annotators: AnyPath) -> Agreement:
        """Measures how far annotators agree. Each argument is one person's file or folder."""
        if len(annotators) < 2:
            raise UsageError("Name the annotations of two people or more.")
        return agreement([read_annotations([path], self._profile) for path in annotators])

    def _add_source(self, document: Annotated, restricted: bool, report: Imported) -> str | None:
        """Stores the text that came with annotations as a source, which no model reads, and returns its location."""
        if not document.text:
            report.faults.append(f"{document.name} is not a source that was read with {self._profile.name}; ingest it.")
            return None
        name = re.sub(r"(?i)(?:\.(?:txt|xmi|json|md|html?|pdf|docx|xml|csv))+$", "", _safe(file_name(document.name)))
        path = self._uploads / digest(document.text)[:8] / f"{name}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(document.text, encoding="utf-8", newline="")
        intake = Intake(self._ledger, Unread(self._profile, self._engine), self._settings, Given(), [], restricted)
        plan, outcome = intake.plan(File(path)), Outcome(str(path))
        if restricted or not plan.earlier:
            self._refresher.profiles.adopt(self._profile)
            Ingestion(intake, lambda _: None, 1).run([File(path)], [outcome], lambda: None)
        if outcome.state == "failed":
            report.faults.append(f"{document.name}: {outcome.detail}")
        return None if outcome.state == "failed" else plan.copy_of or str(path)


def _safe(name: str) -> str:
    return re.sub(r'[\x00-\x1f/\\:*?"<>|]+', "_", name).strip(". ")[-80:] or "document"
