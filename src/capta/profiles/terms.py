"""Finds the term of a vocabulary that a whole wording stands for, in any of the vocabulary's languages."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from capta.profiles.schema import Vocabulary
from capta.text.folding import fold, key
from capta.text.inflections import LINKING_WORDS, base_forms
from capta.text.phrases import Phrases

_MAX_INFLECTED_WORDS = 4
_IGNORED_SIGNS = re.compile("[\u093c\u200c\u200d]")  # the nukta and the joiners, which many writers leave out
_NASAL = re.compile("\u0901|[ङञणनम]\u094d(?=[क-ह])")  # each may be written as an anusvara: मन्दिर, मंदिर

Sense = tuple[str, str]  # a language, and the label of a term


class TermIndex:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._spelt: dict[str, set[Sense]] = defaultdict(set)
        self._plain: dict[str, set[Sense]] = defaultdict(set)
        stems = {}
        for label, language, wording in vocabulary.wordings():
            if wording.endswith("*"):
                stems[wording] = label
            else:
                self._spelt[_spelling(wording)].add((language, label))
                self._plain[_plain(wording)].add((language, label))
        self._stems = Phrases(stems)
        self._labels = {_spelling(label): label for label in vocabulary.entries}
        self._languages = {language for entry in vocabulary.entries.values() for language in entry} | {"en"}
        self._implied = sorted(map(_plain, vocabulary.implied), key=len)
        self._ignored = LINKING_WORDS.union(self._implied)

    def label(self, wording: str, language: str | None = None) -> str | None:
        """Returns the label of the one term that a wording stands for. If it is listed under several terms, the text's
        language decides, and then a term's own label. A wording that is still ambiguous stands for none."""
        readings = list(filter(None, self._readings(wording)))
        if not readings:
            return self._stems.whole(fold(wording).text)
        in_language = ({label for spoken, label in senses if spoken == language} for senses in readings)
        labels = next(filter(None, in_language), None) or {label for _, label in readings[0]}
        if (own := self._labels.get(_spelling(wording))) in labels:
            return own
        return labels.pop() if len(labels) == 1 else None

    def _readings(self, wording: str) -> Iterator[set[Sense] | None]:
        """Yields the senses of ever looser readings: as spelt, without accents, uninflected, without "de", and
        without an implied word that is written together with the term, as in "Backsteinbau"."""
        yield self._spelt.get(_spelling(wording))
        words = tuple(_plain(wording).split())
        for phrase in dict.fromkeys([words, self._trimmed(words)]):
            yield self._plain.get(" ".join(phrase))
            if len(phrase) <= _MAX_INFLECTED_WORDS:
                yield {sense for language in self._languages for sense in self._uninflected(phrase, language)}
        whole = " ".join(words)
        for stem in (whole.removesuffix(word) for word in self._implied if whole.endswith(word)):
            yield self._plain.get(stem) or self._plain.get(stem.removesuffix("s"))

    def _trimmed(self, words: tuple[str, ...]) -> tuple[str, ...]:
        kept = [at for at, word in enumerate(words) if word not in self._ignored]
        return words[kept[0] : kept[-1] + 1] if kept else ()

    def _uninflected(self, words: tuple[str, ...], language: str) -> Iterator[Sense]:
        for forms in product(*(base_forms(word, language) for word in words)):
            yield from (sense for sense in self._plain.get(" ".join(forms), ()) if sense[0] == language)


def _spelling(wording: str) -> str:
    return " ".join(unicodedata.normalize("NFC", wording).casefold().split())


@lru_cache(maxsize=1 << 14)
def _plain(wording: str) -> str:
    return key(_NASAL.sub("\u0902", _IGNORED_SIGNS.sub("", unicodedata.normalize("NFD", wording))))
