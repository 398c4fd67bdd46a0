"""Measures how often a document's type is guessed.

python -m benchmarks.reading.types
"""

from collections import Counter

from benchmarks.labelled import LABELS, labelled_texts, read_jsonl
from capta.extract.document_types import guessed_type
from capta.profiles import load_profile
from capta.read import read_document


def main() -> None:
    profile = load_profile("heritage")

    def guess(text: str) -> str | None:
        return guessed_type(read_document(text.encode(), ".txt"), profile)

    guesses = Counter((one["type"], guess(one["text"])) for one in read_jsonl(LABELS / "types" / "texts.jsonl"))
    print(f"guessed: {sum(n for (right, guessed), n in guesses.items() if right == guessed)} of {guesses.total()}")
    print({pair: n for pair, n in guesses.items() if pair[0] != pair[1]})
    articles = (labelled.text for labelled in labelled_texts() if labelled.group == "redocred")
    print("Re-DocRED's articles:", dict(Counter(map(guess, articles))))


if __name__ == "__main__":
    main()
