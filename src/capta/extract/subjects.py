"""What "it", "the temple" and a name's shorter forms refer to."""

import re
from dataclasses import dataclass, replace

from capta.claims import Span
from capta.extract.grammar import AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, PRONOUNS
from capta.extract.names import Name, NameFinder
from capta.extract.sentence import Sentence
from capta.models import Tags
from capta.profiles import Pattern
from capta.text.folding import fold
from capta.text.phrases import Phrases

_MEMORY = 12  # referents; older ones are too far back for a pronoun or a short name
# "It is said that ..." refers to nothing.
_EMPTY_IT = re.compile(r"[Ii]t (?:is|was|has been|seems|appears) (?:\w+ ){0,2}(?:that|whether|how|when|if)\b")


@dataclass(frozen=True)
class Referent:
    name: str | None  # None for a thing that the text does not name
    kind: str | None = None
    nouns: frozenset[str] = frozenset()
    whole: "Referent | None" = None  # what it is a part of
    seems_personal: bool = False  # for a name of unknown kind


@dataclass(frozen=True)
class Reference:
    span: Span
    referent: Referent
    how: str  # name, pronoun, noun or part
    leads: bool = False  # it seems to be the sentence's grammatical subject


@dataclass(frozen=True)
class Context:
    """What a sentence inherits from the text before it."""

    topic: Referent | None = None
    recent: tuple[Referent, ...] = ()  # latest first

    def turn_to(self, referent: Referent | None) -> "Context":
        if not referent:
            return self
        return replace(self, recent=(referent, *(other for other in self.recent if other != referent))[:_MEMORY])

    @property
    def named(self) -> list[Referent]:
        return [referent for referent in (*self.recent, self.topic) if referent and referent.name]


