"""Says of each value in a debate which item it is about, and who holds it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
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


class _Named(NamedTuple):
    name: str | None
    probability: float


def views_of(found: Sequence[Found], subjects: Names, full_names: FullNames, stance: str) -> Iterator[View]:
    """Yields a view for each value and each of its holders, in the order of the text."""
    items = [one.finding.subject and subjects.of(one.finding.subject, one.window) for one in found]
    fullest = _fullest_titles(set(filter(None, items)))
    shares = [_shares(one.finding, full_names) for one in found]
    allies: dict[tuple[int, str], set[str]] = defaultdict(set)  # by sentence and verdict
    for (finding, *_), own in zip(found, shares, strict=True):
        if finding.property == stance and own:
            allies[finding.sentence.start, finding.answers.get("term", "")].add(own.most_common()[0][0])
    sides = {name: side for side in allies.values() if len(side) > 1 for name in side}

    last_item = last_holder = section = None
    for (finding, _, passage), name, own in zip(found, items, shares, strict=True):
        if passage.headings != section:
            last_holder, section = None, passage.headings
        item = _Named(fullest[name], finding.subject.probability) if finding.subject and name else None
        last_item = item.name if item else last_item
        holders = _holders(finding, own, last_holder, {} if finding.property == stance else sides)
        last_holder = next((holder.name for holder in holders if holder.name), last_holder)
        for holder in holders if last_item else ():
            assert last_item
            yield View(finding, passage, last_item, holder.name, item.probability if item else _CARRIED, holder[1])


def _fullest_titles(titles: set[str]) -> dict[str, str]:
    """Maps each item's name to the only longer one that holds it, as "Donation of Constantine" holds "Donation"."""
    keys = {title: f" {key(title).removeprefix('the ')} " for title in sorted(titles, key=lambda one: (-len(one), one))}
    spelt = {own: title for title, own in reversed(keys.items())}
    longest = [own for own in spelt if not any(own in other and own != other for other in spelt)]
    holding = {title: [other for other in longest if own in other] for title, own in keys.items()}
    return {title: spelt[fits[0] if len(fits) == 1 else keys[title]] for title, fits in holding.items()}


def _shares(finding: Finding, full_names: FullNames) -> Counter[str]:
    shares = Counter[str]()
    for holder in (holder for holder in finding.holders if key(holder.wording) not in FUNCTION_WORDS):
        shares[full_names.of(holder.wording, finding.sentence.start + finding.span.start)] += holder.probability  # type: ignore[assignment]
    return shares


def _holders(finding: Finding, shares: Counter[str], last: str | None, sides: dict[str, set[str]]) -> list[_Named]:
    if finding.answers.get(VOICE) != NAMED:
        return [_Named(None, finding.sureness.get(VOICE, 1))]
    best, unnamed = next(iter(shares.most_common()), ("", 0.0)), max(1 - shares.total(), 0)
    if best[1] < unnamed * _CARRIED and last:  # "he", whose name stands before the window
        return [_Named(last, finding.sureness[VOICE] * _CARRIED * unnamed + shares[last])]
    joint = [name for name in sorted(sides.get(best[0], ())) if shares[name] >= _SHARED and name != best[0]]
    names = [best[0], *joint] if best[0] else []
    return [_Named(name, sum(shares[name] for name in names)) for name in names]
