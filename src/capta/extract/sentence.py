"""Gives sentences without their accents and their citations."""

import re
from collections.abc import Iterator

from capta.claims import Passage
from capta.text.citations import citations
from capta.text.folding import fold
from capta.text.sentences import sentences


def plain(quote: str) -> str:
    return fold(quote, omit=citations(quote)).text


def plain_sentences(passage: Passage) -> Iterator[str]:
    """Yields those that have words in Latin letters."""
    own = (plain(passage.text[start:end]) for start, end in sentences(passage.text))
    return (sentence for sentence in own if re.search("[A-Za-z]{2}", sentence))
