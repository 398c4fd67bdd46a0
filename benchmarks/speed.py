"""Speed, model use and memory of the local engine, beside asking every question of every sentence.

    python -m benchmarks.speed

The comparison runs on the labelled texts that the profile was not fitted to.
"""

import os
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import psutil
from tokenizers import Tokenizer
from tqdm import tqdm

from benchmarks.labelled import SHARED, Labelled, f1, judged, labelled_texts
from capta.extract import FactExtractor
from capta.extract.tasks import one_by_one
from capta.models import LocalEngine, Usage
from capta.models.store import prepared
from capta.profiles import load_profile
from capta.rdf import Mapping
from capta.read import read_document
from capta.settings import Settings
from capta.text.folding import fold
from capta.validate import Validator


def measure(engine: LocalEngine, texts: list[Labelled], ask_everything: bool) -> dict[str, float]:
    profile = load_profile("heritage")
    extractor, validator = (
        FactExtractor(profile.replaced(selective=not ask_everything), engine),
        Validator(Mapping(profile)),
    )

    def tally(labels: Labelled) -> Counter[str]:
        document = read_document(labels.text.encode(), ".txt")
        claims = [
            claim
            for task in extractor.tasks(document, "", "", one_by_one)
            for claim in validator.validate(task.read(), document.text)
        ]
        return labels.tally(judged(labels.id, document, claims, profile))

    engine.usage, words, start = Usage(), sum(len(text.text.split()) for text in texts), time.perf_counter()
    with ThreadPoolExecutor(engine.threads) as pool:
        total = sum(tqdm(pool.map(tally, texts), total=len(texts), leave=False), Counter[str]())
    return {
        "words a second": words / (time.perf_counter() - start),
        "calls for 1,000 words": 1000 * engine.usage.calls / words,
        "tokens for 1,000 words": 1000 * engine.usage.tokens / words,
        "F1": f1(total),
    }


def tokens_by_paragraph(texts: list[Labelled], model: str) -> float:
    """A stricter baseline: every question put once to each whole passage, and nothing else."""
    tokenizer = Tokenizer.from_file(str(prepared(model) / "tokenizer.json"))
    questions = [slot.question for slot in load_profile("heritage").slots.values()]
    passages = [p for text in texts for p in read_document(text.text.encode(), ".txt").passages if not p.skipped]
    tokens = sum(len(tokenizer.encode(question, fold(p.text).text)) for p in passages for question in questions)
    return 1000 * tokens / sum(len(text.text.split()) for text in texts)


def timed(*arguments: str | Path, project: Path | None = None) -> tuple[float, int]:
    """The seconds and the peak memory of the whole command, by default in a new project."""
    with TemporaryDirectory() as new:
        start, peak = time.perf_counter(), 0
        command = [sys.executable, "-m", "capta", *arguments, "--project", project or new]
        process = psutil.Popen(command, stdout=DEVNULL, stderr=DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    if process.returncode:
        sys.exit(f"capta {arguments[0]} failed")
    return time.perf_counter() - start, peak


def whole_command() -> str:
    folder = SHARED / "monuments" / "texts"
    words = sum(len(path.read_text(encoding="utf-8").split()) for path in folder.iterdir())
    seconds, peak = timed("ingest", folder)
    speed = words / seconds
    return f"capta ingest, {words:,} words of monuments: {speed:.0f} words a second, peak memory {peak / 1e9:.2f} GB"


def main() -> None:
    if not SHARED.exists():
        sys.exit(f"The benchmark needs the public data in {SHARED}; see docs/data.md.")
    settings = Settings()
    engine = LocalEngine(settings.models, settings.threads)
    engine.load()
    print(f"{settings.threads} threads on {os.cpu_count()} cores")
    print(whole_command(), flush=True)
    texts = [text for text in labelled_texts() if text.group == "patan"]
    default, everything = measure(engine, texts, False), measure(engine, texts, True)
    print(f"{'Patan':24}{'default':>10}{'everything':>12}{'ratio':>8}")
    for name, ours in default.items():
        digits = 3 if name == "F1" else 0
        print(f"{name:24}{ours:10,.{digits}f}{everything[name]:12,.{digits}f}{ours / everything[name]:8.2f}")
    ours, strict = default["tokens for 1,000 words"], tokens_by_paragraph(texts, settings.models.answer)
    print(f"{'tokens, by paragraph':24}{ours:10,.0f}{strict:12,.0f}{ours / strict:8.2f}")


if __name__ == "__main__":
    main()
