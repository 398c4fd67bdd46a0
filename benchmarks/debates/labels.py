"""The labelled debates. benchmarks/labels/debates/README.md gives the format."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.labelled import SHARED, read_jsonl, redocred
from capta.claims import Document, Span
from capta.read import read_document

LABELS = Path(__file__).parents[1] / "labels" / "debates"
ARTICLES = SHARED / "debates"


class Label(NamedTuple):
    who: str  # ALLEGED, STATED, SOURCE or a holder's name
    values: dict[str, list[str]]


@dataclass(eq=False)
class Debate:
    id: str
    document: Document
    labels: dict[Span, list[Label]]  # by sentence
    gold: list[dict[str, Any]] | None = None  # the holders of a public article, as its authors labelled them
    alleged: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def holders(self) -> list[str]:
        named = (label.who for labels in self.labels.values() for label in labels)
        return [who for who in dict.fromkeys(named) if who not in ("ALLEGED", "STATED", "SOURCE")]

    @cached_property
    def titles(self) -> list[str]:
        """Of all its items, the main one first."""
        return [*self.alleged.get("title", [[]])[0], *self.all("title"), *self.all("item")]

    def all(self, key: str) -> list[str]:
        return [value for labels in self.labels.values() for label in labels for value in label.values.get(key, [])]

    def at(self, span: Span) -> list[Label]:
        return [label for place, labels in self.labels.items() if place.overlaps(span) for label in labels]


def debates() -> list[Debate]:
    gold = {record["id"]: record["holders"] for record in read_jsonl(ARTICLES / "gold.jsonl")}
    alleged = {record["id"]: record for record in read_jsonl(LABELS / "alleged.jsonl")}
    found = []
    for path in sorted(LABELS.glob("*.txt")):
        for part in re.split(r"(?m)^== ", path.read_text(encoding="utf-8"))[1:]:
            name, _, body = part.partition("\n")
            if name in gold:
                document = read_document((ARTICLES / "texts" / f"{name}.txt").read_bytes(), ".txt")
                found.append(Debate(name, document, _labels(body, document), gold[name], alleged[name]))
            else:
                body = _with_names(body, seed=name)
                paragraphs = (re.sub(r"\n> .*", "", one).replace("\n", " ") for one in body.split("\n\n"))
                document = read_document("\n\n".join(paragraphs).encode(), ".txt")
                found.append(Debate(name, document, _labels(body, document)))
    return found


def _labels(body: str, document: Document) -> dict[Span, list[Label]]:
    labels: dict[Span, list[Label]] = defaultdict(list)
    span = Span(0, 0)
    for line in filter(None, body.splitlines()):
        if line.startswith("> "):
            who, *pairs = line[2:].split(" | ")
            values = defaultdict(list)
            for name, _, value in (pair.partition(": ") for pair in pairs):
                values[name].append(value.strip())
            labels[span].append(Label(who, dict(values)))
        elif line.startswith("#"):
            span = Span(int(line[1:]), int(line[1:]) + 1)
        else:
            start = document.text.index(line.strip(), span.end)
            span = Span(start, start + len(line.strip()))
    return labels


def _with_names(body: str, seed: str) -> str:
    names = random.Random(seed).sample(_people(), 26)

    def name(placeholder: re.Match[str]) -> str:
        full = names[ord(placeholder[1].upper()) - ord("A")]
        return full if placeholder[1].isupper() else full.split()[-1]

    return re.sub(r"@([A-Za-z])\b", name, body)


@cache
def _people() -> list[str]:
    """Names from Re-DocRED, one for each surname."""
    documents = redocred()
    names = (first["name"] for document in documents for first, *_ in document["vertexSet"] if first["type"] == "PER")
    plain = (name for name in names if re.fullmatch(r"[A-Z][^\W\dA-Z]{2,} (?:[A-Z]\. )?[A-Z][^\W\dA-Z]{3,}", name))
    return sorted({name.split()[-1]: name for name in plain}.values())
