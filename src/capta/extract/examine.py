"""For a promising value: whose it is, how it is said, and whether a second model agrees."""

from dataclasses import dataclass

from capta.claims import Modality
from capta.extract.context import Referent
from capta.extract.features import Signals
from capta.extract.modality import ModalityFinder, affirmed, in_clause, is_narrative
from capta.extract.options import Option
from capta.extract.owners import owners
from capta.extract.subjects import SubjectFinder
from capta.models import Engine
from capta.profiles.calibration import owner_probability
from capta.text.folding import fold
from capta.text.phrases import Phrases

PROMPT_VERSION = 3  # raise it with any change to the code that changes claims or their signals, and calibrate again
_CHECK = "About {about}: {text}\nBased on the text, is it true that {statement}? Yes or no?"


def support(engine: Engine, about: str, text: str, statement: str) -> float:
    """The log odds that the text says so."""
    yes, no = engine.choose(_CHECK.format(about=about, text=text, statement=statement), ["Yes", "No"])
    return yes - no


@dataclass(frozen=True)
class Finding:
    option: Option
    subject: Referent
    modality: Modality
    signals: Signals


class Examiner:
    def __init__(self, subjects: SubjectFinder, modalities: ModalityFinder, engine: Engine) -> None:
        self.subjects = subjects
        self.profile = subjects.names.profile
        self.modalities = modalities
        self.engine = engine
        self.contraries = {
            prop: Phrases.of([*self.profile.pattern_of(prop).contraries, *self.profile.wording.contraries])
            for prop in self.profile.slots
        }

    def examine(self, option: Option) -> list[Finding]:
        """One finding for each named thing that the value could belong to."""
        pattern = self.profile.pattern_of(option.property)
        question = self._statement(option, "who" if self.profile.kinds[pattern.subject].personal else "what")
        answer = self.engine.answer(f"{question[0].upper()}{question[1:]}?", option.parsed.sentence.text)
        possible = list(owners(option, answer, self.subjects))
        if not possible:
            return []
        # The checking model is the slowest and hardly tells subjects apart, so it is asked about one only.
        likeliest, _ = max(possible, key=lambda owner: owner_probability(owner[1]))
        modality, signals = self._checked(option, likeliest)
        return [Finding(option, owner, modality, option.signals | signals | own) for owner, own in possible]

    def _checked(self, option: Option, subject: Referent) -> tuple[Modality, Signals]:
        text = option.parsed.sentence.text
        story = option.parsed.story if is_narrative(text, bool(option.parsed.dates)) else None
        modalities = self.modalities.of(text, option.span, story)
        check = self._check(option, subject, text)
        signals: Signals = {"after_story": bool(option.parsed.story and not story)}
        # A negation near the value denies this claim only if the claim is better supported without it.
        if "denied" in modalities:
            without = self._check(option, subject, affirmed(text))
            if without > check + 1:
                check = without
            else:
                modalities.remove("denied")
                signals["near_negation"] = 1
        if in_clause(self.contraries[option.property], text, option.span):
            modalities.insert(0, "denied")
            signals["contrary"] = 1
        modality = modalities[0] if modalities else "stated"
        signals["alternative"] = text.endswith(" or ", 0, option.span.start) or text.startswith(" or ", option.span.end)
        signals["marker_elsewhere"] = modality == "stated" and self.modalities.marked(text)
        return modality, signals | {"check": check / 3, "check_fails": check < 0, modality: 1}

    def _check(self, option: Option, subject: Referent, text: str) -> float:
        name = fold(subject.name or "").text
        about = fold(next(iter(option.parsed.context.named), subject).name or "").text
        return support(self.engine, about, text, self._statement(option, name))

    def _statement(self, option: Option, subject: str) -> str:
        value = fold(option.value.name).text
        value = value.lower() if option.value.term else value
        return self.profile.slots[option.property].sentence.format(subject=subject, value=value).rstrip(".")
