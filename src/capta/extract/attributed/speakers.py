"""Step 3: which mentions are one person or organisation, and so which sentences may give their view."""

import re
from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from capta.claims import Mention, Span
from capta.extract.attributed.sentences import ORGANISATION, PERSON, Line
from capta.extract.names import CAPITAL, WORD
from capta.profiles import Profile
from capta.text.folding import words
from capta.text.grammar import FUNCTION_WORDS, PARTICLES, PREPOSITIONS

How = Literal["name", "pronoun", "onward"]
_PRONOUN = re.compile(r"(?i)\b(?:(?P<one>he|she|his|her)|they|their|both)\b")
_CONTRAST = re.compile(r"; |\b(?:while|whereas|but|although|though) |, and (?=[A-Z])")
_CONCESSION = re.compile(r"(?:Although|Though|While|Whereas) .*?(?: [a-z]+\b.*?){2}, (?!who|which)")
_IN_A_LIST = re.compile(r", [A-Z][^, ]*(?: [^, ]+){0,3}, and $")
_NEW_SUBJECT = 50  # characters into a clause, within which a name is taken to lead it
_ONWARD = 2  # sentences that may go on with an argument without naming anyone


class Turn(NamedTuple):
    """A sentence that may give a speaker's view."""

    line: Line
    span: Span | None  # of the name or pronoun
    how: How
    scope: Span  # the part of the sentence that is theirs
    lead: Line | None = None  # the earlier sentence without which it cannot be understood
    half: bool = False  # the rest of the sentence gives another opinion of theirs

    @staticmethod
    def of(line: Line) -> "Turn":
        """A whole sentence, with no speaker in it."""
        return Turn(line, None, "onward", line.whole)


@dataclass(eq=False)
class Speaker:
    mention: Mention  # by the fullest name
    parts: list[str]
    personal: bool
    turns: list[Turn] = field(default_factory=list)
    repute: dict[str, float] = field(default_factory=dict)


def mention_spans(line: Line, profile: Profile) -> Iterator[Span]:
    """Wherever a speaker might be meant, apart from the tagger's names."""
    yield from _untagged(line)
    yield from (Span(*pronoun.span()) for pronoun in _PRONOUN.finditer(line.text))
    yield from (Span(start, end) for start, end, _ in profile.titles.find(line.text))


def _untagged(line: Line) -> Iterator[Span]:
    capitalised = (Span(*word.span()) for word in WORD.finditer(line.text) if CAPITAL.match(word[0]))
    return (span for span in capitalised if not any(name.span.overlaps(span) for name in line.names))


def speakers_of(lines: list[Line], profile: Profile) -> list[Speaker]:
    register = _Register(lines, profile)
    recent: list[Speaker] = []  # those of the last sentence to name anyone, the most prominent first
    lead: Line | None = None
    titled: dict[str, tuple[Speaker, Line]] = {}
    silent = 0
    for number, line in enumerate(lines):
        if lead and lead.passage.headings != line.passage.headings:
            recent = []
        turns = {speaker: _turn(line, span, "name") for span, speaker in reversed(register.named(line, number))}
        first = min((turn.span.start for s, turn in turns.items() if turn.span and s.personal), default=len(line.text))
        if pronoun := _PRONOUN.search(line.text, 0, first):
            people = [speaker for speaker in recent if speaker.personal]
            for speaker in people[:1] if pronoun["one"] else recent[:3]:
                turns.setdefault(speaker, _turn(line, Span(*pronoun.span()), "pronoun", lead))
        for start, end, title in profile.titles.find(line.text):
            bearer = next((s for s, turn in turns.items() if turn.span and turn.span.start == end + 1), None)
            if bearer:
                titled[title] = bearer, line
            elif title in titled and line.text[:start].lower().endswith("the ") and start < first:
                turns.setdefault(titled[title][0], _turn(line, Span(start, end), "pronoun", titled[title][1]))
        ranked = sorted(turns, key=lambda speaker: _prominence(turns[speaker]))
        silent = 0 if any(_prominence(turns[speaker])[0] == 0 and speaker.personal for speaker in turns) else silent + 1
        if 0 < silent <= _ONWARD and lead and (lead.passage is line.passage or lead.text.endswith(":")):
            for speaker in recent[:2]:
                turns.setdefault(speaker, Turn(line, None, "onward", line.whole, lead))
        for speaker, turn in turns.items():
            speaker.turns.append(turn)
        if ranked and (not silent or not recent or silent > _ONWARD or any(s.personal for s in ranked)):
            recent, lead = ranked, turns[ranked[0]].lead or line
    return [speaker for speaker in register.speakers if speaker.turns]


