"""Turns annotations into a reviewer's claims and decisions."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from capta.annotate.events import with_events
from capta.annotate.placing import Placer
from capta.claims import (
    ACCEPTING,
    Annotated,
    Claim,
    Decision,
    Excerpt,
    Label,
    Record,
    SlotName,
    Span,
    Standing,
    alternatives,
    digest,
)
from capta.derive import IN_BULK
from capta.errors import InputError, UsageError
from capta.extract.by_hand import WrittenClaim, written_claim
from capta.profiles import Profile
from capta.rdf import Mapping
from capta.resolve import filed
from capta.review import ReviewPart
from capta.text.folding import key
from capta.validate import Namesakes, Validator

IMPORTED = "imported"


@dataclass
class Imported:
    act: int | None = None  # None if nothing was decided
    documents: int = 0
    added: int = 0
    accepted: int = 0  # of the claims that were already stored
    rejected: int = 0
    unchanged: int = 0
    kept: int = 0  # claims that complete annotations lack, but that a person has accepted
    faults: list[str] = field(default_factory=list)
    unmapped: dict[str, int] = field(default_factory=dict)


class AnnotationImporter(ReviewPart):
    def take(self, documents: dict[str, Annotated], name: str, complete: bool, report: Imported) -> None:
        """Accepts or adds a claim for each annotation. With `complete`, it also rejects the undecided claims that no
        one annotated, but only for the patterns that occur in the annotations."""
        with self.refresher.changing():
            profile = self.refresher.profiles[name]
            labels = (label for document in documents.values() for label in document.labels)
            patterns = {SlotName.of(label.property).pattern for label in labels} if complete else set()
            validator = Validator(Mapping(profile))
            decisions: list[Decision] = []
            for source, document in documents.items():
                decisions += self._decisions(source, document, validator, patterns, report)
            report.act = self.session.log(decisions) if decisions else None

    def _decisions(
        self, source: str, document: Annotated, validator: Validator, complete: set[str], report: Imported
    ) -> Iterator[Decision]:
        profile, by, faults = validator.profile, self.session.signed({}), len(report.faults)
        report.faults += document.faults
        excerpts = self.ledger.sources.excerpts(source, profile.name, "")
        stored = [rec for rec in self.ledger.records.of_source(source) if rec.claim.reading == excerpts[0].reading]
        placed = self._placed([_with_quote(label, stored) for label in document.labels], Placer(excerpts), report)
        namesakes = Namesakes([excerpt.passage for excerpt in excerpts], self.refresher.profiles.namers[profile.name])
        marked: dict[str, Record] = {}
        new: dict[Label, Claim] = {}
        joined: dict[str, str] = {}  # the occurrences of stored claims, by the annotator's event
        for label, (excerpt, span) in zip(with_events(list(placed), profile), placed.values(), strict=True):
            if same := [rec for rec in stored if _is_same(rec.claim, label) and rec.claim.span.overlaps(span)]:
                marked |= {record.claim.id: record for record in same}
                joined.setdefault(label.event, same[0].claim.occurrence)
                continue
            try:
                new[label] = replace(namesakes.told_apart(_claim(label, source, excerpt, span, profile)), doubt=None)
            except UsageError as error:
                report.faults.append(f"{label.origin}: {error}")
        added = list(self._added(new, joined, [record.claim for record in marked.values()], validator, report))
        report.added += len(added)
        yield from (self.session.decision_on(record, "add", by, IMPORTED) for record in added)
        if len(report.faults) > faults:  # an annotation that could not be read may have been on any claim
            complete = set()
        for record in marked.values():
            if not record.standing.verdict:
                report.accepted += 1
                # Where only what is right has been marked, that says nothing of how often the engine is wrong.
                yield replace(self.session.decision_on(record, "accept", by, None if complete else IN_BULK), route=None)
            elif record.standing.verdict in ACCEPTING:
                report.unchanged += 1
            else:
                report.faults.append(f"The claim {record.claim.id} is left as it is: {record.standing.reason}.")
        optional = [label for label in document.labels if label.optional]
        unmarked = (record for record in stored if record.claim.pattern in complete and record.claim.id not in marked)
        for record in unmarked:
            if record.standing.verdict:
                report.kept += record.standing.status == "accepted"
            elif not any(_is_same(record.claim, label) for label in optional):
                report.rejected += 1
                yield replace(self.session.decision_on(record, "reject", by), route=None)

    def _placed(self, labels: list[Label], placer: Placer, report: Imported) -> dict[Label, tuple[Excerpt, Span]]:
        placed = {}
        for label in (label for label in labels if not label.optional):
            try:
                excerpt, span = placer.place(label)
            except InputError as error:
                report.faults.append(str(error))
            else:
                subject, value = (next(iter(alternatives(cell)), "") for cell in (label.subject, label.value))
                placed[replace(label, subject=subject, value=value, quote="", start=span.start)] = excerpt, span
        return placed

    def _added(
        self,
        new: dict[Label, Claim],
        joined: dict[str, str],
        known: list[Claim],
        validator: Validator,
        report: Imported,
    ) -> Iterator[Record]:
        def occurrence(claim: Claim, event: str) -> str:
            return joined.get(event) or digest(claim.reading, event)

        claims = [
            replace(
                claim,
                occurrence=occurrence(claim, label.event),
                within=occurrence(claim, label.within) if label.within else None,
                patterns_in_quote=tuple(
                    sorted({other.pattern for other in (*new.values(), *known) if other.span.overlaps(claim.span)})
                ),
            )
            for label, claim in new.items()
        ]
        if not claims:
            return
        text = self.ledger.sources.words(claims[0].reading, max(other.span.end for other in (*claims, *known)))
        checked, seen = validator.validate([*claims, *known], text), set[str]()
        for label, claim in zip(new, checked, strict=False):
            if claim.fault:
                report.faults.append(f"{label.origin}: it is invalid ({claim.fault})")
            elif claim.id not in seen:
                seen.add(claim.id)
                unjudged = Standing(claim.occurrence, 1, "community", "pending", "")
                profile = validator.profile
                yield Record(claim, unjudged, "", profile.name, filed(claim, checked, profile), "", None, None)


def _claim(label: Label, source: str, excerpt: Excerpt, span: Span, profile: Profile) -> Claim:
    claim = WrittenClaim(label.subject, label.property, label.value, label.modality, label.holder)
    claim = claim._replace(role=label.role, qualifier=label.qualifier)
    return written_claim(source, excerpt, span, claim, profile)


def _with_quote(label: Label, stored: list[Record]) -> Label:
    """If an annotation lacks a quote, copies the quote from a stored claim that says the same, if there is one."""
    same = None if label.quote else next((record.claim for record in stored if _is_same(record.claim, label)), None)
    return replace(label, quote=same.quote, start=same.span.start) if same else label


def _is_same(claim: Claim, label: Label) -> bool:
    if (claim.property, claim.modality) != (label.property, label.modality) or claim.needs_correcting:
        return False
    if claim.qualifier != label.qualifier or label.role not in (None, claim.role):
        return False
    ours = claim.subject.name, claim.value.name, claim.holder.name if claim.holder else ""
    theirs = (alternatives(cell) or [""] for cell in (label.subject, label.value, label.holder))
    return all(key(name) in map(key, wordings) for name, wordings in zip(ours, theirs, strict=True))
