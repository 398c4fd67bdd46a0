"""Decides whether two sources that agree are independent witnesses. In doubt they are not."""

import re
from functools import lru_cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from capta.claims import Claim, Metadata
from capta.text.folding import key

_SHINGLE = 4  # words
_COPIED = 0.4  # the share of the shorter passage's runs of words that the other has too
_RETYPED = 90  # of 100
_TELLING = 3  # numbers in the same order


class Provenance(NamedTuple):
    passage: str = ""
    language: str | None = None
    document: str = ""
    metadata: Metadata = {}


def independent(first: Claim, ours: Provenance, second: Claim, theirs: Provenance) -> bool:
    if first.source == second.source or _works(first, ours) & _works(second, theirs):
        return False
    if _original(ours) in _names(theirs) or _original(theirs) in _names(ours):
        return False
    is_retyped = ratio(key(first.quote), key(second.quote)) >= _RETYPED
    return not (is_retyped or _is_copy(ours.passage, theirs.passage) or _is_translation(ours, theirs))


def _works(claim: Claim, origin: Provenance) -> set[tuple[str, str]]:
    """Returns a source's author, URL, citation, original and catalogue row. Independent sources share none of them."""
    about, entry = origin.metadata, claim.subject.entry
    works: set[tuple[str, str]] = {
        (field, key(about[field])) for field in ("author", "url", "citation", "original") if field in about
    }
    return works | {(entry.catalogue, entry.row)} if entry and entry.edited else works


def _original(origin: Provenance) -> str | None:
    return key(origin.metadata.get("original", "")) or None


def _names(origin: Provenance) -> set[str]:
    path = PureWindowsPath(origin.document)
    return set(map(key, (origin.document, path.name, path.stem, origin.metadata.get("title", ""))))


def _is_copy(first: str, second: str) -> bool:
    ours, theirs = _shingles(first), _shingles(second)
    return bool(ours and theirs) and len(ours & theirs) >= _COPIED * min(len(ours), len(theirs))


def _is_translation(first: Provenance, second: Provenance) -> bool:
    ours, theirs = ([int(number) for number in re.findall(r"\d{1,9}", side.passage)] for side in (first, second))
    return ours == theirs and (len(ours) >= _TELLING or first.language != second.language)


@lru_cache(maxsize=1024)
def _shingles(text: str) -> frozenset[tuple[str, ...]]:
    words = key(text).split()
    return frozenset(tuple(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1))
