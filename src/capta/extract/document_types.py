"""Guesses a document's type from the words that the profile lists for each type."""

from itertools import islice

from capta.claims import Document
from capta.profiles import Profile
from capta.text.folding import fold

_SAMPLE = 3000  # characters, from the start
_OPENING = 100
_ENOUGH = 3  # the different words of a type that a short text must have; a long text needs more


def guessed_type(document: Document, profile: Profile) -> str | None:
    prose = (passage.text for passage in document.passages if passage.is_heading or not passage.skipped)
    text = fold("\n".join(islice(prose, 100))[:_SAMPLE]).text
    first = document.passages[0]
    title = fold(first.text[:_OPENING]).text if first.is_heading else ""
    scores = {
        name: len({cue for _, _, cue in cues.find(text)}) + 2 * named.occur_in(title)
        for name, (named, cues) in profile.type_words.items()
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] >= _ENOUGH + len(text) // 1500 else next(iter(scores), None)
