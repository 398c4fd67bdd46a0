"""Catches years that may be in a local era although none is named: Nepal's "1990 earthquake" was in 1934 CE."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from capta.claims import Claim, Passage
from capta.dates.context import shows_its_era
from capta.dates.eras import era_written
from capta.profiles import Profile
from capta.text.folding import contains, fold
from capta.text.phrases import Phrases
from capta.validate.words_around import WordsAround


class KnownEvents:
    def __init__(self, passages: Sequence[Passage], profile: Profile) -> None:
        self.passages, self.profile = passages, profile
        self._is_on_region = cache(self._names_region_most)

    def in_both_eras(self, claim: Claim, around: WordsAround) -> Claim:
        """Marks a year as doubtful if it may be in a local era. Nepal's "1990 earthquake" widens to include 1934 CE."""
        date, passage = claim.value.date, around.passage
        if not date or date.calendar != "CE" or shows_its_era(claim.value.name):
            return claim
        for name, event in self.profile.events.items():
            year = next((year for year in (date.earliest, date.latest) if year in event.years), None)
            era = era_written(event.era)
            if year is None or not era or str(year) not in claim.value.name:
                continue
            near = " ".join([*passage.headings, passage.text])
            context = near if passage.cells else " ".join([*passage.headings[-1:], around.text])
            if _has_any(context, event.words) and (_has_any(near, event.region) or self._is_on_region(name)):
                other = era.date(date.earliest or year, date.latest or year)
                first = date.earliest and min(date.earliest, other.earliest or year)
                last = date.latest and max(date.latest, other.latest or year)
                doubt = f"it may be {era.name} {year}, a year of {name}"
                value = replace(claim.value, date=replace(date, earliest=first, latest=last, doubt=doubt))
                return replace(claim, value=value, doubt=doubt)
        return claim

    def _names_region_most(self, event: str) -> bool:
        """Tells whether the region where an event happened is the country or region that the document names most."""
        lands = self.profile.vocabularies.get(self.profile.identity.lands or "")
        others = [word for label, wordings in lands.terms.items() for word in wordings or [label]] if lands else []
        regions = Phrases({word: word for word in others} | dict.fromkeys(self.profile.events[event].region, event))
        counts = Counter(region for passage in self.passages for *_, region in regions.find(fold(passage.text).text))
        return counts[event] >= max(counts.values(), default=1)


def _has_any(text: str, phrases: list[str]) -> bool:
    return any(contains(text, phrase) for phrase in phrases)
