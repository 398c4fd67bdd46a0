"""Gives the words around a claim's quote to the checks that look for a cut-off date or name."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from capta.claims import Claim, Mention, Passage, Span
from capta.text.citations import citations
from capta.text.folding import Folded, fold
from capta.text.sentences import sentences


@dataclass(frozen=True)
class WordsAround:
    """Holds the cell or the whole sentences that a claim is quoted from, since an engine may quote too little."""

    passage: Passage
    start: int  # in the passage
    folded: Folded  # without citations
    quote: Span  # in the passage

    @staticmethod
    def of(claim: Claim, passage: Passage) -> "WordsAround | None":
        """Returns the words around a claim's quote, or None if the passage does not have the quote."""
        quote = Span(*(at - passage.span.start for at in claim.span))
        if not claim.quote or passage.text[slice(*quote)] != claim.quote:
            return None
        around = [quote, *([] if passage.cells else filter(quote.overlaps, sentences_in(passage.text)))]
        start, end = min(span.start for span in around), max(span.end for span in around)
        return WordsAround(passage, start, _folded(passage.text[start:end]), quote)

    @property
    def text(self) -> str:
        return self.folded.text

    def find(self, wording: str) -> list[Span]:
        """Finds where this wording occurs within the quote, ignoring accents, and returns its spans in `self.text`."""
        plain = _folded(wording).text.strip()
        edge = r"\d" if plain[:1].isdigit() or not plain.isascii() else r"\w"
        matches = re.finditer(rf"(?<!{edge}){re.escape(plain)}(?!{edge})", self.text) if plain else ()
        return [span for match in matches if self.quote.covers(self._original(span := Span(*match.span())))]

    def wording(self, span: Span) -> str:
        """Returns a span of `self.text` as the source spells it, with its accents and citations restored."""
        return " ".join(self.passage.text[slice(*self._original(span))].split())

    def with_value(self, claim: Claim, value: Mention, span: Span) -> Claim:
        """Returns the claim with a new value, which is at `span` in `self.text`. The quote is widened to include it."""
        original = self._original(span)
        quote = Span(min(original.start, self.quote.start), max(original.end, self.quote.end))
        cited = Span(*(self.passage.span.start + at for at in quote))
        return replace(claim, value=value, quote=self.passage.text[slice(*quote)], span=cited)

    def _original(self, span: Span) -> Span:
        return Span(*(self.start + at for at in self.folded.original(*span)))


@lru_cache(maxsize=64)
def sentences_in(text: str) -> list[Span]:
    return [Span(*span) for span in sentences(text)]


@lru_cache(maxsize=256)
def _folded(text: str) -> Folded:
    return fold(text, omit=citations(text))
