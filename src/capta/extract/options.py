"""Which slots a sentence is asked about, and how well each of its dates, terms and names answers."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace

import numpy as np

from capta.claims import Mention, Passage, SlotName, Span
from capta.extract import features
from capta.extract.context import Context
from capta.extract.modality import ModalityFinder, in_clause
from capta.extract.names import Name
from capta.extract.parsing import Parsed, parse
from capta.extract.subjects import SubjectFinder
from capta.extract.titles import bare_titles
from capta.models import Engine
from capta.models.engine import Floats
from capta.profiles import Pattern, Slot
from capta.profiles.calibration import BY_TITLE, UNCUED, Weights
from capta.profiles.schema import DocumentType
from capta.text.folding import fold
from capta.text.phrases import Phrases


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
    def __init__(self, subjects: SubjectFinder, engine: Engine) -> None:
        self.subjects = subjects
        self.profile = profile = subjects.names.profile
        self.modalities = ModalityFinder(profile.wording)
        self.engine = engine
        self.ask_everything = not profile.selective
        self.cues = {prop: Phrases.of(cues) for prop in profile.slots if (cues := profile.cues(prop))}
        self.marks = profile.signals

    def parse(self, passage: Passage, context: Context) -> Iterator[Parsed]:
        return parse(passage, context, self.subjects, self.modalities, self.engine)

    def opened(self, passage: Passage, document_type: str | None) -> set[str]:
        """A cue opens its sentence to a slot's question, or its whole passage if the type is full of such."""
        usual = self.profile.types.get(document_type or "", DocumentType()).patterns
        expected = (prop for prop in self.cues if SlotName.of(prop).pattern in usual)
        text = fold(passage.text).text if usual else ""
        return {prop for prop in expected if not self.profile.slots[prop].only_cues and self.cues[prop].occur_in(text)}

    def options(self, parsed: Parsed, opened: Container[str] = ()) -> Iterator[Option]:
        return self._options(parsed, opened, self.profile.asked)

    def by_title(self, parsed: Parsed, opened: Container[str], incumbent: Callable[[Name], str | None]) -> list[Option]:
        """The options such as "the king". The tagger takes none of them for a person, though all are."""
        titles = {name.span: name for name in bare_titles(parsed.sentence, self.subjects.names)}
        kinds = {name.kind for name in titles.values()}
        slots = {prop: slot for prop, slot in self.profile.asked.items() if kinds.intersection(slot.kinds)}
        return [
            replace(
                option,
                value=replace(option.value, fullest=incumbent(titles[option.span])),
                signals=option.signals | {"tagged": 1, BY_TITLE: 1},
            )
            for option in (self._options(replace(parsed, names=list(titles.values())), opened, slots) if slots else [])
        ]

    def _options(self, parsed: Parsed, opened: Container[str], slots: dict[str, Slot]) -> Iterator[Option]:
        text = parsed.sentence.text
        cued = {prop: [Span(start, end) for start, end, _ in cues.find(text)] for prop, cues in self.cues.items()}
        for prop, slot in slots.items():
            pattern = self.profile.pattern_of(prop)
            cues = cued.get(prop)
            worth_asking = (cues != [] or prop in opened) and self._has_subject(parsed, pattern)
            values = list(self._values(parsed, pattern, slot)) if worth_asking or self.ask_everything else []
            if pattern.present:
                values = [value for value in values if not in_clause(self.modalities.former, text, value[0])]
            if not values and not self.ask_everything:
                continue
            answer = self.engine.answer(slot.question, text)
            rival_cues = [cue for other in cued if self.profile.slots[other].type == slot.type for cue in cued[other]]
            for span, value, name in values:
                score = answer.score(span)
                signals = {
                    "answer": score / 5,
                    "behind_best": (answer.best - score) / 5,
                    "share": answer.share(span),
                    UNCUED: cues == [] and prop in opened,
                    **features.of_wording(text, span, self.marks),
                    **(features.of_cues(text, span, cues, rival_cues) if cues else {}),
                    **(
                        features.of_name(parsed, name, slot, self.subjects.names)
                        if name
                        else features.of_date_or_term(parsed, span)
                    ),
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
                if not any(date.overlaps(Span(start, end)) for date in parsed.dates):  # "Tudor period" is no style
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
