"""Runs `capta train`: gathers the examples, trains a profile's reader, and saves it if it is better."""

import logging
import shlex
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock, Timeout

from capta.claims import digest
from capta.derive import Refresher
from capta.errors import CaptaError, UsageError
from capta.models import LocalEngine
from capta.profiles import SHIPPED, Profile, load_profile
from capta.profiles.reader import CARD, Reader
from capta.settings import AnyPath, Settings
from capta.text.languages import NAMES, Language
from capta.train.corpus import Examples, TrainingOptions, by_row, gathered, labels_in
from capta.train.documents import Opener
from capta.train.examples import Example
from capta.train.remembering import remembering
from capta.train.report import Amount, TrainingReport, accepted_by, card
from capta.train.saving import save, tidy
from capta.train.training import FEWEST_WORDS, Stage, Trained, Trainer, words_in

log = logging.getLogger(__name__)


def epochs_for(words: int, is_general: bool) -> int:
    """Returns how often to go over so much text: 40 times over 1,000 words, 13 over 10,000, and 4 over 100,000. A
    general reader takes half as many again, since it sees only some of the questions each time."""
    return int(min(max(round(1300 / max(words, 1) ** 0.5), 3), 40) * (1.5 if is_general else 1))


@dataclass
class TrainingRun:
    refresher: Refresher
    settings: Settings
    engine: LocalEngine
    profile: Profile
    cache: Path  # for the checkpoints; `remove` erases it
    on_progress: Callable[[Stage], None]

    @property
    def project(self) -> Path:
        return self.refresher.ledger.database.path.parent

    def train(self, paths: Sequence[AnyPath], options: TrainingOptions) -> TrainingReport:
        self._check(options)
        try:
            lock = FileLock(self.project / ".training.lock").acquire(timeout=0)
        except Timeout as error:
            raise CaptaError("Another training is running in this project. Wait for it, or stop it.") from error
        with lock:
            tidy(self.profile.folder)
            self.profile = load_profile(self.profile.location)
            return self._train(paths, options)

    def _check(self, options: TrainingOptions) -> None:
        profile = self.profile
        if profile.location in SHIPPED:
            raise UsageError(
                f"{profile.name} comes with capta, and an upgrade would replace its weights. Copy it with `cp -r "
                f"{shlex.quote(str(profile.folder))} my-profile`, change the name in my-profile/profile.yaml, and "
                "train my-profile."
            )
        if options.epochs == 0 and not profile.trained:
            raise UsageError(f"{profile.name} has no reader to calibrate: give more than 0 epochs.")
        if options.epochs != 0 and not all(map(find_spec, ("torch", "transformers"))):
            raise UsageError('Training needs an extra: pip install ".[train]".')

    def _train(self, paths: Sequence[AnyPath], options: TrainingOptions) -> TrainingReport:
        opener = Opener(self.refresher, self.settings, self.engine, self.profile)
        examples = gathered(paths, options, opener, self.on_progress)
        is_general = self.profile.reader.info.is_general and not examples.is_fresh
        usual = epochs_for(_amount(examples.training).words.total(), is_general)
        epochs = usual if options.epochs is None else options.epochs
        folder = self.cache / digest(self.profile.location)[:8]
        trainer = Trainer(self.profile, self.engine, folder, self.on_progress, examples.is_fresh)
        notes = [*examples.notes, *_unread_languages(examples, trainer)]
        for note in notes:  # now, as the user may want to mend the gold rather than wait
            log.warning(note)
        if epochs:
            log.info("To learn from: %s; epochs: %g.", _amount(examples.training), epochs)
        log.info("Held out: %s.", _amount(examples.held_out))
        trained = self._trained(trainer, examples, epochs) if epochs else trainer.recalibrated(examples.held_out)
        now, before = accepted_by(trained.reader), accepted_by(self.profile.reader)
        report = TrainingReport(
            profile=self.profile.folder,
            is_saved=trained.is_better or not epochs,
            is_in_use=self.profile.location in dict(self.refresher.ledger.sources.profiles().values()),
            is_from_reviews=options.is_reviews,
            epochs=epochs,
            training=_amount(examples.training),
            held_out=_amount(examples.held_out),
            before=trained.before,
            after=trained.after,
            accepted=_by_slot(now),
            no_longer_accepted=_by_slot({pair for pair in before - now if pair[0] in self.profile.trained}),
            notes=notes,
        )
        if report.is_saved:
            opener.check(examples.learnt_from)
            seen = {checksum for document in examples.learnt_from for checksum in document.checksums}
            self._save(trained.reader, seen, report, trainer.start)
        shutil.rmtree(folder, ignore_errors=True)  # there is none if nothing was trained
        return report

    def _trained(self, trainer: Trainer, examples: Examples, epochs: float) -> Trained:
        folder, start = trainer.checkpoint, trainer.start
        folder.mkdir(parents=True, exist_ok=True)

        def on_progress(stage: Stage) -> None:
            if not folder.exists():
                raise CaptaError("A source was removed meanwhile, which erased the training. Train again.")
            self.on_progress(stage)

        # Reviews say too little of what is no value, so their slots are completed too.
        reviewed = (value for example in examples.training if example.refused is not None for value in example.values)
        slots = {value.property for value in reviewed}.union(self.profile.trained if start else [])
        training = remembering(examples.training, slots, self.profile, self.engine, on_progress)
        training = [row for example in training for row in by_row(example)]
        name = digest(start and start.name, trainer.info_for(training).layout, epochs, *map(_digest, training))
        trainer = replace(trainer, checkpoint=folder / f"{name}.pt", on_progress=on_progress)
        return trainer.trained(training, examples.held_out, epochs)

    def _save(self, reader: Reader, seen: set[str], report: TrainingReport, start: Reader | None) -> None:
        folder = self.profile.folder
        info = reader.info.model_copy(update={"seen": sorted(seen.union(reader.info.seen))})
        earlier = (folder / CARD).read_text("utf-8-sig", "replace") if (folder / CARD).exists() else ""
        save(Reader(info=info, weights=reader.weights), card(reader, report, start, earlier), folder, self.project)
        if report.is_in_use:
            with self.refresher.changing():
                self.refresher.profiles.adopt(load_profile(folder))


def _unread_languages(examples: Examples, trainer: Trainer) -> list[str]:
    unread = set(_amount(examples.training).words).difference(trainer.info_for(examples.training).languages)
    names = ", ".join(sorted(NAMES[language] for language in unread))
    why = f"a reader needs {FEWEST_WORDS:,} words of a language that capta can name"
    return [f"Learnt from, but not read afterwards, as {why}: text in {names}."] if unread else []


def _digest(example: Example) -> str:
    document, lost = example.document, sorted(label.property for label in example.lost)
    passages = [(part.text, part.headings, part.skipped, part.aside, part.entry) for part in document.passages]
    return digest(passages, document.metadata, sorted(example.slots), lost, example.values, example.rejected)


def _amount(examples: Sequence[Example]) -> Amount:
    return Amount(len(examples), labels_in(examples), words_in(example.document for example in examples))


def _by_slot(pairs: set[tuple[str, Language]]) -> dict[str, list[Language]]:
    return {slot: sorted(language for prop, language in pairs if prop == slot) for slot, _ in sorted(pairs)}
