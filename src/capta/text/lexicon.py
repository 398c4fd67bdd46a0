"""Recognises common English words, and the placeholders that people type in empty cells."""

from functools import cache
from pathlib import Path

from capta.text.folding import key

_NO_VALUE = {
    "", "n a", "na", "nan", "null", "none", "nil", "not available", "not applicable", "no data", "n d", "nd", "undated",
    "tbd", "tbc", "unknown",
}  # fmt: skip
LEXICON = Path(__file__).with_name("english.txt")  # written by benchmarks.reading.languages


@cache
def _words() -> frozenset[str]:
    return frozenset(LEXICON.read_text(encoding="utf-8").split())


def is_common(word: str) -> bool:
    return word in _words()


def is_no_value(cell: str) -> bool:
    """Tells whether a cell is empty or holds only a placeholder, such as "n/a" or "unknown"."""
    return key(cell) in _NO_VALUE
