"""How often a document's type is guessed, and what each type does to the claims on texts that are articles.

python -m benchmarks.reading.types
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks.cached import CachedEngine
from benchmarks.calibrate import BUILD
from benchmarks.labelled import LABELS, Labelled, f1, judged, labelled_texts, read_jsonl
from capta.extract import DocumentExtractor
from capta.extract.tasks import one_by_one
from capta.profiles import load_profile
from capta.read import read_document
from capta.settings import Settings


def tally(extractor: DocumentExtractor, given: str, labels: Labelled) -> Counter[str]:
    document = extractor.screened(read_document(labels.text.encode(), ".txt"), given)
    claims = [claim for task in extractor.tasks(document, "", "", one_by_one) for claim in task.read()]
    return labels.tally(judged(labels.id, document, claims, extractor.profile))


def main() -> None:
    settings, texts = Settings(), list(labelled_texts())
    engine = CachedEngine(BUILD / "model-outputs.sqlite", settings)
    extractor = DocumentExtractor(load_profile("heritage"), engine)

    def guess(text: str) -> str:
        return extractor.screened(read_document(text.encode(), ".txt")).metadata["type"]

    guesses = Counter((one["type"], guess(one["text"])) for one in read_jsonl(LABELS / "types" / "texts.jsonl"))
    print(f"guessed: {sum(n for (right, guessed), n in guesses.items() if right == guessed)} of {guesses.total()}")
    print({pair: n for pair, n in guesses.items() if pair[0] != pair[1]})
    print("Re-DocRED's articles:", dict(Counter(guess(one.text) for one in texts if one.group == "redocred")))
    engine.load()
    with ThreadPoolExecutor(settings.threads) as pool:
        for given in extractor.profile.types:
            patan = (labels for labels in texts if labels.group == "patan")
            total = sum(pool.map(partial(tally, extractor, given), patan), Counter[str]())
            print(f"Patan as {given:14} recall {total['found'] / total['facts']:.2f}, F1 {f1(total):.2f}", flush=True)


if __name__ == "__main__":
    main()
