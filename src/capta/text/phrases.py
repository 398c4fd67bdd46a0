"""Looks up a profile's words in folded text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from capta.text.folding import fold

T = TypeVar("T")


class Phrases(Generic[T]):
    """Whole words in any case, the longest phrase first. A final * stands for any ending."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        phrases = sorted(meanings, key=lambda phrase: (-len(phrase), phrase))
        folded = [fold(phrase).text for phrase in phrases]
        patterns = [
            re.escape(text).replace(r"\ ", "[ -]") + (r"\w*" if phrase.endswith("*") else "")
            for phrase, text in zip(phrases, folded, strict=True)
        ]
        # Grouped by first letter, or every phrase would be tried at every word.
        self._by_letter: dict[str, tuple[re.Pattern[str], list[T]]] = {}
        for letter in {text[0].lower() for text in folded}:
            chosen = [index for index, text in enumerate(folded) if text[0].lower() == letter]
            pattern = re.compile("(?:" + "|".join(f"({patterns[index]})" for index in chosen) + r")(?!\w)", re.I)
            self._by_letter[letter] = pattern, [meanings[phrases[index]] for index in chosen]

    @staticmethod
    def of(phrases: Iterable[str]) -> "Phrases[str]":
        return Phrases({phrase: phrase for phrase in phrases})

    def find(self, text: str) -> Iterator[tuple[int, int, T]]:
        end = 0
        for word in re.finditer(r"\b\w", text):
            if word.start() >= end and (group := self._by_letter.get(word[0].lower())):
                pattern, meanings = group
                if (match := pattern.match(text, word.start())) and match.lastindex:
                    end = match.end()
                    yield match.start(), end, meanings[match.lastindex - 1]

    def occur_in(self, text: str) -> bool:
        return any(True for _ in self.find(text))

    def whole(self, text: str) -> T | None:
        return next((meaning for start, end, meaning in self.find(text) if end - start == len(text)), None)
