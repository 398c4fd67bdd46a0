"""Which slots a sentence is asked about, and how well each of its dates, terms and names answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from capta.claims import Mention, Modality, Passage, Span
from capta.dates import find_dates
from capta.extract.grammar import DETERMINERS, PREPOSITIONS
from capta.extract.modality import ModalityFinder
from capta.extract.names import Name
from capta.extract.sentence import Sentence, sentences_of
from capta.extract.subjects import Context, Reference, SubjectFinder
from capta.models import Engine, Tags
from capta.models.engine import Floats
from capta.profiles import Pattern, Slot
from capta.profiles.calibration import Weights
from capta.text.folding import fold, words
from capta.text.phrases import Phrases


@dataclass(frozen=True)
class Parsed:
    """A sentence with all that could be a subject or a value in it."""

    sentence: Sentence
    context: Context
    tags: Tags
    dates: dict[Span, Mention]
    names: list[Name]
    references: list[Reference]
    story: Modality | None  # of a tale that an earlier sentence began


@dataclass(frozen=True, eq=False)
class Option:
    """A value that might fill a slot."""

    parsed: Parsed
    property: str
    span: Span
    value: Mention
    signals: dict[str, float]
    vector: Floats  # the value as the two encoders saw it

    def log_odds(self, screen: dict[str, Weights]) -> float:
        """That the value fills the slot for some subject. With no fitted screen, the answering model decides."""
        if weights := screen.get(self.property):
            return weights.log_odds(self.signals) + float((weights.vector * self.vector).sum())
        return 5 * (self.signals.get("answer", 0) - self.signals.get("behind_best", 0))


class OptionFinder:
    def __init__(self, subjects: SubjectFinder, engine: Engine, ask_everything: bool = False) -> None:
        self.subjects = subjects
        self.profile = profile = subjects.names.profile
        self.modalities = ModalityFinder(profile.wording)
        self.engine = engine
        self.ask_everything = ask_everything
        self.cues = {
            name: Phrases.of(slot.only_cues or [*profile.patterns[name.split(".")[0]].cues, *slot.cues])
            for name, slot in profile.slots.items()
            if slot.only_cues or slot.cues or profile.patterns[name.split(".")[0]].cues
        }
        self.marks = {name: Phrases.of(words) for name, words in profile.wording.signals.items()}

    def parse(self, passage: Passage, context: Context) -> Iterator[Parsed]:
        story = None
        for sentence in sentences_of(passage):
            tags = self.engine.find_names(sentence.text)
            dates = {
                Span(start, end): Mention(sentence.wording(Span(start, end)), date=date)
                for start, end, date in find_dates(sentence.text, self.profile.dated_periods)
            }
            names = self.subjects.names.find(sentence, list(dates), tags)
            references = self.subjects.references(sentence, names, context, tags)
            if self.modalities.resumes.occur_in(sentence.text):
                story = None
            yield Parsed(sentence, context, tags, dates, names, references, story)
            story = self.modalities.story_begun(sentence.text) or story
            context = context.after(sentence.text, references)

    def options(self, parsed: Parsed) -> Iterator[Option]:
        text = parsed.sentence.text
        for prop, slot in self.profile.slots.items():
            pattern = self.profile.patterns[prop.split(".")[0]]
            cues = [Span(start, end) for start, end, _ in self.cues[prop].find(text)] if prop in self.cues else None
            worth_asking = cues != [] and self._has_subject(parsed, pattern)
            values = list(self._values(parsed, pattern, slot)) if worth_asking or self.ask_everything else []
            if not values and not self.ask_everything:
                continue
            answer = self.engine.answer(slot.question, text)
            for span, value, name in values:
                score = answer.score(span)
                signals = {
                    "answer": score / 5,
                    "behind_best": (answer.best - score) / 5,
                    "share": answer.share(span),
                    **self._wording(text, span, cues or []),
                    **(self._naming(parsed, slot, name) if name else {}),
                    "in_name": float(not name and any(n.span.overlaps(span) and n.nouns for n in parsed.names)),
                    "in_range": float(bool(value.date and value.date.earliest != value.date.latest)),
                }
                vector = np.concatenate([answer.vector(span), parsed.tags.vector(span)])
                yield Option(parsed, prop, span, value, {k: v for k, v in signals.items() if v}, vector)

    def _has_subject(self, parsed: Parsed, pattern: Pattern) -> bool:
        referents = [*parsed.context.named[:1], parsed.context.topic, *(one.referent for one in parsed.references)]
        kind = self.profile.kinds[pattern.subject]
        return any(
            one and (one.kind == pattern.subject or (not one.kind and one.seems_personal and "PER" in kind.tagged))
            for one in referents
        )

    def _values(self, parsed: Parsed, pattern: Pattern, slot: Slot) -> Iterator[tuple[Span, Mention, Name | None]]:
        sentence = parsed.sentence
        if slot.type == "date":
            yield from ((span, date, None) for span, date in parsed.dates.items())
        elif slot.type == "term" and slot.vocabulary:
            for start, end, term in self.profile.terms[slot.vocabulary].find(sentence.text):
                yield Span(start, end), Mention(term.label, term=term.iri), None
        else:
            fitting = [name for name in parsed.names if not slot.kinds or name.kind in (None, *slot.kinds)]
            for name in fitting:
                if name.inner and any(not outer.inner and outer.span.covers(name.span) for outer in fitting):
                    continue
                if slot.kinds and self._is_subject(parsed, name, pattern):
                    continue
                yield name.span, Mention(sentence.wording(name.span), self.profile.as_filler(name.kind, slot)), name

    def _is_subject(self, parsed: Parsed, name: Name, pattern: Pattern) -> bool:
        """A temple is not its own builder, though it may bear the name of its god."""
        topic = parsed.context.topic
        return bool(topic and topic.kind == pattern.subject) and any(
            one.span == name.span and one.referent == topic and (one.leads or name.nouns) for one in parsed.references
        )

    def _naming(self, parsed: Parsed, slot: Slot, name: Name) -> dict[str, float]:
        sorts = parsed.tags.sorts(name.span)
        expected = self.profile.kinds[slot.kinds[0]].tagged if slot.kinds else sorts
        text = parsed.sentence.text[slice(*name.span)]
        topic = parsed.context.topic
        in_topic = topic and set(words(text)) & set(self.subjects.names.distinctive(fold(topic.name or "").text))
        return {
            "tagged": sum(sorts.get(sort, 0) for sort in expected),
            f"kind_{name.kind}": 1,
            "known": float(bool(name.kind and self.profile.known(name.kind, text))),
            "inner": float(name.inner),
            "linked" if name.nouns else "linked_plain": float(name.linked),
            "covered": float(
                any(
                    other.linked and other.nouns and other is not name and other.span.covers(name.span)
                    for other in parsed.names
                )
            ),
            "in_topic": float(bool(in_topic)),
            "leads": float(any(one.leads and one.span.covers(name.span) for one in parsed.references)),
        }

    def _wording(self, text: str, span: Span, cues: list[Span]) -> dict[str, float]:
        before = re.findall(r"[\w-]+|[,(;]", text[: span.start].lower())
        after = re.findall(r"'s|[\w-]+|[,(;)]", text[span.end :].lower())
        governor = next((word for word in reversed(before[-6:]) if word in PREPOSITIONS), "none")
        last = next((word for word in reversed(before) if word not in DETERMINERS), "")
        signals = {f"after_{governor}": 1.0, "position": min(len(before), 30) / 30}
        signals["governed"] = float(last == governor)
        signals["listed"] = float(last in (",", "and", "or"))
        signals["bracketed"] = float(text.count("(", 0, span.start) > text.count(")", 0, span.start))
        signals["possessive"] = float(after[:1] == ["'s"])
        if cues:
            gaps = [text[min(cue.end, span.end) : max(cue.start, span.start)] for cue in cues]
            signals["cue_near"] = 1 / (1 + min(len(gap.split()) for gap in gaps) / 3)
            signals["cue_in_clause"] = float(any(not re.search(r"[,;]| and | but ", gap) for gap in gaps))
        for name, marks in self.marks.items():
            signals[f"{name}_before"] = float(marks.occur_in(" ".join(before[-5:])))
            signals[f"{name}_around"] = float(marks.occur_in(text))
        return signals
