"""Says of each value in a debate which item it is about, and who holds it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from capta.claims import Passage
from capta.extract.debates.names import FullNames
from capta.extract.trained.findings import Finding
from capta.extract.trained.subjects import Names
from capta.models.reader import Window
from capta.profiles.reader import NAMED, VOICE
from capta.text.folding import key
from capta.text.grammar import FUNCTION_WORDS

_CARRIED = 0.6  # the probability that a value with no name in its window goes on about the last item, or holder
_SHARED = 0.2  # of the pointer: a second holder with as much, and with the same verdict, holds the value too


class Found(NamedTuple):
    finding: Finding
    window: Window
    passage: Passage


@dataclass(frozen=True, eq=False)
class View:
    finding: Finding
    passage: Passage
    item: str
    holder: str | None  # None for the source's own voice, and for what is said of the item itself
    of_item: float  # the probability that it is about that item
    of_holder: float

    @property
    def probability(self) -> float:
        return self.finding.probability * self.of_item * self.of_holder

    @property
    def start(self) -> int:
        return self.finding.sentence.start + self.finding.span.start


Shares = dict[str, float]  # each name's probability, the likeliest first


def views_of(found: Sequence[Found], subjects: Names, full_names: FullNames, stance: str) -> Iterator[View]:
    """Yields a view for each value and each of its holders, in the order of the text."""
    names = [finding.subject and subjects.of(finding.subject, window) for finding, window, _ in found]
    titles = _fullest_titles(set(filter(None, names)))
    shares = [_shares(finding, full_names, stance) for finding, _, _ in found]
    allies = _allies(
        (finding, own) for (finding, _, _), own in zip(found, shares, strict=True) if finding.property == stance
    )
    # Until the reader points to some item, the text is taken to be about its title.
    item, last_holder, section = subjects.of_title(found[0].window) if found else None, None, None
    for (finding, _, passage), name, own in zip(found, names, shares, strict=True):
        if passage.headings != section:
            last_holder, section = None, passage.headings
        item, of_item = (titles[name], finding.subject.probability) if finding.subject and name else (item, _CARRIED)
        for holder, of_holder in _holders(finding, own, last_holder, {} if finding.property == stance else allies):
            last_holder = holder or last_holder
            if item:
                yield View(finding, passage, item, holder, of_item, of_holder)


def _fullest_titles(titles: set[str]) -> dict[str, str]:
    """Maps each item's name to the only longer one that holds it, as "Donation of Constantine" holds "Donation"."""
    keys = {title: f" {key(title).removeprefix('the ')} " for title in sorted(titles, key=lambda one: (-len(one), one))}
    spelt = {own: title for title, own in reversed(keys.items())}
    longest = [own for own in spelt if not any(own in other and own != other for other in spelt)]
    holding = {title: [other for other in longest if own in other] for title, own in keys.items()}
    return {title: spelt[fits[0] if len(fits) == 1 else keys[title]] for title, fits in holding.items()}


def _shares(finding: Finding, full_names: FullNames, stance: str) -> Shares:
    shares: Shares = defaultdict(float)
    offset = finding.sentence.start + finding.span.start
    for holder in (holder for holder in finding.holders if key(holder.wording) not in FUNCTION_WORDS):
        shares[full_names.of(holder.wording, offset)] += holder.probability
    # In "Steuco answered Valla" the pointer is drawn to Valla, but a value is its own holder only if no one else is.
    itself = "" if finding.property == stance else full_names.of(finding.sentence.text[slice(*finding.span)], offset)
    if itself in shares and any(share >= _SHARED for name, share in shares.items() if name != itself):
        del shares[itself]
    return dict(sorted(shares.items(), key=lambda share: -share[1]))


def _allies(verdicts: Iterable[tuple[Finding, Shares]]) -> dict[str, set[str]]:
    """Returns, for each holder, those who are given the same verdict in one sentence."""
    sides: dict[tuple[int, str], set[str]] = defaultdict(set)
    for finding, shares in verdicts:
        sides[finding.sentence.start, finding.answers["term"]].update(list(shares)[:1])
    return {name: side for side in sides.values() if len(side) > 1 for name in side}


def _holders(
    finding: Finding, shares: Shares, last: str | None, allies: dict[str, set[str]]
) -> list[tuple[str | None, float]]:
    """Returns who holds a value, with the probability of that. It is None for the source itself."""
    if finding.answers.get(VOICE) != NAMED:
        return [(None, finding.sureness.get(VOICE, 1))]
    best, carried = next(iter(shares), ""), _CARRIED * (1 - sum(shares.values()))
    if last and carried > shares.get(best, 0):  # "he", whose name stands before the window
        return [(last, finding.sureness[VOICE] * carried + shares.get(last, 0))]
    names = [
        name for name, share in shares.items() if name == best or (name in allies.get(best, ()) and share >= _SHARED)
    ]
    return [(name, sum(map(shares.__getitem__, names))) for name in names]
