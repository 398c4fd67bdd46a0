"""Reads the public corpora of running text."""

import gzip
import json
from functools import cache

from benchmarks.labelled import SHARED


@cache
def documents() -> dict[tuple[str, str], dict]:
    """Returns the documents by their corpus and identifier."""
    found = {}
    for path in sorted((SHARED / "corpora").glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            found |= {(path.name.split(".")[0], own["id"]): own for own in map(json.loads, lines)}
    return found
