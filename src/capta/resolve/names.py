"""Scores how alike two names are."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from capta.profiles import ParsedName
from capta.text.sounds import same, skeleton

_ALIKE = 75  # of 100
_RARE = 7  # letters: a first name this long is evidence by itself
_PART = 0.25


class Likeness(NamedTuple):
    points: float
    reason: str
    is_same: bool = False


def likeness(first: ParsedName, second: ParsedName, wary: bool, implied: Iterable[str] = ()) -> Likeness | None:
    """Scores how alike two names are, or returns None if nothing suggests that they name one thing."""
    if first.sorts and second.sorts and first.sorts.isdisjoint(second.sorts):
        return None
    if same(first.core, second.core, wary):
        if first.noun == second.noun:
            return Likeness(0.5, "the same name", True)
        if first.noun and second.noun:
            return Likeness(0.48, "the same name, with another word for what it is", True)
        is_implied = bool((first.sorts | second.sorts).intersection(implied))
        return Likeness(0.45, "the same name, though only one says what it is", is_implied)
    if _numbers(first) != _numbers(second) and _numbers(first) and _numbers(second):
        return None
    forms = (first.core, second.core), (first.whole, second.core), (first.core, second.whole)
    if (alike := max(_alike("".join(ours.rough), "".join(theirs.rough)) for ours, theirs in forms)) >= _ALIKE:
        return Likeness(round(0.1 + (alike - _ALIKE) / 100, 2), "similar names")
    shorter, longer = sorted((first.core.rough, second.core.rough), key=lambda words: (len(words), words))
    shared = sum(any(_is_form_of(word, theirs) for theirs in longer) for word in shorter)
    if shared == len(shorter) and any(len(word) > 2 for word in shorter):
        return Likeness(_PART, "one name is a shorter form of the other")
    is_much = shared > max(len(shorter) / 2, 1) or (len(shorter[0]) >= _RARE and _is_form_of(shorter[0], longer[0]))
    return Likeness(0.1, "the names have much in common") if is_much else None


@lru_cache(maxsize=1 << 16)
def _alike(first: str, second: str) -> float:
    """Scores two spellings from 0 to 100. Vowels vary most, so spellings with the same consonants get a bonus."""
    plain = max(ratio(first, second), ratio(first.replace("a", ""), second.replace("a", "")) - 10)
    return min(plain + 15, 100) if skeleton(first) == skeleton(second) else plain


def _is_form_of(word: str, other: str) -> bool:
    return (word[:1] == other[:1] and 1 in (len(word), len(other))) or _alike(word, other) >= 85  # J. for John


def _numbers(name: ParsedName) -> list[str]:
    return [word for word in name.core.words if word.isdecimal()]
