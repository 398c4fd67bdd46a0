"""What stands in for a model: capitalised phrases and years are entities, each related to the one before it."""

import re
from itertools import pairwise
from typing import NamedTuple

_OPENERS = {"A", "An", "As", "At", "But", "He", "However", "In", "It", "Its", "On", "The", "There", "These", "This"}


class Name(NamedTuple):
    text: str
    lead: str  # the words before it, which serve as a predicate
    description: str


def sentences(text: str) -> list[str]:
    # Not after an initial or a short abbreviation, since ATOM makes a call for each piece.
    pieces = re.split(r"(?<=[\w)”\"]{3}[.!?])\s+(?=[A-Z])|\n", text)
    return [piece.strip() for piece in pieces if len(piece.split()) > 3]


def names(text: str) -> list[Name]:
    found: dict[str, Name] = {}
    for sentence in sentences(text):
        words = re.findall(r"\w+|[^\w\s]", sentence)
        marks = "".join("N" if _is_name(word) else "-" for word in words)
        for run in re.finditer("N+", marks):
            start, end = run.span()
            name = " ".join(words[start:end])
            lead = " ".join(word for word in words[max(start - 2, 0) : start] if word.islower())
            around = " ".join(words[max(start - 6, 0) : end + 6])
            found.setdefault(name.casefold(), Name(name, lead or "appears with", around))
    return list(found.values())


def triples(found: list[Name]) -> list[tuple[str, str, str]]:
    return [(first.text, second.lead, second.text) for first, second in pairwise(found)]


def _is_name(word: str) -> bool:
    return (len(word) > 1 and word[0].isupper() and word not in _OPENERS) or (len(word) == 4 and word.isdigit())
