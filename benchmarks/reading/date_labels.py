"""Scores the date grammar on the model-labelled dates of the corpora, and on Toulouse's catalogue fields.

python -m benchmarks.reading.date_labels [--misses]
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache

from benchmarks.corpora import documents
from benchmarks.labelled import LABELS, read_jsonl
from capta.dates import Date, UnnamedEras, find_dates, read_date, widened
from capta.text.citations import citations
from capta.text.folding import fold
from capta.text.sentences import sentences

LANGUAGES = ("en", "fr", "de", "es", "it", "ne")


@cache
def unwrapped(corpus: str, identifier: str) -> tuple[str, UnnamedEras]:
    """Returns a document with a space for each line break within a sentence, and the eras that it counts in."""
    text = re.sub(r"(?<=[a-z,] )\n(?=\w)|(?<=[a-z,])\n(?=[a-z\d])", " ", documents()[corpus, identifier]["text"])
    lines = text.splitlines()
    return text, UnnamedEras(fold(line[start:end]).text for line in lines for start, end in sentences(line))


def date_at(text: str, eras: UnnamedEras, start: int, end: int, language: str) -> tuple[str, Date | None]:
    """Returns the wording and the date that a claim gets for this place in a text, as `ingest` would read it."""
    line = text.rfind("\n", 0, start) + 1
    paragraph = text[line:].partition("\n")[0]
    first, last = next(span for span in sentences(paragraph) if span[1] > start - line)
    sentence, offset = paragraph[first:last], line + first
    # A citation is left out of the sentence, unless the place itself lies in one.
    omitted = [span for span in citations(sentence) if not span[0] <= start - offset < span[1]]
    folded = fold(sentence, omit=omitted)
    for found in find_dates(folded.text):
        own = folded.original(found.start, found.end)
        if own[0] < end - offset and start - offset < own[1]:
            found = found._replace(date=eras.judged(folded.text[found.start : found.end], found.date))
            whole = widened(folded.text, found, is_english=language == "en")
            return folded.text[whole.start : whole.end], whole.date
    return "", None


def outcome(label: dict, date: Date | None) -> str:
    if not label["date"]:
        return "no date, but read as one" if date and not date.doubt else "no date"
    if not date:
        return "not found"
    pairs = zip(label["date"], (date.earliest, date.latest), strict=True)
    is_right = all(a == b or (None not in (a, b) and abs(a - b) <= label["slack"]) for a, b in pairs)
    if is_right:
        return "right, but doubtful" if date.doubt else "right"
    return "wrong, but doubtful" if date.doubt else "confidently wrong"


def outcomes(language: str) -> Iterator[tuple[str, str]]:
    """Yields the outcome of each label, with a line that shows it."""
    for label in read_jsonl(LABELS / "dates" / f"{language}.jsonl"):
        (text, eras), (start, end) = unwrapped(label["corpus"], label["id"]), label["at"]
        wording, date = date_at(text, eras, start, end, language)
        shown = f"{text[max(0, start - 50) : start]}⟦{text[start:end]}⟧{text[end : end + 40]}".replace("\n", " ")
        yield outcome(label, date), f"{shown} | {label['date']} | {wording}: {date and (date.edtf, date.doubt)}"


def toulouse() -> Counter[str]:
    """Counts the values of the fields `century` and `year` that are wholly understood as cells."""
    records = (record["fields"] for (corpus, _), record in documents().items() if corpus == "toulouse")
    cells = (str(fields.get(field) or "") for fields in records for field in ("century", "year"))
    values = (value for cell in cells for value in cell.split(";") if value.strip())
    return Counter("understood" if read_date(fold(value).text) else "not understood" for value in values)


def main() -> None:
    for language in LANGUAGES:
        judged = list(outcomes(language))
        print(f"{language}:", dict(Counter(own for own, _ in judged).most_common()))
        for own, line in sorted(judged) if "--misses" in sys.argv else ():
            if own not in ("right", "right, but doubtful", "no date"):
                print(f"  {own}: {line}")
    print("toulouse:", dict(toulouse()))


if __name__ == "__main__":
    main()
