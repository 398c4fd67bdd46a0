"""Finds each label's exact words in its document, which makes the document an example to learn from."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from capta.claims import Claim, Document, Label, Mention, Span, alternatives
from capta.dates import find_dates
from capta.evaluate.corpus import label_of
from capta.extract.trained.scanner import qualities_of, questions_for
from capta.models.engine import Floats
from capta.models.reader import Input
from capta.profiles import Profile
from capta.profiles.reader import NAMED, VOICE
from capta.text.folding import fold

_LONGEST_TERM, _SHORT_QUOTE = 3, 4  # words


class Value(NamedTuple):
    span: Span
    property: str
    subject: tuple[str, ...]  # all its names
    event: str  # empty where it is not known which values share an event
    answers: dict[str, str]  # its modality, and its role, qualifier or term where they are known
    optional: bool  # it is neither right nor wrong to find it here
    holder: tuple[str, ...] = ()  # all the names of whoever holds it, in a debate


@dataclass(frozen=True)
class Example:
    document: Document
    labels: list[Label]
    slots: frozenset[str]  # those of which every value is labelled, so that all other words are none
    values: list[Value]
    lost: list[Label]  # labels whose words were not found
    refused: list[Label] | None = None  # set if the labels are reviews: the claims that were rejected
    rejected: tuple[Value, ...] = ()  # the words of those claims, which are known to be no value of their slot
    # For slots that are not labelled: the probability that the old reader gives each word of a window.
    remembered: Callable[[Input], dict[str, Floats]] | None = None


def example_of(
    document: Document, labels: Iterable[Label], slots: Collection[str], profile: Profile, has_roles: bool = True
) -> Example:
    """Finds the labels' words. `has_roles` is false if a missing role or qualifier only means that none was marked."""
    labels = [label for label in labels if label.property in profile.learnable]
    has_roles &= any(label.role or label.qualifier or label.start is not None for label in labels)
    values, lost = list[Value](), list[Label]()
    qualities = {quality for prop in profile.slots for quality in qualities_of(prop, profile)}
    said = {(label.event, label.property): label.value for label in labels if label.property in qualities}
    for label in (label for label in labels if label.property not in qualities):
        spans = spans_of(label, document.text, profile)
        answers = _answers(label, profile, has_roles)
        answers |= {
            quality: term.name if (term := _term(said.get((label.event, quality), ""), quality, profile)) else ""
            for quality in qualities_of(label.property, profile)
            if quality in slots or (label.event, quality) in said
        }
        names, holder = tuple(alternatives(label.subject)), _with_surnames(label.holder)
        # Of several occurrences of the words, any may be the one that states the fact.
        optional = label.optional or len(spans) > 1
        values += (Value(span, label.property, names, label.event, answers, optional, holder) for span in spans)
        lost += [label] * (not spans and not label.optional)
    return Example(document, labels, frozenset(slots), values, lost)


def quoted_label(claim: Claim) -> Label:
    return replace(label_of(claim), quote=claim.quote, start=claim.span.start)


def _term(wording: str, prop: str, profile: Profile) -> Mention | None:
    return profile.term_for(profile.slots[prop].vocabulary or "", wording)


def _with_surnames(holder: str) -> tuple[str, ...]:
    """Returns a holder's names, and then the last word of each that may be a person's."""
    names = alternatives(holder)
    surnames = (words[-1] for words in map(str.split, names) if "of" not in words)
    return tuple(dict.fromkeys([*names, *(name for name in surnames if name[0].isupper() and not name.isupper())]))


def _answers(label: Label, profile: Profile, has_roles: bool) -> dict[str, str]:
    questions, wordings = questions_for(label.property, profile), set(alternatives(label.value.casefold()))
    answers = {"modality": str(label.modality)}
    if has_roles and "role" in questions:
        answers |= {"role": label.role or "", "qualifier": label.qualifier or ""}
    if VOICE in questions:
        answers[VOICE] = NAMED if label.holder else ""
    term = next((term for term in questions.get("term", []) if term.casefold() in wordings), None)
    return answers | ({"term": term} if term else {})


def spans_of(label: Label, text: str, profile: Profile) -> list[Span]:
    """Returns where the label's value stands: in its quote, if it has one, and otherwise anywhere in the text."""
    scopes = occurrences(label.quote, text) if label.quote else [Span(0, len(text))]
    if (start := label.start) is not None and scopes:
        scopes = [min(scopes, key=lambda scope: abs(scope.start - start))]
    return [
        Span(scope.start + start, scope.start + end)
        for scope in scopes
        for start, end in _within(text[slice(*scope)], label, profile)
    ]


def _within(text: str, label: Label, profile: Profile) -> list[Span]:
    slot, wordings = profile.slots[label.property], alternatives(label.value)
    is_short = slot.vocabulary and label.quote and len(text.split()) <= _SHORT_QUOTE
    if is_short or text.split() in (wording.split() for wording in wordings):
        return [Span(0, len(text))]
    if profile.attribution and label.property == profile.attribution.stance:  # a verdict is read off its holder's name
        mentions = (occurrences(name, text, whole_words=True) for name in _with_surnames(label.holder))
        if named := next(filter(None, mentions), None):
            return named[:1]
    spans = [span for wording in wordings for span in occurrences(wording, text, whole_words=True)]
    if slot.type == "date":  # "1637" stands for all of "NS 757 (1637 CE)"
        dates = [Span(found.start, found.end) for found in find_dates(text)]
        spans = [next((date for date in dates if date.covers(span)), span) for span in spans]
    elif slot.vocabulary and not spans:
        folded, labels = fold(text), {wording.casefold() for wording in wordings}
        found = profile.terms[slot.vocabulary].find(folded.text)
        spans = [Span(*folded.original(start, end)) for start, end, term in found if term.label.casefold() in labels]
        spans = spans or (_in_any_language(text, labels, slot.vocabulary, profile) if label.quote else [])
    return sorted(set(spans))


def _in_any_language(quote: str, labels: set[str], vocabulary: str, profile: Profile) -> list[Span]:
    """Finds the fewest words of a quote that stand for one of these terms, as "briques" does for "brick"."""
    words = [Span(*match.span()) for match in re.finditer(r"[^\s.,;:()\"'’।]+", quote)]
    for size in range(_LONGEST_TERM):
        runs = (Span(first.start, last.end) for first, last in zip(words, words[size:], strict=False))
        terms = ((run, profile.term_for(vocabulary, quote[slice(*run)])) for run in runs)
        if spans := [run for run, term in terms if term and term.name.casefold() in labels]:
            return spans
    return []


def occurrences(wording: str, text: str, whole_words: bool = False) -> list[Span]:
    """Finds a wording in a text, whatever its spaces. As `whole_words`, it is found in any case."""
    pattern = r"\s*".join(map(re.escape, wording.split()))
    if whole_words:  # Devanagari words take endings
        pattern = rf"(?i)(?<!\w){pattern}(?![^\W\u0900-\u0963])"
    return [Span(*match.span()) for match in re.finditer(pattern, text)] if wording.strip() else []
