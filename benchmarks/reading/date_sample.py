"""Draws places in the corpora where a date may stand, for labelling. It does not use the date grammar.

python -m benchmarks.reading.date_sample LANGUAGE COUNT
"""

import json
import random
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest

from benchmarks.corpora import documents

_EARLIER_SAMPLES = (215, 240, 250, 420)  # how many places each had. The grammar was mended with their faults in view.
_NUMBER = re.compile(r"(?<![\d.,])\d{3,4}(?![.,]?\d)")
_WORD = {
    "en": r"\bcentur\w+|\bmillenni\w+|\bC[12]\d\b|\bB\.?C\b|\b\d{3}0s\b|\bca?\. ?\d{3}",
    "fr": r"\bsi[eè]cles?\b|\bmillénaires?\b|J\.-C|\bannées \d|\bvers \d",
    "de": r"\bJahrh\w*|\bJhs?\b|\bJahrtaus\w+|\d{3}0er|\bChr\.",
    "es": r"\b[Ss]iglos?\b|\b[sS]+\. ?[XVI]+\b|\bmilenios?\b|\b[ad]\. ?C\b|\bdécada",
    "it": r"\b[sS]ecol[oi]\b|\b[sS]ec\.|[a-z]{3}cent(?:o|esc\w+)\b",
    "ne": "शताब्द|साल|संवत|सम्वत|सन्|दशक",
}


def is_kept_back(corpus: str, paragraph: str) -> bool:
    """Half of the paragraphs were never looked at while the grammar was written. Nor was any of the Nepali news."""
    return corpus == "news-ne" or zlib.crc32(paragraph.encode()) % 2 == 1


def places(language: str) -> Iterator[tuple[str, str, int, int]]:
    """Yields (corpus, identifier, start, end), taking turns among the corpora, and between numbers and words such as
    "century". So plain years, which are easy, are about half of the sample and not nearly all of it."""
    groups = defaultdict(list)
    for (corpus, identifier), document in documents().items():
        for paragraph in re.finditer(".+", document["text"]) if document["lang"] == language else ():
            for kind, pattern in enumerate((_NUMBER, _WORD[language]) if is_kept_back(corpus, paragraph[0]) else ()):
                spans = (match.span() for match in re.finditer(pattern, paragraph[0]))
                groups[corpus, kind] += (
                    (corpus, identifier, *(paragraph.start() + at for at in span)) for span in spans
                )
    for group in groups.values():
        random.Random(1).shuffle(group)
    return (place for turn in zip_longest(*groups.values()) for place in turn if place)


def fresh_places(language: str) -> Iterator[tuple[str, str, int, int]]:
    """Yields the places in paragraphs that no earlier sample has touched."""

    def paragraph(corpus: str, identifier: str, start: int, _: int) -> str:
        text = documents()[corpus, identifier]["text"]
        return text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0]

    remaining, seen = places(language), set()
    for count in _EARLIER_SAMPLES:
        fresh = (place for place in remaining if paragraph(*place) not in seen)
        seen |= {paragraph(*place) for place in list(islice(fresh, count))}
    return (place for place in remaining if paragraph(*place) not in seen)


def main(language: str, count: str) -> None:
    for number, (corpus, identifier, start, end) in enumerate(islice(fresh_places(language), int(count))):
        text = documents()[corpus, identifier]["text"]
        shown = f"{text[max(0, start - 130) : start]}⟦{text[start:end]}⟧{text[end : end + 90]}"
        place = {"n": number, "corpus": corpus, "id": identifier, "at": [start, end]}
        print(json.dumps(place | {"text": shown}, ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
