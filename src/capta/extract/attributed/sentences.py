"""A document as a row of sentences, each with the names and dates in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from capta.claims import Mention, Passage, Span
from capta.dates import find_dates
from capta.extract.names import CAPITAL, WORD
from capta.extract.sentence import Sentence, sentences_of
from capta.models import Engine, Floats, Tags
from capta.profiles import Profile
from capta.text.grammar import FUNCTION_WORDS, MONTHS, PARTICLES

PERSON, ORGANISATION = "PER", "ORG"
_NUMERAL = re.compile(r"[IVX]+|Jr|Sr")
_EPITHET = re.compile(r" (?:of|the) ")
_AND = re.compile(r"(?: ?[\[(][^\])]*[\])])?(?:,|,? (?:and|or|&)) (?:(?:the )?(?:[\w-]+(?<!ed)\.? ){0,2})")
_LINKS = "|".join(sorted(PARTICLES | {"of", "the", "to", "from", "on", "in", "for", "and", "a", "en"}))
_TITLE = re.compile(rf"(?<![\w'-])[A-Z][\w'-]*(?: (?:(?:{_LINKS}) ){{0,2}}(?:[dl]')?(?:St\. )?[A-Z][\w'-]*)*")


class Name(NamedTuple):
    span: Span
    sort: str  # the tagger's label


class Asked(NamedTuple):
    """What is kept of a model's answer to a question on one sentence."""

    spans: dict[Span, tuple[dict[str, float], Floats]]  # signals and a vector
    phrase: Span
    gist: Floats


@dataclass(frozen=True, eq=False)
class Line:
    passage: Passage
    sentence: Sentence
    names: list[Name] = field(default_factory=list)
    dates: dict[Span, Mention] = field(default_factory=dict)
    titles: list[Span] = field(default_factory=list)  # capitalised phrases, which may name works
    listed: list[tuple[str, Span]] = field(default_factory=list)  # the words of the profile's signals
    asked: dict[str, Asked] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return self.sentence.text

    def words(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def listing(self, span: Span) -> Span:
        """The list of names that one stands in: what is said of "A, B and C" is said of each."""
        alike = [name.span for name in self.names if name.sort in (PERSON, ORGANISATION)]
        start, end = span
        for other in reversed(alike):
            start = other.start if other.end < start and _AND.fullmatch(self.text, other.end, start) else start
        for other in alike:
            end = other.end if end < other.start and _AND.fullmatch(self.text, end, other.start) else end
        return Span(start, end) if re.search(" (?:and|or|&) ", self.text[start:end]) else span

    @property
    def whole(self) -> Span:
        return Span(0, len(self.text))


def lines_of(passage: Passage, profile: Profile, engine: Engine) -> list[Line]:
    lines = []
    for sentence in sentences_of(passage):
        dates = {
            Span(start, end): Mention(sentence.wording(Span(start, end)), date=date)
            for start, end, date in find_dates(sentence.text, profile.dated_periods)
        }
        names = _names(sentence.text, engine.find_names(sentence.text), profile)
        names = [name for name in names if not any(map(name.span.overlaps, dates))]
        names = [name for name in names if not profile.titles.whole(sentence.text[name.span.start : name.span.end])]
        listed = [
            (signal, Span(start, end))
            for signal, words in profile.signals.items()
            for start, end, word in words.find(sentence.text)
            if not start or sentence.text[start].islower() or profile.titles.whole(word)  # not within a work's title
        ]
        lines.append(Line(passage, sentence, names, dates, list(_titles(sentence.text)), listed))
    return lines


def _titles(text: str) -> Iterator[Span]:
    for title in _TITLE.finditer(text):
        words = (word for word in WORD.finditer(title[0]) if word[0].lower() not in FUNCTION_WORDS | MONTHS)
        if first := next((word for word in words if CAPITAL.match(word[0])), None):
            yield Span(title.start() + first.start(), title.end())


def _names(text: str, tags: Tags, profile: Profile) -> list[Name]:
    """Taggers break foreign names apart and leave out initials, so the pieces are joined again."""
    names: list[Name] = []
    for piece in _pieces(text, tags, profile):
        if names and _continues(text, names[-1], piece):
            names[-1] = Name(Span(names[-1].span.start, piece.span.end), names[-1].sort or piece.sort)
        else:
            names.append(piece)
    return [name for name in names if name.sort and re.search(r"\w\w", text[name.span.start : name.span.end])]


def _pieces(text: str, tags: Tags, profile: Profile) -> Iterator[Name]:
    """Runs of words with one label. A capitalised word with no label is a piece of no sort."""
    titles = [Span(start, end) for start, end, _ in profile.titles.find(text)]
    words = []
    for word in WORD.finditer(text):
        span, sorts = Span(*word.span()), tags.sorts(Span(*word.span()))
        sort = max(sorts, key=sorts.__getitem__) if sum(sorts.values()) > 0.5 else ""
        titled = sort in ("", PERSON) and any(map(span.overlaps, titles)) and re.match(" [A-Z]", text[span.end :])
        words.append(None if titled else Name(span, sort))
    for _, run in groupby(enumerate(words), lambda pair: (pair[1] and pair[1].sort) or pair[0]):
        yield from _trimmed(text, [word for _, word in run if word])


def _trimmed(text: str, run: list[Name]) -> Iterator[Name]:
    """A run, cut at punctuation and at the "and" between two people, from one capital to the last."""
    piece: Span | None = None
    end = 0
    for span, sort in run:
        word = text[span.start : span.end]
        if piece and (text[end : span.start] not in ("", " ", ". ", "'s ") or (word == "and" and sort == PERSON)):
            yield Name(piece, sort)
            piece = None
        end = span.end
        if CAPITAL.match(word) and (piece or word.lower() not in FUNCTION_WORDS | MONTHS):
            piece = Span((piece or span).start, span.end)
    yield from [Name(piece, run[0].sort)] if piece else []


def _continues(text: str, name: Name, piece: Name) -> bool:
    before, gap, after = (text[a:b] for a, b in (name.span, (name.span.end, piece.span.start), piece.span))
    if not name.sort:
        return gap in ("", " ") and piece.sort == PERSON and bool(re.fullmatch(r"(?:[A-Z]\. ?)+", before))
    if name.sort != PERSON:
        return gap == " " and name.sort == ORGANISATION and (not piece.sort or piece.sort == name.sort)
    if _EPITHET.fullmatch(gap):  # Nicholas of Cusa, but not Cyrus Gordon of Brandeis
        return piece.sort != ORGANISATION and all(map(_NUMERAL.fullmatch, before.split()[1:]))
    return gap[:1] == gap[-1:] in ("", " ") and set(gap.split()) <= PARTICLES - {"&"} and bool(after)