class SubjectFinder:
    def __init__(self, names: NameFinder) -> None:
        self.names = names
        self.kinds = names.profile.kinds
        self.subject_kinds = {pattern.subject for pattern in names.profile.patterns.values()}
        vocabularies = names.profile.vocabularies.values()
        self.general = Phrases.of(word for vocabulary in vocabularies for word in vocabulary.general)
        self.parts = Phrases.of(word for vocabulary in vocabularies for word in vocabulary.parts)

    def references(self, sentence: Sentence, names: list[Name], context: Context, tags: Tags | None) -> list[Reference]:
        text = sentence.text
        outer = [name for name in names if not any(n is not name and n.span.covers(name.span) for n in names)]
        found = [Reference(name.span, self._named(sentence, name, context, tags), "name") for name in outer]
        for reference in (*self._noun_phrases(text, context), *self._pronouns(text, context)):
            if not any(other.span.covers(Span(reference.span.end - 1, reference.span.end)) for other in found):
                found.append(reference)
        found.sort(key=lambda reference: reference.span.end)
        lead = next((reference for reference in found if self._may_lead(text, reference)), None)
        # "Unlike its neighbour, the temple ...", "The temple burned, and it was rebuilt": look within the sentence.
        return [
            replace(reference, leads=True)
            if reference is lead
            else replace(reference, referent=lead.referent)
            if lead and reference.how == "pronoun" and self._agrees(text[slice(*reference.span)], lead.referent)
            else reference
            for reference in found
        ]

    def is_same(self, name: str, described: Name, referent: Referent) -> bool:
        """Within one document, whether a name is the referent's, a shorter form of it or another spelling."""
        if not referent.name or (referent.nouns and described.nouns and not referent.nouns & described.nouns):
            return False
        if described.kind and referent.kind and described.kind != referent.kind:
            return False
        ours, theirs = (
            [_sound(word) for word in self.names.distinctive(fold(text).text)] for text in (name, referent.name)
        )
        if not ours or not theirs:
            return False
        if "".join(ours) == "".join(theirs):
            return bool(described.nouns) or not referent.nouns  # Kṛṣṇa is not the Kṛṣṇa Mandira
        surname = self._is_personal(referent) and ours[-1] == theirs[-1]
        return set(ours) <= set(theirs) and (surname or bool(described.nouns & referent.nouns))

    def subject(self, reference: Reference, pattern: Pattern) -> Referent | None:
        """The named subject that a reference gives to a pattern, if it gives one."""
        referent = reference.referent
        if pattern.includes_parts and referent.whole:
            referent = referent.whole
        fits = referent.kind == pattern.subject or (
            not referent.kind and (self.kinds[pattern.subject].personal or not referent.seems_personal)
        )
        return referent if referent.name and fits else None

    def _named(self, sentence: Sentence, name: Name, context: Context, tags: Tags | None) -> Referent:
        wording = sentence.wording(name.span)
        for referent in (context.topic, *context.recent):
            if referent and self.is_same(wording, name, referent):
                return referent
        tagged_as_person = bool(tags and tags.sorts(name.span).get("PER", 0) > 0.8)
        return Referent(wording, name.kind, name.nouns, seems_personal=tagged_as_person)

    def _noun_phrases(self, text: str, context: Context) -> list[Reference]:
        heads: dict[Span, frozenset[str] | None] = {Span(s, e): None for s, e, _ in self.general.find(text)}
        heads |= {Span(start, end): frozenset() for start, end, _ in self.parts.find(text)}
        heads |= {Span(s, e): nouns for s, e, (kind, nouns) in self.names.nouns.find(text) if kind in self.subject_kinds}
        found = []
        for head, nouns in heads.items():
            if any(other.start == head.end + 1 and text[head.end] == " " for other in heads):
                continue  # "the temple roof" is about the roof
            start, determiner = _phrase_start(text, head.start)
            things = [referent for referent in context.named if not self._is_personal(referent) or referent.nouns]
            if determiner == "this" and context.topic:
                things.insert(0, context.topic)
            alike = [thing for thing in things if nouns is None or nouns & thing.nouns]
            if determiner == "this" or not any(thing.nouns for thing in things):
                alike += things if nouns else []
            predicate = text[:start].rstrip().rpartition(" ")[2] in AUXILIARIES or start == 0
            span = Span(start, head.end)
            if alike and (determiner in ("the", "this") or (predicate and determiner in ("a", "an", ""))):
                found.append(Reference(span, alike[0], "noun"))
            else:
                owned = things and (not nouns or determiner in ("the", "its"))
                found.append(Reference(span, Referent(None, whole=things[0] if owned else None), "part"))
        return found

    def _pronouns(self, text: str, context: Context) -> list[Reference]:
        found = []
        for word in re.finditer(r"(?i)\b(?:it|he|she|his)\b", text):
            if not _EMPTY_IT.match(text, word.start()):
                fitting = (one for one in (*context.recent, context.topic) if one and self._agrees(word[0], one))
                found.append(Reference(Span(*word.span()), next(fitting, Referent(None)), "pronoun"))
        return found

    def _agrees(self, pronoun: str, referent: Referent) -> bool:
        return PRONOUNS[pronoun.lower()] == self._is_personal(referent)

    def _is_personal(self, referent: Referent) -> bool:
        return self.kinds[referent.kind].personal if referent.kind else referent.seems_personal

    def _may_lead(self, text: str, reference: Reference) -> bool:
        """True unless a preposition or a verb governs it."""
        before = re.findall(r"[\w'-]+|[,;:(]", text[: reference.span.start].lower())
        if before and before[-1] in DETERMINERS:
            before.pop()
        clause = before[max((i + 1 for i, word in enumerate(before) if word in (",", ";", ":", "that")), default=0) :]
        governed = any(word in PREPOSITIONS | AUXILIARIES or word == "(" or word.endswith("ing") for word in clause)
        after_a_date = bool(clause) and clause[-1][-1].isdigit() and len(clause) <= 4
        apposed = before[-1:] == [","] and re.match(r"[,.]", text[reference.span.end :]) and not reference.referent.nouns
        return (not governed or after_a_date) and not apposed


def _phrase_start(text: str, head: int) -> tuple[int, str]:
    """Where the noun phrase with this head begins, and its determiner."""
    start = head
    for word in reversed(list(re.finditer(r"\S+", text[:head]))[-6:]):
        plain = word[0].lower()
        if plain in DETERMINERS:
            return word.start(), plain
        if plain in PREPOSITIONS | AUXILIARIES | CONJUNCTIONS - {"and"} or plain[-1] in ";:":
            break
        start = word.start()
    return start, ""


def _sound(word: str) -> str:
    """The consonants, which romanisations mostly share: Krishna and Krsna, Narayan and Narayana."""
    consonants = re.sub("[aeiouh]", "", word[1:]).translate(str.maketrans("wbm", "vvn"))
    return word[0] + re.sub(r"(\D)\1", r"\1", consonants)
