"""What a corpus is like, which patterns it bears out, and which documents to begin with. No model takes part."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import log, sqrt
from statistics import median
from typing import Any

from pyoxigraph import NamedNode

from capta.claims import Document
from capta.dates import find_dates
from capta.profiles import Profile
from capta.rdf import PREFIXES
from capta.rdf.template import Template
from capta.text.folding import fold, words
from capta.text.labels import stems
from capta.text.languages import NAMES
from capta.text.lexicon import is_common
from capta.text.phrases import Phrases
from capta.text.sentences import sentences

_SHOWN = 12  # words, and sections
Vector = dict[str, float]


@dataclass
class Surveyed:
    """One document."""

    words: Counter[str]
    languages: Counter[str]  # words in each
    slots: set[str]  # that some sentence may fill
    sections: dict[str, tuple[int, int]]  # by heading: words, and sentences that may fill a slot


class Surveyor:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        # Where a slot has no cues, the words of its sentence stand in.
        self.cues = {
            prop: Phrases.of(profile.cues(prop) or [f"{stem}*" for stem in stems(slot.sentence)])
            for prop, slot in profile.slots.items()
        }

    def survey(self, document: Document) -> Surveyed:
        found = Surveyed(Counter(), Counter(), set(), defaultdict(lambda: (0, 0)))
        for passage in (one for one in document.passages if one.language and not one.is_heading):
            own, text = words(passage.text), fold(passage.text).text
            filled = [set(self._slots(text[start:end])) for start, end in sentences(text)]
            found.words.update(own)
            found.languages[NAMES[passage.language or "en"]] += len(own)
            found.slots.update(*filled)
            heading = passage.headings[-1].casefold() if passage.headings[1:] else ""
            size, dense = found.sections[heading]
            found.sections[heading] = size + len(own), dense + sum(map(bool, filled))
        return found

    def _slots(self, sentence: str) -> Iterator[str]:
        for prop in (prop for prop, cues in self.cues.items() if cues.occur_in(sentence)):
            slot = self.profile.slots[prop]
            if slot.type == "date":
                yield from [prop] if find_dates(sentence, self.profile.dated_periods) else []
            elif not slot.vocabulary or self.profile.terms[slot.vocabulary].occur_in(sentence):
                yield prop


def analysis(documents: dict[str, Surveyed], profile: Profile) -> dict[str, Any]:
    lengths = [one.words.total() for one in documents.values()]
    vocabulary: Counter[str] = Counter()
    languages: Counter[str] = Counter()
    sections: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for one in documents.values():
        vocabulary.update(one.words.keys())
        languages.update(one.languages)
        for heading, counts in one.sections.items():
            sections[heading].append(counts)
    own_words = (word for word, _ in vocabulary.most_common() if word[3:] and word.isalpha() and not is_common(word))
    dense = [
        {
            "section": heading or "(no heading)",
            "documents": len(own),
            "words": size,
            "density": round(100 * cued / size, 1),
        }
        for heading, own in sorted(sections.items(), key=lambda section: -len(section[1]))[:_SHOWN]
        for size, cued in [map(sum, zip(*own, strict=True))]
        if size
    ]
    return {
        "documents": len(documents),
        "words": {"total": sum(lengths), "least": min(lengths), "median": round(median(lengths)), "most": max(lengths)},
        "vocabulary": len(vocabulary),
        "own_words": [word for word, _ in zip(own_words, range(_SHOWN), strict=False)],
        "languages": dict(languages.most_common()),
        "sections": sorted(dense, key=lambda one: -one["density"]),
        "patterns": _ranked(documents, profile),
        "pilot": _pilot(documents, vocabulary),
    }


def _ranked(documents: dict[str, Surveyed], profile: Profile) -> list[dict[str, Any]]:
    """First what is both needed and supported."""
    needing = questions_needing(profile)

    def ranked(groups: dict[str, set[str]]) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = [
            {
                "name": name,
                "questions": len({question for prop in slots for question in needing[prop]}),
                "documents": sum(bool(slots & one.slots) for one in documents.values()),
            }
            for name, slots in groups.items()
        ]
        return sorted(
            rows, key=lambda row: (-row["questions"] * row["documents"], -row["documents"], -row["questions"])
        )

    patterns = {name: set(profile.slots_named([name])) for name, pattern in profile.patterns.items() if pattern.slots}
    return [
        row | {"slots": ranked({prop: {prop} for prop in sorted(patterns[row["name"]])})} for row in ranked(patterns)
    ]


def questions_needing(profile: Profile) -> dict[str, list[str]]:
    """For each slot: the questions that name it, or that use a term of its RDF and one of its pattern's."""
    prefixes = PREFIXES | profile.prefixes

    def terms(turtle: str) -> set[str]:
        return {one.value for one in Template(turtle, prefixes).terms() if isinstance(one, NamedNode)} - {
            f"{PREFIXES['rdf']}type"
        }

    def mentioned(query: str) -> set[str]:
        own = prefixes | dict(re.findall(r"(?i)PREFIX\s+([\w-]*):\s*<([^>]*)>", query))
        short = (own.get(prefix, "") + local for prefix, local in re.findall(r"([\w-]*):([\w-]+)", query))
        return {*short, *re.findall(r"<([^<>\s]+)>", query), *re.findall(r'"([\w.-]+)"', query)}

    used = {name: mentioned(query) for name, query in profile.questions.items()}
    needing = {}
    for prop, slot in profile.slots.items():
        own, shared = terms(f"{slot.rdf} {slot.proposition}"), terms(profile.pattern_of(prop).rdf)
        needing[prop] = [
            name for name, found in used.items() if prop in found or (own & found and (not shared or shared & found))
        ]
    return needing


def _pilot(documents: dict[str, Surveyed], spread: Counter[str]) -> list[str]:
    """Each is the one that adds most slots and is least like those before it, and of no extreme length."""
    size = min(max(round(sqrt(len(documents))), 3), 7, len(documents))
    usual = median(one.words.total() for one in documents.values())
    vectors = {name: _vector(one.words, spread, len(documents)) for name, one in documents.items()}
    nearest, covered = dict.fromkeys(documents, 0.0), set[str]()
    most = max(len(one.slots) for one in documents.values()) or 1
    chosen: list[str] = []

    def worth(name: str) -> float:
        one = documents[name]
        oddness = abs(log((one.words.total() + 1) / (usual + 1)))
        return (len(one.slots - covered) + len(one.slots) / 2) / most - nearest[name] - oddness / 4

    while len(chosen) < size:
        chosen.append(best := max((name for name in documents if name not in chosen), key=worth))
        covered |= documents[best].slots
        for name, vector in vectors.items():
            nearest[name] = max(nearest[name], sum(x * vectors[best].get(word, 0) for word, x in vector.items()))
    return chosen


def _vector(counts: Counter[str], spread: Counter[str], documents: int) -> Vector:
    weights = {word: (1 + log(count)) * log((1 + documents) / spread[word]) for word, count in counts.items()}
    length = sqrt(sum(weight**2 for weight in weights.values())) or 1
    return {word: weight / length for word, weight in weights.items()}
