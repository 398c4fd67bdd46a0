"""Tells apart different things that bear one name in one source, by the places that the source gives for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain

from capta.claims import Claim, Mention, Passage, Span
from capta.profiles import Namers
from capta.text.folding import contains, fold, key, words
from capta.text.lexicon import is_common
from capta.text.phrases import Phrases
from capta.validate.whereabouts import Sighting, Whereabouts, sightings
from capta.validate.words_around import sentences_in

_NUMBERED = re.compile(r"^(?:\d[\d.]*[.)]? )?(?:The )?")
_PLACED = re.compile(r"(?: ?\(|, | (?:in|at) | [-–—] )[^a-z].*")
_ANOTHER = re.compile(r"(?i)\b(?:namesake|the other|another|the former|the latter|both|same name)\b")
Site = frozenset[tuple[str, str]]  # the places that something lies in, each by its size and its sound


@dataclass(frozen=True)
class _Bearers:
    """Holds what one document says about the different things that share one name."""

    labels: dict[Site, str]  # the place that labels each bearer; empty unless there are several
    hints: Phrases[Site]  # the places that only one bearer lies in
    sighted: dict[int, list[tuple[Sighting, Site | None]]]  # by passage
    sections: dict[int, Site | None]  # by the passages under a heading that has the name
    is_unclear: bool  # the name heads several sections, and not all of them give a place


class Namesakes:
    def __init__(self, passages: Sequence[Passage], namers: Namers) -> None:
        self.passages, self.namers = {passage.number: passage for passage in passages}, namers
        self._bearers, self._site = cache(self._bearers_of), cache(self._site_of)

    def told_apart(self, claim: Claim) -> Claim:
        """Adds the place to a name that several things share, as "Uma Mandir (Patan)", or marks the claim doubtful."""
        for role in ("subject", "value"):
            mention: Mention = getattr(claim, role)
            if not self._may_have_namesakes(mention):
                continue
            name = _PLACED.sub("", mention.name)
            bearers = self._bearers(key(name))
            if bearers.labels and (site := self._meant(claim, mention, name, bearers)):
                placed = replace(mention, fullest=f"{name} ({bearers.labels[site]})")
                if placed.key != mention.key:
                    claim = replace(claim, subject=placed) if role == "subject" else replace(claim, value=placed)
            elif name == mention.name and (bearers.labels or bearers.is_unclear):
                claim = replace(claim, doubt=claim.doubt or f"its source may have several things called “{name}”")
        return claim

    def _may_have_namesakes(self, mention: Mention) -> bool:
        if not mention.kind or mention.entry or mention.term or mention.fullest:
            return False
        namer = self.namers[mention.kind]
        return bool(namer.rules.places) or (namer is self.namers.places and self.namers.is_a_building(mention.name))

    def _meant(self, claim: Claim, mention: Mention, name: str, bearers: _Bearers) -> Site | None:
        if name != mention.name:  # it comes with its place
            given = next((sighting.places for _, sighting in sightings(mention.name)), ())
            return _only(self._site(given), bearers.labels)
        passage, is_subject = self.passages[claim.passage], mention is claim.subject
        quote = Span(*(at - passage.span.start for at in claim.span))
        meant = section = bearers.sections.get(passage.number)
        for sentence in (span for span in sentences_in(passage.text) if span.start < quote.end):
            text = passage.text[slice(*sentence)]
            here = [pair for pair in bearers.sighted[passage.number] if sentence.start <= pair[0].at < sentence.end]
            placed = {site for _, site in here}
            hinted = {site for *_, site in bearers.hints.find(fold(text).text)}
            if len(placed) == 1 and hinted <= placed and not _ANOTHER.search(text.replace("Another", "", 1)):
                # "Unlike the Uma Mandir in Patan, it fell" is not about the temple in Patan.
                is_aside = is_subject and (here[0][0].is_oblique or (section and section not in placed))
                meant = None if is_aside else placed.pop()
            elif here or hinted - {meant} or _ANOTHER.search(text) or (contains(text, name) and meant != section):
                meant = None
        return meant

    def _bearers_of(self, name: str) -> _Bearers:
        seen, headed = self._whereabouts.of(name), self._sections.get(name, [])
        first = {sighting.passage: sighting for sighting in reversed(seen) if not sighting.is_oblique}
        placed = [self._placed(section, first, is_repeated=len(headed) > 1) for section in headed]
        given = dict.fromkeys([*placed, *(sighting.places for sighting in seen)])
        sites = _distinct({self._site(places) for places in given})
        meant = {places: _only(self._site(places), sites) for places in given}
        shared = Counter(place for site in sites for place in site)
        labels, hints = dict[Site, str](), dict[str, Site]()
        for places, site in meant.items():
            for place in places:
                if site and shared[self._place(place)] <= 1:
                    labels.setdefault(site, place)
                    hints[place] = site
        labels = {site: ", ".join(places) for places, site in meant.items() if site} | labels
        sighted = defaultdict(list)
        for sighting in seen:
            sighted[sighting.passage].append((sighting, meant[sighting.places]))
        sections = {
            passage.number: meant[places] for section, places in zip(headed, placed, strict=True) for passage in section
        }
        are_siblings = len({section[0].headings for section in headed}) < len(headed)
        return _Bearers(labels, Phrases(hints), sighted, sections, is_unclear=are_siblings and not all(placed))

    def _placed(self, section: list[Passage], first: dict[int, Sighting], is_repeated: bool) -> tuple[str, ...]:
        """Returns the location of the thing named in a section's heading, from the section's text and headings."""
        heading, whereabouts = section[0], self._whereabouts
        of_name = (first[passage.number] for passage in section if passage.number in first)
        if not is_repeated:
            return next((sighting.places for sighting in of_name), ())
        if titled := next((sighting.places for _, sighting in sightings(heading.text)), ()):
            return titled
        near = (sighting for passage in section for sighting in whereabouts.by_passage.get(passage.number, []))
        places = next((sighting.places for sighting in chain(of_name, filter(whereabouts.may_be_a_place, near))), ())
        above = (re.split(" (?:of|in) ", _NUMBERED.sub("", title))[-1] for title in heading.headings[-2:-1])
        return *places, *(place for place in above if place.istitle() and not all(map(is_common, words(place))))

    def _site_of(self, places: tuple[str, ...]) -> Site:
        """Returns a set of these places and the wider ones around them: "Patan Durbar Square" also gives Patan."""
        wider = [place for last in places[-1:] for seen in self._whereabouts.of(last)[:1] for place in seen.places]
        towns = [place.split()[0] for place in places if " " in place and self.namers.place_type(place)]
        return frozenset(map(self._place, [*places, *wider, *filter(self._whereabouts.is_a_place, towns)]))

    def _place(self, place: str) -> tuple[str, str]:
        namer = self.namers.places
        return self.namers.place_type(place), namer.known(place) or namer.parsed(place).core.key

    @cached_property
    def _whereabouts(self) -> Whereabouts:
        return Whereabouts(list(self.passages.values()), self.namers)

    @cached_property
    def _sections(self) -> dict[str, list[list[Passage]]]:
        """Returns the passages of each section, grouped by the name in the section's heading."""
        sections: dict[str, list[list[Passage]]] = defaultdict(list)
        above: list[tuple[str, list[Passage]]] = []
        for passage in (passage for passage in self.passages.values() if not passage.entry):
            if passage.headings[-1:] == (passage.text,):
                del above[len(passage.headings) - 1 :]
                name = key(_PLACED.sub("", _NUMBERED.sub("", passage.text)))
                section: list[Passage] = []
                if name not in dict(above):  # a heading that repeats the one above it begins no new section
                    sections[name].append(section)
                above.append((name, section))
            for _, section in above:
                section.append(passage)
        return sections


def _are_apart(site: Site, other: Site) -> bool:
    """Tells whether two locations exclude each other, by naming different towns, different countries or the like."""
    return not {size for size, _ in site - other}.isdisjoint(size for size, _ in other - site)


def _distinct(sites: set[Site]) -> list[Site]:
    """Picks locations of which no two can be the same place, such as different towns. Returns at least two, or []."""
    kept: list[Site] = []
    # A town tells more than a square or a country, either of which could go with several.
    for site in sorted(sites, key=lambda site: (all(size for size, _ in site), -len(site), sorted(site))):
        if all(_are_apart(site, other) for other in kept) and any(_are_apart(site, other) for other in sites):
            kept.append(site)
    return kept if len(kept) > 1 else []


def _only(site: Site, sites: Collection[Site]) -> Site | None:
    """Returns the only location among `sites` that is compatible with `site`, or None if there is not exactly one."""
    fitting = [site] if site in sites else [other for other in sites if not _are_apart(site, other)]
    return fitting[0] if len(fitting) == 1 else None
