"""Trains a profile's reader on examples, measures it on others, and keeps it if it is better than the one before."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from capta.claims import Claim, Document
from capta.evaluate.statistics import Counts
from capta.extract.trained.scanner import questions_for
from capta.models import LocalEngine
from capta.models.reader import base_folder, load_tokenizer, packed, unpacked
from capta.profiles import Profile
from capta.profiles.reader import Reader, ReaderInfo
from capta.settings import Base
from capta.text.languages import Language
from capta.train.calibrating import calibrated
from capta.train.examples import Example
from capta.train.measuring import Measured, measured

FEWEST_WORDS = 2000  # of a language in the examples, for a reader to be said to read it
log = logging.getLogger(__name__)


class Stage(NamedTuple):
    """Says how far a stage of the training has come."""

    name: str
    done: float
    total: float


@dataclass(frozen=True)
class Trained:
    reader: Reader
    before: dict[str, Counts]  # by slot, on the held-out documents
    after: dict[str, Counts]

    @property
    def is_better(self) -> bool:
        return f1(self.after.values()) > f1(self.before.values())


def f1(counts: Iterable[Counts]) -> float:
    found, missed, wrong = map(sum, zip(Counts(), *counts, strict=True))
    return float(2 * found / (2 * found + missed + wrong)) if found else 0.0


def words_in(documents: Iterable[Document]) -> Counter[Language]:
    words = Counter[Language]()
    for passage in (passage for document in documents for passage in document.passages):
        if passage.language and not passage.skipped:
            words[passage.language] += len(passage.text.split())
    return words


def common_languages(words: Counter[Language]) -> set[Language]:
    """Returns the languages of which there are enough words to learn to read them."""
    return {language for language, count in words.items() if count >= min(FEWEST_WORDS, words.total() / 2)} - {"other"}


@dataclass(frozen=True)
class Trainer:
    profile: Profile
    engine: LocalEngine
    checkpoint: Path
    on_progress: Callable[[Stage], None]
    fresh: bool = False  # start from the base alone

    @property
    def start(self) -> Reader | None:
        return None if self.fresh else self.profile.reader

    def trained(self, examples: Sequence[Example], held_out: Sequence[Example], epochs: float) -> Trained:
        profile = self.profile
        before = _summed(self._measured("Measuring the old reader", held_out, profile), profile.prior)
        return self.finished(self.fitted(examples, epochs), held_out, before)

    def recalibrated(self, held_out: Sequence[Example]) -> Trained:
        """Calibrates the profile's own reader anew."""
        documents = self._measured("Measuring the reader", held_out, self.profile)
        return self._calibrated(self.profile, documents, held_out, _summed(documents, self.profile.prior))

    def fitted(self, examples: Sequence[Example], epochs: float) -> Reader:
        """Returns a reader with no calibration yet. It takes over the weights of `start`, if there is one."""
        from capta.train.network import Network
        from capta.train.steps import fit

        info, old = self.info_for(examples), self.start
        folder = base_folder(info.base, self.engine.models.bases)
        network = Network(folder, info)
        if old:
            network.inherit(unpacked(old.weights, old.info.layout), old.info)
        device = "the processor, as torch finds no GPU" if network.device == "cpu" else "a GPU"
        log.info("%s on %s.", "Resuming the training" if self.checkpoint.exists() else "Training", device)

        def report(done: float) -> None:
            self.on_progress(Stage("Training", done, epochs))

        fit(network, examples, load_tokenizer(folder), epochs, self.checkpoint, report)
        return Reader(info=info, weights=packed(network.weights(), info.layout))

    def finished(self, reader: Reader, held_out: Sequence[Example], before: dict[str, Counts]) -> Trained:
        """Measures and calibrates a new reader."""
        profile = self.profile.replaced(reader=reader)
        documents = self._measured("Measuring the new reader", held_out, profile)
        return self._calibrated(profile, documents, held_out, before)

    def _calibrated(
        self, profile: Profile, documents: list[Measured], held_out: Sequence[Example], before: dict[str, Counts]
    ) -> Trained:
        calibration, confidence = (fit := calibrated(documents, profile)).calibration, fit.confidence
        if any(example.refused is not None for example in held_out):  # reviews do not show a reader's new mistakes
            calibration = calibration.model_copy(update={"safe_in": {}})
        info = profile.reader.info.model_copy(update={"calibration": calibration})
        return Trained(Reader(info=info, weights=profile.reader.weights), before, _summed(documents, confidence))

    def info_for(self, examples: Sequence[Example]) -> ReaderInfo:
        """Describes a reader of the slots and languages that the examples have, and those that the old one read."""
        profile, old = self.profile, self.start
        taught = {value.property for example in examples for value in example.values}
        # A question that no example has ever answered would be answered at random.
        answered = {question for example in examples for value in example.values for question in value.answers}
        answered.update(question for question, _ in (old.info.choices if old else []))
        slots = sorted(taught.union(profile.trained if old else [], answered.intersection(profile.slots)))
        questions = [questions_for(prop, profile) for prop in slots]
        asked = (pair for own in questions for pair in own.items() if pair[0] in answered)
        choices = {(question, answer): None for question, answers in asked for answer in answers}
        languages = common_languages(words_in(example.document for example in examples))
        return ReaderInfo(
            base=Base() if self.fresh and profile.reader.info.is_general else profile.reader.info.base,
            slots={prop: profile.definitions[prop] for prop in slots},
            choices=list(choices),
            is_general=bool(old and old.info.is_general),
            languages=sorted(languages.union(old.info.languages if old else [])),
            seen=old.info.seen if old else [],
        )

    def _measured(self, stage: str, examples: Sequence[Example], profile: Profile) -> list[Measured]:
        documents = []
        for document in measured(examples, profile, self.engine):
            documents.append(document)
            self.on_progress(Stage(stage, len(documents), len(examples)))
        return documents


def _summed(documents: Iterable[Measured], confidence: Callable[[Claim], float]) -> dict[str, Counts]:
    total: dict[str, Counts] = {}
    for prop, counts in (pair for document in documents for pair in document.counts(confidence).items()):
        total[prop] = Counts(*map(sum, zip(counts, total.get(prop, Counts()), strict=True)))
    return dict(sorted(total.items()))
