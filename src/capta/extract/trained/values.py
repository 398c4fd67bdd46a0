"""Turns the words that the reader found into dates, terms and names."""

from capta.claims import Mention, Span
from capta.dates import Date
from capta.extract.date_cells import dates_by_span, whole_date
from capta.extract.names import NameFinder
from capta.extract.trained.findings import Finding
from capta.profiles import Profile, Slot
from capta.text.folding import fold
from capta.text.languages import Language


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
        here = {place: date for place, date in dates_by_span(text, self.profile).items() if place.overlaps(span)}
        if not any(place.covers(span) for place in here) and (date := whole_date(wording, self.profile)):
            return [Mention(wording, date=date)]
        found = [Mention(" ".join(text[slice(*place)].split()), date=date) for place, date in here.items()]
        return found or [Mention(wording, date=Date(None, None, doubt="it was not understood"))]

    def _kind(self, before: str, wording: str, slot: Slot) -> str | None:
        """Returns the kind that a name's own noun shows, or else the title before it."""
        name, before = fold(wording).text, fold(before[-40:]).text
        titled = (kind for _, end, kind in self.names.titles.find(before) if end == len(before) - 1)
        return self.profile.as_filler(self.names.kind_of(name) or next(titled, None), slot)
