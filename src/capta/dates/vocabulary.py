"""Loads the words of dates in each language, from the files in the folder `words`."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from capta.text.folding import fold

ANY = "any"  # the name of the file with the words that every language has
# The kinds of word that stand beside a date, and are never a part of one.
BESIDE = {"in", "measure", "numbered", "marker", "era_hint", "harmless", "participle", "dating"} | {
    "from", "not", "stretch", "shifts_before", "shifts_after", "shifts_if_last"
}  # fmt: skip
_SIGN = r"[^\w\u0900-\u0963 ]|\d"
_NEEDLESS_SPACE = re.compile(rf"(?<={_SIGN}) | (?={_SIGN})")
_CHOICE = re.compile(r"(?<!\\)\(((?:[^()\\]|\\.)*)\)")


class Sense(NamedTuple):
    """Holds one meaning of a phrase: "second" is of the kind "ordinal" in English, with the value 2."""

    language: str
    kind: str
    value: Any
    spelling: str | None  # if the phrase counts only with these capitals


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        # A phrase is kept in lower case, with spaces only between letters.
        self.senses: dict[str, list[Sense]] = {}
        self.by_kind: dict[str, set[str]] = {}
        for path in sorted(folder.glob("*.yaml")):
            for kind, entry in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader).items():
                for value, phrases in (entry if isinstance(entry, dict) else {None: entry}).items():
                    for phrase in _phrases(phrases):
                        spelling = None if phrase == phrase.lower() else phrase
                        self.senses.setdefault(phrase.lower(), []).append(Sense(path.stem, kind, value, spelling))
                        self.by_kind.setdefault(kind, set()).add(phrase.lower())
        self._sorted = sorted(self.senses)

    def begins_a_phrase(self, letters: str) -> bool:
        index = bisect_left(self._sorted, letters)
        return index < len(self._sorted) and self._sorted[index].startswith(letters)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(Path(__file__).with_name("words"))


def _phrases(entry: str) -> set[str]:
    return {phrase for written in fold(entry).text.split(", ") for phrase in _spellings(written)}


def _spellings(phrase: str) -> Iterator[str]:
    """Yields each spelling that a phrase with choices stands for: "earl(y|ier)" gives "early" and "earlier"."""
    choice = _CHOICE.search(phrase)
    if not choice:
        if " " not in phrase:
            yield phrase.replace("\\", "")
            return
        words = _NEEDLESS_SPACE.sub("", " ".join(phrase.replace("\\", "").split())).split(" ")
        # People run words together, as in "नेसं" and "Nepālasaṃvat".
        for gaps in product(("", " "), repeat=len(words) - 1):
            yield "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))
        return
    for option in choice[1].split("|"):
        yield from _spellings(phrase[: choice.start()] + option + phrase[choice.end() :])
