"""Gathers the examples to learn from, and those that are held out to measure by."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from capta.claims import Span, digest
from capta.errors import UsageError
from capta.evaluate.corpus import REVIEWS, Corpus, documents_in
from capta.profiles import Profile
from capta.settings import AnyPath
from capta.text.folding import key
from capta.train.documents import Opened, Opener
from capta.train.examples import Example
from capta.train.labels import from_gold, from_reviews
from capta.train.training import Stage, common_languages, words_in

_HELD_OUT = 5  # one document in so many
_FEWEST_DOCUMENTS, _FEWEST_LABELS = 4, 10  # to learn from
_FEWEST_OF_A_SLOT = 5  # a new slot with fewer labels is better read by asking


@dataclass(frozen=True, kw_only=True)
class TrainingOptions:
    gold: Sequence[AnyPath] = ()  # with none, the project's reviews are used
    held_out: Sequence[AnyPath] = ()  # with none, a fifth of the documents are
    epochs: float | None = None  # 0 keeps the weights, and only calibrates them anew
    fresh: bool = False  # start from the base alone

    def __post_init__(self) -> None:
        if not isinstance(self.gold, list | tuple) or not isinstance(self.held_out, list | tuple):
            raise UsageError("Give `gold` and `held_out` as lists of paths.")
        if not 0 <= (self.epochs or 0) < float("inf"):
            raise UsageError("The number of epochs must be 0 or more.")
        if self.fresh and self.epochs == 0:
            raise UsageError("A fresh reader must be trained: give more than 0 epochs.")

    @property
    def is_reviews(self) -> bool:
        return list(self.gold) in ([], [REVIEWS])


@dataclass(frozen=True)
class Examples:
    training: list[Example]
    held_out: list[Example]
    learnt_from: list[Opened]  # the documents of `training`
    is_fresh: bool  # the training is to start from the base alone
    notes: list[str]  # of all that was left out


def gathered(
    paths: Sequence[AnyPath], options: TrainingOptions, opener: Opener, on_progress: Callable[[Stage], None]
) -> Examples:
    """Returns the examples in the documents at `paths`, or in the project's sources. It refuses too few."""
    profile, refresher, stored = opener.extractor.profile, opener.refresher, opener.stored()
    given = set(documents_in(options.held_out, refresher, options.gold))
    locations = sorted(given.union(documents_in(paths, refresher, options.gold) if paths else stored))
    if not locations:
        raise UsageError("Name the documents to train on, or ingest some first.")
    corpus = Corpus(profile, list(profile.slots))
    if options.is_reviews:
        labels = from_reviews(refresher, locations, profile)
    else:
        labels = from_gold(options.gold, locations, {at: stored[at] for at in locations if at in stored}, corpus)
    opened = []
    for location in labels:
        opened.append(opener.opened(location, prefers_stored=options.is_reviews or not paths))
        on_progress(Stage("Opening the documents", len(opened), len(labels)))
    opened = _without_copies(_without_withheld(opened, corpus), given, corpus)
    info, languages = profile.reader.info, common_languages(words_in(document.document for document in opened))
    # The general reader's base knows only English.
    is_fresh = options.fresh or (info.is_general and options.epochs != 0 and not languages.issubset(info.languages))
    held = _held_out(opened, given, set([] if is_fresh else info.seen), options, corpus)
    held_out = [document.example(labels[document.location], profile, True) for document in held]
    apart = given.union(document.location for document in held)
    rest = [document for document in opened if document.location not in apart and options.epochs != 0]
    training = [document.example(labels[document.location], profile, False) for document in rest]
    corpus.notes += _unused(training, held_out)
    if is_fresh or not info.is_general:
        training = _without_rare_slots(training, profile, set() if is_fresh else profile.trained, corpus)
    if shortage := _shortage(training, held_out, options):
        raise UsageError("\n".join([*corpus.notes, shortage]))
    return Examples(training, held_out, rest, is_fresh, corpus.notes)


def by_row(example: Example) -> Iterator[Example]:
    """Yields an example for each row of a catalogue, as each is read by itself. Any other example stays whole."""
    document = example.document
    if len({passage.entry for passage in document.passages} - {None}) < 2:
        yield example
        return
    for passages in (list(row) for _, row in groupby(document.passages, lambda passage: passage.entry)):
        span = Span(passages[0].span.start, passages[-1].span.end)
        values = [value for value in example.values if span.covers(value.span)]
        yield replace(example, document=replace(document, passages=passages), values=values)


