"""Finds the entry of a source's reference list in which an opinion was published."""

import re
from collections import defaultdict
from typing import NamedTuple

from capta.claims import REFERENCE_LIST, Document, Passage
from capta.text.folding import words

_NUMBER = re.compile(r"(?:\[\^?(\d+)\]:?|(\d{1,3})[.)]|[-*•^]) ")
_MARK = re.compile(r"\[\^?(\d+)\]")
_YEAR = re.compile(r"\b[12]\d{3}\b")
_LONGEST = 500  # characters
_AUTHORS = 8  # the words at the start of an entry


class Reference(NamedTuple):
    passage: Passage
    wording: str  # without its number


class Bibliography:
    def __init__(self, document: Document) -> None:
        self._by_author: dict[str, list[Passage]] = defaultdict(list)
        for entry in (one for one in document.passages if one.skipped == REFERENCE_LIST and len(one.text) <= _LONGEST):
            for word in set(words(entry.text)[:_AUTHORS]):
                self._by_author[word].append(entry)

    def entry(self, holder: str, quotes: str) -> Reference | None:
        """Returns a holder's entry. Of several, it is the one that the quotes point to by a note's number or a year."""
        own = self._by_author.get(words(holder)[-1], [])
        noted = [one for one in own if (n := _NUMBER.match(one.text)) and (n[1] or n[2]) in _MARK.findall(quotes)]
        dated = [one for one in own if set(_YEAR.findall(one.text)) & set(_YEAR.findall(quotes))]
        entry = next((chosen[0] for chosen in (noted, dated, own) if len(chosen) == 1), None)
        if not entry:
            return None
        number = _NUMBER.match(entry.text)
        return Reference(entry, entry.text[number.end() if number else 0 :])
