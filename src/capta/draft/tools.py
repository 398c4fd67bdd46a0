"""Work on one profile: to check it, to choose a pilot, to try a pattern, and to run its tests."""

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
from capta.extract.sentence import sentences_in
from capta.ingest import LOCAL, Progress
from capta.profiles import SHIPPED, Profile, expected_answers, keep_answers, keep_pilot, pilot_of
from capta.profiles.workfiles import ANSWERS, GOLD, PILOT, TEXTS
from capta.publish import row_of
from capta.rdf import Mapping
from capta.settings import AnyPath
from capta.tables import Row
from capta.text.folding import names
from capta.validate import Validator


class Tested(NamedTuple):
    name: str  # "shapes", or a question's
    faults: list[str]


@dataclass
class ProfileTools:
    profile: Profile
    trials: Trials
    opened: Callable[[Path], Document]

    def check(self) -> list[str]:
        """The mistakes, each with its file and line."""
        found = list(map(str, mistakes_in(self.profile)))
        for read in (self._pilot, self._expected, self._gold):
            try:
                read(self.profile)
            except UsageError as error:
                found.append(str(error))
        return found

    def analyse(self, *paths: AnyPath) -> Row:
        """A profile of one's own keeps its pilot, once one has been chosen."""
        Mapping(self.profile)  # its mistakes are told before any document is read
        surveyor, documents, failed = Surveyor(self.profile), {}, []
        locations = documents_in(paths, self.trials.refresher)
        for number, location in enumerate(locations):
            self.trials.on_progress(Progress(number, len(locations)))
            try:
                documents[location] = surveyor.survey(self.opened(Path(location)))
            except InputError as error:
                failed.append(f"{location}: {error}")
        if not (documents := {location: one for location, one in documents.items() if one.words}):
            raise UsageError("\n".join([*failed[:5], "There is no prose to analyse."]))
        found = analysis(documents, self.profile) | {"failed": failed}
        if earlier := pilot_of(self.profile):
            return found | {"pilot": list(map(str, earlier)), "pilot_is": "as before"}
        if self.profile.location in SHIPPED:
            return found | {"pilot_is": "not kept"}
        keep_pilot(self.profile, list(map(Path, found["pilot"])))
        return found | {"pilot_is": "new"}

    def try_out(self, pattern: str, *paths: AnyPath, gold: Sequence[AnyPath] = (), model: str = LOCAL) -> list[Row]:
        """The claims on a pattern or a slot, on the pilot unless paths are given. Each row has an `outcome`: right,
        wrong or missed; or, with no gold, found."""
        corpus = Corpus(self.profile, self.profile.slots_named([pattern]))
        locations = documents_in(paths or pilot_of(self.profile), self.trials.refresher, gold)
        if not locations:
            raise UsageError("Name the documents, as the profile has no pilot.", Remedy.CHOOSE_PILOT)
        if gold:
            corpus.take(gold, locations, {})
        reading = self.trials.read(list(corpus.gold) or locations, focused(self.profile, corpus.slots), model)
        matcher, rows = Matcher(self.profile), list[Row]()
        for location, text in reading.texts.items():
            own = [one for one in reading.records if one.document == location and one.claim.property in corpus.slots]
            if not gold:
                rows += (self._row(one, "found") for one in own if one.standing.status != "rejected")
                continue
            judged = matcher.judged(own, corpus.gold[location])
            rows += (self._row(record, "right" if row else "wrong") for record, row in judged.live)
            rows += (_missed(row, location, text, own, matcher) for row in matcher.missed(judged))
        return rows

    def _row(self, record: Record, outcome: str) -> Row:
        return {"outcome": outcome, **row_of(record, self.trials.settings.base_iri)}

    def test(self, gold: Sequence[AnyPath] = (), model: str | None = None, record: bool = False) -> list[Tested]:
        """On the graph of the gold; or, with a model, on what that reads in the profile's test texts.
        `record` keeps the gold's answers as those to expect."""
        profile = self.profile
        if record and (model or profile.location in SHIPPED):
            raise UsageError("Answers are recorded from the gold, and for a profile of your own.")
        corpus = Corpus(profile, list(profile.slots))
        if not (documents := read_annotations(gold, profile) if gold else self._gold(profile)):
            raise UsageError(f"The tests need gold: give it, or put it in {profile.folder / GOLD}.")
        for document in documents:
            corpus.add(document.name, document.labels)
        records = [one for location in corpus.gold for one in corpus.records(location)]
        if model:
            reading = self.trials.read(documents_in([profile.folder / TEXTS], self.trials.refresher), profile, model)
            records = [one for one in reading.records if one.standing.status != "rejected" or one.claim.fault]
        shapes = Tested("shapes", list(self._broken(records)))
        given = answers(
            [one for one in records if not one.claim.fault], profile, self.trials.settings, profile.questions
        )
        if record and not shapes.faults:
            keep_answers(profile, {name: rows for name, rows in given.items() if rows})
        expected = self._expected(profile)
        return [
            shapes,
            *(Tested(name, self._wrong(rows, expected.get(name), bool(model))) for name, rows in given.items()),
        ]

    def _broken(self, records: list[Record]) -> Iterator[str]:
        checked = Validator(Mapping(self.profile)).shapes.check([one.claim for one in records])
        for record, claim in zip(records, checked, strict=True):
            slot = self.profile.slots[claim.property]
            unread = "date" if slot.type == "date" and not claim.value.date else None
            unread = f"term of {slot.vocabulary}" if slot.vocabulary and not claim.value.term else unread
            if fault := claim.fault or (unread and f"it is no {unread}"):
                said = f"{claim.subject.name}, {claim.property}, {claim.value.name}"
                yield f"{file_name(record.document)}: {said}: {fault}"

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
        for file in (file for file in pilot_of(profile) if not file.exists()):
            raise UsageError(f"{profile.folder / PILOT}: there is no {file}")

    @staticmethod
    def _expected(profile: Profile) -> dict[str, Rows]:
        return expected_answers(profile.folder / ANSWERS, profile) if (profile.folder / ANSWERS).exists() else {}

    @staticmethod
    def _gold(profile: Profile) -> list[Annotated]:
        return read_annotations([profile.folder / GOLD], profile) if (profile.folder / GOLD).exists() else []


def _missed(row: Expected, location: str, text: str, records: list[Record], matcher: Matcher) -> Row:
    """With the words that it should have been found in, and what became of it if it was."""
    label = row.label
    having = (
        one.quote for one in sentences_in(text) if any(names(one.quote, value) for value in alternatives(label.value))
    )
    reasons = (f"rejected, as {one.standing.reason}" for one in records if matcher.said(one.claim, [row]))
    others = (f"given to {one.claim.subject.name}" for one in records if matcher.has_value(one.claim, row))
    return {
        "outcome": "missed",
        "document": location,
        **{name: getattr(label, name) or None for name in ("subject", "property", "value", "holder", "modality")},
        "quote": label.quote or next(having, None),
        "confidence": None,
        "reason": next(reasons, None) or next(others, None),
    }
