"""Who "the king" is: the one of that title whom the text names, and whose time fits."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from capta.claims import Document, Entry, Passage, Span
from capta.dates import Date, find_dates
from capta.extract.names import Name, NameFinder
from capta.extract.sentence import Sentence, sentences_of
from capta.text.folding import key

_A_REIGN = 30  # years, from a date at which someone held the title
_GOES_ON = re.compile(r" [A-Z]| of |-|'s")


class _Naming(NamedTuple):
    name: str
    passage: Passage
    start: int
    dates: list[Date]


def bare_titles(sentence: Sentence, names: NameFinder) -> list[Name]:
    """The "king" of "built by the king", but not of "the king of Patan" or "the king's minister"."""
    text = sentence.text
    return [
        Name(Span(start - 4, end), kind)
        for start, end, (kind, _) in names.profile.offices.find(text)
        if text[:start].lower().endswith("the ") and not _GOES_ON.match(text, end)
    ]


class Incumbents:
    def __init__(self, document: Document, names: NameFinder) -> None:
        self.document = document
        self.names = names

    def meant(self, title: Name, sentence: Sentence, passage: Passage) -> str | None:
        """None where the text leaves it open."""
        [(_, _, (_, office))] = self.names.profile.offices.find(sentence.text[slice(*title.span)])
        namings = self._namings[passage.entry, office]
        dates = [found.date for found in find_dates(sentence.text)]
        times: dict[str, list[Date]] = defaultdict(list)
        for naming in namings:
            times[key(naming.name)] += naming.dates

        def fitting(slack: int) -> set[str]:
            return {name for name, own in times.items() if any(a.overlaps(b, slack) for a in own for b in dates)}

        then = fitting(0) or fitting(_A_REIGN)
        before = [one for one in namings if one.start < sentence.span.start + title.span.start]
        if len(then) == 1:
            return next(one.name for one in namings if key(one.name) in then)
        possible = [one for one in before if key(one.name) in then or not (dates and times[key(one.name)])]
        near = [one for one in possible if one.passage is passage] or possible
        return near[0].name if len({key(one.name) for one in near}) == 1 else None

    @cached_property
    def _namings(self) -> dict[tuple[Entry | None, str], list[_Naming]]:
        """By a catalogue's row and the title."""
        namings = defaultdict(list)
        for passage in (passage for passage in self.document.passages if not passage.skipped):
            for office, naming in self._named_in(passage):
                namings[passage.entry, office].append(naming)
        return namings

    def _named_in(self, passage: Passage) -> Iterator[tuple[str, _Naming]]:
        for sentence in sentences_of(passage):
            offices = {end + 1: office for _, end, (_, office) in self.names.profile.offices.find(sentence.text)}
            dates = find_dates(sentence.text) if offices else []
            for name in self.names.find(sentence, [Span(one.start, one.end) for one in dates]) if offices else []:
                if name.span.start in offices and not (name.linked or name.nouns):
                    start = sentence.span.start + name.span.start
                    naming = _Naming(sentence.wording(name.span), passage, start, [one.date for one in dates])
                    yield offices[name.span.start], naming
