"""Provides the tools for working on a profile: check it, pick trial documents, try a pattern, and run its tests."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from capta.annotate import read_annotations
from capta.claims import Annotated, Document, Record, alternatives, file_name
from capta.draft.analysis import Surveyor, analysis
from capta.draft.checking import mistakes_in
from capta.errors import InputError, Remedy, UsageError
from capta.evaluate import Corpus, Expected, Matcher, Rows, Trials, answers, compared, documents_in, focused
from capta.ingest import LOCAL, Progress
from capta.profiles import SHIPPED, Profile, expected_answers, keep_answers, keep_pilot, pilot_of
from capta.profiles.pilot_and_tests import ANSWERS, GOLD, PILOT, TEXTS
from capta.publish import row_of
from capta.rdf import Mapping
from capta.settings import AnyPath
from capta.tables import Row
from capta.text.folding import names
from capta.text.sentences import sentences
from capta.validate import Validator


class Tested(NamedTuple):
    name: str  # "shapes", or the name of a question
    faults: list[str]


@dataclass
class ProfileTools:
    profile: Profile
    trials: Trials
    opened: Callable[[Path], Document]

    def check(self) -> list[str]:
        """Returns the mistakes in the profile, each with its file and line."""
        mistakes = list(map(str, mistakes_in(self.profile)))
        for read in (self._pilot, self._expected, self._gold):
            try:
                read(self.profile)
            except UsageError as error:
                mistakes.append(str(error))
        return mistakes

    def untrained(self) -> list[str]:
        """Returns the slots that the profile's trained reader does not know, though it could learn them."""
        unknown = self.profile.learnable - self.profile.trained if self.profile.trained else set()
        return [prop for prop in self.profile.slots if prop in unknown]

    def analyse(self, *paths: AnyPath) -> Row:
        """Reports on the documents and picks a sample to try. A profile that is not shipped keeps its first sample."""
        Mapping(self.profile)  # raises the profile's mistakes before any document is read
        surveyor, documents, failed = Surveyor(self.profile), {}, []
        locations = documents_in(paths, self.trials.refresher)
        for number, location in enumerate(locations):
            self.trials.on_progress(Progress(number, len(locations)))
            try:
                documents[location] = surveyor.survey(self.opened(Path(location)))
            except InputError as error:
                failed.append(f"{location}: {error}")
        if not (documents := {location: survey for location, survey in documents.items() if survey.words}):
            raise UsageError("\n".join([*failed[:5], "There is no prose to analyse."]))
        report = analysis(documents, self.profile) | {"failed": failed}
        if earlier := pilot_of(self.profile):
            return report | {"pilot": list(map(str, earlier)), "pilot_is": "as before"}
        if self.profile.location in SHIPPED:
            return report | {"pilot_is": "not kept"}
        keep_pilot(self.profile, list(map(Path, report["pilot"])))
        return report | {"pilot_is": "new"}

    def try_out(self, pattern: str, *paths: AnyPath, gold: Sequence[AnyPath] = (), model: str = LOCAL) -> list[Row]:
        """Reads the documents (by default the sample saved by `analyse`), and returns the claims for a pattern or slot.

        Each claim is a row whose `outcome` is "right", "wrong" or "missed", or "found" if there is no gold."""
        corpus = Corpus(self.profile, self.profile.slots_named([pattern]))
        locations = documents_in(paths or pilot_of(self.profile), self.trials.refresher, gold)
        if not locations:
            raise UsageError("Name the documents, as the profile has no pilot.", Remedy.CHOOSE_PILOT)
        if gold:
            corpus.take(gold, locations, {})
        reading = self.trials.read(list(corpus.gold) or locations, focused(self.profile, corpus.slots), model)
        matcher, rows = Matcher(self.profile), list[Row]()
        for location, text in reading.texts.items():
            in_document = (record for record in reading.records if record.document == location)
            records = [record for record in in_document if record.claim.property in corpus.slots]
            if not gold:
                rows += (self._row(record, "found") for record in records if record.standing.status != "rejected")
                continue
            judged = matcher.judged(records, corpus.gold[location])
            rows += (self._row(record, "right" if row else "wrong") for record, row in judged.live)
            rows += (_missed(row, location, text, records, matcher) for row in matcher.missed(judged))
        return rows

    def _row(self, record: Record, outcome: str) -> Row:
        return {"outcome": outcome, **row_of(record, self.trials.settings.base_iri)}

    def test(self, gold: Sequence[AnyPath] = (), model: str | None = None, record: bool = False) -> list[Tested]:
        """Tests the gold claims against the profile's SHACL shapes and the expected answers to its SPARQL queries.

        `model` tests what that model finds in the profile's test texts instead. `record` saves new expected answers."""
        profile = self.profile
        if record and (model or profile.location in SHIPPED):
            raise UsageError("Answers are recorded from the gold, and for a profile of your own.")
        corpus = Corpus(profile, list(profile.slots))
        if not (documents := read_annotations(gold, profile) if gold else self._gold(profile)):
            raise UsageError(f"The tests need gold: give it, or put it in {profile.folder / GOLD}.")
        for document in documents:
            corpus.add(document.name, document.labels)
        records = [row for location in corpus.gold for row in corpus.records(location)]
        if model:
            reading = self.trials.read(documents_in([profile.folder / TEXTS], self.trials.refresher), profile, model)
            records = [row for row in reading.records if row.standing.status != "rejected" or row.claim.fault]
        shapes = Tested("shapes", list(self._broken(records)))
        valid = [row for row in records if not row.claim.fault]
        given = answers(valid, profile, self.trials.settings, profile.questions)
        if record and not shapes.faults:
            keep_answers(profile, {name: rows for name, rows in given.items() if rows})
        expected = self._expected(profile)
        return [
            shapes,
            *(Tested(name, self._wrong(rows, expected.get(name), bool(model))) for name, rows in given.items()),
        ]

    def _broken(self, records: list[Record]) -> Iterator[str]:
        checked = Validator(Mapping(self.profile)).shapes.check([record.claim for record in records])
        for record, claim in zip(records, checked, strict=True):
            slot = self.profile.slots[claim.property]
            unread = "date" if slot.type == "date" and not claim.value.date else None
            if slot.vocabulary and not (claim.value.term or self.profile.vocabularies[slot.vocabulary].open):
                unread = f"term of {slot.vocabulary}"
            if fault := claim.fault or (unread and f"it is no {unread}"):
                triple = f"{claim.subject.name}, {claim.property}, {claim.value.name}"
                yield f"{file_name(record.document)}: {triple}: {fault}"

    def _wrong(self, given: Rows, expected: Rows | None, is_read: bool) -> list[str]:
        if expected is None:
            return [] if given else ["it has no answer"]
        missing, surplus = compared(given, expected, Matcher(self.profile, exact=not is_read))
        return [
            f"{what}: {' | '.join(row)}"
            for what, rows in (("missing", missing), ("not expected", surplus))
            for row in rows
        ]

    @staticmethod
    def _pilot(profile: Profile) -> None:
        if missing := [file for file in pilot_of(profile) if not file.exists()]:
            raise UsageError(f"{profile.folder / PILOT}: there is no {missing[0]}")

    @staticmethod
    def _expected(profile: Profile) -> dict[str, Rows]:
        return expected_answers(profile.folder / ANSWERS, profile) if (profile.folder / ANSWERS).exists() else {}

    @staticmethod
    def _gold(profile: Profile) -> list[Annotated]:
        return read_annotations([profile.folder / GOLD], profile) if (profile.folder / GOLD).exists() else []


def _missed(row: Expected, location: str, text: str, records: list[Record], matcher: Matcher) -> Row:
    """Describes a gold claim that capta missed, with the sentence that states it and, if known, why it was missed."""
    label = row.label
    quotes = (line[start:end] for line in text.splitlines() for start, end in sentences(line))
    having = (quote for quote in quotes if any(names(quote, value) for value in alternatives(label.value)))
    reasons = (
        f"rejected, as {record.standing.reason}" for record in records if matcher.rows_matching(record.claim, [row])
    )
    others = (f"given to {record.claim.subject.name}" for record in records if matcher.has_value(record.claim, row))
    return {
        "outcome": "missed",
        "document": location,
        **{name: getattr(label, name) or None for name in ("subject", "property", "value", "holder", "modality")},
        "quote": label.quote or next(having, None),
        "confidence": None,
        "reason": next(reasons, None) or next(others, None),
    }
