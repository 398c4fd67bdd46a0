"""Finds the name of a value's subject, from the words that the reader points to."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from capta.claims import Document, Span
from capta.extract.names import unbracketed
from capta.models.engine import Floats
from capta.models.reader import Input, Window
from capta.models.reader.inputs import Integers, Part
from capta.text.folding import key

NO_HEADING = -1
_FAINT = 0.005  # words less likely than this are not considered
_MOST = 0.6  # a name that is this much of a heading is taken to be all of it


class Subject(NamedTuple):
    words: range  # of its likeliest mention
    wording: str
    heading: int  # the index of the window's heading that holds its name, or NO_HEADING
    is_whole: bool  # its name is all of that heading
    probability: float  # of all its mentions together


def repeated_headings(given: Input) -> Integers:
    """Returns, for each word, the heading that the text repeats there. "St Mary's" repeats "St Mary's, Wix" too."""
    repeated = np.full(len(given.part), NO_HEADING)
    for number, heading in enumerate(given.window.headings):
        short = unbracketed(heading).partition(", ")[0].removeprefix("The ")
        wording = re.compile(rf"(?<!\w)(?:{re.escape(heading)}|{re.escape(short)})", re.IGNORECASE)
        for index, piece in list(enumerate(given.pieces))[len(given.window.headings) :]:
            for match in wording.finditer(piece.text):
                words = given.words_in(index, Span(*match.span()))
                repeated[words[given.end[words] <= match.end()]] = number
    return repeated


class Mentions:
    """Holds the names in a window. `joined` is the probability that each word and the next are of one name."""

    def __init__(self, given: Input, joined: Floats) -> None:
        self.input, self.repeated = given, repeated_headings(given)
        self.starts = np.flatnonzero(np.concatenate([[True], joined < 0.5, [True]]))

    def likeliest(self, pointer: Floats) -> Subject | None:
        """Returns the subject, given each word's probability of being in its name."""
        shares, first = defaultdict[object, float](float), dict[object, Subject]()
        masses = np.add.reduceat(pointer, self.starts[:-1])
        for index in sorted(np.flatnonzero(masses >= _FAINT), key=lambda index: -masses[index]):
            mention = self._mention(range(self.starts[index], self.starts[index + 1]))
            if key(mention.wording):
                name = mention.heading if mention.is_whole else key(mention.wording)
                first.setdefault(name, mention)
                shares[name] += float(masses[index])
        best = max(shares, key=shares.__getitem__, default=None)
        return None if best is None else first[best]._replace(probability=shares[best])

    def _mention(self, words: range) -> Subject:
        given, wording = self.input, self.input.wording(words)
        if given.part[words.start] == Part.HEADING:
            heading = int(given.piece[words.start])
            return Subject(
                words, wording, heading, len(wording) >= _MOST * len(unbracketed(given.pieces[heading].text)), 0
            )
        named = self.repeated[words.start + wording.startswith(("The ", "the ")) : words.stop]
        heading = int(named[0]) if (named == named[0]).all() else NO_HEADING
        return Subject(words, wording, heading, heading != NO_HEADING, 0)


class Names:
    """Names a document's subjects. One from a heading gets the same name in all the windows under that heading."""

    def __init__(self, document: Document) -> None:
        first = document.passages[0]
        self.given = first.entry.title if first.entry else document.metadata.get("subject")
        headings = {passage.text for passage in document.passages if passage.is_heading}
        self.namesakes = Counter(map(unbracketed, headings))

    def of(self, subject: Subject, window: Window) -> str:
        is_given = self.given and subject.heading == 0
        if not (is_given or subject.is_whole):
            return subject.wording
        heading = self.given if self.given and is_given else window.headings[subject.heading]
        short = unbracketed(heading)
        return heading if self.namesakes[short] > 1 else short  # "(Patan)" may be all that tells two apart
