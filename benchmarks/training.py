"""Trains readers on labelled texts, and puts their weights into a shipped profile."""

import csv
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from benchmarks.labelling.parts import Text
from capta.models import LocalEngine
from capta.profiles import Profile
from capta.profiles.reader import INFO, WEIGHTS, Reader
from capta.read import read_document
from capta.settings import Models
from capta.train.examples import Example, example_of
from capta.train.training import Trainer

ROOT = Path(__file__).parents[1]
PROFILES = ROOT / "src" / "capta" / "profiles"
_COLUMNS = (
    "subject", "property", "value", "quote", "start", "modality", "holder", "event", "optional", "role", "qualifier",
)  # fmt: skip


def train(folder: Path, training: Iterable[Text], held_out: Iterable[Text], *options: str) -> None:
    """Trains the profile in `folder`/profile. Each form of label gets a gold table, as the older covers fewer slots."""
    rows: dict[str, list[list]] = {}
    for part, texts in (("train", training), ("dev", held_out)):
        shutil.rmtree(folder / part, ignore_errors=True)
        (folder / part).mkdir(parents=True)
        for text in texts:
            with (folder / part / f"{text.name}.txt").open("xb") as file:
                file.write(text.text.encode())
            labels = [[getattr(label, column) for column in _COLUMNS] for label in text.labels]
            table = rows.setdefault("spans.csv" if text.has_spans else "wordings.csv", [])
            table += ([f"{text.name}.txt", *row] for row in labels or [[""] * len(_COLUMNS)])
    for name, own in rows.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("document", *_COLUMNS), *own])
    command = ["train", "profile", "train", "--held-out", "dev", *(f"--gold={name}" for name in rows), *options]
    if code := subprocess.call([sys.executable, "-m", "capta", *command], cwd=folder):
        sys.exit(code)


def examples_of(texts: Iterable[Text], profile: Profile) -> list[Example]:
    """Makes examples of texts that are all labelled for the same slots."""
    texts = list(texts)
    slots = profile.trained.union(label.property for text in texts for label in text.labels)
    documents = ((read_document(text.text.encode(), ".txt"), text.labels) for text in texts)
    return [example_of(document, labels, slots, profile) for document, labels in documents]


def fitted(profile: Profile, examples: list[Example], epochs: float, checkpoint: Path, fresh: bool = False) -> Reader:
    """Trains as `capta train` does, but holds nothing out, and keeps the result whether it is better or not."""
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    with tqdm(total=epochs, desc=checkpoint.stem, mininterval=30) as bar:
        engine = LocalEngine(Models(), 2)
        trainer = Trainer(profile, engine, checkpoint, lambda stage: bar.update(stage.done - bar.n), fresh)
        reader = trainer.fitted(examples, epochs)
    checkpoint.unlink(missing_ok=True)
    return reader


def copy_profile(profile: Path, target: Path) -> Path:
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(profile, target)


def write_reader(reader: Reader, profile: Path) -> None:
    """Puts a reader in a profile's folder. A shipped model card is not generated, and `seen` is for users' sources."""
    (profile / INFO).parent.mkdir(exist_ok=True)
    (profile / WEIGHTS).write_bytes(reader.weights)
    info = reader.info.model_copy(update={"seen": []})
    (profile / INFO).write_text(info.model_dump_json(indent=1) + "\n", encoding="utf-8")
