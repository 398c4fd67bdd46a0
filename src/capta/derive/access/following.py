"""Finds the words that people have withheld in any text: a copy, a corrected version, or one that quotes them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from typing import NamedTuple

import numpy as np

from capta.derive.access.fingerprints import HEADING, RUN, Numbers, Prints, Segment
from capta.derive.access.likeness import Index, Versions
from capta.ledger import Secret


class _Least(NamedTuple):
    """Sets how many withheld words a text must repeat before it is withheld too. A short match, such as "It stands in
    Patan", may be chance."""

    exactly: int
    nearly: int
    under_its_heading: int


_OF_A_CLAIM, _OF_A_SOURCE = _Least(6, 9, under_its_heading=1), _Least(12, 15, under_its_heading=6)
_NEARLY = 0.6  # the share of the shorter sentence that a reworded one keeps


class Match(NamedTuple):
    """Says that a sentence, heading or cell of a text, or all of it, repeats words that a person has withheld."""

    secret: Secret
    decision: int
    segment: int | None = None  # None for the whole text


class _Marked(NamedTuple):
    secret: int
    segment: int
    decision: int


class Follower:
    """Indexes the fingerprints of words that people have withheld (`secrets`), to find those words in any text."""

    def __init__(self, secrets: list[Secret]) -> None:
        self.secrets, self.texts = secrets, [Prints.unpacked(secret.prints) for secret in secrets]
        self._versions = Versions(self.texts)
        self._marked: list[_Marked] = []
        self._by_row: dict[int, list[int]] = defaultdict(list)
        hashes, places, tiles, owners = [], [], [], []
        for number, (secret, text) in enumerate(zip(secrets, self.texts, strict=True)):
            marked = secret.segments or [(at, secret.decision or 0) for at in range(len(text.table))]
            chosen, numbers = [at for at, _ in marked], np.full(len(text.table), -1)
            numbers[chosen] = range(len(self._marked), len(self._marked) + len(marked))
            self._marked += (_Marked(number, *segment) for segment in marked)
            hashes.append(text.field("words")[chosen])
            places.append(_places(text)[chosen].ravel())
            is_marked = numbers[text.owners] >= 0
            tiles.append(text.runs[is_marked])
            owners.append(numbers[text.owners][is_marked])
            for row in text.rows.tolist() if secret.decision else []:
                self._by_row[row].append(number)
        every = np.arange(len(self._marked))
        self._exact, self._placed = Index(hashes, [every]), Index(places, [every.repeat(2)])
        self._near = Index(tiles, owners)

    def found_in(self, text: Prints, source: str | None) -> Iterator[Match]:
        """Yields the parts of a text that repeat or replace withheld words. `source` is the text's own source."""
        if not self.secrets or not len(text.table):
            return
        its_own = {number for number, secret in enumerate(self.secrets) if source and secret.source == source}
        joined = {number for row in text.joined.tolist() for number in self._by_row.get(row, [])}
        versions = self._versions.of(text).keys() | its_own | joined
        wholes = {number for number in versions if self.secrets[number].decision}
        for secret in (self.secrets[number] for number in wholes - its_own):
            yield Match(secret, secret.decision or 0)
        for number in versions - wholes:
            secret, edit = self.secrets[number], _Edit(self.texts[number].segments, text.segments)
            for segment, decision in secret.segments:
                yield from (Match(secret, decision, at) for at in edit.heirs(segment))
        for at, marked in (*self._repeated(text), *self._in_their_places(text), *self._reworded(text, versions)):
            if marked.secret not in wholes:
                yield Match(self.secrets[marked.secret], marked.decision, at)

    def _repeated(self, text: Prints) -> Iterator[tuple[int, _Marked]]:
        """Finds withheld sentences or cells that a text repeats exactly, unless the whole repeated stretch is short."""
        shared = self._exact.shared(text.field("words"), np.arange(len(text.table)))
        hits = ((at, self._marked[number]) for at, number, _ in shared)

        def alignment(hit: tuple[int, _Marked]) -> tuple[int, int]:
            return hit[1].secret, hit[0] - hit[1].segment

        aligned = enumerate(sorted(hits, key=lambda hit: (alignment(hit), hit[0])))
        for _, group in groupby(aligned, lambda pair: (alignment(pair[1]), pair[1][0] - pair[0])):
            stretch = [(at, marked, text.segments[at]) for _, (at, marked) in group]
            # A cell's few words say nothing without its row.
            words = sum(segment.size for *_, segment in stretch if not segment.is_a_cell)
            for at, marked, segment in stretch:
                if max(words, segment.size) >= self._least(marked).exactly:
                    yield at, marked

    def _in_their_places(self, text: Prints) -> Iterator[tuple[int, _Marked]]:
        """Finds withheld sentences that a text repeats under the same heading, and cells repeated in the same row."""
        for at, number, _ in self._placed.shared(_places(text).ravel(), np.arange(len(text.table)).repeat(2)):
            segment, marked = text.segments[at], self._marked[number]
            least = 1 if segment.is_a_cell else self._least(marked).under_its_heading
            if segment.size >= least and segment.column != HEADING:
                yield at, marked

    def _reworded(self, text: Prints, versions: set[int]) -> Iterator[tuple[int, _Marked]]:
        """Finds withheld sentences or cells that a text repeats with some words changed."""
        for at, number, tiles in self._near.shared(text.runs, text.owners):
            if tiles > 1:
                marked, least = self._marked[number], self._least(self._marked[number])
                ours, theirs = text.segments[at], self.texts[marked.secret].segments[marked.segment]
                shorter = min(ours.size, theirs.size)
                words = min(RUN * tiles, shorter)
                is_related = marked.secret in versions or (least is _OF_A_CLAIM and ours.title == theirs.title)
                if words >= _NEARLY * shorter and (words >= least.nearly or (is_related and not ours.is_a_cell)):
                    yield at, marked

    def _least(self, marked: _Marked) -> _Least:
        return _OF_A_SOURCE if self.secrets[marked.secret].decision else _OF_A_CLAIM


