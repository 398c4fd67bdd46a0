"""Finds a model's words in the text, though their spacing, punctuation, case, accents and Unicode forms differ."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from capta.claims import Span
from capta.text.citations import citations
from capta.text.folding import Folded, fold
from capta.text.sentences import sentences


def aligned(words: str, text: str) -> Iterator[Span]:
    """Each place where the text has the words. A model may leave out a footnote mark or a reference."""
    wanted = _letters(words, False).text
    for without_citations in (False, True) if wanted else ():
        letters = _letters(text, without_citations)
        start = -1
        while (start := letters.text.find(wanted, start + 1)) >= 0:
            yield Span(*letters.original(start, start + len(wanted)))


def widened(span: Span, text: str) -> Span:
    """To whole sentences, so that no "not" or "according to" is cut off."""
    own = [one for one in map(Span._make, sentences(text)) if one.overlaps(span)]
    return Span(min([span, *own]).start, max(one.end for one in (span, *own)))


@lru_cache(maxsize=256)
def _letters(text: str, without_citations: bool) -> Folded:
    folded = fold(text, omit=citations(text) if without_citations else ())
    kept = [(at, one) for at, one in enumerate(folded.text) if unicodedata.category(one)[0] in "LMN"]
    return Folded(
        "".join(str(unicodedata.decimal(one, one.casefold()[0])) for _, one in kept),
        [folded.starts[at] for at, _ in kept],
        [folded.ends[at] for at, _ in kept],
    )
