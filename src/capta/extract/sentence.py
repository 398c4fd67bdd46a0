"""A sentence as the models read it: folded, without citations, and with its modality in view."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from capta.claims import Passage, Span
from capta.text.citations import citations
from capta.text.folding import Folded, fold
from capta.text.sentences import sentences

MAX_LENGTH = 700  # characters; longer runs of text are read in parts, which fit the models


@dataclass(frozen=True)
class Sentence:
    span: Span  # in the document
    quote: str
    folded: Folded

    @property
    def text(self) -> str:
        return self.folded.text

    def wording(self, span: Span) -> str:
        """The document's own spelling of a span of `text`."""
        start, end = self.folded.original(*span)
        return " ".join(self.quote[start:end].split())


def sentence_of(quote: str, start: int = 0) -> Sentence:
    return Sentence(Span(start, start + len(quote)), quote, fold(quote, omit=citations(quote)))


def sentences_of(passage: Passage) -> Iterator[Sentence]:
    for start, end in sentences(passage.text):
        while start < end:
            cut = end if end - start <= MAX_LENGTH else _pause(passage.text, start)
            quote = passage.text[start:cut]
            sentence = sentence_of(quote.strip(), passage.span.start + start + len(quote) - len(quote.lstrip()))
            if re.search("[A-Za-z]{2}", sentence.text):
                yield sentence
            start = cut


def _pause(text: str, start: int) -> int:
    cuts = (text.rfind(mark, start + MAX_LENGTH // 2, start + MAX_LENGTH) for mark in ("; ", ", ", " "))
    return next((cut + 1 for cut in cuts if cut > 0), start + MAX_LENGTH)
