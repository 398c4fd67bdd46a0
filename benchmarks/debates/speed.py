"""Speed and memory of `capta ingest --profile authenticity`, up to ten times the longest public article.

python -m benchmarks.debates.speed
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.debates.labels import ARTICLES
from benchmarks.labelled import SHARED
from benchmarks.timing import timed

TIMES = (1, 2, 10)


def main() -> None:
    if not SHARED.exists():
        sys.exit(f"The benchmark needs the public data in {SHARED}; see docs/data.md.")
    longest = max((path.read_text(encoding="utf-8") for path in (ARTICLES / "texts").iterdir()), key=len)
    title, _, body = longest.partition("\n")
    print("times    words  seconds  words a second  time against linear  peak GB")
    pace = None
    for times in TIMES:
        # Nothing is remembered between sentences, so a repeat costs as much as the original. Every holder then has
        # ten times the sentences, which is the harder case for any step that weighs them together.
        text = title + "\n" + "\n\n".join([body] * times)
        words = len(re.findall(r"\S+", text))
        with TemporaryDirectory() as folder:
            (path := Path(folder) / "article.txt").write_text(text, encoding="utf-8")
            seconds, peak = timed("ingest", path, "--profile", "authenticity")
        pace = pace or seconds / words
        figures = f"{seconds:8.0f} {words / seconds:15.0f} {seconds / words / pace:20.2f} {peak / 1e9:8.2f}"
        print(f"{times:5} {words:8,} {figures}", flush=True)


if __name__ == "__main__":
    main()
