"""Weighs how much one sentence speaks against each language.

py3langid knows the European languages. No published detector knows Newari or romanised Sanskrit, so the languages of
South Asia are told apart by naive Bayes over runs of letters.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from math import log, sqrt
from pathlib import Path
from typing import Any, Literal, NamedTuple

from capta.text.folding import words
from capta.text.languages import DEVANAGARI, EUROPEAN, NAMES, SOUTH_ASIAN, Language
from capta.text.lexicon import is_common

Script = Literal["latin", "devanagari", "other"]
Costs = dict[Language, float]  # for each language, roughly the logarithm of the odds against it
Counts = Mapping[str, Mapping[str, int]]  # how often each language has each run of letters
COUNTS = Path(__file__).with_name("languages.json")  # written by benchmarks.reading.languages

_LATIN = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff"
_LATIN_WORD = re.compile(rf"\b[{_LATIN}][{_LATIN}\u0300-\u036f]*")  # not the ending of "18e" or "15th"
_DEVANAGARI_WORD = re.compile(f"{DEVANAGARI.pattern}+")
_OTHER_WORD = re.compile(r"[^\W\d_\x00-\u036f\u0900-\u097f\u1e00-\u1eff]+")
_TRANSLITERATION = re.compile("[āīūṛṝḷṃṁḥṅṇṭḍṣś]")
_IN_A_NAME = re.compile(r"\b(?:(?:d[aeiu]|de[lnrs]|della|l[ae]|v[ao]n|zu|et|y) |[dl]['’]){1,3}(?=[A-ZÀ-Þ])")
_GRAMMAR = {
    "the", "of", "and", "to", "was", "were", "is", "are", "by", "it", "its", "with", "from", "that", "this", "which",
    "who", "has", "had", "have", "been", "for", "at", "not", "but", "they", "their", "his", "her", "he", "she", "you",
    "there", "when",
}  # fmt: skip
_ALSO_ELSEWHERE = frozenset({"is", "was", "of", "had", "to", "by", "at", "for", "are", "he", "her", "has"})
_SHORT_ENGLISH = {"a", "an", "as", "be", "c", "in", "no", "on", "or", "s", "up"}
# Portuguese, Catalan, Dutch and Latin come close to the five in their letters, but none of the five has these words.
_OF_NEIGHBOURS = {
    "foi", "foram", "com", "uma", "em", "não", "são", "século", "pela", "ao", "também",
    "amb", "els", "dels", "és", "segle", "està", "més", "seva", "aquest", "aquesta", "dues",
    "het", "een", "werd", "zijn", "eeuw", "voor", "uit", "naar",
    "atque", "hanc", "huius", "eius", "quod", "sunt", "fuit", "erat",
}  # fmt: skip
# The detector often prefers these regional languages and creoles for ordinary text in one of the five.
_REGIONAL = {"an", "ext", "gcf", "gcr", "lb", "lij", "pcm", "vec", "wa"}

_MOST = 20.0  # the highest cost
_UNUSUAL = 1.5  # the cost of "other": the best among many languages often wins by chance
_FEWEST_LETTERS = 8
_SMOOTHING = 0.05


class Evidence(NamedTuple):
    script: Script | None  # None if the sentence has no letters
    costs: Costs


def grams(text: str) -> Iterator[str]:
    for word in words(re.sub(r"[\u200c\u200d\d\[\]]", "", text)):
        padded = f" {word} "
        yield from [padded[start : start + size] for size in (2, 3, 4, 5) for start in range(len(padded) - size + 1)]


class Bayes:
    """Weighs languages by naive Bayes, from how often short runs of letters occur in each."""

    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self.known = set[str]().union(*counts.values())
        self.totals = [log(sum(runs.values()) + _SMOOTHING * len(self.known)) for runs in counts.values()]
        self._of_gram, self._of_word = cache(self._gram_costs), lru_cache(2**16)(self._word_costs)

    def costs(self, tokens: list[str]) -> Costs:
        sums = map(sum, zip(*map(self._of_word, tokens), strict=True))
        # The runs overlap, so their plain sum is far too sure, above all of a few nouns, which these languages share.
        scale = 2.5 * sqrt(50 + sum(map(len, tokens)))
        costs = {name: cost / scale for name, cost in zip(self.counts, sums, strict=True)}
        return _by_language(costs, ("en", *SOUTH_ASIAN))

    def _word_costs(self, word: str) -> tuple[float, ...]:
        rows = map(self._of_gram, filter(self.known.__contains__, grams(word)))
        return tuple(map(sum, zip([0.0] * len(self.counts), *rows, strict=True)))

    def _gram_costs(self, gram: str) -> list[float]:
        pairs = zip(self.counts.values(), self.totals, strict=True)
        return [total - log(runs.get(gram, 0) + _SMOOTHING) for runs, total in pairs]


class Weigher:
    """Gives the evidence of sentences. Unless it is given other `counts`, it loads capta's own when it needs them."""

    def __init__(self, counts: Mapping[str, Counts] | None = None) -> None:
        self.counts = counts

    @cached_property
    def _bayes(self) -> dict[str, Bayes]:
        counts = self.counts or json.loads(COUNTS.read_text(encoding="utf-8"))
        return {name: Bayes(runs) for name, runs in counts.items()}

    def evidence(self, text: str) -> Evidence:
        text = " ".join(word for word in text.split() if not ("://" in word or "www." in word or "@" in word))
        latin, devanagari, other = (word.findall(text) for word in (_LATIN_WORD, _DEVANAGARI_WORD, _OTHER_WORD))
        letters: dict[Script, int] = {
            "latin": sum(map(len, latin)), "devanagari": sum(map(len, devanagari)), "other": sum(map(len, other))
        }  # fmt: skip
        common = _common_words(text) if latin else []
        script = max(letters, key=letters.__getitem__)
        if not letters[script]:
            return Evidence(None, dict.fromkeys(NAMES, 0.0))
        if _has_english_grammar(common) and letters["latin"] > sum(letters.values()) / 3:
            script, costs = "latin", _for_english(common)
        elif script == "latin":
            costs = self._in_latin_script(common)
        elif script == "devanagari":
            costs = self._bayes["devanagari"].costs(devanagari)
            costs["other"] += _UNUSUAL
        else:
            costs = {"other": 0.0}
        least, in_another_script = min(costs.values()), min(letters[script], _MOST)
        relative = {name: min(cost - least, in_another_script * 0.9) for name, cost in costs.items()}
        return Evidence(script, dict.fromkeys(NAMES, in_another_script) | relative)

    def _in_latin_script(self, common: list[str]) -> Costs:
        text = " ".join(common)
        english = [word for word in common if word in _GRAMMAR or word in _SHORT_ENGLISH or is_common(word)]
        # English that describes a temple may be half Sanskrit terms.
        terms = sum(bool(_TRANSLITERATION.search(word)) for word in common) if len("".join(english)) > 10 else 0
        if len(text) < _FEWEST_LETTERS or len(english) >= (0.5 if terms else 0.75) * (len(common) - terms):
            return _for_english(english)
        if len(_TRANSLITERATION.findall(text)) > len(text) / 30:
            romanised = self._bayes["romanised"].costs(common)
            return dict.fromkeys(NAMES, romanised["en"] + _UNUSUAL) | romanised
        costs, certainty = detected(text)
        if neighbours := _OF_NEIGHBOURS.intersection(common):
            return costs | {"other": costs["other"] - 3 * len(neighbours)}
        # Text that is romanised without accents is like none of the languages that the detector knows.
        if certainty < 0.7 and min(costs[name] for name in EUROPEAN) > 0:
            romanised = self._bayes["romanised"].costs(common)
            # A wrong guess at Nepali or Hindi would have the text read, so those need more.
            possible = SOUTH_ASIAN if certainty < 0.3 else ("sa", "new")
            if romanised["en"] > _UNUSUAL:
                costs |= {name: _UNUSUAL / 2 + romanised[name] for name in possible}
        return costs


