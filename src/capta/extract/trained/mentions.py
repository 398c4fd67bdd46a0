"""Turns the words that the reader found into dates, terms and names."""

from collections import Counter

from capta.claims import Document, Mention, SlotName, Span
from capta.dates import Date, find_dates
from capta.extract.date_cells import whole_date
from capta.extract.names import NameFinder, unbracketed
from capta.extract.trained.findings import Finding
from capta.models.reader import Window
from capta.profiles import Profile, Slot
from capta.text.folding import fold
from capta.text.languages import Language

_MOST = 0.6  # a name that is this much of a heading is taken to be all of it


class Values:
    def __init__(self, profile: Profile) -> None:
        self.profile, self.names = profile, NameFinder(profile)

    def of(self, finding: Finding, language: Language | None) -> list[Mention]:
        slot, text = self.profile.slots[finding.property], finding.sentence.text
        wording = " ".join(text[slice(*finding.span)].split())
        if slot.type == "date":
            return self._dates(text, finding.span, wording)
        if slot.vocabulary:
            wordings = (wording, language), (finding.answers.get("term", ""), None)
            terms = (self.profile.term_for(slot.vocabulary, *words) for words in wordings)
            return [term for term in terms if term][:1]
        kind = self._kind(text[: finding.span.start], wording, slot) if slot.kinds else None
        return [self.profile.recognised(Mention(wording, kind))]

    def _dates(self, text: str, span: Span, wording: str) -> list[Mention]:
        """Returns the dates as the grammar reads them in their sentence, where a neighbour may name their era."""
        folded, periods = fold(text), self.profile.dated_periods
        dates = {Span(*folded.original(*found[:2])): found.date for found in find_dates(folded.text, periods)}
        here = {place: date for place, date in dates.items() if place.overlaps(span)}
        if not any(place.covers(span) for place in here) and (date := whole_date(wording, self.profile)):
            return [Mention(wording, date=date)]
        found = [Mention(" ".join(text[slice(*place)].split()), date=date) for place, date in here.items()]
        return found or [Mention(wording, date=Date(None, None, doubt="it was not understood"))]

    def _kind(self, before: str, wording: str, slot: Slot) -> str | None:
        """Returns the kind that a name's own noun shows, or else the title before it."""
        name, before = fold(wording).text, fold(before[-40:]).text
        titled = (kind for _, end, kind in self.names.titles.find(before) if end == len(before) - 1)
        return self.profile.as_filler(self.names.kind_of(name) or next(titled, None), slot)


class Subjects:
    def __init__(self, profile: Profile, document: Document) -> None:
        self.profile = profile
        first = document.passages[0]
        self.given = first.entry.title if first.entry else document.metadata.get("subject")
        headings = {passage.text for passage in document.passages if passage.is_heading}
        self.namesakes = Counter(map(unbracketed, headings))

    def of(self, finding: Finding, window: Window) -> Mention:
        kind = self.profile.patterns[SlotName.of(finding.property).pattern].subject
        return self.profile.recognised(Mention(self._name(finding, window), kind))

    def _name(self, finding: Finding, window: Window) -> str:
        """Returns the subject's name. One from a heading is made the same for all the windows under that heading."""
        if finding.heading is None:
            return finding.subject
        heading = self.given if self.given and finding.heading == 0 else window.headings[finding.heading]
        short = unbracketed(heading)
        if heading == self.given or len(finding.subject) >= _MOST * len(short):
            return heading if self.namesakes[short] > 1 else short  # "(Patan)" may be all that tells two apart
        return finding.subject