def _without_withheld(opened: list[Opened], corpus: Corpus) -> list[Opened]:
    shown = [document for document in opened if len(document.withheld) < len(document.document.passages)]
    closed, passages = len(opened) - len(shown), sum(len(document.withheld) for document in shown)
    if closed or passages:
        corpus.notes.append(f"Left out, as withheld: whole documents, {closed:,}; passages of others, {passages:,}.")
    return shown


def _without_copies(opened: list[Opened], held_out: Collection[str], corpus: Corpus) -> list[Opened]:
    """Keeps one document of each text, so that none is both learnt from and held out."""
    first: dict[str, str] = {}
    for document in sorted(opened, key=lambda document: document.location not in held_out):
        first.setdefault(key(document.document.text), document.location)
    kept = set(first.values())
    if copies := [document.location for document in opened if document.location not in kept]:
        corpus.notes.append(f"Left out, as copies of others: {corpus.some(copies)}.")
    return [document for document in opened if document.location in kept]


def _held_out(
    opened: list[Opened], given: Collection[str], seen: set[str], options: TrainingOptions, corpus: Corpus
) -> list[Opened]:
    """Chooses the documents to measure by. One that the old reader has learnt from would flatter the new one."""
    named = [document for document in opened if document.location in given or not options.held_out]
    unseen = [document for document in named if not document.checksums & seen]
    if not options.held_out and options.epochs != 0 and unseen:
        return sorted(unseen, key=lambda document: digest(document.document.text))[: ceil(len(opened) / _HELD_OUT)]
    if known := [document.location for document in named if document.checksums & seen]:
        corpus.notes.append(f"Not held out, as the reader has learnt from them: {corpus.some(known)}.")
    return unseen


def _unused(training: list[Example], held_out: list[Example]) -> Iterator[str]:
    if lost := [label.origin for example in (*training, *held_out) for label in example.lost]:
        shown = "; ".join(lost[:7]) + (f"; and {len(lost) - 7:,} more" if lost[7:] else "")
        yield f"Labels whose value or subject was not found, {len(lost):,}: {shown}. Give them as the text has them."
    unread = 0
    for example in training:
        skipped = [passage.span for passage in example.document.passages if passage.skipped or passage.cells]
        unread += sum(
            any(span.covers(value.span) for span in skipped) for value in example.values if not value.optional
        )
    if unread:
        yield f"Labels in headings, cells and other text in which the reader looks for no value: {unread:,}."


def _without_rare_slots(examples: list[Example], profile: Profile, known: set[str], corpus: Corpus) -> list[Example]:
    """Drops the values of the slots that the reader does not know, and of which there are too few to learn them."""
    found = Counter(label.property for example in examples for label in example.labels if not label.optional)
    found.subtract(label.property for example in examples for label in example.lost)
    rare = {prop for prop in profile.slots if found[prop] < _FEWEST_OF_A_SLOT} - known
    if named := sorted(rare.intersection(found)):
        fate = "not read" if profile.attribution else "read by asking"
        corpus.notes.append(
            f"Not learnt, and so {fate}, as a new slot needs {_FEWEST_OF_A_SLOT} labels: {', '.join(named)}."
        )
    return [
        replace(
            example,
            labels=[label for label in example.labels if label.property not in rare],
            lost=[label for label in example.lost if label.property not in rare],
            values=[value for value in example.values if value.property not in rare],
            rejected=tuple(value for value in example.rejected if value.property not in rare),
        )
        for example in examples
    ]


def labels_in(examples: Sequence[Example]) -> int:
    """Counts the labels and rejections that can be learnt from."""
    right = sum(not label.optional for example in examples for label in example.labels)
    return right + sum(len(example.refused or []) - len(example.lost) for example in examples)


def _shortage(training: list[Example], held_out: list[Example], options: TrainingOptions) -> str | None:
    if options.epochs != 0 and (len(training) < _FEWEST_DOCUMENTS or labels_in(training) < _FEWEST_LABELS):
        return (
            f"There is too little to learn from. Besides those held out, it takes at least {_FEWEST_DOCUMENTS} "
            f"documents and {_FEWEST_LABELS} labels; there are {len(training):,} and {labels_in(training):,}."
        )
    if all(label.optional for example in held_out for label in example.labels):
        return (
            "No held-out document has a label to measure a reader by. Label or review more documents, or name some "
            "with --held-out."
        )
    return None