def _places(text: Prints) -> Numbers:
    """Hashes each sentence or cell twice: together with `Segment.title`, and together with `Segment.row`."""
    return np.stack([text.field("words") + 2 * text.field(name) for name in ("title", "row")], axis=1)


class _Edit:
    def __init__(self, old: list[Segment], new: list[Segment]) -> None:
        self.old, self.new = old, new
        self.was_there = {segment.identity for segment in old}
        self.places: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for at, segment in enumerate(new):
            self.places[segment.identity].append(at)
        self.added = [at for at, segment in enumerate(new) if segment.identity not in self.was_there]

    def heirs(self, number: int) -> list[int]:
        """Returns where an old sentence or cell is in the new version or, if it is gone, what replaced it."""
        old = self.old[number]
        if old.identity in self.places:
            return self.places[old.identity]
        in_its_column = [at for at in self.added if old.is_a_cell and self.new[at].column == old.column]
        return (
            [at for at in in_its_column if self.new[at].row == old.row]
            or [at for at in in_its_column if self.new[at].words == old.words]
            or [at for step in (1, -1) for at in self._beside(number, step) if self.new[at].column == old.column]
        )

    def _beside(self, number: int, step: int) -> Iterator[int]:
        """Yields the new sentences that may have replaced sentence `number` in an edit. They are those added just after
        the last unchanged sentence before it. With `step` -1, the search runs from the other side."""
        earlier = range(number - step, -1 if step > 0 else len(self.old), -step)
        anchor = next((at for at in earlier if self.old[at].identity in self.places), earlier.stop)
        starts = self.places[self.old[anchor].identity] if anchor in earlier else [-1 if step > 0 else len(self.new)]
        for start in starts:
            following = range(start + step, len(self.new) if step > 0 else -1, step)
            added = takewhile(lambda at: self.new[at].identity not in self.was_there, following)
            yield from islice(added, abs(number - anchor) + 1)  # one more, as a sentence may have been parted
