"""What "it", "the temple" and a name's shorter forms refer to."""

import re
from collections.abc import Iterator
from dataclasses import replace

from capta.claims import Span
from capta.extract.context import Context, Reference, Referent
from capta.extract.names import Name, NameFinder
from capta.extract.sentence import Sentence
from capta.models import Tags
from capta.profiles import Pattern
from capta.text.folding import fold
from capta.text.grammar import AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, PRONOUNS
from capta.text.phrases import Phrases

# "It is said that ..." refers to nothing.
_EMPTY_IT = re.compile(r"[Ii]t (?:that|(?:is|was|has been|seems|appears) (?:\w+ ){0,2}(?:that|whether|how|when|if))\b")
_PRONOUN = re.compile(r"(?i)\b(?:it|he|she|his|this(?= (?:is|was|has|had)\b))\b")
_ITS_SOMETHING = re.compile(r"Its(?: [\w-]+){1,2}?(?=,| (?:is|was|are|were|has|had|\w+ed)\b)|Its [\w-]+")
_NEW_CLAUSE = re.compile(r"[,;:]|\b(?:and|but|when|because|until|that)\b")
_ADJECTIVE = re.compile(r"(?:an|ish|ese|ic|ist|ch|i|u)$")


class SubjectFinder:
    def __init__(self, names: NameFinder) -> None:
        self.names = names
        self.kinds = names.profile.kinds
        self.subject_kinds = {pattern.subject for pattern in names.profile.patterns.values()}
        vocabularies = names.profile.vocabularies.values()
        self._qualities = {slot.vocabulary for slot in names.profile.slots.values() if slot.vocabulary}
        self.general = Phrases.of(word for vocabulary in vocabularies for word in vocabulary.general)
        self.parts = Phrases.of(word for vocabulary in vocabularies for word in vocabulary.parts)

    def references(self, sentence: Sentence, names: list[Name], context: Context, tags: Tags) -> list[Reference]:
        text = sentence.text
        names = [name for name in names if name.nouns or not name.linked]
        outer = [name for name in names if not any(n is not name and n.span.covers(name.span) for n in names)]
        found = [
            Reference(name.span, self._named(sentence, name, context, tags), "name", name.nouns)
            for name in outer
            if not self._describes(text, name, context, tags)
        ]
        for reference in (*self._noun_phrases(text, context), *self._pronouns(text, context)):
            if not any(other.span.covers(Span(reference.span.end - 1, reference.span.end)) for other in found):
                found = [other for other in found if not self._modifies(other, reference)] + [reference]
        if (its := _ITS_SOMETHING.match(text)) and not any(one.span.start < its.end() for one in found):
            found.append(Reference(Span(*its.span()), Referent(None, whole=next(iter(context.named), None)), "part"))
        found.sort(key=lambda reference: reference.span.end)
        lead = next((reference for reference in found if self._may_lead(text, reference)), None)
        return [self._in_sentence(text, reference, lead) for reference in found] if lead else found

    def _describes(self, text: str, name: Name, context: Context, tags: Tags) -> bool:
        """Whether what looks like a name is a description: "this Śiva temple", "the Gothic hall", "French"."""
        words = text[name.span.start : name.span.end]
        modifier = re.sub(r"(?: [a-z]+)+$", "", words)
        is_term = any(self.names.profile.terms[vocabulary].whole(modifier) for vocabulary in self._qualities)
        is_adjective = " " not in modifier and tags.sorts(name.span).get("MISC", 0) > 0.9
        if modifier == words:
            return not name.kind and (is_term or (is_adjective and bool(_ADJECTIVE.search(words))))
        determiner = _phrase_start(text, name.span.start)[1]
        topic = context.topic
        # "The Śiva temple" describes a topic that is a temple, unless its own name is of that form.
        fits_topic = bool(
            topic and name.nouns & topic.nouns and not self.names.nouns.occur_in(fold(topic.name or "").text)
        )
        return (
            is_term
            or determiner in ("a", "an")
            or (bool(topic) and determiner == "this")
            or (fits_topic and determiner == "the")
        )

    def _modifies(self, name: Reference, phrase: Reference) -> bool:
        return phrase.span.covers(name.span) and not name.nouns

    def _in_sentence(self, text: str, reference: Reference, lead: Reference) -> Reference:
        if reference is lead:
            return replace(reference, leads=True)
        # In "the gate fell, and it was rebuilt" the pronoun is the gate; in "the king rebuilt it", it is not the king.
        binds = (
            reference.how == "pronoun"
            and not lead.referent.is_obscure
            and self._agrees(text[slice(*reference.span)], lead.referent)
            and _NEW_CLAUSE.search(text, lead.span.end, reference.span.start)
        )
        return replace(reference, referent=lead.referent) if binds else reference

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

    def subject(self, referent: Referent, pattern: Pattern) -> Referent | None:
        """The named subject that a referent gives to a pattern, if it gives one."""
        if pattern.includes_parts and referent.whole:
            referent = referent.whole
        personal = self.kinds[pattern.subject].personal
        fits = referent.kind == pattern.subject or (not referent.kind and personal == referent.seems_personal)
        return referent if referent.name and fits else None

    def self_descriptions(self, text: str) -> Iterator[tuple[str, frozenset[str], bool]]:
        """The kinds and nouns in "this hall", "is a ruined fort" or an opening "The bridge"; and which follow "is"."""
        for head, _, noun in self.names.nouns.find(text):
            start, determiner = _phrase_start(text, head)
            is_predicate = text[:start].endswith((" is ", " was "))
            if text[head].islower() and (determiner == "this" or (determiner and (is_predicate or start == 0))):
                yield *noun, is_predicate

    def _named(self, sentence: Sentence, name: Name, context: Context, tags: Tags) -> Referent:
        wording = sentence.wording(name.span)
        for referent in (context.topic, *context.recent, *(newcomer.referent for newcomer in context.newcomers)):
            if referent and self.is_same(wording, name, referent):
                return referent
        tagged_as_person = tags.sorts(name.span).get("PER", 0) > 0.8
        return Referent(wording, name.kind, name.nouns, seems_personal=tagged_as_person)

    def _noun_phrases(self, text: str, context: Context) -> list[Reference]:
        """A noun refers to the latest thing that it fits, or else to an unnamed one, which may be a part."""
        # None for a noun that fits anything, and the empty set for a mere part.
        heads: dict[Span, frozenset[str] | None] = {Span(s, e): frozenset() for s, e, _ in self.parts.find(text)}
        for start, end, (kind, labels) in self.names.nouns.find(text):
            heads |= {Span(start, end): labels} if kind in self.subject_kinds else {}
        heads |= {Span(start, end): None for start, end, _ in self.general.find(text)}
        found = []
        for head, nouns in heads.items():
            if any(other.start == head.end + 1 and text[head.end] == " " for other in heads):
                continue  # "the temple roof" is about the roof
            start, determiner = _phrase_start(text, head.start)
            if text[head.start].isupper() and head.start and not determiner:
                continue
            things = [one for one in (*context.recent, context.topic) if one and self._is_a_thing(one)]
            if determiner == "this" and context.topic:
                things.insert(0, context.topic)
            alike = [thing for thing in things if nouns is None or nouns & thing.nouns]
            if determiner == "this" or not any(thing.nouns for thing in things):
                alike += things if nouns else []
            predicate = text[:start].rstrip().rpartition(" ")[2] in AUXILIARIES or start == 0
            span = Span(start, head.end)
            if alike and (determiner in ("the", "this") or (predicate and determiner in ("a", "an", ""))):
                found.append(Reference(span, alike[0], "noun", nouns or frozenset()))
            else:
                owned = things and (not nouns or determiner in ("the", "its"))
                found.append(
                    Reference(span, Referent(None, whole=things[0] if owned else None), "part", nouns or frozenset())
                )
        return found

    def _pronouns(self, text: str, context: Context) -> list[Reference]:
        found = []
        for word in _PRONOUN.finditer(text):
            if not _EMPTY_IT.match(text, word.start()):
                fitting = (one for one in (*context.recent, context.topic) if one and self._agrees(word[0], one))
                found.append(Reference(Span(*word.span()), next(fitting, Referent(None)), "pronoun"))
        return found

    def _agrees(self, pronoun: str, referent: Referent) -> bool:
        could_be_subject = not referent.kind or referent.kind in self.subject_kinds
        return could_be_subject and PRONOUNS[pronoun.lower()] == self._is_personal(referent)

    def _is_a_thing(self, referent: Referent) -> bool:
        return bool(referent.kind and referent.kind in self.subject_kinds and self.kinds[referent.kind].nouns)

    def _is_personal(self, referent: Referent) -> bool:
        return self.kinds[referent.kind].personal if referent.kind else referent.seems_personal

    def _may_lead(self, text: str, reference: Reference) -> bool:
        """True unless a preposition or a verb governs it, or it stands in a list."""
        clause = re.split(r"[,;:]| that ", text[: reference.span.start].lower())[-1]
        words = re.findall(r"[\w'-]+|\(", clause)
        governed = any(word in PREPOSITIONS | AUXILIARIES or re.fullmatch(r"\(|\w{3,}ing", word) for word in words)
        after_a_date = bool(re.fullmatch(r"\s*(?:\w+ ){1,3}\d+ (?:the )?", clause))
        follows_comma = reference.span.start > len(clause) and not reference.nouns
        listed = follows_comma and re.match(r"[,.]| and [A-Z]| \d", text[reference.span.end :])
        return (not governed or after_a_date) and not listed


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
    consonants = re.sub("[aeiouh]", "", re.sub("m(?![aeiou])", "n", word[1:])).translate(str.maketrans("wb", "vv"))
    return word[0] + re.sub(r"(\D)\1", r"\1", consonants)
