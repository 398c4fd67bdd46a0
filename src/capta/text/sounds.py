"""Compares names by their sound, whether they are in Devanagari, a scholarly romanisation or an everyday one."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from capta.text.folding import words

_DEVANAGARI = re.compile("[\u0900-\u097f]")
_EXACT = re.compile("[\u0900-\u097f]|[aiu]\u0304|[rmntdsh]\u0323|[nm]\u0307|s\u0301")
_NUMERAL = re.compile(r"\b(?=[IVX]{2}|(?<=\w )[IVX](?![. ]\s*[A-Z]))(X{0,3})(IX|IV|V?I{0,3})\b")
_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
Rules = list[tuple[re.Pattern[str], str]]


def _rules(*rules: tuple[str, str]) -> Rules:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


# On decomposed text, before the other diacritics go. "aa" stands for a long a.
_DIACRITICS = _rules(
    ("a\u0304", "aa"), ("jn\u0303", "gy"), ("r\u0324", "d"), ("r[\u0323\u0325]\u0304?", "ri"), ("h\u0323", ""),
    ("~|m\u0310|(?<=[aeiou\u0304])[\u0303\u0310]", "n"), ("m[\u0323\u0307](?![pb])", "n"), ("a\u0949", "o"),
    ("[\u200c\u200d'’ʼ]", ""),
)  # fmt: skip
# One letter for each sound. A capital consonant is aspirated; A is a long a, E is ai and O is au.
_LETTERS = _rules(
    ("c?ch+", "c"), ("sh+", "s"), ("x", "ks"), ("ck", "k"), ("w", "v"), ("ph", "f"), ("ngh", "nh"),
    ("(?<=s)vo(?=[ry])", "va"), ("ee", "i"), ("oo", "u"), ("a+i", "E"), ("a+u|ou", "O"), ("aa+", "A"),
    ("k+h", "K"), ("g+h", "G"), ("j+h", "J"), ("t+h", "T"), ("d+h", "D"), ("[bv]+h", "B"),
    ("(?<=[^aeiouAEOy])r(?=[^aeiouAEOyr])", "ri"), ("ng(?![aeiouAEOyr])", "n"), (r"(\D)\1+", r"\1"),
    ("(?<=.)a$", "."),  # the inherent vowel at a word's end, which most spellings drop
)  # fmt: skip
_MERGED = str.maketrans("mv", "nb", "aA.")
_ROUGH = str.maketrans("KGJTDBfzqvEOA", "kgjtdbpjkbeoa", ".h")
_SYLLABLE = re.compile("([^aA.])([aA.]*)")
_VOWELS = set("eiouEO")


class Sound(NamedTuple):
    words: tuple[str, ...]
    letters: tuple[str, ...]  # each word as it is spelt
    exact: bool  # its spelling tells a long a from a short one

    def part(self, start: int, end: int | None = None) -> "Sound":
        return Sound(self.words[start:end], self.letters[start:end], self.exact)

    def then(self, more: "Sound") -> "Sound":
        return Sound(self.words + more.words, self.letters + more.letters, self.exact)

    @property
    def key(self) -> str:
        """Returns a key that all spellings of a name share. Different names may share a key too."""
        return "".join(self.words).translate(_MERGED)

    @property
    def rough(self) -> tuple[str, ...]:
        """Returns the words with often confused sounds made alike, such as "kh" and "k", or "v" and "b"."""
        return tuple(map(_rough, self.words))


@lru_cache(maxsize=1 << 16)
def sound(name: str) -> Sound:
    text = _NUMERAL.sub(lambda numeral: str(10 * len(numeral[1]) + _UNITS.index(numeral[2])), name)
    if _DEVANAGARI.search(text):
        from indic_transliteration import sanscript

        text = sanscript.transliterate(unicodedata.normalize("NFC", text), sanscript.DEVANAGARI, sanscript.IAST)
    text = _applied(_DIACRITICS, unicodedata.normalize("NFD", text).lower())
    exact = bool(_EXACT.search(unicodedata.normalize("NFD", name).lower()))
    letters = tuple(words(text))
    return Sound(tuple(_applied(_LETTERS, word) for word in letters), letters, exact)


@lru_cache(maxsize=1 << 16)
def same(first: Sound, second: Sound, wary: bool = False) -> bool:
    """Tells whether two names sound alike: Kālabhairava matches Kalbhairav, but Patan does not match Patna. `wary`
    keeps Moore apart from Mure: if neither name has Devanagari or Indic diacritics, both must have the same letters,
    except that w may stand for v."""
    if first.key != second.key or not first.key:
        return False
    if wary and not (first.exact or second.exact):
        return len({"".join(name.letters).replace("w", "v") for name in (first, second)}) == 1
    ours, theirs = (_SYLLABLE.findall(f"^{''.join(name.words)}") for name in (first, second))
    for at, ((letter, vowel), (their_letter, their_vowel)) in enumerate(zip(ours, theirs, strict=True)):
        if letter != their_letter:
            if letter in "mn":
                if _has_vowel(ours, at) or _has_vowel(theirs, at):
                    return False
            elif at == 1 and not (first.exact or second.exact):
                return False
        if vowel and their_vowel:
            if first.exact and second.exact and ("A" in vowel) != ("A" in their_vowel):
                return False
        elif vowel or their_vowel:
            has, lacks, longer, shorter = (first, second, ours, theirs) if vowel else (second, first, theirs, ours)
            if not _is_silent(longer, shorter, at) or (lacks.exact and not has.exact):
                return False
    return True


def without_ending(name: Sound, ending: Sound) -> Sound:
    """Removes an ending from a name ("nātha" from Svayambhūnātha), unless that leaves too short a name to compare."""
    pattern = re.sub("[aA.]", "[aA.]?", "".join(ending.words)).removesuffix("[aA.]?") + "[a.]?$"
    if not name.words or not re.search(pattern, name.words[-1]):
        return name
    stem = re.sub("a$", ".", re.sub(pattern, "", name.words[-1]))
    letters = re.sub(f"{ending.letters[-1]}a?$", "", name.letters[-1])
    shorter = name.part(0, -1).then(Sound((stem,), (letters,), name.exact)) if stem else name.part(0, -1)
    return shorter if len(shorter.key) > 2 else name


def skeleton(rough: str) -> str:
    """Reduces a word to its consonants, which nearly all its spellings share."""
    return re.sub(r"(\D)\1+", r"\1", re.sub("[aeiouy]", "", rough)) or rough[:1]


@lru_cache(maxsize=1 << 16)
def _rough(word: str) -> str:
    return re.sub("(?<=.)a$|(?<=[aeiou])[mn](?![aeiouy]|$)", "", word.translate(_ROUGH).replace("ng", "n")) or word


def _is_silent(longer: list[tuple[str, str]], shorter: list[tuple[str, str]], at: int) -> bool:
    """Tells whether the vowel in syllable `at` of the spelling `longer` may be missing from the spelling `shorter`.
    Only a short "a" may: at a word's end (Bhairava, Bhairav) or before a syllable with a vowel (Kamalā, Kamla)."""
    if longer[at][1] != "a":
        return longer[at][1] == "."
    return at > 0 and _has_vowel(shorter, at + 1) and _has_vowel(longer, at + 1) and longer[at + 1][1] != "."


def _has_vowel(syllables: list[tuple[str, str]], at: int) -> bool:
    next_letter = {letter for letter, _ in syllables[at + 1 : at + 2]}
    return at < len(syllables) and bool(syllables[at][1] or _VOWELS & next_letter)


def _applied(rules: Rules, text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text
