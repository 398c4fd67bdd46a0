"""Finds the words that may be a name, and tells what kind of thing a name shows itself to be."""

import re
from collections.abc import Iterator

from capta.claims import Span
from capta.extract.sentence import Sentence
from capta.models import Tags
from capta.profiles import Profile
from capta.text.grammar import DETERMINERS, FUNCTION_WORDS, MONTHS, PARTICLES
from capta.text.phrases import Phrases

WORD = re.compile(
    r"(?:(?:St|Ste|Dr|Mr|Mrs|Mt|Ven|Rev|Prof|[A-Z])\.(?= ?\w)|(?:al-|el-|d')?\w+(?:(?:-|'(?!s\b))\w+)*|&)"
)
CAPITAL = re.compile(r"(?:al-|el-|d')?[A-Z]")


def unbracketed(name: str) -> str:
    """Returns a heading or a title without the brackets at its end, as in "Krishna Mandir (Patan)"."""
    return re.sub(r"(?<=\S) ?\([^()]*\)$", "", name)


class NameFinder:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.titles = Phrases({title: name for name, kind in profile.kinds.items() for title in kind.titles})
        nouns = {name: profile.vocabularies[kind.nouns].terms for name, kind in profile.kinds.items() if kind.nouns}
        self.nouns = Phrases(
            {word: kind for kind, terms in nouns.items() for label, words in terms.items() for word in (label, *words)}
        )

    def kind_of(self, name: str) -> str | None:
        """Returns a name's kind, if the profile lists the name or its noun."""
        if known := next((kind for kind in self.profile.kinds if self.profile.known(kind, name)), None):
            return known
        # The head is the last noun before any "of": Patan Durbar Square is a square, the Church of the Valley a church.
        kinds = [kind for _, _, kind in self.nouns.find(name.split(" of ")[0])]
        return kinds[-1] if kinds else None

    def runs(self, sentence: Sentence, dates: list[Span], tags: Tags | None) -> Iterator[Span]:
        """Yields each run of words with capitals."""
        text = sentence.text
        run: Span | None = None
        for number, word in enumerate(WORD.finditer(text)):
            span = Span(*word.span())
            if not CAPITAL.match(word[0]) or word[0].lower() in MONTHS or any(date.overlaps(span) for date in dates):
                continue
            opens = number == 0 or text[: span.start].endswith((": ", '"'))
            if (opens and not self._opens_a_name(sentence, span, tags)) or word[0].lower() in DETERMINERS:
                continue
            gap = text[run.end : span.start] if run else ""
            if run and gap[:1] == gap[-1:] == " " and set(gap.split()) <= PARTICLES:
                run = Span(run.start, span.end)
            else:
                yield from [run] if run else []
                run = span
        yield from [run] if run else []

    def _opens_a_name(self, sentence: Sentence, word: Span, tags: Tags | None) -> bool:
        """A sentence's first word has a capital whatever it is."""
        text = sentence.text[word.start : word.end]
        if text.lower() in FUNCTION_WORDS:
            return False
        rest = sentence.text[word.start :]
        if not sentence.wording(word).isascii() or next(self.titles.find(rest), (1,))[0] == 0:
            return True
        if tags and sum(tags.sorts(word).values()) > 0.5:
            return True
        continues = re.match(r" [A-Z]| of [A-Z]", sentence.text[word.end :])
        return bool(continues and not text.endswith(("ed", "ing", "ly", "ilt")))
