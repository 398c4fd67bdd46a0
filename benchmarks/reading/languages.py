"""Fits the language identifier, lists common English words, and prints its accuracy on unseen sentences.

    python -m benchmarks.reading.languages

The five folds are unbroken stretches of each source, so that a story's sentences stay together.
"""

import json
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from indic_transliteration import sanscript

from benchmarks.labelled import LABELS, SHARED, read_jsonl, read_tsv, redocred
from capta.text.language_choice import language_of
from capta.text.language_evidence import COUNTS, Weigher, grams
from capta.text.languages import NAMES
from capta.text.lexicon import LEXICON
from capta.text.sentences import sentences

FOLDS = 5
NEPAL = SHARED / "nepal"


class Sentence(NamedTuple):
    language: str
    text: str
    fold: int | None = None


def public() -> list[Sentence]:
    sources = defaultdict(list)
    for row in read_tsv(NEPAL / "languages.tsv"):
        sources[row["lang"], row["source"]].append(row["text"])
    return [
        Sentence(language, text, FOLDS * index // len(texts))
        for (language, _), texts in sources.items()
        for index, text in enumerate(texts)
    ]


def english() -> list[str]:
    return [record["text"] for path in sorted(LABELS.glob("written-*.jsonl")) for record in read_jsonl(path)]


def lexicon() -> list[str]:
    """Common English words, to tell "con-structed" from "west-facing" at the end of a line."""
    texts = english() + [" ".join(words) for document in redocred() for words in document["sents"]]
    texts += (path.read_text("utf-8") for path in (LABELS / "debates").glob("written-*.txt"))
    return sorted({word for text in texts for word in re.findall(r"\b[a-z]{3,}\b", text)})


def written() -> list[Sentence]:
    """Model-written sentences in the genres of archives, and the English texts that `heritage` is fitted to."""
    indic = [Sentence(row["lang"], row["text"]) for row in read_tsv(LABELS / "languages.tsv")]
    return indic + [Sentence("en", " ".join(filter(str.islower, text.split()))) for text in english()[::4]]


def romanised(text: str) -> str:
    return str(sanscript.transliterate(text, sanscript.DEVANAGARI, sanscript.IAST))


def fitted(training: list[Sentence]) -> dict[str, dict[str, dict[str, int]]]:
    counts: dict[str, dict[str, Counter[str]]] = {"devanagari": defaultdict(Counter), "romanised": defaultdict(Counter)}
    for language, text, _ in training:
        if language != "en":
            counts["devanagari"][language].update(grams(text))
        if language in NAMES:
            counts["romanised"][language].update(grams(romanised(text)))
    kept = {}
    for script, languages in counts.items():
        total = sum(languages.values(), Counter())
        kept[script] = {name: {g: n for g, n in sorted(own.items()) if total[g] > 2} for name, own in languages.items()}
    return kept


def other_genres() -> dict[str, tuple[set[str], list[str]]]:
    """Texts that nothing is fitted to, with the languages that count as right."""

    def sentences_in(pattern: str) -> list[str]:
        lines = [line for path in sorted(SHARED.glob(pattern)) for line in path.read_text("utf-8").splitlines()]
        return [line[start:end] for line in lines for start, end in sentences(line)]

    colophons = [one["colophon"] for one in read_jsonl(NEPAL / "colophons.jsonl") if one["language"] == "Sanskrit"]
    inscription = re.sub(r"-?\nL\d+ ?", "", (NEPAL / "records" / "NWK0280_I_001.sa-new.txt").read_text("utf-8"))
    return {
        "records, English": ({"en"}, sentences_in("nepal/records/*.en.txt")),
        "records, Nepali": ({"ne"}, sentences_in("nepal/records/*.ne.txt")),
        "records, inscription": ({"sa", "new"}, [inscription[start:end] for start, end in sentences(inscription)]),
        "romanised colophons": ({"sa"}, colophons),
        "monuments, English": ({"en"}, sentences_in("monuments/texts/*.txt")),
        "debates, English": ({"en"}, sentences_in("debates/texts/*.txt")),
    }


def main() -> None:
    labelled, extra = public(), written()
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for fold in range(FOLDS):
        weigher = Weigher(fitted([one for one in labelled if one.fold != fold] + extra))
        for language, text, _ in (one for one in labelled if one.fold == fold):
            right = language if language in NAMES else "other"
            results[right][language_of(text, weigher) == right] += 1
            if right not in ("en", "other"):
                results[f"{right}, romanised"][language_of(romanised(text), weigher) == right] += 1
    counts = fitted(labelled + extra)
    COUNTS.write_text(json.dumps(counts, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    LEXICON.write_text("\n".join(lexicon()) + "\n", encoding="utf-8")
    weigher = Weigher(counts)
    for name, (right, texts) in other_genres().items():
        results[name].update(language_of(text, weigher) in right for text in texts)
    for name, tally in results.items():
        print(f"{name:24}{tally[True]:6} of {tally.total():5}  {tally[True] / tally.total():.3f}")


if __name__ == "__main__":
    main()
