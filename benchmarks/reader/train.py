"""Makes the heritage profile's weights with `capta train`, holding out the development labels.

python -m benchmarks.reader.train [--fresh] [--epochs N]
"""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from benchmarks.labelling.parts import texts
from capta.profiles.reader import INFO, WEIGHTS

ROOT = Path(__file__).parents[2]
SHIPPED, BUILD = ROOT / "src" / "capta" / "profiles" / "heritage", ROOT / "build" / "reader"
_COLUMNS = ("subject", "property", "value", "quote", "start", "modality", "event", "optional", "role", "qualifier")


def write_corpus(folder: Path) -> None:
    """Writes the texts, and a gold table for each form of label, as the older form covers fewer slots."""
    rows: dict[str, list[list]] = {"spans.csv": [], "wordings.csv": []}
    for part in ("train", "dev"):
        shutil.rmtree(folder / part, ignore_errors=True)
        (folder / part).mkdir(parents=True)
        for text in texts(part):
            with (folder / part / f"{text.name}.txt").open("xb") as file:
                file.write(text.text.encode())
            labels = [[getattr(label, column) for column in _COLUMNS] for label in text.labels]
            labels = labels or [[""] * len(_COLUMNS)]
            rows["spans.csv" if text.has_spans else "wordings.csv"] += ([f"{text.name}.txt", *row] for row in labels)
    for name, own in rows.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("document", *_COLUMNS), *own])


def copy_profile(copy: Path) -> None:
    """Copies the profile without the rules that withhold a topic. These texts are public, and are all to be learnt."""
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(SHIPPED, copy)
    rules = yaml.safe_load((copy / "routing.yaml").read_bytes())
    (copy / "routing.yaml").write_text(yaml.safe_dump([rule for rule in rules if "mentions" not in rule]))


def main() -> None:
    write_corpus(BUILD)
    copy_profile(BUILD / "profile")
    command = ["train", "profile", "train", "--held-out", "dev", "--gold", "spans.csv", "--gold", "wordings.csv"]
    if code := subprocess.call([sys.executable, "-m", "capta", *command, *sys.argv[1:]], cwd=BUILD):
        sys.exit(code)
    # The shipped model card is not generated, and `seen` is for the users' own sources.
    info = json.loads((BUILD / "profile" / INFO).read_bytes()) | {"seen": []}
    shutil.copyfile(BUILD / "profile" / WEIGHTS, SHIPPED / WEIGHTS)
    (SHIPPED / INFO).write_text(json.dumps(info, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
