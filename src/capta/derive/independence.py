"""Whether two sources that agree are two witnesses. In doubt they are one."""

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


class Origin(NamedTuple):
    passage: str = ""
    language: str | None = None
    document: str = ""
    metadata: Metadata = {}


def independent(one: Claim, ours: Origin, other: Claim, theirs: Origin) -> bool:
    if one.source == other.source or _works(one, ours) & _works(other, theirs):
        return False
    if _original(ours) in _names(theirs) or _original(theirs) in _names(ours):
        return False
    is_retyped = ratio(key(one.quote), key(other.quote)) >= _RETYPED
    return not (is_retyped or _is_copy(ours.passage, theirs.passage) or _is_translation(ours, theirs))


def _works(claim: Claim, origin: Origin) -> set[tuple[str, str]]:
    """All by which a source shows whose work it is, or whose it repeats."""
    about, entry = origin.metadata, claim.subject.entry
    works: set[tuple[str, str]] = {
        (field, key(about[field])) for field in ("author", "url", "citation", "original") if field in about
    }
    return works | {(entry.catalogue, entry.row)} if entry and entry.edited else works


def _original(origin: Origin) -> str | None:
    return key(origin.metadata.get("original", "")) or None


def _names(origin: Origin) -> set[str]:
    path = PureWindowsPath(origin.document)
    return set(map(key, (origin.document, path.name, path.stem, origin.metadata.get("title", ""))))


def _is_copy(one: str, other: str) -> bool:
    ours, theirs = _shingles(one), _shingles(other)
    return bool(ours and theirs) and len(ours & theirs) >= _COPIED * min(len(ours), len(theirs))


def _is_translation(one: Origin, other: Origin) -> bool:
    """Whatever becomes of the words, the numbers come through in their order."""
    ours, theirs = ([int(number) for number in re.findall(r"\d{1,9}", own.passage)] for own in (one, other))
    return ours == theirs and (len(ours) >= _TELLING or one.language != other.language)


@lru_cache(maxsize=1024)
def _shingles(text: str) -> frozenset[tuple[str, ...]]:
    words = key(text).split()
    return frozenset(tuple(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1))
