"""Measures through the command how the heritage reader reads provenance notes that it was not trained on.

python -m benchmarks.reader.owners [dev]
"""

import argparse
import re

from benchmarks.labelled import read_jsonl
from benchmarks.labelling.gold import gold, text_of
from benchmarks.labelling.parts import file_text, name_of
from benchmarks.labelling.pieces import SPANS
from benchmarks.reader.accuracy import claims_from
from benchmarks.scorer import score

_FILES = {"test": "provenance-test.jsonl", "dev": "dev-en-provenance.jsonl"}
_PATTERN = "ownership"


def chain(record: dict) -> list[list]:
    """Returns [owner, year acquired] for each owner, from the labels that are not optional. The year may be None."""
    links = []
    for event in record["events"]:
        required = (value for value in event["values"] if not value.get("optional"))
        wordings = {value["slot"]: " ".join(text_of(record)[slice(*value["at"])].split()) for value in required}
        if "owner" in wordings:
            # Not by capta's own grammar of dates, which is a part of what is measured.
            year = re.search(r"(?<!\d)\d{4}(?!\d)", wordings.get("from", ""))
            links.append([wordings["owner"], year and int(year[0])])
    return links


def labels(record: dict) -> dict:
    """Returns a note's labels of owners in the form that `score.py owners` reads."""
    owned = record | {"events": [event for event in record["events"] if event["pattern"] == _PATTERN]}
    return gold(owned) | {"id": name_of(record), "chain": chain(owned)}


def main(part: str) -> None:
    records = read_jsonl(SPANS / _FILES[part])
    claims = claims_from({name_of(record): file_text(record) for record in records})
    claims = [claim for claim in claims if claim["property"].startswith(f"{_PATTERN}.")]
    print(f"provenance ({len(records)} notes)", score.owners(list(map(labels, records)), claims))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("part", nargs="?", choices=_FILES, default="test")
    main(parser.parse_args().part)
