"""A sentence with the names, dates and numbers in it, found with no list of nouns or titles."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from capta.claims import Mention, Modality, Span
from capta.dates import find_dates
from capta.extract.names import NameFinder
from capta.extract.relations.gist import Gist
from capta.extract.sentence import Sentence
from capta.models import Engine, Tags
from capta.text.grammar import DETERMINERS, FUNCTION_WORDS
from capta.text.labels import in_words
from capta.text.lexicon import is_common

_UNIT = (
    r"%|(?:square |cubic |sq\.? )?(?:(?:kilo|centi|milli)?(?:met(?:re|er)|gram(?:me)?|lit(?:re|er))s?|[kcm]?m|[km]?g|"
    r"f(?:ee|oo)?t|inch(?:es)?|(?:mile|yard|acre|hectare|ton|tonne|pound|knot|minute|hour|dollar|euro)s?|mph|per ?cent)"
)
_NUMBER = re.compile(
    r"(?<![\w.,/-])(?:[$£€]?(?:[A-Z]+-?)?\d+(?:[.,:/-]?[\dA-Z])*|"
    r"(?i:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))"
    rf"(?: (?:million|billion))?(?: ?(?:{_UNIT}))?(?!\w)"
)
_LINK = re.compile(r" (?:[a-z]+[ ']){1,2}|'s? |-")
_INITIALS = re.compile(r"(?: A\.?)? ?")  # between two runs: an "A" that is no article, or nothing, as in "U.S."
_NUMBER_BEFORE = re.compile(r"(?<![\w.,$£€-])\d+(?:st|nd|rd|th)? $|(?<![\w.,$£€-])\d+(?=[A-Z])$")
_NUMBER_AFTER = re.compile(r" \d{1,3}[A-Z]?(?=[,.;:)]?(?: |$))")
_NEXT_WORD = re.compile(r" ([a-z]+)")
_LONGEST = 6  # words of a value that is no name


@dataclass(frozen=True, eq=False)
class Line:
    sentence: Sentence
    tags: Tags
    dates: dict[Span, Mention]
    names: list[Span]
    numbers: list[Span]
    gist: Gist
    story: Modality | None = None  # of a tale that an earlier sentence began

    @property
    def text(self) -> str:
        return self.sentence.text

    def phrase(self, span: Span) -> Span | None:
        """A model's answer as a value, such as "vellum"; unless it has a name, a date or a number in it."""
        words = [Span(*word.span()) for word in re.finditer(r"\w+(?:[-']\w+)*", self.text)]
        words = [word for word in words if word.overlaps(span)]
        for end in (0, -1):
            while words and self.text[slice(*words[end])].lower() in FUNCTION_WORDS:
                words.pop(end)
        whole = Span(words[0].start, words[-1].end) if 0 < len(words) <= _LONGEST else None
        return None if not whole or any(map(whole.overlaps, (*self.names, *self.dates, *self.numbers))) else whole


def line_of(sentence: Sentence, gist: Gist, finder: NameFinder, engine: Engine) -> Line:
    text, tags = sentence.text, engine.find_names(sentence.text)
    measures = [Span(*found.span()) for found in _NUMBER.finditer(text)]
    told = [one for one in gist.spans(text) if _is_a_name(text[slice(*one)])]
    dates = {
        span: Mention(sentence.wording(span), date=date)
        for start, end, date in find_dates(text, finder.profile.dated_periods)
        for span in [Span(start, end)]
        if not any(one.covers(span) and one != span for one in measures)
        and not any(one.covers(span) and len(text[start:end]) < len("1000") for one in told)
    }
    runs = _joined(text, finder.runs(sentence, list(dates), tags), tags)
    names = [_numbered(text, _trimmed(text, run, tags), list(dates)) for run in runs]
    nouns = {in_words(one.subject).split()[-1] for one in finder.profile.patterns.values()}
    names = [_with_its_noun(text, name, nouns) for name in names if not any(one.covers(name) for one in measures)]
    names = _widened(names, [one for one in told if not any(map(one.overlaps, dates))])
    names += (one for one in measures if _is_tagged(text, one, tags) and not any(map(one.overlaps, (*names, *dates))))
    numbers = [one for one in measures if not any(other.overlaps(one) for other in (*dates, *names))]
    return Line(sentence, tags, dates, sorted(names), numbers, gist)


