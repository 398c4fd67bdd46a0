"""Trains a profile's reader on examples, measures it on others, and keeps it if it is better than the one before."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from capta.claims import Claim
from capta.evaluate.statistics import Counts
from capta.extract.trained.extractor import questions_for
from capta.models import LocalEngine
from capta.models.reader import base_folder, load_tokenizer, packed, unpacked
from capta.profiles import Profile
from capta.profiles.reader import Reader, ReaderInfo
from capta.settings import Base
from capta.text.languages import Language
from capta.train.calibrating import calibrated
from capta.train.examples import Example
from capta.train.measuring import Measured, measured

_FEWEST_WORDS = 2000  # of a language in the examples, for a reader to be said to read it


class Stage(NamedTuple):
    """Says how far a stage of the training has come."""

    name: str
    done: float
    total: float


@dataclass(frozen=True)
class Trained:
    reader: Reader
    before: dict[str, Counts]  # by slot, on the held-out documents; empty if there was no reader
    after: dict[str, Counts]

    @property
    def is_better(self) -> bool:
        return f1(self.after.values()) > f1(self.before.values())


def f1(counts: Iterable[Counts]) -> float:
    found, missed, wrong = map(sum, zip(Counts(), *counts, strict=True))
    return float(2 * found / (2 * found + missed + wrong)) if found else 0.0


@dataclass(frozen=True)
class Trainer:
    profile: Profile
    engine: LocalEngine
    checkpoint: Path
    on_progress: Callable[[Stage], None]

    def trained(self, examples: Sequence[Example], held_out: Sequence[Example], epochs: float) -> Trained:
        profile = self.profile
        before = _summed(self._measured("Measuring the old reader", held_out, profile), profile.prior)
        return self.finished(self.fitted(examples, epochs), held_out, before)

    def fitted(self, examples: Sequence[Example], epochs: float) -> Reader:
        """Returns a reader with no calibration yet. It starts from the profile's reader, if there is one."""
        from capta.train.network import Network
        from capta.train.steps import fit

        info, old = self.info_for(examples), self.profile.reader
        folder = base_folder(info.base, self.engine.models.base)
        network = Network(folder, info)
        if old:
            network.inherit(unpacked(old.weights, old.info.layout), old.info)

        def report(done: float, losses: list[float]) -> None:
            self.on_progress(Stage("Training", done, epochs))

        fit(network, examples, load_tokenizer(folder), epochs, self.checkpoint, report)
        return Reader(info=info, weights=packed(network.weights(), info.layout))

    def finished(self, reader: Reader, held_out: Sequence[Example], before: dict[str, Counts]) -> Trained:
        """Measures and calibrates a new reader."""
        profile = self.profile.replaced(reader=reader)
        documents = self._measured("Measuring the new reader", held_out, profile)
        fit = calibrated(documents, profile)
        info = reader.info.model_copy(update={"calibration": fit.calibration})
        return Trained(Reader(info=info, weights=reader.weights), before, _summed(documents, fit.confidence))

    def info_for(self, examples: Sequence[Example]) -> ReaderInfo:
        """Describes a reader of the slots and languages that the examples have, and those that the old one read."""
        profile, old = self.profile, self.profile.reader
        slots = sorted(profile.trained | {value.property for example in examples for value in example.values})
        questions = [questions_for(prop, profile) for prop in slots]
        choices = {(question, answer): None for own in questions for question in own for answer in own[question]}
        words = Counter[Language]()
        for passage in (passage for example in examples for passage in example.document.passages if passage.language):
            words[passage.language or "other"] += len(passage.text.split())
        common = {language for language, count in words.items() if count >= min(_FEWEST_WORDS, words.total() / 2)}
        return ReaderInfo(
            base=old.info.base if old else Base(),
            slots={prop: profile.definitions[prop] for prop in slots},
            choices=list(choices),
            languages=sorted((common - {"other"}).union(old.info.languages if old else [])),
            seen=old.info.seen if old else [],
        )

    def _measured(self, stage: str, examples: Sequence[Example], profile: Profile) -> list[Measured]:
        documents = []
        for document in measured(examples, profile.trained, profile, self.engine):
            documents.append(document)
            self.on_progress(Stage(stage, len(documents), len(examples)))
        return documents


def _summed(documents: Iterable[Measured], confidence: Callable[[Claim], float]) -> dict[str, Counts]:
    total: dict[str, Counts] = {}
    for prop, counts in (pair for document in documents for pair in document.counts(confidence).items()):
        total[prop] = Counts(*map(sum, zip(counts, total.get(prop, Counts()), strict=True)))
    return dict(sorted(total.items()))