def _turn(line: Line, span: Span, how: How, lead: Line | None = None) -> Turn:
    """In "A accepts it, whereas B does not", each has a clause."""
    concession = _CONCESSION.match(line.text)
    cuts = sorted([cut.end() for cut in _CONTRAST.finditer(line.text)] + ([concession.end()] if concession else []))
    own = line.listing(span)
    others = [name.span.start for name in line.names if name.sort == PERSON and not name.span.overlaps(own)]
    start = max((cut for cut in cuts if cut <= own.start and not _IN_A_LIST.search(line.text, 0, cut)), default=0)
    cuts = [cut for cut in cuts if cut > own.end and not _IN_A_LIST.search(line.text, 0, cut)]
    ends = (cut for cut in cuts if any(0 <= other - cut < _NEW_SUBJECT for other in others))
    return Turn(line, span, how, Span(start, next(ends, len(line.text))), lead)


def _prominence(turn: Turn) -> tuple[int, int]:
    """A sentence is about its subject or agent, rather than an owner or someone after a preposition."""
    start, end = turn.span or Span(0, 0)
    before = words(turn.line.text[:start])[-2:]
    oblique = bool(before) and before[-1] in PREPOSITIONS - {"by", "as"} and before != ["according", "to"]
    return int(oblique), start if not turn.line.text.startswith("'", end) else start + 200


class _Register:
    """The people and organisations of a document, and the short forms of their names."""

    def __init__(self, lines: list[Line], profile: Profile) -> None:
        self.speakers: list[Speaker] = []
        self._by_word: dict[str, list[Speaker]] = defaultdict(list)
        self._seen: dict[Speaker, list[int]] = defaultdict(list)  # the lines that name them beyond doubt
        found = [
            (number, line, name)
            for number, line in enumerate(lines)
            for name in line.names
            if name.sort in (PERSON, ORGANISATION)
        ]
        for number, line, name in sorted(found, key=lambda one: (-len(_parts(one[1].words(one[2].span))), one[0])):
            parts = _parts(line.words(name.span))
            matches = self._matches(parts)
            if parts and not matches:
                kind = profile.kind_tagged(name.sort)
                matches = [Speaker(Mention(line.sentence.wording(name.span), kind), parts, name.sort == PERSON)]
                self.speakers += matches
                for word in {*parts, _acronym(parts)}:
                    self._by_word[word] += matches
            if len(matches) == 1:
                insort(self._seen[matches[0]], number)

    def named(self, line: Line, number: int) -> list[tuple[Span, Speaker]]:
        return [
            (span, min(matches, key=lambda speaker: self._distance(speaker, number)))
            for span in sorted(self._spans(line))
            if len(line.words(span).strip("IVX. ")) > 1 and (matches := self._matches(_parts(line.words(span))))
        ]

    def _spans(self, line: Line) -> Iterator[Span]:
        """The tagger misses some surnames that stand alone."""
        yield from (name.span for name in line.names)
        for span in _untagged(line):
            word = line.words(span).lower()
            if any(bearer.personal and bearer.parts[-1] == word for bearer in self._by_word.get(word, [])):
                yield span

    def _matches(self, parts: list[str]) -> list[Speaker]:
        found = [s for s in self._by_word.get(parts[-1] if parts else "", []) if _shortens(parts, s)]
        return [s for s in found if s.parts == parts] or [s for s in found if s.parts[-1] == parts[-1]] or found

    def _distance(self, speaker: Speaker, number: int) -> tuple[bool, int]:
        """A shared surname means whoever was last named in full."""
        seen = self._seen[speaker]
        earlier = bisect_right(seen, number)
        return (False, number - seen[earlier - 1]) if earlier else (True, seen[0])


def _parts(name: str) -> list[str]:
    return [word for word in words(name) if len(word) == 1 or word not in FUNCTION_WORDS | PARTICLES]


def _acronym(parts: list[str]) -> str:
    return "".join(part[0] for part in parts)


def _shortens(parts: list[str], speaker: Speaker) -> bool:
    """Whether these are the speaker's names in their order, some perhaps left out or cut to an initial."""
    if not speaker.personal:
        return parts == speaker.parts or (len(speaker.parts) > 2 and parts == [_acronym(speaker.parts)])
    rest = iter(speaker.parts)
    return all(any(_sound(part) in (_sound(own), own[0]) or own == part[0] for own in rest) for part in parts)


def _sound(name: str) -> str:
    """Karl is Carl, and Rudolph is Rudolf."""
    return name.replace("ph", "f").replace("k", "c").replace("y", "i") if len(name) > 1 else name
