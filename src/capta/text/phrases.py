"""Finds a profile's words and phrases, such as its cues, in text whose accents have been removed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from capta.text.folding import fold

T = TypeVar("T")


class Phrases(Generic[T]):
    """Finds given phrases as whole words, ignoring case and preferring the longest. "build*" finds "builds"."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        # Grouped by first letter, or every phrase would be tried at every word; and compiled when first needed.
        self._by_letter: dict[str, list[tuple[str, T]]] = defaultdict(list)
        self._compiled: dict[str, re.Pattern[str]] = {}
        for phrase in sorted(meanings, key=lambda phrase: (-len(phrase), phrase)):
            letter, pattern = _pattern(phrase)
            self._by_letter[letter].append((pattern, meanings[phrase]))

    @staticmethod
    def of(phrases: Iterable[str]) -> "Phrases[str]":
        return Phrases({phrase: phrase for phrase in phrases})

    def find(self, text: str) -> Iterator[tuple[int, int, T]]:
        end = 0
        for word in re.finditer(r"\b\w", text):
            if word.start() >= end and (group := self._by_letter.get(letter := word[0].lower())):
                if letter not in self._compiled:
                    self._compiled[letter] = _either(tuple(pattern for pattern, _ in group))
                if (match := self._compiled[letter].match(text, word.start())) and match.lastindex:
                    end = match.end()
                    yield match.start(), end, group[match.lastindex - 1][1]

    def occur_in(self, text: str) -> bool:
        return any(True for _ in self.find(text))

    def whole(self, text: str) -> T | None:
        return next((meaning for start, end, meaning in self.find(text) if end - start == len(text)), None)


@lru_cache(maxsize=1 << 15)
def _pattern(phrase: str) -> tuple[str, str]:
    text = fold(phrase).text
    return text[0].lower(), re.escape(text).replace(r"\ ", "[ -]") + (r"\w*" if phrase.endswith("*") else "")


@lru_cache(maxsize=4096)
def _either(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("(?:" + "|".join(f"({pattern})" for pattern in patterns) + r")(?!\w)", re.I)
