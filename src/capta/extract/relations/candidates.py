"""Each slot's question is put to a sentence: how well does each of its values answer?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from statistics import fmean

from capta.claims import Mention, SlotName, Span
from capta.extract.relations.sentences import Line
from capta.models import Answer, Engine, Tags
from capta.profiles import Profile, Slot
from capta.text.labels import STEM, in_words, stems
from capta.text.phrases import Phrases

Signals = dict[str, float]
_SORT = "In one word, what kind of thing is {}?"
_BY_A_NOUN = re.compile(r"What is the (?:[\w-]+ )*([a-z]+)\?")
_NEAR = 25  # characters


@dataclass(frozen=True, eq=False)
class Option:
    line: Line
    pattern: str
    slot: str
    span: Span
    value: Mention
    signals: Signals

    @property
    def property(self) -> str:
        return f"{self.pattern}.{self.slot}"


class ValueFinder:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        self.profile, self.engine = profile, engine
        self.cues = {
            prop: Phrases.of(cues) for prop in profile.slots if profile.selective and (cues := profile.cues(prop))
        }
        self.stems = {prop: stems(f"{slot.question} {slot.sentence}") for prop, slot in profile.slots.items()}

        self.labels = {prop: label_of(prop) for prop in profile.slots}

        self.nouns = {prop: _nouns(slot) for prop, slot in profile.slots.items() if slot.kinds or slot.type == "name"}
        self.sorts = sorted({noun for nouns in self.nouns.values() for noun in nouns})
        self._sorts_of = lru_cache(maxsize=4096)(self._asked_sorts)

    def options(self, line: Line) -> list[Option]:
        ask = cache(partial(self.engine.answer, text=line.text))  # classes share the properties that they inherit
        told, found = list(map(line.phrase, sorted(line.gist.spans(line.text)))), []
        for prop, slot in self.profile.asked.items():
            values = dict(self._values(line, slot))
            takes_a_phrase = slot.kinds or slot.type == "name"
            if (values or takes_a_phrase) and (prop not in self.cues or self.cues[prop].occur_in(line.text)):
                answer, (pattern, name) = ask(slot.question), SlotName.of(prop)
                for phrase in filter(None, [line.phrase(answer.phrase), *told]) if takes_a_phrase else ():
                    values[phrase] = self._named(line, phrase, slot)
                found += [
                    Option(line, pattern, name, span, value, self._signals(line, prop, span, answer))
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
        before = line.text[max((one.end for one in line.names if one.end <= span.start), default=0) : span.start]
        return (
            self._witnessed(line, prop, span)
            | (self._sorted(line, prop, span) if is_a_name else {})
            | {
                "answer": score / 5,
                "answered": score > 0,
                "behind_best": min(answer.best - score, 15) / 5,
                "share": answer.share(span),
                "label_said": len({one[0].lower()[:STEM] for one in outside}) / max(len(own), 1),
                "label_words": len({one[0].lower()[:STEM] for one in outside}),
                "label_near": any(0 <= gap <= _NEAR for gap in gaps),
                "label_within": any(span.overlaps(Span(*one.span())) for one in said),
                "kind_fits": fit(line.tags, span, tagged) if is_a_name else 0,
                "kind_misfits": 1 - fit(line.tags, span, tagged) if tagged and is_a_name else 0,
                "kind_a_group": fit(line.tags, span, ["ORG"]) if tagged and is_a_name and "ORG" not in tagged else 0,
                "place_after_name": "LOC" in tagged and is_a_name and before in (", ", " in ", " in the "),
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
        )

    def _sorted(self, line: Line, prop: str, span: Span) -> Signals:
        """Whether the name is of the sort that the slot takes: any place answers "Where?", but few are countries."""
        if not self.nouns[prop]:
            return {}
        scores = self._sorts_of(line.text[slice(*span)])
        behind = min(max(scores.values()) - max(scores[noun] for noun in self.nouns[prop]), 8)
        return {"sort_best": not behind, "sort_behind": behind / 4}

    def _asked_sorts(self, name: str) -> dict[str, float]:
        return dict(zip(self.sorts, self.engine.choose(_SORT.format(name), self.sorts), strict=True))

    def _witnessed(self, line: Line, prop: str, span: Span) -> Signals:
        relations = [one.relation for one in line.gist.with_value(line.text[slice(*span)])]
        shares = (len(stems(one) & self.stems[prop]) / max(len(stems(one)), 1) for one in relations)
        told_so, labels = self.labels[prop] in relations, self.labels.values()
        return {
            "told": bool(relations),
            "told_so": told_so,
            # It is more to be trusted where its other relations are the profile's too.
            "told_so_among_slots": told_so and fmean(one.relation in labels for one in line.gist.triples),
            "told_alike": max(shares, default=0),
            "told_otherwise": not told_so and any(one in labels for one in relations),
        }


def label_of(prop: str) -> str:
    return in_words(SlotName.of(prop).slot)


def fit(tags: Tags, span: Span, sorts: list[str]) -> float:
    """The chance that a name is of one of these sorts. It may begin with a number, which the tagger leaves out."""
    tokens = tags.within(span)
    return max(
        sum(float(tags.probabilities[sort][token]) for sort in {*sorts} & {*tags.probabilities}) for token in tokens[:3]
    )


def _nouns(slot: Slot) -> list[str]:
    """What its values are called: the last word of each kind, and of the noun that it asks for."""
    asked = _BY_A_NOUN.findall(slot.question)
    return [*(in_words(kind).split()[-1] for kind in slot.kinds), *asked]


def _rivalry(option: Option, others: list[Option]) -> Signals:
    """Words seldom fill two slots."""
    rivals = [one.signals["answer"] for one in others if one.span.overlaps(option.span) and one is not option]
    own = option.signals["answer"]
    return {"behind_other_slot": max(max(rivals, default=own) - own, 0), "best_slot": own >= max(rivals, default=own)}
