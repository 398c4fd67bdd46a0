"""Finds each label's exact words in its document, which makes the document an example to learn from."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from capta.claims import Claim, Document, Label, Mention, Span, alternatives
from capta.evaluate.corpus import label_of
from capta.extract.trained.asking import asked_as
from capta.extract.trained.scanner import qualities_in, qualities_of, questions_for
from capta.models.engine import Floats
from capta.models.reader import Input
from capta.profiles import Profile
from capta.profiles.reader import NAMED, VOICE
from capta.train.aligning import names_in, spans_of, with_surnames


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
    questions: dict[str, str]  # by slot, as the general reader is given them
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
    qualities = qualities_in(profile)
    said = {(label.event, label.property): label.value for label in labels if label.property in qualities}
    titles = {document.metadata.get("subject", ""), *(part.entry.title for part in document.passages if part.entry)}
    named = cache(partial(names_in, "\n".join([*sorted(titles), document.text])))
    for label in (label for label in labels if label.property not in qualities):
        names = named(label.subject)
        spans = spans_of(label, document.text, profile) if names or not label.subject else []
        answers = _answers(label, profile, has_roles)
        answers |= {
            quality: term.name if (term := _term(said.get((label.event, quality), ""), quality, profile)) else ""
            for quality in qualities_of(label.property, profile)
            if quality in slots or (label.event, quality) in said
        }
        holder = with_surnames(label.holder)
        # Of several occurrences of the words, any may be the one that states the fact.
        optional = label.optional or len(spans) > 1
        values += (Value(span, label.property, names, label.event, answers, optional, holder) for span in spans)
        lost += [label] * (not spans and not label.optional)
    return Example(document, labels, frozenset(slots), values, lost, asked_as(profile))


def quoted_label(claim: Claim) -> Label:
    return replace(label_of(claim), quote=claim.quote, start=claim.span.start)


def _term(wording: str, prop: str, profile: Profile) -> Mention | None:
    return profile.term_for(profile.slots[prop].vocabulary or "", wording)


def _answers(label: Label, profile: Profile, has_roles: bool) -> dict[str, str]:
    questions, wordings = questions_for(label.property, profile), set(alternatives(label.value.casefold()))
    answers = {"modality": str(label.modality)}
    if has_roles and "role" in questions:
        answers |= {"role": label.role or "", "qualifier": label.qualifier or ""}
    if VOICE in questions:
        answers[VOICE] = NAMED if label.holder else ""
    term = next((term for term in questions.get("term", []) if term.casefold() in wordings), None)
    return answers | ({"term": term} if term else {})
