"""Follows the words that people have marked into any text: a copy, a corrected version, or one that quotes them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from typing import NamedTuple

import numpy as np

from capta.derive.access.likeness import Index, Versions
from capta.derive.access.prints import RUN, Prints, Segment
from capta.ledger import Secret


class Least(NamedTuple):
    """How many words an unrelated text must repeat. Fewer, such as "It stands in Patan", anyone might write."""

    exactly: int
    nearly: int


_OF_A_CLAIM, _OF_A_SOURCE = Least(exactly=6, nearly=9), Least(exactly=12, nearly=15)
_NEARLY = 0.6  # of the shorter sentence


class Match(NamedTuple):
    secret: Secret
    decision: int
    sentence: int | None = None  # None for the whole text


class _Marked(NamedTuple):
    secret: int
    sentence: int
    decision: int


class Follower:
    def __init__(self, secrets: list[Secret]) -> None:
        self.secrets, self.texts = secrets, [Prints.unpacked(secret.prints) for secret in secrets]
        self._versions = Versions(self.texts)
        self._marked: list[_Marked] = []
        self._by_row: dict[int, list[int]] = defaultdict(list)
        hashes, tiles, owners = [], [], []
        for number, (secret, text) in enumerate(zip(secrets, self.texts, strict=True)):
            marked = secret.sentences or [(at, secret.decision or 0) for at in range(len(text.table))]
            numbers = np.full(len(text.table), -1)
            numbers[[at for at, _ in marked]] = range(len(self._marked), len(self._marked) + len(marked))
            self._marked += (_Marked(number, *sentence) for sentence in marked)
            hashes.append(np.array([text.sentences[at].words for at, _ in marked], np.int64))
            is_marked = numbers[text.owners] >= 0
            tiles.append(text.runs[is_marked])
            owners.append(numbers[text.owners][is_marked])
            for row in text.rows.tolist() if secret.decision else []:
                self._by_row[row].append(number)
        self._exact, self._near = Index(hashes, [np.arange(len(self._marked))]), Index(tiles, owners)

    def found_in(self, text: Prints, source: str | None) -> Iterator[Match]:
        """Gives what the text has of the secrets. `source` is the one that it is a version of."""
        if not self.secrets or not len(text.table):
            return
        own = {number for number, secret in enumerate(self.secrets) if source and secret.source == source}
        joined = {number for row in text.joined.tolist() for number in self._by_row.get(row, [])}
        versions = self._versions.of(text).keys() | own | joined
        wholes = {number for number in versions if self.secrets[number].decision}
        for secret in (self.secrets[number] for number in wholes - own):
            yield Match(secret, secret.decision or 0)
        for number in versions - wholes:
            secret, edit = self.secrets[number], _Edit(self.texts[number].sentences, text.sentences)
            for sentence, decision in secret.sentences:
                yield from (Match(secret, decision, at) for at in edit.heirs(sentence))
        for at, marked in (*self._repeated(text), *self._reworded(text, versions)):
            if marked.secret not in wholes:
                yield Match(self.secrets[marked.secret], marked.decision, at)

    def _repeated(self, text: Prints) -> Iterator[tuple[int, _Marked]]:
        """Finds the very words. Short sentences that follow each other count together."""
        hashes = text.table[:, Segment._fields.index("words")]
        hits = ((at, self._marked[number]) for at, number, _ in self._exact.shared(hashes, np.arange(len(hashes))))

        def alignment(hit: tuple[int, _Marked]) -> tuple[int, int]:
            return hit[1].secret, hit[0] - hit[1].sentence

        aligned = enumerate(sorted(hits, key=lambda hit: (alignment(hit), hit[0])))
        for _, group in groupby(aligned, lambda pair: (alignment(pair[1]), pair[1][0] - pair[0])):
            stretch = [hit for _, hit in group]
            # A cell's few words say nothing without its row.
            words = sum(text.sentences[at].size for at, _ in stretch if not text.sentences[at].is_a_cell)
            for at, marked in stretch:
                ours = text.sentences[at]
                if max(words, ours.size) >= self._least(marked).exactly or self._is_in_its_place(ours, marked):
                    yield at, marked

    def _reworded(self, text: Prints, versions: set[int]) -> Iterator[tuple[int, _Marked]]:
        for at, number, tiles in self._near.shared(text.runs, text.owners):
            if tiles > 1:
                marked = self._marked[number]
                ours, theirs = text.sentences[at], self._sentence(marked)
                shorter = min(ours.size, theirs.size)
                words = min(RUN * tiles, shorter)
                is_near = not ours.is_a_cell and (marked.secret in versions or self._is_in_its_place(ours, marked))
                if words >= _NEARLY * shorter and (is_near or words >= self._least(marked).nearly):
                    yield at, marked

    def _is_in_its_place(self, sentence: Segment, marked: _Marked) -> bool:
        """Says whether it stands under the heading, or in the row and column, of a claim that a person marked."""
        theirs = self._sentence(marked)
        is_a_claim = not self.secrets[marked.secret].decision
        return is_a_claim and (sentence.under, sentence.column) == (theirs.under, theirs.column)

    def _sentence(self, marked: _Marked) -> Segment:
        return self.texts[marked.secret].sentences[marked.sentence]

    def _least(self, marked: _Marked) -> Least:
        return _OF_A_SOURCE if self.secrets[marked.secret].decision else _OF_A_CLAIM


class _Edit:
    """Two versions of one text."""

    def __init__(self, old: list[Segment], new: list[Segment]) -> None:
        self.old, self.new = old, new
        self.was_there = {sentence.identity for sentence in old}
        self.places: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for at, sentence in enumerate(new):
            self.places[sentence.identity].append(at)
        self.added = [at for at, sentence in enumerate(new) if sentence.identity not in self.was_there]

    def heirs(self, number: int) -> list[int]:
        """Gives what has become of an old sentence: itself, or else what was written in its place."""
        old = self.old[number]
        if old.identity in self.places:
            return self.places[old.identity]
        in_its_column = [at for at in self.added if old.is_a_cell and self.new[at].column == old.column]
        return (
            [at for at in in_its_column if self.new[at].under == old.under]
            or [at for at in in_its_column if self.new[at].words == old.words]
            or [at for step in (1, -1) for at in self._beside(number, step) if self.new[at].column == old.column]
        )

    def _beside(self, number: int, step: int) -> Iterator[int]:
        """Gives the new sentences after the last one before it that is still there; or, going backwards, before."""
        earlier = range(number - step, -1 if step > 0 else len(self.old), -step)
        anchor = next((at for at in earlier if self.old[at].identity in self.places), earlier.stop)
        starts = self.places[self.old[anchor].identity] if anchor in earlier else [-1 if step > 0 else len(self.new)]
        for start in starts:
            following = range(start + step, len(self.new) if step > 0 else -1, step)
            added = takewhile(lambda at: self.new[at].identity not in self.was_there, following)
            yield from islice(added, abs(number - anchor) + 1)  # one more, as a sentence may have been parted
