"""Finds the name of a value's subject, from the words that the reader points to."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from capta.claims import Document, Span
from capta.extract.names import unbracketed
from capta.extract.trained.windows import HEADING, start_of
from capta.models.engine import Floats
from capta.models.reader import Input, Window
from capta.models.reader.inputs import Integers, Part
from capta.text.folding import key

NO_HEADING = -1
_FAINT = 0.005  # words less likely than this are not considered
_MOST = 0.85  # a name that is this much of a heading is taken to be all of it
_PLACE = re.compile(r"(?:,| in| at| of| \() ?([A-Z]\w+)")


class Subject(NamedTuple):
    words: range  # of its likeliest mention
    wording: str
    heading: int  # the index of the window's heading that holds its name, or NO_HEADING
    is_whole: bool  # its name is all of that heading
    probability: float  # of all its mentions together


def _without_place(heading: str) -> str:
    return unbracketed(heading).partition(", ")[0].removeprefix("The ")


def repeated_headings(given: Input) -> Integers:
    """Returns, for each word, the heading that the text repeats there. "St Mary's" repeats "St Mary's, Wix" too, but
    "St Mary's in Dedham" does not."""
    repeated = np.full(len(given.part), NO_HEADING)
    for number, heading in enumerate(given.window.headings):
        wording = re.compile(rf"(?<!\w)(?:{re.escape(heading)}|({re.escape(_without_place(heading))}))", re.IGNORECASE)
        for index, piece in list(enumerate(given.pieces))[len(given.window.headings) :]:
            for match in wording.finditer(piece.text):
                place = match[1] and _PLACE.match(piece.text, match.end())
                if not place or key(place[1]) in key(heading):
                    words = given.words_in(index, Span(*match.span()))
                    repeated[words[given.end[words] <= match.end()]] = number
    return repeated


class Mentions:
    """Holds the names in a window. `joined` is the probability that each word and the next are of one name."""

    def __init__(self, given: Input, joined: Floats) -> None:
        self.input, self.repeated = given, repeated_headings(given)
        self.starts = np.flatnonzero(np.concatenate([[True], joined < 0.5, [True]]))

    def names(self) -> list[tuple[int, str]]:
        """Returns each run of several words in the body that the reader takes for one name, with its offset."""
        given, runs = self.input, (range(*run) for run in pairwise(self.starts))
        return [
            (given.pieces[given.piece[run.start]].start + int(given.start[run.start]), given.wording(run))
            for run in runs
            if len(run) > 1 and given.part[run.start] == Part.BODY
        ]

    def ranked(self, pointer: Floats) -> list[Subject]:
        """Returns the names that are pointed at, the likeliest first, given each word's probability."""
        shares, first = defaultdict[object, float](float), dict[object, Subject]()
        masses = np.add.reduceat(pointer, self.starts[:-1])
        for index in sorted(np.flatnonzero(masses >= _FAINT), key=lambda index: -masses[index]):
            mention = self._mention(range(self.starts[index], self.starts[index + 1]))
            if key(mention.wording):
                name = mention.heading if mention.is_whole else key(mention.wording)
                first.setdefault(name, mention)
                shares[name] += float(masses[index])
        names = sorted(shares, key=lambda name: -shares[name])
        return [first[name]._replace(probability=shares[name]) for name in names]

    def _mention(self, words: range) -> Subject:
        given, wording = self.input, self.input.wording(words)
        if given.part[words.start] == Part.HEADING:
            heading = given.pieces[number := int(given.piece[words.start])].text
            is_whole = len(wording) >= _MOST * len(unbracketed(heading)) or _without_place(heading) in wording
            return Subject(words, wording, number, is_whole, 0)
        named = self.repeated[words.start + wording.startswith(("The ", "the ")) : words.stop]
        number = int(named[0]) if (named == named[0]).all() else NO_HEADING
        return Subject(words, wording, number, number != NO_HEADING, 0)


class Names:
    """Names a document's subjects. One from a heading gets the same name in all the windows under that heading."""

    def __init__(self, document: Document) -> None:
        entry = document.passages[0].entry
        self.given = unbracketed(entry.title) if entry else document.metadata.get("subject")
        headings = {passage.text for passage in document.passages if passage.is_heading}
        namesakes = Counter(map(unbracketed, headings))
        self.by_heading = {  # "(Patan)" may be all that tells two apart
            start_of(heading, HEADING): heading if namesakes[unbracketed(heading)] > 1 else unbracketed(heading)
            for heading in sorted(headings)
        }

    def of_title(self, window: Window) -> str | None:
        return self.given or next((self.by_heading.get(title, title) for title in window.headings), None)

    def of(self, subject: Subject, window: Window) -> str:
        if self.given and subject.heading == 0:
            return self.given
        heading = window.headings[subject.heading] if subject.is_whole else None
        return self.by_heading.get(heading, heading) if heading else subject.wording
