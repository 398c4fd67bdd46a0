"""Finds a model's words in the text, though their spacing, punctuation, case, accents and Unicode forms differ."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from capta.claims import Span
from capta.text.citations import citations
from capta.text.folding import Folded, fold
from capta.text.sentences import sentences


def aligned(words: str, text: str) -> Iterator[Span]:
    """Yields each span of `text` that matches `words`. The span may hold a citation like [3] that `words` omits."""
    wanted = _letters(words, False).text
    for without_citations in (False, True) if wanted else ():
        letters = _letters(text, without_citations)
        start = -1
        while (start := letters.text.find(wanted, start + 1)) >= 0:
            yield Span(*letters.original(start, start + len(wanted)))


def widened(span: Span, text: str) -> Span:
    """Widens a span to whole sentences, so that no "not" or "according to" is cut off."""
    touched = [sentence for sentence in map(Span._make, sentences(text)) if sentence.overlaps(span)]
    return Span(min([span, *touched]).start, max(part.end for part in (span, *touched)))


@lru_cache(maxsize=256)
def _letters(text: str, without_citations: bool) -> Folded:
    folded = fold(text, omit=citations(text) if without_citations else ())
    kept = [(at, char) for at, char in enumerate(folded.text) if unicodedata.category(char)[0] in "LMN"]
    return Folded(
        "".join(str(unicodedata.decimal(char, char.casefold()[0])) for _, char in kept),
        [folded.starts[at] for at, _ in kept],
        [folded.ends[at] for at, _ in kept],
    )
