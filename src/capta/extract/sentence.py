"""Prepares sentences for the models, by removing their accents and their citations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from capta.claims import Passage, Span
from capta.text.citations import citations
from capta.text.folding import Folded, fold
from capta.text.sentences import sentences


@dataclass(frozen=True)
class Sentence:
    span: Span  # in the document
    quote: str
    folded: Folded

    @property
    def text(self) -> str:
        return self.folded.text

    def wording(self, span: Span) -> str:
        """Returns a span as the document spells it. The span indexes `self.text`, which lacks accents and citations."""
        start, end = self.folded.original(*span)
        return " ".join(self.quote[start:end].split())


def sentence_of(quote: str, start: int = 0) -> Sentence:
    return Sentence(Span(start, start + len(quote)), quote, fold(quote, omit=citations(quote)))


def sentences_in(text: str) -> Iterator[Sentence]:
    return (sentence_of(line[start:end]) for line in text.splitlines() for start, end in sentences(line))


def sentences_of(passage: Passage) -> Iterator[Sentence]:
    for start, end in sentences(passage.text):
        sentence = sentence_of(passage.text[start:end], passage.span.start + start)
        if re.search("[A-Za-z]{2}", sentence.text):
            yield sentence
