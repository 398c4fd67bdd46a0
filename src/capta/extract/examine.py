"""For a promising value: whose it is, how it is said, and whether a second model agrees."""

from dataclasses import dataclass

from capta.claims import Modality
from capta.extract.modality import ModalityFinder, affirmed
from capta.extract.options import Option
from capta.extract.subjects import Reference, Referent, SubjectFinder
from capta.models import Engine
from capta.text.folding import fold, key

PROMPT_VERSION = 1
_CHECK = '{text}\nBased on the text, is it true that {statement}? Yes or no?'


@dataclass(frozen=True)
class Finding:
    option: Option
    subject: Referent
    modality: Modality
    signals: dict[str, float]


class Examiner:
    def __init__(self, subjects: SubjectFinder, modalities: ModalityFinder, engine: Engine) -> None:
        self.subjects = subjects
        self.profile = subjects.names.profile
        self.modalities = modalities
        self.engine = engine

    def examine(self, option: Option) -> Finding | None:
        """None if the text names nothing that the value could belong to."""
        found = self._subject(option)
        if not found:
            return None
        subject, signals = found
        text = option.parsed.sentence.text
        modalities = self.modalities.of(text, option.span, option.parsed.story)
        check = self._check(option, subject, text)
        # A negation near the value denies this claim only if the claim is better supported without it.
        if "denied" in modalities:
            without = self._check(option, subject, affirmed(text))
            if without > check + 1:
                check = without
            else:
                modalities.remove("denied")
                signals["near_negation"] = 1
        modality = modalities[0] if modalities else "stated"
        signals |= {"check": check / 3, modality: 1}
        if modality == "stated" and self.modalities.marked(text):
            signals["marker_elsewhere"] = 1
        return Finding(option, subject, modality, option.signals | signals)

    def _subject(self, option: Option) -> tuple[Referent, dict[str, float]] | None:
        parsed = option.parsed
        pattern = self.profile.patterns[option.property.split(".")[0]]
        slot = self.profile.slots[option.property]
        who = "Who" if self.profile.kinds[pattern.subject].personal else "What"
        question = slot.sentence.format(subject=who.lower() if slot.sentence.startswith("{value}") else who, value=self._value(option))
        answer = self.engine.answer(question.rstrip(".") + "?", parsed.sentence.text)

        references = [one for one in parsed.references if not option.span.covers(one.span)]
        support: dict[Referent | None, float] = {}
        best: dict[Referent | None, Reference] = {}
        for reference in sorted(references, key=lambda one: answer.share(one.span)):
            subject = self.subjects.subject(reference, pattern)
            weight = answer.share(reference.span) * (1 if reference.referent.kind or not subject else 0.5)
            support[subject] = support.get(subject, 0) + weight + 0.3 * reference.leads
            best[subject] = reference
        # A fragment such as "Built in 1637." has no subject of its own.
        implied = next((one for one in parsed.context.named if one.kind == pattern.subject), None)
        if implied:
            support[implied] = support.get(implied, 0) + 0.1
        named = [one for one in support if one and key(one.name or "") != key(option.value.name)]
        if not named:
            return None
        subject = max(named, key=support.__getitem__)
        chosen = best.get(subject)
        topic = parsed.context.topic
        return subject, {
            f"subject_{chosen.how if chosen else 'implied'}": 1,
            "subject_share": answer.share(chosen.span) if chosen else 0,
            "subject_answer": max(answer.score(chosen.span) / 5, -2) if chosen else 0,
            "subject_leads": any(one.leads and self.subjects.subject(one, pattern) == subject for one in references),
            "subject_rival": min(1, max((weight for one, weight in support.items() if one != subject), default=0)),
            "subject_unnamed": min(1, support.get(None, 0)),
            "subject_topic": subject == topic,
            "subject_of_unknown_kind": not subject.kind,
            "subject_changed": bool(chosen and chosen.how != "name" and parsed.context.recent[:1] != (topic,)),
            "subject_far": bool(chosen) and any(
                one.referent != subject and one.referent.nouns and chosen.span.end <= one.span.start < option.span.start
                for one in references
            ),
        }

    def _check(self, option: Option, subject: Referent, text: str) -> float:
        name = fold(subject.name or "").text
        statement = self.profile.slots[option.property].sentence.format(subject=name, value=self._value(option))
        about = next(iter(option.parsed.context.named), subject)
        prompt = _CHECK.format(text=f"About {fold(about.name or '').text}: {text}", statement=statement.rstrip("."))
        yes, no = self.engine.choose(prompt, ["Yes", "No"])
        return yes - no

    def _value(self, option: Option) -> str:
        name = fold(option.value.name).text
        return name.lower() if option.value.term and not option.value.kind else name