def detected(text: str) -> tuple[Costs, float]:
    """Returns py3langid's costs for a text in Latin script, and the probability of the language that it prefers."""
    probabilities = dict(_detector().rank(text))  # the most probable first
    rival = next(name for name in probabilities if name not in EUROPEAN and name not in _REGIONAL)
    costs = _by_language({name: -log(probabilities[name] + 1e-12) for name in (*EUROPEAN, rival)}, EUROPEAN)
    return costs | {"other": costs["other"] + _UNUSUAL}, max(probabilities.values())


def _by_language(costs: dict[str, float], named: tuple[Language, ...]) -> Costs:
    """Returns the costs above the least of them. The best of the languages that are not `named` is "other"."""
    least, relative = min(costs.values()), Costs()
    for name in sorted(costs, key=costs.__getitem__):
        relative.setdefault(name if name in named else "other", costs[name] - least)
    return relative


def _common_words(text: str) -> list[str]:
    """Returns a text's words in Latin script, without the names, which are the same in any language."""
    tokens = _LATIN_WORD.findall(text.lower() if text.isupper() else _IN_A_NAME.sub("", text))
    return [token.lower() for token in tokens if token[0].islower() or token.lower() in _GRAMMAR]


def _has_english_grammar(common: list[str]) -> bool:
    grammar = [word for word in common if word in _GRAMMAR]
    return len(set(grammar)) >= 2 and len(grammar) >= len(common) / 5 and not _ALSO_ELSEWHERE.issuperset(grammar)


def _for_english(english: list[str]) -> Costs:
    weight = sum(3.0 if word in _GRAMMAR else 1.0 for word in english if word in _GRAMMAR or len(word) > 3)
    return dict.fromkeys(NAMES, weight + _UNUSUAL) | dict.fromkeys(EUROPEAN, weight) | {"en": 0.0}


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
