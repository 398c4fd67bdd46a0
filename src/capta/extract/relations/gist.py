"""What a text says, as a generating model lists it with no ontology. It also lists what it only remembers or makes
up, so it is no more than a witness: for where a name ends, and for which value goes with which subject."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from capta.claims import Span
from capta.extract.sentence import Sentence
from capta.models import Engine
from capta.text.folding import fold, words
from capta.text.labels import in_words

_PROMPT = "Sentence: {}\nWhat data can be extracted from this sentence?"
_TRIPLE = re.compile(r"\s*(.+?), ([a-z]\w*|(?:[A-Z][a-z]+){3,}), (.+)")
_WORDS = 60  # that it is given at once
_ALIKE = 80  # of 100


class Told(NamedTuple):
    subject: str
    relation: str  # in words
    value: str


@dataclass(frozen=True)
class Gist:
    triples: tuple[Told, ...] = ()

    def with_value(self, wording: str) -> list[Told]:
        return [one for one in self.triples if is_alike(wording, one.value)]

    def spans(self, text: str) -> Iterator[Span]:
        """Where the text has one of its subjects or values, word for word."""
        for own in {tuple(words(end)) for one in self.triples for end in one[::2]} - {()}:
            pattern = r"(?i)(?<!\w)" + r"[ .,'-]{1,2}".join(map(re.escape, own)) + r"(?!\w)"
            yield from (Span(*found.span()) for found in re.finditer(pattern, text))


def gists(sentences: list[Sentence], title: str | None, engine: Engine) -> list[Gist]:
    """One for each sentence. Neighbours are read together, so that "it" means something."""
    groups: list[list[str]] = []
    for sentence in sentences:
        if not groups or len(" ".join([*groups[-1], sentence.text]).split()) > _WORDS:
            groups.append([])
        groups[-1].append(sentence.text)
    found = []
    for group in groups:
        text = " ".join(group)
        heading = f"{fold(title).text}: " if title and fold(title).text not in text else ""
        listed = filter(None, map(_TRIPLE.fullmatch, engine.generate(_PROMPT.format(heading + text)).split(";")))
        found += [Gist(tuple(Told(one[1], in_words(one[2]), one[3]) for one in listed))] * len(group)
    return found


def is_alike(ours: str, told: str) -> bool:
    """It may add to a name, as in "Perth (Scotland)", and write a date in another order."""
    own, other = words(ours), words(told)
    years = [word for word in own if len(word) == 4 and word.isdigit()]
    return ratio("".join(own), "".join(other)) >= _ALIKE or other[: len(own)] == own or other[:1] == years != []
