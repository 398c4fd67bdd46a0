"""Surveys documents with no model: their size, their words, the patterns they may hold, and which to try first."""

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

_SHOWN = 12  # how many words, and how many sections, the analysis lists
Vector = dict[str, float]


@dataclass
class Surveyed:
    """Holds the words, languages, slots and sections that were counted in one document."""

    words: Counter[str]
    languages: Counter[str]  # the number of words in each language
    slots: set[str]  # the slots that some sentence may fill
    sections: dict[str, tuple[int, int]]  # by heading: words, and sentences that may fill a slot


class Surveyor:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.cues = {prop: Phrases.of(_cues(profile, prop)) for prop in profile.slots}

    def survey(self, document: Document) -> Surveyed:
        survey = Surveyed(Counter(), Counter(), set(), defaultdict(lambda: (0, 0)))
        for passage in (passage for passage in document.passages if passage.language and not passage.is_heading):
            passage_words, text = words(passage.text), fold(passage.text).text
            filled = [set(self._slots(text[start:end])) for start, end in sentences(text)]
            survey.words.update(passage_words)
            survey.languages[NAMES[passage.language or "en"]] += len(passage_words)
            survey.slots.update(*filled)
            heading = passage.headings[-1].casefold() if passage.headings[1:] else ""
            size, dense = survey.sections[heading]
            survey.sections[heading] = size + len(passage_words), dense + sum(map(bool, filled))
        return survey

    def _slots(self, sentence: str) -> Iterator[str]:
        for prop in (prop for prop, cues in self.cues.items() if cues.occur_in(sentence)):
            slot = self.profile.slots[prop]
            if slot.type == "date":
                if find_dates(sentence, self.profile.dated_periods):
                    yield prop
            elif not slot.vocabulary or self.profile.terms[slot.vocabulary].occur_in(sentence):
                yield prop


def _cues(profile: Profile, prop: str) -> list[str]:
    """Returns a slot's cues. If it has none, its terms stand in, or else the words of its sentence."""
    slot = profile.slots[prop]
    terms = profile.vocabularies[slot.vocabulary].terms if slot.vocabulary else {}
    wordings = [word for label, words in terms.items() for word in (label, *words)]
    return profile.cues(prop) or wordings or [f"{stem}*" for stem in stems(slot.sentence)]


def analysis(documents: dict[str, Surveyed], profile: Profile) -> dict[str, Any]:
    lengths = [survey.words.total() for survey in documents.values()]
    vocabulary: Counter[str] = Counter()
    languages: Counter[str] = Counter()
    sections: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for survey in documents.values():
        vocabulary.update(survey.words.keys())
        languages.update(survey.languages)
        for heading, counts in survey.sections.items():
            sections[heading].append(counts)
    rare_words = (word for word, _ in vocabulary.most_common() if word[3:] and word.isalpha() and not is_common(word))
    dense: list[dict[str, Any]] = []
    for heading, tallies in sorted(sections.items(), key=lambda section: -len(section[1]))[:_SHOWN]:
        size, cued = map(sum, zip(*tallies, strict=True))
        if size:
            name, density = heading or "(no heading)", round(100 * cued / size, 1)
            dense.append({"section": name, "documents": len(tallies), "words": size, "density": density})
    return {
        "documents": len(documents),
        "words": {"total": sum(lengths), "least": min(lengths), "median": round(median(lengths)), "most": max(lengths)},
        "vocabulary": len(vocabulary),
        "own_words": [word for word, _ in zip(rare_words, range(_SHOWN), strict=False)],
        "languages": dict(languages.most_common()),
        "sections": sorted(dense, key=lambda section: -section["density"]),
        "patterns": _ranked(documents, profile),
        "pilot": _pilot(documents, vocabulary),
    }


def _ranked(documents: dict[str, Surveyed], profile: Profile) -> list[dict[str, Any]]:
    """Ranks patterns and slots by (test queries that need them) times (documents that may hold claims for them)."""
    needing = questions_needing(profile)

    def ranked(groups: dict[str, set[str]]) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = [
            {
                "name": name,
                "questions": len({question for prop in slots for question in needing[prop]}),
                "documents": sum(bool(slots & survey.slots) for survey in documents.values()),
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
    """Maps each slot to the names of the profile's questions (SPARQL test queries) that need it.

    A query needs a slot if it names it, or uses an IRI from the slot's RDF template and one from its pattern's."""
    prefixes = PREFIXES | profile.prefixes

    def terms(turtle: str) -> set[str]:
        iris = {term.value for term in Template(turtle, prefixes).terms() if isinstance(term, NamedNode)}
        return iris - {f"{PREFIXES['rdf']}type"}

    def mentioned(query: str) -> set[str]:
        declared = prefixes | dict(re.findall(r"(?i)PREFIX\s+([\w-]*):\s*<([^>]*)>", query))
        short = (declared.get(prefix, "") + local for prefix, local in re.findall(r"([\w-]*):([\w-]+)", query))
        return {*short, *re.findall(r"<([^<>\s]+)>", query), *re.findall(r'"([\w.-]+)"', query)}

    used = {name: mentioned(query) for name, query in profile.questions.items()}
    needing = {}
    for prop, slot in profile.slots.items():
        specific, shared = terms(f"{slot.rdf} {slot.proposition}"), terms(profile.pattern_of(prop).rdf)
        needing[prop] = [
            name for name, iris in used.items() if prop in iris or (specific & iris and (not shared or shared & iris))
        ]
    return needing


def _pilot(documents: dict[str, Surveyed], spread: Counter[str]) -> list[str]:
    """Picks a few documents to try a profile on, preferring varied ones of usual length that cover many slots."""
    size = min(max(round(sqrt(len(documents))), 3), 7, len(documents))
    usual = median(survey.words.total() for survey in documents.values())
    vectors = {name: _vector(survey.words, spread, len(documents)) for name, survey in documents.items()}
    nearest, covered = dict.fromkeys(documents, 0.0), set[str]()
    most = max(len(survey.slots) for survey in documents.values()) or 1
    chosen: list[str] = []

    def worth(name: str) -> float:
        survey = documents[name]
        oddness = abs(log((survey.words.total() + 1) / (usual + 1)))
        return (len(survey.slots - covered) + len(survey.slots) / 2) / most - nearest[name] - oddness / 4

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
