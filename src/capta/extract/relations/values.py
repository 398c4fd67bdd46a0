"""Each slot's question is put to a sentence: how well does each of its values answer?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from capta.claims import Mention, Span
from capta.extract.relations.lines import Line
from capta.extract.signs import Signals
from capta.models import Answer, Engine, Tags
from capta.profiles import Profile, Slot
from capta.text.labels import STEM, stems
from capta.text.phrases import Phrases

_NEAR = 25  # characters


@dataclass(frozen=True, eq=False)
class Option:
    line: Line
    property: str
    span: Span
    value: Mention
    signals: Signals


class ValueFinder:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        self.profile, self.engine = profile, engine
        self.cues = {
            prop: Phrases.of(cues) for prop in profile.slots if profile.selective and (cues := profile.cues(prop))
        }
        self.stems = {prop: stems(slot.sentence) for prop, slot in profile.slots.items()}

    def options(self, line: Line) -> list[Option]:
        ask = cache(partial(self.engine.answer, text=line.text))  # classes share the properties that they inherit
        found = []
        for prop, slot in self.profile.asked.items():
            values = dict(self._values(line, slot))
            takes_a_phrase = slot.kinds or slot.type == "name"
            if (values or takes_a_phrase) and (prop not in self.cues or self.cues[prop].occur_in(line.text)):
                answer = ask(slot.question)
                if takes_a_phrase and (phrase := line.phrase(answer.phrase)):
                    values[phrase] = self._named(line, phrase, slot)
                found += [
                    Option(line, prop, span, value, self._signals(line, prop, span, answer))
                    for span, value in values.items()
                ]
        return [replace(option, signals=option.signals | _rivalry(option, found)) for option in found]

    def _values(self, line: Line, slot: Slot) -> Iterator[tuple[Span, Mention]]:
        if slot.type == "date":
            yield from line.dates.items()
        elif slot.vocabulary:
            for start, end, term in self.profile.terms[slot.vocabulary].find(line.text):
                yield Span(start, end), Mention(term.label, term=term.iri)
        else:
            spans = [*([] if slot.type == "number" else line.names), *([] if slot.kinds else line.numbers)]
            yield from ((span, self._named(line, span, slot)) for span in spans)

    def _named(self, line: Line, span: Span, slot: Slot) -> Mention:
        kinds = sorted(slot.kinds, key=lambda kind: -fit(line.tags, span, self.profile.kinds[kind].tagged))
        return self.profile.recognised(Mention(line.sentence.wording(span), next(iter(kinds), None)))

    def _signals(self, line: Line, prop: str, span: Span, answer: Answer) -> Signals:
        slot, score, own = self.profile.slots[prop], answer.score(span), self.stems[prop]
        said = [one for one in re.finditer(r"\w+", line.text) if one[0].lower()[:STEM] in own]
        outside = [one for one in said if not any(name.overlaps(Span(*one.span())) for name in line.names)]
        gaps = [span.start - one.end() if one.end() <= span.start else 2 * (one.start() - span.end) for one in outside]
        tagged = [sort for kind in slot.kinds for sort in self.profile.kinds[kind].tagged]
        is_a_name = span in line.names
        return {
            "answer": score / 5,
            "answered": score > 0,
            "behind_best": min(answer.best - score, 15) / 5,
            "share": answer.share(span),
            "label_said": len({one[0].lower()[:STEM] for one in outside}) / max(len(own), 1),
            "label_near": any(0 <= gap <= _NEAR for gap in gaps),
            "label_within": any(span.overlaps(Span(*one.span())) for one in said),
            "kind_fits": fit(line.tags, span, tagged) if is_a_name else 0,
            "kind_misfits": 1 - fit(line.tags, span, tagged) if tagged and is_a_name else 0,
            "person_unwanted": fit(line.tags, span, ["PER"]) if is_a_name and "PER" not in tagged else 0,
            "phrase_for_a_name": bool(tagged) and not is_a_name,
            "name_as_text": slot.type == "name" and is_a_name,
            "number_as_text": slot.type == "name" and span in line.numbers,
            "is_a_name": is_a_name,
            "is_a_date": slot.type == "date",
            "is_a_number": slot.type == "number",
            "is_first": is_a_name and span == line.names[0],
            "opens": is_a_name and span.start <= len("The "),
        }


def fit(tags: Tags, span: Span, sorts: list[str]) -> float:
    """The chance that a name is of one of these sorts. It may begin with a number, which the tagger leaves out."""
    tokens = tags.within(span)
    return max(sum(float(tags.chances[sort][token]) for sort in {*sorts} & {*tags.chances}) for token in tokens[:3])


def _rivalry(option: Option, others: list[Option]) -> Signals:
    """Words seldom fill two slots."""
    rivals = [one.signals["answer"] for one in others if one.span.overlaps(option.span) and one is not option]
    own = option.signals["answer"]
    return {"behind_other_slot": max(max(rivals, default=own) - own, 0), "best_slot": own >= max(rivals, default=own)}
