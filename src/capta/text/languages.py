"""Identifies a passage as English, Nepali, Sanskrit, Newari, Hindi or another language, in Devanagari or romanised.

No published detector knows Newari or romanised Sanskrit, so those are told apart by naive Bayes over runs of letters.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from math import log
from pathlib import Path
from typing import Any, Literal

from capta.text.folding import words

Language = Literal["en", "fr", "de", "es", "it", "ne", "sa", "new", "hi", "other"]
NAMES: dict[Language, str] = {
    "en": "English", "fr": "French", "de": "German", "es": "Spanish", "it": "Italian",
    "ne": "Nepali", "sa": "Sanskrit", "new": "Newari", "hi": "Hindi", "other": "another language",
}  # fmt: skip
COUNTS = Path(__file__).with_suffix(".json")  # written by benchmarks.reading.languages

DEVANAGARI = re.compile("[\u0900-\u0963\u0970-\u097f]")
_LATIN = re.compile("[A-Za-z\u00c0-\u024f\u1e00-\u1eff]")
_OTHER_SCRIPT = re.compile(r"(?![\u0900-\u097f\u1e00-\u1eff])(?=[^\x00-\u036f])[^\W\d_]")
_TRANSLITERATION = re.compile("[āīūṛṝḷṃṁḥṅṇṭḍṣś]")
_ADDRESS = re.compile(r"\S*(?:://|www\.|@)\S*")
_ENGLISH = {
    "the", "of", "and", "to", "was", "were", "is", "are", "by", "it", "its", "with", "from", "that", "this", "which",
    "who", "has", "had", "have", "been", "for", "at", "not", "but", "they", "their", "his", "her", "he", "she", "you",
    "there", "when",
}  # fmt: skip
_DUTCH = frozenset({"is", "was", "of"})
_FEWEST_LETTERS = 20  # with fewer, text in Latin script is taken for English
_SMOOTHING = 0.05


def grams(text: str) -> Iterator[str]:
    for word in words(re.sub(r"[\u200c\u200d\d\[\]]", "", text)):
        padded = f" {word} "
        yield from (padded[start : start + size] for size in (2, 3, 4, 5) for start in range(len(padded) - size + 1))


class Bayes:
    """Guesses a text's language by naive Bayes, from how often short sequences of letters occur in each language."""

    def __init__(self, counts: Mapping[str, Mapping[str, int]]) -> None:
        self.counts = counts
        self.known = set[str]().union(*counts.values())
        self.totals = {name: log(sum(runs.values()) + _SMOOTHING * len(self.known)) for name, runs in counts.items()}

    def language(self, text: str) -> Language:
        in_text = Counter(gram for gram in grams(text) if gram in self.known)

        def likelihood(name: str) -> float:
            counts = self.counts[name]
            return sum(n * (log(counts.get(gram, 0) + _SMOOTHING) - self.totals[name]) for gram, n in in_text.items())

        best = max(self.counts, key=likelihood)
        return best if in_text and best in NAMES else "other"


class LanguageIdentifier:
    def __init__(self, counts: Mapping[str, Mapping[str, Mapping[str, int]]]) -> None:
        self.devanagari, self.romanised = Bayes(counts["devanagari"]), Bayes(counts["romanised"])

    def language(self, text: str) -> Language:
        text = _ADDRESS.sub("", text)
        latin, devanagari, other = (len(script.findall(text)) for script in (_LATIN, DEVANAGARI, _OTHER_SCRIPT))
        common = _common_words(text)
        grammar = [word for word in common if word in _ENGLISH]
        has_english_grammar = len(set(grammar)) >= 2 and not _DUTCH.issuperset(grammar)
        if has_english_grammar and len(grammar) >= len(common) / 5 and latin > (devanagari + other) / 2:
            return "en"
        if max(devanagari, other) > latin:
            in_devanagari = " ".join(filter(DEVANAGARI.search, text.split()))
            return self.devanagari.language(in_devanagari) if devanagari > other else "other"
        return self._in_latin_script(" ".join(common))

    def _in_latin_script(self, text: str) -> Language:
        if len(text) < _FEWEST_LETTERS:
            return "en"
        guess = self.romanised.language(text)
        if guess != "en" and len(_TRANSLITERATION.findall(text)) > len(text) / 30:
            return guess
        probabilities = dict(_detector().rank(text))
        best = max(probabilities.values())
        is_other = best > 0.7 or (guess == "en" and best > 0.3 and probabilities["en"] < best / 100)
        if probabilities["en"] == best:
            return "en"
        return "other" if is_other else guess


def _common_words(text: str) -> list[str]:
    """Returns a text's words in Latin script, without the names, which are the same in any language."""
    tokens = re.findall(rf"(?:{_LATIN.pattern}|[\u0300-\u036f])+", text.lower() if text.isupper() else text)
    return [token.lower() for token in tokens if token[0].islower() or token.lower() in _ENGLISH]


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


@cache
def _shipped() -> LanguageIdentifier:
    return LanguageIdentifier(json.loads(COUNTS.read_text(encoding="utf-8")))


def language_of(text: str) -> Language:
    return _shipped().language(text)
