"""Runs `capta train` on labelled texts, and copies the weights that it makes into a shipped profile."""

import csv
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from benchmarks.labelling.parts import Text
from capta.profiles.reader import INFO, WEIGHTS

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


def copy_profile(profile: Path, folder: Path) -> Path:
    shutil.rmtree(folder / "profile", ignore_errors=True)
    return shutil.copytree(profile, folder / "profile")


def copy_reader(source: Path, target: Path) -> None:
    """Copies a profile's reader. The shipped model card is not generated, and `seen` is for the users' own sources."""
    info = json.loads((source / INFO).read_bytes()) | {"seen": []}
    (target / INFO).parent.mkdir(exist_ok=True)
    shutil.copyfile(source / WEIGHTS, target / WEIGHTS)
    (target / INFO).write_text(json.dumps(info, indent=1) + "\n", encoding="utf-8")
