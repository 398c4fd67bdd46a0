"""Builds each object's chain of owners, and finds where an owner had it straight from the one before."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from capta.claims import Record
from capta.profiles import Profile, ProvenanceRules
from capta.provenance.acquisitions import Acquisition, has_any, sentences_of
from capta.provenance.steps import Step, is_earlier, steps_of
from capta.text.folding import key

_SPACE = 2  # characters between two sentences with nothing between them


class Transfer(NamedTuple):
    """Says that one owner had the object from another."""

    giver: Acquisition
    taker: Acquisition
    is_direct: bool  # false if it only came down in the family, perhaps through others

    @property
    def records(self) -> list[Record]:
        """Returns the claims that it rests on."""
        return [*filter(None, [self.giver.owner, self.taker.owner]), *self.taker.methods[:1]]


@dataclass(frozen=True)
class Chain:
    steps: list[Step]
    transfers: dict[Step, Transfer]  # by the step that it begins; its giver is of the step before
    records: list[Record]  # all the claims on the object
    rules: ProvenanceRules


def chains_of(records: Iterable[Record], profiles: Mapping[str, Profile]) -> Iterator[Chain]:
    """Yields the chain of each object that has one. `records` must be only the live claims that the viewer may see."""
    by_object: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in records:
        by_object[record.subject_id, record.profile].append(record)
    for (_, name), own in by_object.items():
        if (rules := profiles[name].provenance) and (sentences := sentences_of(own, profiles[name], rules)):
            steps = steps_of(sentences, rules)
            told = [acquisition for sentence in sentences for acquisition in sentence]
            previous = {second: first for first, second in pairwise(told)}
            transfers = {second: _transfer(first, second, previous, rules) for first, second in pairwise(steps)}
            yield Chain(steps, {step: transfer for step, transfer in transfers.items() if transfer}, own, rules)


def is_known_before(first: Acquisition, second: Acquisition, chain: Chain, counts: Callable[[Record], bool]) -> bool:
    """Tells whether the order in which a chain has two acquisitions rests on dates that count, or on the text of one
    source. Between two sources' undated owners it is only a guess."""
    dates = [*first.date_records, *second.date_records]
    if is_earlier(first.moment, second.moment) and all(map(counts, dates)):
        return True
    if any(transfer[:2] == (first, second) for transfer in chain.transfers.values()):
        return True
    # A later passage may be a footnote, which adds an owner without saying when.
    is_near = first.claim.passage == second.claim.passage or first.claim.quote.endswith(";")
    return first.claim.source == second.claim.source and is_near and first.claim.span <= second.claim.span


def _transfer(
    first: Step, second: Step, previous: dict[Acquisition, Acquisition], rules: ProvenanceRules
) -> Transfer | None:
    for taker in (acquisition for acquisition in second.acquisitions if acquisition.owner):
        givers = [giver for giver in first.acquisitions if giver.owner and giver.claim.source == taker.claim.source]
        giver = next((giver for giver in givers if giver is previous.get(taker)), None)
        if giver and giver.is_giver and (giver.claim.span, giver.clause) == (taker.claim.span, taker.clause):
            return Transfer(giver, taker, True)
        if named := _givers_named(taker, rules):
            # The reader need not have taken the giver's name here for an owner's.
            if giver := next((giver for giver in givers if any(_opens(giver.name, words) for words in named)), None):
                return Transfer(giver, taker, True)
        elif giver and taker.methods:
            is_next = 0 <= taker.claim.span.start - giver.claim.span.end <= _SPACE
            is_inherited = any(method.claim.value.name in rules.inherited for method in taker.methods)
            if giver.claim.span == taker.claim.span and taker.clause - giver.clause <= 1:
                return Transfer(giver, taker, True)
            if is_next and not taker.clause and giver.clause == giver.claim.quote.rstrip(";").count(";"):
                is_listed = giver.claim.quote.endswith(";")
                return Transfer(giver, taker, is_listed) if is_listed or is_inherited else None
    return None


def _givers_named(taker: Acquisition, rules: ProvenanceRules) -> list[str]:
    """Returns the words after each "from" in an owner's clause, unless they are a date or such as "whom"."""
    clause = f" {key(f'{taker.before} {taker.name} {taker.after}')} "
    for date in taker.date_records:
        clause = clause.replace(f" {key(date.claim.value.name)} ", " 0 ")
    following = (words for cue in rules.givers for words in clause.split(f" {key(cue)} ")[1:])
    return [
        f"{words} "
        for words in following
        if words and not (words[0].isdigit() or has_any(words.partition(" ")[0], rules.pronouns))
    ]


def _opens(name: str, words: str) -> bool:
    """Tells whether some words begin with a name, or with its last word, after at most a title or an article."""
    rests = words, words.partition(" ")[2]
    return words.startswith(f"{name.rpartition(' ')[2]} ") or any(rest.startswith(f"{name} ") for rest in rests)
