"""What each passage is about, as far as the text before it tells."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from capta.claims import Document, Passage
from capta.errors import InputError
from capta.extract.context import Context, Reference, Referent
from capta.extract.headings import HeadingReader, unbracketed
from capta.extract.sentence import Sentence, sentences_of
from capta.extract.subjects import SubjectFinder
from capta.models import Engine
from capta.text.folding import words
from capta.text.grammar import PREPOSITIONS

_OPENING = 8  # the sentences under a heading that are searched for its name


class TopicFinder:
    def __init__(self, subjects: SubjectFinder, engine: Engine) -> None:
        self.subjects = subjects
        self.headings = HeadingReader(subjects, engine)
        self.engine = engine

    def contexts(self, document: Document) -> Iterator[tuple[Passage, Context]]:
        """No passage's context depends on what was extracted from another, so they can be read in any order."""
        headings = {passage.text for passage in document.passages if passage.is_heading}
        namesakes = Counter(unbracketed(heading) for heading in headings)
        outline: list[Context] = []  # one for each open heading
        title: Context | None = None
        beside: Context | None = None  # of a box or a row with a heading of its own
        context = Context()
        for index, passage in enumerate(document.passages):
            beside = beside if passage.aside else None
            opening = _opening(document.passages[index + 1 : index + 1 + _OPENING]) if passage.is_heading else []
            if passage.is_heading and passage.aside:
                beside = self.headings.context(unbracketed(passage.text), opening, context, is_title=False)
            elif passage.is_heading:
                short = unbracketed(passage.text)
                heading = passage.text if namesakes[short] > 1 else short  # "(Patan)" may be all that parts two
                del outline[len(passage.headings) - 1 :]
                if outline and outline[-1].topic:
                    above = outline[-1]
                else:
                    # Where headings do not nest, "History" goes with the last name above it; but it may be the title's.
                    doubtful = bool(title and title.topic not in (None, context.topic))
                    above = replace(context, recent=(), doubtful=doubtful)
                if passage.entry and not title:
                    context = self.headings.of_entry(heading, opening)
                else:
                    context = self.headings.context(heading, opening, above, is_title=not title)
                outline.append(context)
                title = title or context
            elif passage.aside and not passage.skipped:
                own = beside or replace(context, doubtful=True, opening=False)
                yield passage, own.turn_to(own.topic)
            elif not passage.skipped:
                if not (context.titled and context.topic and context.topic.kind in self.subjects.subject_kinds):
                    with suppress(InputError):  # reading the passage will fail in the same way, and report it
                        context = self._opened_by_a_name(passage, context)
                yield passage, context if context.recent else context.turn_to(context.topic)
                context = replace(context, opening=False)

    def _opened_by_a_name(self, passage: Passage, context: Context) -> Context:
        """Without a heading that names it, the topic is what the last paragraph to open with a name opened with."""
        names = self.subjects.names
        any_name_will_do = context.titled or not (context.topic and context.topic.name)
        for sentence in islice(sentences_of(passage), 1 if context.topic else 2):
            tags = self.engine.find_names(sentence.text)
            references = self.subjects.references(sentence, names.find(sentence, [], tags), context, tags)
            unnamed = next((one for one in references if one.leads and one.how == "part" and one.nouns), None)
            if unnamed and not context.topic:
                return Context(Referent(None, names.describe(sentence.text, unnamed.span).kind, unnamed.nouns))
            named = [one for one in references if one.how == "name" and one.referent != context.topic]
            prominent = [one for one in named if one.leads or not (context.topic or _is_adjunct(sentence, one))]
            things = [one.referent for one in prominent if one.nouns]
            for referent in things + [one.referent for one in named if one.leads and any_name_will_do]:
                referent = self.headings.classified(referent, list(sentences_of(passage)), titled=False)
                if referent.kind in self.subjects.subject_kinds:
                    return Context(referent)
        return context


def _opening(following: list[Passage]) -> list[Sentence]:
    return list(islice((one for p in following if not p.skipped for one in sentences_of(p)), _OPENING))


def _is_adjunct(sentence: Sentence, reference: Reference) -> bool:
    """As in "east of the Golden Gate"."""
    before = [word for word in words(sentence.text[: reference.span.start]) if word != "the"]
    return bool(before) and before[-1] in PREPOSITIONS
