"""Finds the locations that a document gives for the things it names, as in "the Uma Mandir in Svatha, Patan"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from capta.claims import Passage
from capta.profiles import Namers
from capta.text.folding import Folded, fold, key
from capta.text.grammar import FUNCTION_WORDS, MONTHS, PREPOSITIONS
from capta.text.languages import NAMES

_LONGEST = 8  # words in a name
_PLACE = r"(?:the )?(?:(?:town|city|village) of )?(?P<place>[A-Z][\w-]*(?: [A-Z][\w-]*)*+)(?! ?\d)"
_WHAT = r"(?:an?|the|one of)(?: (?![a-z]*(?:ed|ilt) )[\w-]+){1,5}?"  # "a small shrine", but not "a copy made"
_STANDS = rf"(?:,? (?:which|that))?,?(?: (?:is|stands|lies|sits)(?: {_WHAT})?)?(?: (?:located|situated|found))?"
_LOCATED = re.compile(rf"(?<=\w)(?:{_STANDS} (?P<link>in|at|on|of) |(?P<mark>, | \(| - ))(?={_PLACE})")
_WIDER = re.compile(rf"(?:, |,? in | of | \(){_PLACE}")
_A_LIST = re.compile(r",? (?:and|or) [A-Z]")
_FIRST_WORDS = re.compile(rf"(?:In|At) {_PLACE},? (?:[a-z]+ ){{0,3}}(?P<name>[A-Z][\w-]*(?: [A-Z][\w-]*)*)")
_A_SECOND = re.compile(r"(?i)\b(?:the one|namesake|another|same name)$")  # refers back to the name placed before
_NO_PLACE = FUNCTION_WORDS | MONTHS | {name.lower() for name in NAMES.values()}


class Sighting(NamedTuple):
    passage: int
    at: int  # in the passage
    places: tuple[str, ...]  # the narrowest first
    link: str  # the preposition or punctuation between the name and the place
    is_oblique: bool = False  # the name follows a preposition, and so the sentence may be about something else


class Whereabouts:
    """Indexes the places that a document gives for each name, in one pass over the document."""

    def __init__(self, passages: Sequence[Passage], namers: Namers) -> None:
        self.namers = namers
        self.by_passage: dict[int, list[Sighting]] = defaultdict(list)  # the sightings of any name
        self._by_name: dict[str, list[Sighting]] = defaultdict(list)
        self._places: set[str] = set()  # those that follow "in" or "at" somewhere
        self.of = cache(self._of)
        for passage in passages:
            for names, sighting in sightings(passage.text, passage.number):
                for name in names:
                    self._by_name[name].append(sighting)
                if sighting.link in ("in", "at"):
                    self.by_passage[passage.number].append(sighting)
                    self._places.update(map(key, sighting.places))

    def _of(self, name: str) -> list[Sighting]:
        """Returns the phrases that say where a named thing is. In "X of Y", Y may be an owner, so phrases with "of"
        count only if one of them puts X in a known place. The same test applies to "X, Y", "X in Y" and so on."""
        candidates = [sighting for sighting in self._by_name.get(key(name), []) if self.may_be_a_place(sighting)]
        links = {sighting.link for sighting in candidates if self.is_a_place(sighting.places[0])}
        return [sighting for sighting in candidates if sighting.link in links]

    def is_a_place(self, name: str) -> bool:
        return key(name) in self._places or bool(self.namers.places.known(name)) or self.namers.is_small(name)

    def may_be_a_place(self, sighting: Sighting) -> bool:
        """Tells whether the words after a name may locate it: "in Patan" may, but "in the Gothic style" may not."""
        place = sighting.places[0]
        things = (self.namers[kind] for kind, rules in self.namers.profile.identity.kinds.items() if rules.places)
        is_a_word = any(namer.parsed(place).plain for namer in things)
        return not is_a_word and (sighting.link in ("in", "at") or self.namers.place_type(place) != "building")


def sightings(text: str, passage: int = 0) -> Iterator[tuple[list[str], Sighting]]:
    """Finds phrases like "Temple of Uma in Patan". Yields each with its possible names: "temple of uma", "uma"."""
    folded = fold(text)
    names: list[str] = []
    for match in _LOCATED.finditer(folded.text):
        places, end = _places(text, folded, match)
        if places and not (match["mark"] and _A_LIST.match(folded.text, end)):
            words = re.split(r"[,;:(]|(?<!St)\. ", folded.text[max(0, match.start() - 100) : match.start()])[-1].split()
            starts = [at for at in range(max(0, len(words) - _LONGEST), len(words)) if _begins_a_name(words, at)]
            lead = [word.lower() for word in words[: starts[-1]] if word.lower() != "the"] if starts else []
            is_oblique = bool(lead) and lead[-1] in PREPOSITIONS
            sighting = Sighting(
                passage, folded.starts[match.start() - 1], places, match["link"] or match["mark"], is_oblique
            )
            if not _A_SECOND.search(" ".join(words)):
                names = [key(" ".join(words[at:])) for at in starts]
            yield names, sighting
    for match in _FIRST_WORDS.finditer(folded.text):
        if places := _places(text, folded, match)[0][:1]:
            yield [key(match["name"])], Sighting(passage, folded.starts[match.start("name")], places, "in")


def _begins_a_name(words: list[str], at: int) -> bool:
    def is_named(word: str) -> bool:
        return word[0].isupper() and word.lower() not in FUNCTION_WORDS

    return is_named(words[at]) and not (at and is_named(words[at - 1]))


def _places(text: str, folded: Folded, first: re.Match[str]) -> tuple[tuple[str, ...], int]:
    places, end = list[str](), first.end()
    match: re.Match[str] | None = first
    while match and match["place"].split()[0].lower() not in _NO_PLACE and len(places) < _LONGEST:
        places.append(" ".join(text[slice(*folded.original(*match.span("place")))].split()))
        end = match.end("place")
        match = _WIDER.match(folded.text, end)
    return tuple(places), end
