"""What one more document, and one decision, cost in a project of 100,000 claims and in one of a million.

    python -m benchmarks.identity.scale [SMALL LARGE]

The sources are made-up catalogues, read from their cells: a model's time is the same in any project, and would only
hide a difference. Things are described again by later sources, a tenth bear a usual name, and all share their towns,
patrons and gods, some of which are named in thousands of sources.
"""

import csv
import random
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from tqdm import tqdm

from capta import Project

SLOTS = (
    "location.place", "construction.date", "construction.agent", "dedication.deity", "fabric.material", "fabric.style",
    "restoration.date", "damage.date", "damage.cause", "custody.keeper",
)  # fmt: skip
GODS = ["Gaṇeśa", "Nārāyaṇa", "Śiva", "Kṛṣṇa", "Bhairava", "Sarasvatī", "Bhīmasena", "Tārā"]
ROWS = 4  # in a source
TRIALS = 40


class Sources:
    def __init__(self, folder: Path) -> None:
        self.folder, self.random, self.things, self.written = folder, random.Random(1), list[list[str]](), 0
        self.towns = [self._word() for _ in range(300)]
        self.people = [(f"{self._word()} {self._word()}", self.random.randrange(1400, 1900)) for _ in range(3000)]

    def _word(self) -> str:
        consonants, vowels = (
            [
                "k",
                "kh",
                "g",
                "c",
                "j",
                "t",
                "th",
                "d",
                "dh",
                "n",
                "p",
                "b",
                "bh",
                "m",
                "y",
                "r",
                "l",
                "v",
                "ś",
                "s",
                "h",
            ],
            "aaaāiīuūeo",
        )
        return "".join(
            self.random.choice(consonants) + self.random.choice(vowels) for _ in range(self.random.randint(3, 4))
        ).title()

    def _often(self, items: list) -> object:
        """The first ones much more often than the last."""
        return items[int(len(items) ** self.random.random()) - 1]

    def _thing(self) -> list[str]:
        choice, year = self.random.choice, self.random.randrange
        if self.things and self.random.random() < 0.3:
            again = list(choice(self.things))
            return again if self.random.random() < 0.7 else [*again[:2], str(year(1400, 1900)), *again[3:]]
        name = choice(GODS) if self.random.random() < 0.1 else self._word()
        (patron, time), (keeper, _) = self._often(self.people), self._often(self.people)
        title, town = f"{name} {choice(['Mandira', 'Bāhāḥ', 'Caitya', 'Hiti'])}", self._often(self.towns)
        fabric = choice(["brick", "stone", "wood"]), choice(["pagoda", "Newar"])
        later = str(year(1935, 2020)), "1934", "earthquake", keeper
        self.things.append([title, town, str(time + year(20)), patron, choice(GODS), *fabric, *later])
        return self.things[-1]

    def write(self) -> Path:
        self.written += 1
        path = self.folder / f"{self.written}.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([["title", *SLOTS], *(self._thing() for _ in range(ROWS))])
        return path


def grow(project: Project, sources: Sources, claims: int) -> None:
    files = [sources.write() for _ in range(claims // (ROWS * len(SLOTS)) - sources.written)]
    with tqdm(total=len(files), leave=False, mininterval=30) as bar:
        project.ingest(*files, on_progress=lambda progress: bar.update(int(progress.done) - bar.n))


def trial(project: Project, file: Path, times: dict[str, list[float]]) -> None:
    def timed(name: str, work: Callable[[], object]) -> None:
        start = time.perf_counter()
        work()
        times[name].append(time.perf_counter() - start)

    review = project.review()
    stored: list[float] = []
    timed("add a document", lambda: project.ingest(file, on_progress=lambda _: stored.append(time.perf_counter())))
    times["  once it is read"].append(time.perf_counter() - stored[-1])
    first, *_, last = (row for card in review.queue(source=file) for row in card.claims)
    timed("accept a claim", lambda: review.decide("accept", first["id"]))
    timed("reject a claim", lambda: review.decide("reject", last["id"]))
    timed("undo", review.undo)
    if first["subject_id"] != last["subject_id"]:
        timed("merge two entities", lambda: review.merge(first["subject_id"], last["subject_id"]))
    timed("list 20 of a queue", lambda: review.queue("community", limit=20))


def compare(small: Path, large: Path, sources: Sources) -> None:
    times: list[dict[str, list[float]]] = [defaultdict(list), defaultdict(list)]
    with Project(small) as one, Project(large) as other:
        sizes = [project.status([]).claims.total() for project in (one, other)]
        for file in [sources.write() for _ in range(TRIALS)]:  # in turn, so that both meet the same load
            for project, own in zip((one, other), times, strict=True):
                trial(project, file, own)
    print(f"{'milliseconds':20} {sizes[0]:>12,} {sizes[1]:>12,}  ratio of medians  of means")
    for step, ours in times[0].items():
        theirs = times[1][step]
        ratios = median(theirs) / median(ours), fmean(theirs) / fmean(ours)
        print(f"{step:20} {1000 * median(ours):12.1f} {1000 * median(theirs):12.1f} {ratios[0]:17.2f} {ratios[1]:9.2f}")


def build(folder: Path, small: int, large: int) -> Sources:
    sources, start = Sources(folder), time.perf_counter()
    for claims in (small, large):
        with Project(folder / "large") as project:
            grow(project, sources, claims)
        size = (folder / "large" / "ledger.sqlite").stat().st_size
        print(f"{claims:,} claims: built in {time.perf_counter() - start:.0f} s, {size / 1e9:.2f} GB", flush=True)
        if claims == small:
            shutil.copytree(folder / "large", folder / "small")
    return sources


def main(small: int = 100_000, large: int = 1_000_000) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        compare(folder / "small", folder / "large", build(folder, small, large))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
