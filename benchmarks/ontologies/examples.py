"""Makes the general reader's examples from the written ontologies, Re-DocRED and the heritage labels."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.labelled import SHARED, redocred
from benchmarks.labelling.parts import texts
from benchmarks.labelling.relations import Property, Written
from benchmarks.training import examples_of
from capta.claims import Label, alternatives
from capta.draft.sorts import SORTS, Sort
from capta.draft.wording import worded
from capta.extract.names import occurrences
from capta.extract.trained.asking import shortened
from capta.profiles import load_profile
from capta.read import read_document
from capta.text.labels import in_words
from capta.train.examples import Example, Value

_CLOSING, _OPENING = {",", ".", ";", ":", ")", "]", "'s", "-", "%"}, {"(", "[", "-"}


def written(ontology: Written, chance: random.Random) -> Iterator[Example]:
    """Yields an ontology's texts, up to three in an example. Each example words the questions in a way of its own."""
    titled = [[text] for text in ontology.texts if "\n" in text.text]
    plain = [text for text in ontology.texts if "\n" not in text.text]
    chance.shuffle(plain)
    groups = []
    while plain:
        groups.append([plain.pop() for _ in range(min(chance.choice((1, 1, 2, 2, 3)), len(plain)))])
    for group in (*titled, *groups):
        raw, labels = "", []
        for text in group:
            labels += (replace(label, start=label.start + len(raw)) for label in text.labels)
            raw += text.text + chance.choice((" ", "\n\n"))
        yield _example(raw, labels, {name: _question(prop, chance) for name, prop in ontology.properties.items()})


def _question(prop: Property, chance: random.Random) -> str:
    label = chance.choices([in_words(prop.name), prop.synonym, None], [55, 25, 20])[0]
    sort = _sort(prop.range) if chance.random() > 0.15 else None  # real ontologies often give no range, or a wrong one
    is_personal = _sort(prop.domain) == "person" and chance.random() > 0.3
    return worded(label, sort, is_personal, range_label=prop.range).question if label else prop.question


def _sort(name: str) -> Sort | None:
    return SORTS.get(in_words(name).split()[-1])


def from_redocred() -> Iterator[Example]:
    """Yields its documents. It also lists what can only be inferred, so a value counts only beside its subject, or in
    a sentence that is given as evidence on the document's first entity."""
    names = json.loads((SHARED / "redocred" / "rel_info.json").read_bytes())
    sorts = {"PER": "person", "LOC": "place", "TIME": "date"}
    for document in redocred():
        raw, places = _joined(document["title"], document["sents"])
        entities, labels, questions = document["vertexSet"], [], {}
        wordings = [
            [(places[one["sent_id"]][one["pos"][0]][0], places[one["sent_id"]][one["pos"][1] - 1][1]) for one in entity]
            for entity in entities
        ]
        for fact in document["labels"]:
            head, tail = entities[fact["h"]], entities[fact["t"]]
            subject = "|".join(dict.fromkeys(raw[start:end] for start, end in wordings[fact["h"]]))
            said = {one["sent_id"] for one in head}.union(fact["evidence"] if fact["h"] == 0 else [])
            for mention, (start, end) in zip(tail, wordings[fact["t"]], strict=True):
                is_said = mention["sent_id"] in said and (mention["sent_id"] in fact["evidence"] or len(tail) == 1)
                labels.append(Label(subject, fact["r"], raw[start:end], raw[start:end], start, optional=not is_said))
            questions[fact["r"]] = worded(
                names[fact["r"]], sorts.get(tail[0]["type"]), head[0]["type"] == "PER"
            ).question
        yield _example(raw, labels, {prop: worded(name, None).question for prop, name in names.items()} | questions)


def _joined(title: str, sentences: list[list[str]]) -> tuple[str, list[list[tuple[int, int]]]]:
    """Returns the text of a document that is given word by word, and where each word stands in it."""
    text, places, before = f"{title}\n\n", [], "("
    for sentence in sentences:
        places.append([])
        for word in sentence:
            is_quoted = text.count('"') % 2 and '"' in (word, before)
            text += "" if word in _CLOSING or before in _OPENING or is_quoted else " "
            places[-1].append((len(text), len(text) + len(word)))
            text, before = text + word, word
    return text, places


def from_heritage(words: int, chance: random.Random) -> list[Example]:
    """Returns so many words of the English labels. They have what the others lack: real prose, and events."""
    english = [text for text in texts("train") if text.has_spans and text.language == "en"]
    chance.shuffle(english)
    chosen = [text for text in english if (words := words - len(text.text.split())) > 0]
    return examples_of(chosen, load_profile("heritage"))


def _example(raw: str, labels: list[Label], questions: dict[str, str]) -> Example:
    """Makes an example that is labelled for all its questions. Of a value's several subjects, any will do."""
    document, alike = read_document(raw.encode(), ".txt"), defaultdict(list)
    for label in labels:
        if spans := occurrences(label.quote, document.text):
            alike[min(spans, key=lambda span: abs(span.start - label.start)), f"any.{label.property}"].append(label)
    values = []
    for (span, prop), same in alike.items():
        same = [label for label in same if not label.optional] or same
        names = tuple(dict.fromkeys(name for label in same for name in alternatives(label.subject)))
        values.append(Value(span, prop, names, "", {"modality": same[0].modality}, same[0].optional))
    asked = {f"any.{prop}": shortened(question) for prop, question in questions.items()}
    return Example(document, [], frozenset(asked), values, [], asked)
