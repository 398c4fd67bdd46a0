"""Opens the documents to train on, and keeps their withheld words out of the examples."""

from dataclasses import dataclass, replace
from pathlib import Path

from capta.claims import Document, Label, Passage
from capta.derive import Refresher
from capta.derive.access import Gate
from capta.errors import CaptaError, InputError
from capta.extract import Unread
from capta.ingest import Intake, with_subject
from capta.ledger import Given, Reading
from capta.ledger.moves import checksums_of
from capta.models import Engine
from capta.profiles import Profile
from capta.read import File
from capta.settings import Settings
from capta.train.aligning import spans_of
from capta.train.examples import Example, example_of
from capta.train.labels import Labels


@dataclass(frozen=True)
class Opened:
    location: str
    source: str  # empty if it is none of the project's
    checksums: set[str]  # of its file, and of any earlier versions that the project has read
    document: Document
    withheld: list[Passage]

    def example(self, labels: Labels, profile: Profile, is_held_out: bool) -> Example:
        """Returns the document as an example. Its withheld passages are blank, and their labels are gone."""

        def usable(given: list[Label]) -> list[Label]:
            fair = (label for label in given if not (is_held_out and label in labels.biased))
            return [label for label in fair if not (self.withheld and self._is_withheld(label, profile))]

        document = _blanked(self.document, self.withheld)
        example = example_of(document, usable(labels.right), labels.slots, profile, labels.has_roles)
        if labels.refused is None:
            return example
        refused = example_of(document, usable(labels.refused), (), profile)
        return replace(example, refused=refused.labels, rejected=tuple(refused.values))

    def _is_withheld(self, label: Label, profile: Profile) -> bool:
        spans = spans_of(label, self.document.text, profile)
        return bool(spans) and all(any(span.overlaps(passage.span) for passage in self.withheld) for span in spans)


class Opener:
    def __init__(self, refresher: Refresher, settings: Settings, engine: Engine, profile: Profile) -> None:
        self.refresher, self.ledger, self.settings = refresher, refresher.ledger, settings
        self.extractor = Unread(profile, engine)  # which skips no language
        # Weights are passed on with their profile, so they learn only what may leave this machine.
        self.gate = Gate(refresher.access, profile, is_restricted=False)

    def stored(self) -> dict[str, str]:
        """Returns the text of each source of the project, by its location, whichever profile read it."""
        with self.refresher.fresh():
            texts = map(self.ledger.sources.texts, self.ledger.sources.profiles())
            return {location: text for own in texts for location, text in own.items()}

    def opened(self, location: str, prefers_stored: bool) -> Opened:
        """Opens a file as `ingest` would. The stored text serves if the file is unchanged, or if it is preferred."""
        sources, file = self.ledger.sources, File(Path(location))
        try:
            reading = self._reading(location)
            checksum = reading.content if reading and prefers_stored else file.checksum()
            if reading and reading.content == checksum:
                stored = with_subject(self.ledger.readings.document(reading), sources.given(reading.source))
                document = self.extractor.screened(stored)
            else:
                intake = Intake(self.ledger, self.extractor, self.settings, Given(), [])
                document = intake.document(file, lambda *_: None)
        except InputError as error:
            raise CaptaError(f"{location}: {error}") from error
        with self.refresher.fresh():
            source = sources.id_at(location) or next(iter(sources.with_checksum(checksum).values()), "")
            checksums = {checksum, *checksums_of(self.ledger.database, source)}
            numbers = self.gate.kept(document, location, source)
        return Opened(location, source, checksums, document, _with_those_beneath(numbers, document.passages))

    def check(self, opened: list[Opened]) -> None:
        """Raises an error if one of these sources has been withheld or removed since it was opened."""
        self.refresher.refresh()
        for source in (document.source for document in opened if document.source):
            try:
                self.gate.check(source)
            except InputError as error:
                raise CaptaError(
                    "A source was restricted, flagged or removed meanwhile, so nothing was kept. Train again."
                ) from error

    def _reading(self, location: str) -> Reading | None:
        sources = self.ledger.sources
        source = sources.id_at(location) or ""
        profiles = [self.extractor.profile.name, *sources.read_with(source)]
        return next(filter(None, (sources.current(source, name) for name in profiles)), None)


def _with_those_beneath(numbers: set[int], passages: list[Passage]) -> list[Passage]:
    """Returns these passages, and those that would bring one of them into a window as their heading."""
    headings = {passages[number].text for number in numbers if passages[number].is_heading}
    return [passage for passage in passages if passage.number in numbers or headings.intersection(passage.headings)]


def _blanked(document: Document, withheld: list[Passage]) -> Document:
    """Returns the document with spaces in place of these passages, so that all offsets hold."""
    passages, parts, end = list(document.passages), [], 0
    for passage in withheld:
        blank = " " * len(passage.text)
        passages[passage.number] = Passage(passage.number, passage.span, blank, skipped="withheld")
        parts += [document.text[end : passage.span.start], blank]
        end = passage.span.end
    return replace(document, text="".join([*parts, document.text[end:]]), passages=passages)