def _is_a_name(words: str) -> bool:
    """It may end in a noun, as "Piccadilly line" does."""
    found = re.fullmatch(r"(?!The )(?=[A-Z\d]).*\b[A-Z]\w*(?: (?:of )?([a-z]+))?", words)
    return bool(found and found[1] not in FUNCTION_WORDS)


def _with_its_noun(text: str, name: Span, nouns: Container[str]) -> Span:
    word = _NEXT_WORD.match(text, name.end)
    is_described = text.endswith((" a ", " an "), 0, name.start)  # "a Victorian lighthouse"
    return Span(name.start, word.end()) if word and word[1] in nouns and not is_described else name


def _widened(names: list[Span], told: list[Span]) -> list[Span]:
    """A name within a longer one stays only if it is told by itself too, and ends it: a county's state."""
    wider = [one for one in told if any(map(one.covers, names)) and not any(_is_within(one, other) for other in told)]
    kept = (
        name for name in names if all(not one.overlaps(name) or (name in told and name.end == one.end) for one in wider)
    )
    return list({*wider, *kept})


def _is_within(one: Span, other: Span) -> bool:
    return other.covers(one) and other != one


def _joined(text: str, runs: Iterator[Span], tags: Tags) -> list[Span]:
    """ "Bank of England" is one name if the tagger takes "of" for a part of it."""
    names: list[Span] = []
    for run in runs:
        gap = Span(names[-1].end, run.start) if names else None
        if gap and (_INITIALS.fullmatch(text, *gap) or (_LINK.fullmatch(text, *gap) and _is_tagged(text, gap, tags))):
            names[-1] = Span(names[-1].start, run.end)
        else:
            names.append(run)
    return names


def _is_tagged(text: str, span: Span, tags: Tags) -> bool:
    return all(sum(tags.sorts(part).values()) > 0.5 for part in _words(text, span))


def _words(text: str, span: Span) -> list[Span]:
    return [Span(*word.span()) for word in re.compile(r"\S+").finditer(text, *span)]


def _trimmed(text: str, name: Span, tags: Tags) -> Span:
    """Without a person's title, or a plain word that only opens the sentence."""
    words = _words(text, name)
    first = next((word for word in words if _is_tagged(text, word, tags)), words[0])
    if tags.sorts(first).get("PER", 0) > 0.5 or (not name.start and first in words[1:2]):
        return Span(first.start, name.end)
    return name


def _numbered(text: str, name: Span, dates: list[Span]) -> Span:
    """ "10 Downing Street" and "Apollo 11"; but not "40 Vikings", or "Patan 3 miles away"."""
    start, end = name
    before, after = _NUMBER_BEFORE.search(text, max(start - 12, 0), start), _NUMBER_AFTER.match(text, end)
    words = text[start:end].split()
    is_counted = len(words) == 1 and (words[0].endswith("s") or _goes_on(text, end))
    if before and not is_counted and not any(date.overlaps(Span(*before.span())) for date in dates):
        start = before.start()
    if re.fullmatch(r"(?:[A-Z]\.)+[A-Z]", words[-1]) and text.startswith(".", end):
        end += 1
    if after and not _goes_on(text, after.end()) and not any(date.overlaps(Span(*after.span())) for date in dates):
        end = after.end()
    return Span(start, end)


def _goes_on(text: str, at: int) -> bool:
    """Whether a noun may follow."""
    word = _NEXT_WORD.match(text, at)
    return bool(
        word and word[1] not in FUNCTION_WORDS - DETERMINERS and not word[1].endswith("ed") and is_common(word[1])
    )
