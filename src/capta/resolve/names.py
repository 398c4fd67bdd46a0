"""How alike two names are."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from capta.profiles import ParsedName
from capta.text.sounds import same, skeleton

_ALIKE = 75  # of 100
_RARE = 7  # letters, of a first name that says something alone
_PART = 0.25


class Likeness(NamedTuple):
    points: float
    reason: str
    is_same: bool = False


def likeness(one: ParsedName, other: ParsedName, wary: bool, implied: Iterable[str] = ()) -> Likeness | None:
    """None if nothing suggests that they name one thing."""
    if one.sorts and other.sorts and one.sorts.isdisjoint(other.sorts):
        return None
    if same(one.core, other.core, wary):
        if one.noun == other.noun:
            return Likeness(0.5, "the same name", True)
        if one.noun and other.noun:
            return Likeness(0.48, "the same name, with another word for what it is", True)
        return Likeness(
            0.45,
            "the same name, though only one says what it is",
            bool((one.sorts | other.sorts).intersection(implied)),
        )
    if _numbers(one) != _numbers(other) and _numbers(one) and _numbers(other):
        return None
    forms = (one.core, other.core), (one.whole, other.core), (one.core, other.whole)
    if (alike := max(_alike("".join(ours.rough), "".join(theirs.rough)) for ours, theirs in forms)) >= _ALIKE:
        return Likeness(round(0.1 + (alike - _ALIKE) / 100, 2), "similar names")
    shorter, longer = sorted((one.core.rough, other.core.rough), key=lambda words: (len(words), words))
    shared = sum(any(_is_form_of(word, theirs) for theirs in longer) for word in shorter)
    if shared == len(shorter) and any(len(word) > 2 for word in shorter):
        return Likeness(_PART, "one name is a shorter form of the other")
    is_much = shared > max(len(shorter) / 2, 1) or (len(shorter[0]) >= _RARE and _is_form_of(shorter[0], longer[0]))
    return Likeness(0.1, "the names have much in common") if is_much else None


@lru_cache(maxsize=1 << 16)
def _alike(one: str, other: str) -> float:
    """Vowels vary most, so names with the same consonants count as alike sooner."""
    plain = max(ratio(one, other), ratio(one.replace("a", ""), other.replace("a", "")) - 10)
    return min(plain + 15, 100) if skeleton(one) == skeleton(other) else plain


def _is_form_of(word: str, other: str) -> bool:
    return (word[:1] == other[:1] and 1 in (len(word), len(other))) or _alike(word, other) >= 85  # J. for John


def _numbers(name: ParsedName) -> list[str]:
    return [word for word in name.core.words if word.isdecimal()]
