"""Chooses the language of each sentence of a document, from its own words, its neighbours and the whole document."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from capta.text.language_evidence import Costs, Evidence, Script, Weigher, detected
from capta.text.languages import EUROPEAN, NAMES, Language

_SWITCH = 3.0  # the cost of changing language within a paragraph
_FOREIGN = 3.0  # the cost of a stretch that is not in the document's language
_VOTE = 4.0  # the most that one sentence counts towards the document's language
_CLEAR = 3.0  # with less of a lead, the document's capitalised words are weighed too
_SAMPLE = 1000  # characters
_SHIPPED = Weigher()


class Paragraph(NamedTuple):
    sentences: Sequence[str]
    declared: Language | None = None  # by its file; it is expected here in place of the document's language


def languages_of(paragraphs: Sequence[Paragraph], weigher: Weigher = _SHIPPED) -> list[list[Language]]:
    """Returns the language of each sentence of each paragraph."""
    evidence = [list(map(weigher.evidence, paragraph.sentences)) for paragraph in paragraphs]
    texts = (sentence for paragraph in paragraphs for sentence in paragraph.sentences)
    usual = _usual_languages(zip(texts, (sentence for sentences in evidence for sentence in sentences), strict=True))

    def expected(paragraph: Paragraph, sentences: list[Evidence]) -> list[Language]:
        in_its_scripts = [usual[script] for script, _ in sentences if script] or [*usual.values(), "en"]
        return [paragraph.declared] if paragraph.declared else in_its_scripts

    return [_cheapest(own, expected(paragraph, own)) for paragraph, own in zip(paragraphs, evidence, strict=True)]


def language_of(text: str, weigher: Weigher = _SHIPPED) -> Language:
    """Returns the language of a text that stands alone."""
    return languages_of([Paragraph([text])], weigher)[0][0]


def _usual_languages(sentences: Iterable[tuple[str, Evidence]]) -> dict[Script, Language]:
    """Returns a document's main language in each of its scripts, with that of the most used script first."""
    totals: dict[Script, Costs] = defaultdict(lambda: dict.fromkeys(NAMES, 0.0))
    lengths: Counter[Script] = Counter()
    sample = ""
    for text, (script, costs) in sentences:
        if script:
            lengths[script] += len(text)
            totals[script] = {name: total + min(costs[name], _VOTE) for name, total in totals[script].items()}
        if script == "latin" and len(sample) < _SAMPLE:
            sample += f" {text}"
    if sample:
        totals["latin"] = _with_capitalised_words(totals["latin"], sample)
    return {script: min(totals[script], key=totals[script].__getitem__) for script, _ in lengths.most_common()}


def _with_capitalised_words(totals: Costs, text: str) -> Costs:
    """Settles an unclear document by all its words: a German list entry may have little but nouns."""
    best, second, *_ = sorted(totals.values())
    if second - best >= _CLEAR:
        return totals
    costs, _ = detected(text)
    least = min(costs[name] for name in EUROPEAN)
    # Names may be of any language, so they only choose among the five, and English has a head start.
    added = dict.fromkeys(NAMES, 0.0) | {name: costs[name] - least for name in EUROPEAN}
    added["en"] -= 1
    return {name: total + added[name] for name, total in totals.items()}


def _cheapest(sentences: list[Evidence], expected: list[Language]) -> list[Language]:
    """Returns the sequence of languages with the least cost, by Viterbi's algorithm. A tie goes to the expected."""
    entering = dict.fromkeys(expected, 0.0) | {name: _FOREIGN for name in NAMES if name not in expected}
    totals = entering
    steps: list[tuple[Language, set[Language]]] = []  # the best language so far, and those best reached from it
    for _, costs in sentences:
        best = min(totals, key=totals.__getitem__)
        switched = {name: totals[best] + _SWITCH + cost for name, cost in entering.items()}
        steps.append((best, {name for name in totals if switched[name] < totals[name]}))
        totals = {name: min(total, switched[name]) + costs[name] for name, total in totals.items()}
    language, chosen = min(totals, key=totals.__getitem__), []
    for best, reached_from_it in reversed(steps):
        chosen.append(language)
        language = best if language in reached_from_it else language
    return chosen[::-1]
