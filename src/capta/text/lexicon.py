"""Common English words."""

from functools import cache
from pathlib import Path

LEXICON = Path(__file__).with_name("english.txt")  # written by benchmarks.reading.languages


@cache
def _words() -> frozenset[str]:
    return frozenset(LEXICON.read_text(encoding="utf-8").split())


def is_common(word: str) -> bool:
    return word in _words()
