"""Finds the versions of a text, and the sentences that another text repeats, by their fingerprints."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from capta.derive.access.fingerprints import Prints

_MOST = 64  # owners of one hash that are looked at; "was built in" has thousands


class Index:
    """Finds which texts or sentences contain given hashes. `owners` gives the number of the one each hash is from."""

    def __init__(self, hashes: Sequence[NDArray[Any]], owners: Sequence[NDArray[Any]]) -> None:
        every = np.concatenate(hashes) if hashes else np.zeros(0, np.int64)
        order = np.argsort(every, kind="stable")
        self.hashes = every[order]
        self.owners = np.concatenate([np.zeros(0, np.int64), *owners])[order]

    def shared(self, hashes: NDArray[Any], owners: NDArray[Any]) -> Iterator[tuple[int, int, int]]:
        """Counts the hashes that given texts share with indexed ones. Yields (given number, indexed number, count)."""
        first = np.searchsorted(self.hashes, hashes)
        counts = np.minimum(np.searchsorted(self.hashes, hashes, "right") - first, _MOST)
        places = np.arange(counts.sum()) + np.repeat(first - (np.cumsum(counts) - counts), counts)
        hits = np.unique(np.repeat(owners.astype(np.int64), counts) << 32 | places)
        pairs, shared = np.unique(hits >> 32 << 32 | self.owners[hits & 0xFFFFFFFF], return_counts=True)
        return zip((pairs >> 32).tolist(), (pairs & 0xFFFFFFFF).tolist(), shared.tolist(), strict=True)


class Versions:
    """Indexes some texts, to find those of which another text is an edited copy."""

    def __init__(self, texts: Sequence[Prints]) -> None:
        self.texts = texts
        self._index = Index([text.tiles for text in texts], [np.full(len(t.tiles), n) for n, t in enumerate(texts)])

    def of(self, text: Prints) -> dict[int, tuple[float, float]]:
        """Finds the indexed texts that are versions of `text`. Maps the number of each to two fractions: how much of
        `text` is shared, and how much of the indexed text."""
        found = {}
        for _, number, shared in self._index.shared(text.runs, np.zeros_like(text.runs)):
            other = self.texts[number]
            ours, theirs = (min(shared / len(either.tiles), 1) for either in (text, other))
            if max(ours, theirs) >= 0.25 and _are_versions(text, other, ours, theirs, shared):
                found[number] = ours, theirs
        return found


def _are_versions(text: Prints, other: Prints, ours: float, theirs: float, shared: int) -> bool:
    """Tells whether two texts are versions of each other. `ours` and `theirs` are the fraction of each that is shared.

    Texts written to one template share many words, so the bar is high unless their file names or titles agree too."""
    same_name = bool(text.name == other.name)
    same_title = text.headings[0] in other.headings or other.headings[0] in text.headings
    if same_name and same_title:
        return True
    if same_name or same_title:
        return min(ours, theirs) >= 0.5 or (max(ours, theirs) >= 0.7 and shared >= 4)
    return min(ours, theirs) >= 0.7 or (ours >= 0.9 and shared >= 6)
