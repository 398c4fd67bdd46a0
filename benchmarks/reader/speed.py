"""Times `capta ingest`, start-up included, beside the first release, on whole English articles.

python -m benchmarks.reader.speed [WORDS...] [--alone] [--avx2] [--debates]
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.labelled import SHARED
from benchmarks.labelling.pieces import documents, part_of

RELEASE = "c11b0a1"
ROOT = Path(__file__).parents[2]
_AVX2 = {"ONEDNN_MAX_CPU_ISA": "AVX2", "CT2_FORCE_CPU_ISA": "AVX2"}


def articles(profile: str) -> list[str]:
    if profile == "authenticity":
        return [path.read_text(encoding="utf-8") for path in sorted((SHARED / "debates" / "texts").iterdir())]
    corpora = ("wikipedia-en", "kyoto")
    found = [own for key, own in documents().items() if key[0] in corpora and part_of(*key) == "test"]
    return [f"{own['title']}\n\n{own['text']}" for own in sorted(found, key=lambda document: document["id"][::-1])]


def write_texts(folder: Path, texts: list[str], wanted: int) -> int:
    """Writes whole texts until they have `wanted` words. Returns how many they have."""
    folder.mkdir()
    words = 0
    for number, text in enumerate(texts):
        if words + (size := len(text.split())) <= wanted:
            (folder / f"{number}.txt").write_text(text, encoding="utf-8")
            words += size
    return words


def timed(source: Path, texts: Path, profile: str, environment: dict[str, str]) -> tuple[float, float, float]:
    """Returns the seconds, the processor's seconds and the peak gigabytes of one ingest into a new project."""
    with TemporaryDirectory() as project:
        start, environment = time.perf_counter(), os.environ | environment | {"PYTHONPATH": str(source)}
        command = [sys.executable, "-m", "capta", "ingest", str(texts), "--profile", profile]
        process = subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"capta in {source} failed.")
        return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6


def main(sizes: list[int], alone: bool, profile: str, environment: dict[str, str]) -> None:
    with TemporaryDirectory() as name:
        folder, versions = Path(name), {"now": ROOT / "src"}
        if not alone:
            archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, capture_output=True, check=True)
            subprocess.run(["tar", "-x", "-C", name], input=archive.stdout, check=True)
            versions[RELEASE] = folder / "src"
        (folder / "first.txt").write_text("Durham Cathedral\n\nIt was built in 1093.", encoding="utf-8")
        for source in versions.values():  # downloads and converts the models, which is not timed
            timed(source, folder / "first.txt", profile, environment)
        for size in sizes:
            words = write_texts(folder / str(size), articles(profile), size)
            runs = {
                version: timed(source, folder / str(size), profile, environment) for version, source in versions.items()
            }
            for version, (seconds, processor, peak) in runs.items():
                print(
                    f"{version}: {words:,} words in {seconds:.1f} s ({words / seconds:,.0f} a second), {peak:.2f} GB;",
                    f"{seconds / runs['now'][0]:.1f} times the time of now,",
                    f"and {processor / runs['now'][1]:.1f} times the processor's",
                    flush=True,
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("sizes", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--alone", action="store_true", help="leave out the first release, which may take hours")
    parser.add_argument("--avx2", action="store_true", help="hold the processor to AVX2, as most laptops are")
    parser.add_argument("--debates", action="store_true", help="read the articles on disputed documents instead")
    options = parser.parse_args()
    main(options.sizes, options.alone, "authenticity" if options.debates else "heritage", _AVX2 if options.avx2 else {})
