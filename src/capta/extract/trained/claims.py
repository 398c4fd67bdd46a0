"""Makes the claims of a window from the reader's findings."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from capta.claims import Claim, Mention, Passage, SlotName, Span, digest
from capta.extract.trained.events import Draft, joined
from capta.extract.trained.findings import Finding, stored
from capta.extract.trained.subjects import Names, Subject
from capta.extract.trained.values import Values
from capta.extract.trained.windows import Run
from capta.models.reader import Input, Piece
from capta.models.reader.inputs import Part
from capta.profiles import Profile
from capta.profiles.calibration import ASKED, JOINT, ROMANISED, UNSURE_NOTES
from capta.text.folding import fold
from capta.text.languages import DEVANAGARI


@dataclass(frozen=True)
class ClaimMaker:
    """Makes the claims of one document."""

    profile: Profile
    values: Values
    names: Names
    opening: int  # the passage with which the text begins, and whose first words later windows are shown
    source: str
    reading: str
    extractor: str

    def claims(self, found: list[Finding], given: Input, run: Run, reader: str) -> list[Claim]:
        drafts = [
            Draft(index, finding, claim)
            for index, finding in enumerate(found)
            if finding.subject
            for claim in self._claims(finding, finding.subject, given, run.passage_at(finding.sentence.start), reader)
        ]
        return _with_topic(joined(_once(drafts), self.profile), given.window.headings)

    def _claims(
        self, finding: Finding, subject: Subject, given: Input, passage: Passage, reader: str
    ) -> Iterator[Claim]:
        sentence, kind = finding.sentence, self.profile.pattern_of(finding.property).subject
        if self.profile.provenance and finding.property in self.profile.provenance.slots:
            sentence = _clause(sentence, finding.span)
        notes: dict[str, Any] = {asked: answer or None for asked, answer in finding.answers.items() if asked != "term"}
        is_named_afar = given.part[subject.words.start] == Part.OPENING and not subject.is_whole
        signals = _signals(finding, passage)
        if any(self.profile.story_words.occur_in(fold(heading).text) for heading in passage.headings):
            signals[UNSURE_NOTES] = 1  # under "Legend", a sentence that looks plain is not accepted unseen
        if finding.property not in self.profile.trained:
            signals[ASKED] = 1
        for value in self.values.of(finding, passage.language):
            yield Claim(
                self.source,
                self.reading,
                passage.number,
                digest(self.reading, finding.sentence.span, finding.property, finding.span, value.key),
                *SlotName.of(finding.property),
                subject=self.profile.recognised(Mention(self.names.of(subject, given.window), kind)),
                value=value,
                quote=sentence.text,
                span=sentence.span,
                extractor=self.extractor,
                engine=reader,
                named_in=self.opening if is_named_afar else None,
                signals=signals,
                **notes,
            )


def _clause(sentence: Piece, words: Span) -> Piece:
    """Returns the part of a sentence, between semicolons, that has these words. A whole provenance is often one
    sentence, in which "sold" or "Paris" recurs, and two claims with one quote and one value would be one claim."""
    start, end = sentence.text.rfind("; ", 0, words.start), sentence.text.find("; ", words.end)
    start, end = 0 if start < 0 else start + 2, len(sentence.text) if end < 0 else end + 1
    return Piece(sentence.text[start:end], sentence.start + start)


def _signals(finding: Finding, passage: Passage) -> dict[str, float]:
    signals = stored(finding.signals)
    if passage.language != "en":  # most of the labels are English, so other languages are read less well
        signals |= {"not_english": 1, f"in_{passage.language}": 1}
    if passage.language in ("ne", "hi") and not DEVANAGARI.search(finding.sentence.text):
        signals[ROMANISED] = 1
    return signals


def _once(drafts: list[Draft]) -> list[Draft]:
    """Keeps the surest of the claims that a sentence makes twice, as they would share an id."""
    surest = {draft.claim.id: draft for draft in sorted(drafts, key=lambda draft: draft.finding.signals[JOINT])}
    return [draft for draft in drafts if surest[draft.claim.id] is draft]


def _with_topic(claims: list[Claim], headings: tuple[str, ...]) -> list[Claim]:
    """Notes what the window is about: its commonest subject, preferring one that a heading names."""
    counts = Counter(claim.subject.name for claim in claims if claim.named_in is None)
    topic = max(counts, key=lambda name: (any(name in heading for heading in headings), counts[name]), default=None)
    return [replace(claim, topic=topic) for claim in claims]
