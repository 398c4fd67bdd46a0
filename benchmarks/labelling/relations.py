"""Loads and checks the written ontologies. benchmarks/labels/relations/README.md gives their form.

python -m benchmarks.labelling.relations FILE...
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks.labelled import LABELS
from benchmarks.labelling.parts import Text
from benchmarks.labelling.sheets import LabelError, located
from capta.claims import Label

RELATIONS = LABELS / "relations"
_PROPERTY = re.compile(r"\+ (\w+) ([\w-]+) (\w+) \| ([^|]+) \| ([^|]+\?)")
_VALUE = re.compile(r"([\w-]+): (.+?)(?: ?\^(\d))?(?: \{(optional|reported|legend|planned|denied)\})?")


class Property(NamedTuple):
    domain: str
    name: str
    range: str
    synonym: str
    question: str


class Written(NamedTuple):
    name: str
    properties: dict[str, Property]
    texts: list[Text]


def ontologies(paths: list[Path]) -> list[Written]:
    faults: list[str] = []
    blocks = (block for path in paths for block in re.split(r"(?m)^== ", path.read_text(encoding="utf-8"))[1:])
    found = [_ontology(block, faults) for block in blocks]
    if faults:
        sys.exit("\n".join(faults))
    return found


def _ontology(block: str, faults: list[str]) -> Written:
    head, *entries = re.split(r"\n\n+", block.strip())
    name, *lines = head.splitlines()
    faults += (f"{name}: no property, in: {line}" for line in lines if not _PROPERTY.fullmatch(line))
    properties = {found[2]: Property(*found.groups()) for found in map(_PROPERTY.fullmatch, lines) if found}
    texts = []
    for number, entry in enumerate(entries):
        text = "\n\n".join(line.removeprefix("# ") for line in entry.splitlines() if not line.startswith("> "))
        labels: list[Label] = []
        for line in (line for line in entry.splitlines() if line.startswith("> ")):
            try:
                labels += _labels(line, text, properties)
            except LabelError as error:
                faults.append(f"{name}: {error}, in: {line}")
        texts.append(Text(f"{name}-{number}", "en", text, labels, has_spans=True))
    return Written(name, properties, texts)


def _labels(line: str, text: str, properties: dict[str, Property]) -> list[Label]:
    subject, *fields = line[2:].split(" | ")
    if not all(name in text for name in subject.split(" / ")):
        raise LabelError(f"“{subject}” is not in the text")
    labels = []
    for field in fields:
        if not (parts := _VALUE.fullmatch(field)) or parts[1] not in properties:
            raise LabelError(f"“{field}” is no value of one of the ontology's properties")
        prop, words, nth, flag = parts.groups()
        start, _ = located(words, int(nth or 1), text, (text.rfind("\n") + 1, len(text)))
        modality = flag if flag and flag != "optional" else "stated"
        names = subject.replace(" / ", "|")
        labels.append(Label(names, prop, words, words, start, modality, optional=flag == "optional"))
    return labels


if __name__ == "__main__":
    found = ontologies(list(map(Path, sys.argv[1:])))
    texts = [text for ontology in found for text in ontology.texts]
    words, labels = sum(len(text.text.split()) for text in texts), sum(len(text.labels) for text in texts)
    print(f"{len(found)} ontologies, {len(texts)} texts, {words:,} words, {labels:,} labels")
