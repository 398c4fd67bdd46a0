"""Where a sentence may name something. The models decide what a name is, and what it has to do with a slot."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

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
_NUMBER = re.compile(r" \d{1,2}(?=[,.]?(?: |$))(?! ?(?:k?m|met|mile|year|feet))")  # Phalcā 2 is not Phalcā 1
_LINK = re.compile(r" (?:of|for|upon) (?:the )?| the |'s? ")


@dataclass(frozen=True)
class Name:
    span: Span
    kind: str | None = None  # if a noun, a title or a vocabulary tells
    nouns: frozenset[str] = frozenset()  # what it calls itself: "temple" for Kṛṣṇa Mandira
    inner: bool = False  # part of a longer name: "Śiva" in "Śiva temple"
    linked: bool = False  # two names in one: "Department of Archaeology"


class NameFinder:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.titles = Phrases({title: name for name, kind in profile.kinds.items() for title in kind.titles})
        nouns: dict[str, tuple[str, frozenset[str]]] = {}
        for name, kind in profile.kinds.items():
            for label, wordings in (profile.vocabularies[kind.nouns].terms if kind.nouns else {}).items():
                for wording in (label, *wordings):
                    nouns[wording] = name, nouns.get(wording, (name, frozenset()))[1] | {label}
        self.nouns = Phrases(nouns)

    def find(self, sentence: Sentence, dates: list[Span], tags: Tags | None = None) -> list[Name]:
        """Overlapping readings of one run of words are all given."""
        runs = list(self.runs(sentence, dates, tags))
        found = [name for run in runs for name in self._readings(sentence.text, run)]
        for first, second in pairwise(runs):
            if link := _LINK.fullmatch(sentence.text, first.end, second.start):
                head = self.describe(sentence.text, second if "'" in link[0] else first)
                # The Cathedral of Our Lady of Chartres
                head = next((one for one in found if one.linked and one.nouns and one.span.end == first.end), head)
                if head.nouns and link[0] != " the ":
                    found.append(replace(head, span=Span(min(head.span.start, first.start), second.end), linked=True))
                elif link[0].startswith((" of", " the")):  # William of Wykeham, Frederick the Great
                    person = next((name for name in found if name.span.end == first.end), head)
                    kind = person.kind if person.kind and self.profile.kinds[person.kind].titles else None
                    found.append(Name(Span(person.span.start, second.end), kind, linked=True))
        return found

    def describe(self, text: str, span: Span) -> Name:
        words = text[span.start : span.end]
        for kind in self.profile.kinds:
            if self.profile.known(kind, words):
                return Name(span, kind)
        # The head is the last noun before any "of": Patan Durbar Square is a square, the Church of the Valley a church.
        nouns = [noun for _, _, noun in self.nouns.find(words.split(" of ")[0])]
        return Name(span, *nouns[-1]) if nouns else Name(span)

    def distinctive(self, text: str) -> list[str]:
        """The words of a name other than its nouns and titles."""
        common = [Span(start, end) for start, end, _ in (*self.nouns.find(text), *self.titles.find(text))]
        return [
            word[0].lower()
            for word in re.finditer(r"\w+", text)
            if word[0].lower() not in FUNCTION_WORDS | {"s"} and not any(s.covers(Span(*word.span())) for s in common)
        ]

    def runs(self, sentence: Sentence, dates: list[Span], tags: Tags | None) -> Iterator[Span]:
        """Of words with capitals."""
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

    def _readings(self, text: str, run: Span) -> Iterator[Name]:
        whole = self.describe(text, run)
        words = text[run.start : run.end]
        titles = [(run.start + end + 1, kind) for _, end, kind in self.titles.find(words)]
        if not titles and (before := list(self.titles.find(text[: run.start]))) and before[-1][1] == run.start - 1:
            titles = [(run.start, before[-1][2])]
        if titles and not whole.nouns and titles[-1][0] < run.end:
            name = self.describe(text, Span(titles[-1][0], run.end))
            yield name if name.kind and titles[-1][1] == name.kind else Name(name.span, titles[-1][1])
            return
        # Lower-case nouns belong to the name: "Śiva temple", "Bāghabhairava temple complex".
        end = run.end
        for start, stop, _ in self.nouns.find(text):
            if start == end + 1 and text[end] == " " and text[start].islower():
                end = stop
        whole = self.describe(text, Span(run.start, end))
        if whole.nouns and (number := _NUMBER.match(text, end)):
            whole = replace(whole, span=Span(run.start, number.end()))
        if self.distinctive(text[run.start : end]) or (whole.nouns and len(words.split()) > 1):
            yield whole
            noun = next(self.nouns.find(text[run.start : end]), None)
            if noun and noun[0] > 1:
                yield replace(self.describe(text, Span(run.start, run.start + noun[0] - 1)), inner=True)
