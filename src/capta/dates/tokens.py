"""Cuts a text into numbers, words and signs, and tells which phrases of the date vocabulary begin at each."""

import re
from functools import cached_property, lru_cache

from capta.dates.vocabulary import BESIDE, Sense, vocabulary
from capta.text.languages import DEVANAGARI

# Underscores are passed over, since plain text marks italics with them.
_TOKEN = re.compile(r"\d+|[^\W\d_\u0900-\u097f]+|[\u0900-\u0963\u0971-\u097f][\u0900-\u0963\u200c\u200d]*|[^\s_]")
_ROMAN_ORDINAL = re.compile(r"([IVX]+|[ivx]{2,}|[vx])(?!(?<!II)nd)([a-z]{1,4})")  # "Inde" is no ordinal
_JOINERS = str.maketrans("", "", "\u200c\u200d")
_LONGEST_PHRASE = 9  # tokens
_LONGEST_WORD = 40  # letters

Phrase = tuple[int, Sense]  # the index of the token after it, and its meaning


class Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        for match in _TOKEN.finditer(text):
            start = match.start()
            for piece in _pieces(match[0]):
                self.words.append(piece.translate(_JOINERS) if not piece.isascii() else piece)
                self.starts.append(start)
                self.ends.append(start := start + len(piece))
        self.count = len(self.words)
        self._phrases: dict[int, dict[str, list[Phrase]]] = {}

    def __getitem__(self, index: int) -> str:
        """Returns the token at an index, or an empty string outside the text."""
        return self.words[index] if 0 <= index < self.count else ""

    def is_joined(self, index: int) -> bool:
        """Tells whether the token at an index follows the one before it with no space between them."""
        return 0 < index < self.count and self.starts[index] == self.ends[index - 1]

    def phrases(self, index: int) -> dict[str, list[Phrase]]:
        """Returns the phrases that begin at an index, by their kind. The longest come first."""
        if index not in self._phrases:
            found: dict[str, list[Phrase]] = {}
            known, written = vocabulary(), ""
            for end in range(index + 1, min(index + _LONGEST_PHRASE, self.count) + 1 if index >= 0 else 0):
                is_spaced = end > index + 1 and not self.is_joined(end - 1)
                is_spaced = is_spaced and self.words[end - 2][0].isalpha() and self.words[end - 1][0].isalpha()
                written += " " * is_spaced + self.words[end - 1]
                if not known.begins_a_phrase(letters := written.lower()):
                    break
                for sense in known.senses.get(letters, ()):
                    if sense.spelling in (None, written):
                        found.setdefault(sense.kind, []).insert(0, (end, sense))
            self._phrases[index] = found
        return self._phrases[index]

    def languages(self, index: int) -> set[str]:
        """Returns the languages in which a word of a date begins at an index."""
        phrases = self.phrases(index)
        return {sense.language for kind in phrases.keys() - BESIDE for _, sense in phrases[kind]}

    @cached_property
    def is_hindi(self) -> bool:
        return not self.text.isascii() and any(self.begins(index, "marker") for index in range(self.count))

    @cached_property
    def era_hints(self) -> list[int]:
        """Lists where words such as "calendar" or "Sambat" stand."""
        return [index for index in range(self.count) if self.begins(index, "era_hint")]

    def begins(self, index: int, *kinds: str) -> bool:
        """Tells whether a phrase of one of these kinds, in any language, begins at an index."""
        return not self.phrases(index).keys().isdisjoint(kinds)

    def start_of(self, end: int, *kinds: str) -> int | None:
        """Returns where the longest phrase of these kinds begins that ends just before the index `end`, if one does."""
        for start in range(max(0, end - _LONGEST_PHRASE), end):
            phrases = self.phrases(start)
            if any(own_end == end for kind in kinds for own_end, _ in phrases.get(kind, ())):
                return start
        return None

    def follows(self, index: int, *kinds: str) -> bool:
        return self.start_of(index, *kinds) is not None


@lru_cache(maxsize=64)  # each claim's sentence is read several times
def tokens_of(text: str) -> Tokens:
    return Tokens(text)


@lru_cache(maxsize=50_000)
def _pieces(word: str) -> tuple[str, ...]:
    """Cuts a word that joins several words of the vocabulary, such as "XIIe", "सालदेखि" or "śubhasaṃvat"."""
    known = vocabulary()
    if len(word) > _LONGEST_WORD or word.lower() in known.senses:
        return (word,)
    if DEVANAGARI.match(word):
        return _known_pieces(word) or (word,)
    if (roman := _ROMAN_ORDINAL.fullmatch(word)) and roman[2] in known.by_kind["ordinal_ending"]:
        return roman[1], roman[2]
    for cut in range(2, len(word) - 3):
        first, last = word[:cut], word[cut:]
        if last in known.by_kind["era_count"] and (
            first.lower() in known.by_kind["era_name"] or last in known.by_kind["era"]
        ):
            return first, last
    return (word,)


@lru_cache(maxsize=50_000)
def _known_pieces(word: str) -> tuple[str, ...]:
    for cut in range(len(word), 1, -1):
        if word[:cut].translate(_JOINERS) in vocabulary().senses:
            if cut == len(word):
                return (word,)
            if rest := _known_pieces(word[cut:]):
                return word[:cut], *rest
    return ()
