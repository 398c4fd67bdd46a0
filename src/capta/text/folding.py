"""Simplifies, or "folds", text: `fold` turns "Pāṭan" into "Patan" for models, and `key` into "patan" for comparing."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

# Characters with no decomposition, which the models would read as unknown.
_PLAIN = str.maketrans("‘’ʼʻʿʾ“”„–‐‑−‒øØłŁđĐıðþ", "''''''\"\"\"-----oOlLdDidt") | str.maketrans(
    {"—": " - ", "ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "*": ""}
)
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b\ufeff]")
# Python's \w leaves out the vowel signs of Indic scripts.
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0966-\u0dff])+")


@cache
def _plain(character: str) -> str:
    return " " if character.isspace() else _ACCENTS.sub("", unicodedata.normalize("NFKD", character)).translate(_PLAIN)


@dataclass(frozen=True)
class Folded:
    """Holds a text whose accents and extra spaces have been removed, with each character's offsets in the original."""

    text: str
    starts: list[int]
    ends: list[int]

    def original(self, start: int, end: int) -> tuple[int, int]:
        return self.starts[start], self.ends[end - 1]


def fold(text: str, omit: Iterable[tuple[int, int]] = ()) -> Folded:
    omitted = {position for start, end in omit for position in range(start, end)}
    letters: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for position, character in enumerate(text):
        if position in omitted:
            continue
        if ends and ends[-1] == position and unicodedata.combining(character):
            ends[-1] += 1
        for letter in _plain(character):
            if letter != " " or (letters and letters[-1] != " "):
                letters.append(letter)
                starts.append(position)
                ends.append(position + 1)
    return Folded("".join(letters), starts, ends)


def words(text: str) -> list[str]:
    return _WORD.findall("".join(map(_plain, text)).casefold())


def key(text: str) -> str:
    """Returns a form of the text that ignores case, accents, punctuation and spacing, for comparing spellings."""
    return " ".join(words(text))


@lru_cache(maxsize=256)
def _padded(text: str) -> str:
    return f" {key(text)} "


def contains(text: str, phrase: str) -> bool:
    """Tells whether a phrase occurs as whole words, ignoring case and accents. The phrase "build*" finds "building"."""
    return (_padded(phrase).rstrip() if phrase.endswith("*") else _padded(phrase)) in _padded(text)


def _continuation(edge: str) -> str:
    if edge.isdigit():
        return r"\d"
    return "[a-z0-9]" if edge.isascii() else "(?!)"


def names(text: str, name: str) -> bool:
    """Tells whether a text mentions a name. A name in a non-Latin script, like Devanagari, may be part of a word."""
    wanted = key(name)
    before, after = _continuation(wanted[:1]), _continuation(wanted[-1:])
    match = wanted and re.search(f"(?<!{before}){re.escape(wanted)}(?!{after})", _padded(text))
    return contains(text, name) or bool(match and not text.isascii())
