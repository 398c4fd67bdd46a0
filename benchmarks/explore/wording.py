"""Triples as capta words them, and as a bare listing, against WebNLG's reference sentences.

python -m benchmarks.explore.wording
"""

import gzip
import json
import re
from statistics import fmean

import sacrebleu
from nltk.translate.meteor_score import meteor_score
from rouge_score.rouge_scorer import RougeScorer

from benchmarks.labelled import SHARED
from capta.evaluate.prose import NoSynonyms
from capta.explore.wording import Statement, sentences
from capta.text.labels import in_words


def statement(triple: list[str]) -> Statement:
    subject, value = (part.strip('"').replace("_", " ") for part in triple[::2])
    return Statement(subject, in_words(triple[1]), value)


def main() -> None:
    lines = gzip.decompress((SHARED / "webnlg" / "dev.jsonl.gz").read_bytes()).splitlines()
    entries = [json.loads(line) for line in lines]
    said = [list(map(statement, entry["triples"])) for entry in entries]
    systems = {
        "a bare listing": [" ".join(f"{' '.join(one)}." for one in own) for own in said],
        "capta": [" ".join(f"{one}." for one in sentences(own)) for own in said],
    }
    references = [entry["references"] for entry in entries]
    padded = [[own[at] if at < len(own) else None for own in references] for at in range(max(map(len, references)))]
    rouge, words = RougeScorer(["rougeL"]), re.compile(r"\w+").findall
    print(f"{len(entries)} entries     BLEU  ROUGE-L  METEOR")
    for name, texts in systems.items():
        pairs = list(zip(references, texts, strict=True))
        longest = fmean(rouge.score_multi(own, text)["rougeL"].fmeasure for own, text in pairs)
        meteor = fmean(meteor_score(list(map(words, own)), words(text), wordnet=NoSynonyms()) for own, text in pairs)
        print(f"{name:15} {sacrebleu.corpus_bleu(texts, padded).score:5.1f} {longest:8.3f} {meteor:7.3f}")


if __name__ == "__main__":
    main()
