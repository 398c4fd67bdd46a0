"""What each passage is about, as far as the text before it tells."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from capta.claims import Document, Passage, Span
from capta.extract.context import Context, Reference, Referent
from capta.extract.grammar import PARTICLES, PREPOSITIONS, PRONOUNS, TEXT_WORDS
from capta.extract.sentence import Sentence, sentence_of, sentences_of
from capta.extract.subjects import SubjectFinder
from capta.models import Engine
from capta.text.folding import words

_TRIMMINGS = re.compile(r"^\d[\d.]*[.)] |^\d+(?:\.\d+)* (?=[A-Z][a-z])|^The | ?\(.*\)$|:$")
_OPENING = 8  # the sentences under a heading that are searched for its name


class TopicFinder:
    def __init__(self, subjects: SubjectFinder, engine: Engine) -> None:
        self.subjects = subjects
        self.names = subjects.names
        self.engine = engine

    def contexts(self, document: Document) -> Iterator[tuple[Passage, Context]]:
        """No passage's context depends on what was extracted from another, so they can be read in any order."""
        topics: dict[tuple[str, ...], Referent | None] = {(): None}
        context, headings = Context(), None
        for passage in document.passages:
            if passage.skipped:
                continue
            if passage.headings != headings:
                headings = passage.headings
                following = document.passages[passage.number : passage.number + _OPENING]
                opening = list(islice((s for p in following if not p.skipped for s in sentences_of(p)), _OPENING))
                for depth in range(1, len(headings) + 1):
                    if headings[:depth] not in topics:
                        own = self._topic(headings[depth - 1], opening, is_title=len(topics) == 1)
                        # Plain text does not show how its headings nest: "History" belongs to the last name above it.
                        topics[headings[:depth]] = own or topics[headings[: depth - 1]] or context.topic
                if topics[headings] != context.topic:
                    context = Context(topics[headings], titled=True)
            if not (context.titled and context.topic and context.topic.kind in self.subjects.subject_kinds):
                context = self._opened_by_a_name(passage, context)
            yield passage, context.turn_to(context.topic)
            context = replace(context, opening=False)

    def _opened_by_a_name(self, passage: Passage, context: Context) -> Context:
        """Without a heading that names it, the topic is what the last paragraph to open with a name opened with."""
        first = not (context.topic and context.topic.name) or context.titled
        for sentence in islice(sentences_of(passage), 1 if context.topic else 2):
            tags = self.engine.find_names(sentence.text)
            references = self.subjects.references(sentence, self.names.find(sentence, [], tags), context, tags)
            names = [one for one in references if one.how == "name" and one.referent != context.topic]
            leads = [one.referent for one in names if one.leads]
            unnamed = next((one for one in references if one.leads and one.how == "part" and one.nouns), None)
            if unnamed and not context.topic:
                return Context(Referent(None, self.names.describe(sentence.text, unnamed.span).kind, unnamed.nouns))
            things = [
                one.referent
                for one in names
                if one.nouns and (one.leads or not (context.topic or _is_adjunct(sentence, one)))
            ]
            for referent in things + (leads if first else []):
                referent = self._classified(referent, list(sentences_of(passage)))
                if referent.kind in self.subjects.subject_kinds:
                    return Context(referent)
        return context

    def _topic(self, heading: str, opening: list[Sentence], is_title: bool) -> Referent | None:
        line = sentence_of(_TRIMMINGS.sub("", heading))
        if not opening or not re.search("[A-Za-z]", line.text):
            return None
        whole = self.names.describe(line.text, Span(0, len(line.text.rstrip())))
        distinctive = set(self.names.distinctive(line.text))
        lower_case = any(word in line.text.split() for word in distinctive - PARTICLES)
        if distinctive & TEXT_WORDS or ":" in line.text or (lower_case and not whole.nouns):
            # "Notes on the Golden Gate"
            inside = [name for name in self.names.find(line, []) if name.nouns or name.kind]
            named = [Referent(line.wording(name.span), name.kind, name.nouns) for name in inside]
            return next((one for one in named if not set(words(one.name or "")) & TEXT_WORDS), None)
        referent = Referent(line.wording(whole.span), whole.kind, whole.nouns)
        uses = []
        for sentence in opening:
            if distinctive and distinctive <= set(words(sentence.text)):
                tags = self.engine.find_names(sentence.text)
                for name in self.names.find(sentence, [], tags):
                    if distinctive <= set(words(sentence.text[slice(*name.span)])):
                        uses.append(name)
                        referent = replace(referent, seems_personal=tags.sorts(name.span).get("PER", 0) > 0.8)
        if not whole.nouns and (fuller := next((name for name in uses if name.nouns), None)):
            referent = replace(referent, kind=fuller.kind, nouns=fuller.nouns)
        # Below the title, a heading is a name only if the text uses it as one: "Stonehenge", but not "The roof".
        return (
            self._classified(referent, opening)
            if is_title or uses or (whole.nouns and distinctive and not lower_case)
            else None
        )

    def _classified(self, referent: Referent, opening: list[Sentence]) -> Referent:
        """Gives a kind and a noun to a name that shows neither, from the way that the text introduces it."""
        if referent.nouns:
            return replace(referent, seems_personal=False)
        text = " ".join(sentence.text for sentence in opening[:2])
        # The tagger takes many a shrine's name for a person's; the pronouns that follow tell which it is.
        pronouns = Counter(PRONOUNS[word] for one in opening for word in words(one.text) if word in PRONOUNS)
        personal = referent.seems_personal and pronouns[True] > pronouns[False]
        kinds = {
            word: name
            for name, kind in self.subjects.kinds.items()
            for word in kind.called
            if kind.personal or not personal
        }
        called = next((noun for one in opening[:3] for noun in self.subjects.self_descriptions(one.text)), None)
        if called and not personal and referent.kind in (None, called[0]):
            return Referent(referent.name, *called)
        if not referent.kind and kinds:
            name = sentence_of(referent.name or "").text
            scores = self.engine.choose(f"{text}\nWhat is {name}? Options: {', '.join(kinds)}.", list(kinds))
            referent = replace(referent, kind=max(zip(scores, kinds.values(), strict=True))[1])
        nouns = (nouns for _, _, (kind, nouns) in self.names.nouns.find(text) if kind == referent.kind)
        return replace(referent, nouns=next(nouns, frozenset()), seems_personal=False)


def _is_adjunct(sentence: Sentence, reference: Reference) -> bool:
    """As in "east of the Golden Gate"."""
    before = [word for word in words(sentence.text[: reference.span.start]) if word != "the"]
    return bool(before) and before[-1] in PREPOSITIONS
