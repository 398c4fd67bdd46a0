"""Collects the documents to measure on, each with its gold."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from capta.annotate import Finder, read_annotations, titled, with_events
from capta.claims import Claim, Decision, Label, Record, file_name
from capta.derive import Refresher
from capta.errors import UsageError
from capta.evaluate.gold_graph import expected, gold_records
from capta.evaluate.matching import Gold
from capta.learn import Calibrator, outcome
from capta.profiles import Profile
from capta.read import SCHEME, find_files, incidental, resolved
from capta.settings import AnyPath

REVIEWS = "reviews"
log = logging.getLogger(__name__)


@dataclass
class Corpus:
    profile: Profile
    slots: list[str]  # the slots that are judged
    gold: dict[str, Gold] = field(default_factory=dict)  # by location
    notes: list[str] = field(default_factory=list)
    name: Callable[[str], str] = file_name  # names a document in the notes

    @property
    def is_reviews(self) -> bool:
        return any(gold.refused is not None for gold in self.gold.values())

    @property
    def has_subjects(self) -> bool:
        return all(row.label.subject for gold in self.gold.values() for row in gold.rows)

    def records(self, location: str) -> list[Record]:
        return list(gold_records(location, self.gold[location].rows, self.profile))

    def leave_out(self, locations: Collection[str], why: str) -> None:
        if left := [location for location in self.gold if location in locations]:
            self.notes.append(f"Left out, as {why}: {self.some(left)}.")
            self.gold = {location: gold for location, gold in self.gold.items() if location not in locations}

    def add(self, location: str, labels: list[Label]) -> None:
        rows = (label for label in with_events(labels, self.profile) if label.property in self.slots)
        self.gold.setdefault(location, Gold()).rows += (expected(label, self.profile) for label in rows)

    def take(self, paths: Sequence[AnyPath], locations: list[str], texts: dict[str, str]) -> None:
        """Adds the gold in the files at `paths`. `texts` has those texts of the `locations` that are known."""
        labels = self.labels_in(paths, locations, texts)
        for location in labels:
            self.add(location, labels[location])
        self.note_unnamed([location for location in locations if location not in labels])

    def labels_in(
        self, paths: Sequence[AnyPath], locations: list[str], texts: dict[str, str]
    ) -> dict[str, list[Label]]:
        """Reads the gold files at `paths`, and matches each to a document in `locations` by its name or its text."""
        finder, unknown = Finder(locations, texts), []
        labels: dict[str, list[Label]] = defaultdict(list)
        left_out: list[str] = []
        documents = read_annotations(paths, self.profile, on_left_out=left_out.append)
        if left_out and not documents:
            raise UsageError("\n".join(["None of the gold can be used.", *left_out[:7]]))
        if left_out:  # the notes are passed on, and so name no annotator
            log.warning("\n".join(left_out))
            self.notes.append(f"Files of the gold that are left out, as unfinished or as links: {len(left_out):,}.")
        for document in documents:
            if location := finder.location(document):
                labels[location] += (titled(document, document.text) if document.text else document).labels
            else:
                unknown.append(document.name)
        if not labels:
            raise UsageError(f"The gold is for other documents: {self.some(unknown) or 'it has no rows'}.")
        if unknown:
            self.notes.append(f"The gold also names documents that were not given: {self.some(unknown)}.")
        return dict(sorted(labels.items()))

    def note_unnamed(self, locations: list[str]) -> None:
        if locations:
            self.notes.append(f"Left out, as the gold does not name them: {self.some(locations)}.")

    def take_reviews(self, refresher: Refresher, locations: list[str]) -> None:
        with refresher.fresh():
            records = refresher.ledger.records.all("accepted", "rejected", "superseded")
            records = [record for record in records if record.profile == self.profile.name]
            records = [record for record in records if record.document in locations]
            judged = [record for record in records if record.claim.property in self.slots]
            for record, verdicts in Calibrator(refresher).verdicts(judged):
                if (is_right := judgement(record.claim, verdicts)) is not None:
                    gold = self.gold.setdefault(record.document, Gold(refused=[]))
                    rows = gold.rows if is_right else gold.refused
                    assert rows is not None
                    rows.append(expected(label_of(record.claim), self.profile)._replace(values=[record.claim.value]))
        if not self.gold:
            raise UsageError("No claim on these documents has been reviewed singly. Review some, or give other gold.")
        self.notes.append(
            "The gold is this project's reviews. They cannot show what was missed, so there is no recall; only the "
            "claims that someone has decided are judged, and those are no random sample."
        )

    def some(self, locations: list[str]) -> str:
        more = f", and {len(locations) - 7:,} more" if locations[7:] else ""
        return ", ".join(map(self.name, locations[:7])) + more


def documents_in(paths: Sequence[AnyPath], refresher: Refresher, but: Sequence[AnyPath] = ()) -> list[str]:
    """Lists the documents at `paths`, except those at `but`, such as gold files that lie among them.
    A folder's videos, checksums and the like are no documents."""
    for path in paths:
        if str(path).startswith(SCHEME) or not resolved(path).exists():
            raise UsageError(f"{path} is no file or folder.")
    project = refresher.ledger.database.path.parent
    others = set(find_files(map(resolved, but), project, lambda _: None))
    named = set(map(resolved, paths))
    files = (file for file in find_files(named, project) if file not in others)
    return [str(file) for file in files if file in named or not incidental(file)]


def judgement(claim: Claim, verdicts: Sequence[Decision]) -> bool | None:
    """Tells whether a reviewer found a claim right. Returns None for verdicts that would bias a measurement."""
    last = verdicts[-1]
    result = "right" if last.action == "add" else outcome(last.claim or claim, verdicts)
    return result == "right" if result in ("right", "wrong") else None


def label_of(claim: Claim) -> Label:
    return Label(
        claim.subject.name,
        claim.property,
        claim.value.name,
        modality=claim.modality,
        holder=claim.holder.name if claim.holder else "",
        event=claim.occurrence,
        role=claim.role,
        qualifier=claim.qualifier,
    )
