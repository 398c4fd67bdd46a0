"""Whose a value is: a name in its sentence, one in the sentences before, or the heading's."""

import re
from dataclasses import dataclass

from capta.claims import Passage, Span
from capta.extract.names import unbracketed
from capta.extract.relations.candidates import Option, Signals, fit, label_of
from capta.extract.relations.gist import is_alike
from capta.extract.relations.sentences import Line
from capta.models import Engine
from capta.profiles import Profile
from capta.text.folding import fold, key, words
from capta.text.grammar import PREPOSITIONS, TEXT_WORDS

_MEMORY = 2  # sentences before the value's that the model reads
_ROOM = 1200  # characters; the model reads 512 tokens
_BY_A_NOUN = re.compile(r"(?P<noun>The .+) of \{subject\} is \{value\}\.")
_QUALIFIED = re.compile(r",| [a-z]{2,3} ")  # York is not the Duke of York
_INITIAL = re.compile(r"(?<= )(?![IVX])[A-Z](?= [A-Z])")
_POINTS_BACK = re.compile(r"(?i)\b(?:it|its|he|his|she|her|they|their|this)\b|\bThe [a-z]")
_RELATIVE = re.compile(r",? \(?(?:(?:in |of )?which|who|whose|where|that)\b")


@dataclass(frozen=True)
class Named:
    """One place where a possible subject is named."""

    name: str  # the fullest form in the passage
    line: Line | None  # None for the heading
    span: Span


@dataclass(frozen=True, eq=False)
class Owner:
    name: str
    signals: Signals


def titled(passage: Passage) -> str | None:
    """The nearest heading that names a thing. Below the title, that takes capitals, or the text's own use of it."""
    for depth, heading in reversed(list(enumerate(map(unbracketed, passage.headings)))):
        parts = heading.split()
        is_a_name = not depth or (heading in passage.text[1:]) or (parts[1:] and heading.istitle())
        if passage.entry or (is_a_name and 0 < len(parts) <= 10 and not TEXT_WORDS.intersection(words(heading))):
            return heading.removeprefix("The ")
    return None


class SubjectFinder:
    """For one passage. `lines` are its sentences, after the one that opens its section if that is in another."""

    def __init__(self, profile: Profile, engine: Engine, title: str | None, lines: list[Line]) -> None:
        self.profile, self.engine, self.title, self.lines = profile, engine, title, lines
        wordings = [*filter(None, [title]), *(line.sentence.wording(span) for line in lines for span in line.names)]
        self.named = {
            line: [Named(_fullest(line.sentence.wording(span), wordings), line, span) for span in line.names]
            for line in lines
        }

    def owners(self, option: Option) -> list[Owner]:
        at = self.lines.index(option.line)
        read = list(dict.fromkeys([self.lines[0], *self.lines[max(at - _MEMORY, 0) : at + 1]]))
        while read[1:] and sum(len(line.text) for line in read) > _ROOM:
            del read[0]
        text = f"{fold(self.title).text}. " if self.title else ""
        places = {Named(self.title, None, Span(0, 0)): Span(0, len(text) - 2)} if self.title else {}
        for line in read:
            places |= {one: Span(one.span.start + len(text), one.span.end + len(text)) for one in self.named[line]}
            text += f"{line.text} "
        value = next((one.name for one in self.named[option.line] if one.span == option.span), option.value.name)
        possible = [name for name in dict.fromkeys(one.name for one in places) if key(name) != key(value)]
        shares = dict.fromkeys(possible, 1.0)
        if possible[1:]:
            answer = self.engine.answer(self._question(option), text.strip())
            scores = {
                name: max(answer.score(at) for one, at in places.items() if one.name == name) for name in possible
            }
            powers = {name: 2 ** (score - max(scores.values())) for name, score in scores.items()}
            shares = {name: power / sum(powers.values()) for name, power in powers.items()}
        return [
            Owner(name, {"subject_share": share, **self._signals(option, [one for one in places if one.name == name])})
            for name, share in shares.items()
        ]

    def _question(self, option: Option) -> str:
        sentence, value = self.profile.slots[option.property].sentence, fold(option.value.name).text
        what = "who" if self.profile.kinds[self.profile.pattern_of(option.property).subject].personal else "what"
        if by_a_noun := _BY_A_NOUN.fullmatch(sentence):
            return f"{value} is t{by_a_noun['noun'][1:]} of {what}?"
        question = sentence.format(subject=what, value=value).rstrip(".")
        return f"{question[0].upper()}{question[1:]}?"

    def _signals(self, option: Option, places: list[Named]) -> Signals:
        line, value, name = option.line, option.span, places[0].name
        kind = self.profile.kinds[self.profile.pattern_of(option.property).subject]
        here = [one.span for one in places if one.line is line]
        before = [span for span in line.names if span.end <= value.start]
        after = [span for span in line.names if span.start >= value.end]
        is_last = bool(before) and before[-1] in here
        gap = line.text[before[-1].end : value.start] if is_last else ""
        tags = [(one.line.tags, one.span) for one in places if one.line]
        fits = max((fit(*one, kind.tagged) for one in tags), default=0.5)
        first = self.title or next((one.name for one in self.named[self.lines[0]]), None)
        told = line.gist.with_value(option.value.name)
        return {
            "subject_told": any(is_alike(name, one.subject) for one in told),
            "told_whole": any(
                is_alike(name, one.subject) and one.relation == label_of(option.property) for one in told
            ),
            "subject_not_told": bool(told) and not any(is_alike(name, one.subject) for one in told),
            "subject_told_of": any(is_alike(name, one.subject) for one in line.gist.triples),
            "subject_here": bool(here),
            "subject_leads": bool(here) and here[0] == next((one for one in line.names if _is_free(line, one)), None),
            "subject_free": any(not one.line or _is_free(one.line, one.span) for one in places),
            "subject_opens": name == first,
            "subject_pointed_to": not here and bool(_POINTS_BACK.search(line.text, 0, value.start)),
            "subject_last": is_last,
            "subject_relative": bool(_RELATIVE.match(gap)),
            "subject_adjoins": is_last and len(gap) <= len(" in the "),
            "subject_next": bool(after) and after[0] in here,
            "subject_after": bool(here) and here[0].start >= value.end,
            "subject_fits": fits if kind.tagged else 0,
            "subject_misfits": 1 - fits if kind.tagged else 0,
            "subject_a_person": 0 if "PER" in kind.tagged else max((fit(*one, ["PER"]) for one in tags), default=0),
            "subject_one_word": " " not in name,
            "subject_repeated": len(places) > 1,
        }


def _is_free(line: Line, name: Span) -> bool:
    """No preposition governs it, and it does not only place the name before it."""
    before = [word for word in words(line.text[: name.start]) if word != "the"]
    follows = any(other.end + len(", ") == name.start for other in line.names)
    return not (before and before[-1] in PREPOSITIONS) and not follows


def _fullest(name: str, wordings: list[str]) -> str:
    """ "Wren" after "Christopher Wren". A name that begins another, as a town begins its museum's, is its own.
    Initials get their full stops, however they were typed."""
    own = words(name)
    earlier = wordings[: wordings.index(name)]
    name = next((one for one in earlier if words(one)[-len(own) :] == own and not _QUALIFIED.search(one)), name)
    return _INITIAL.sub(r"\g<0>.", name)
