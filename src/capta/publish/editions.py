"""Decides when a search or query index that was built from the ledger may be reused although it is out of date."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from capta.ledger import Ledger

_QUICK = 3  # seconds; what is made in less is always up to date
_KEPT = 10  # times as long as it took to make


class _Kept(NamedTuple):
    revision: str
    secrecy: str
    until: float


class Editions:
    """Saves a busy project from rebuilding its indexes after every change to the ledger. With `lag`, an index that was
    slow to build is reused for a while, unless something has since been withheld or removed."""

    def __init__(self, ledger: Ledger, lag: bool) -> None:
        self.records, self.lag = ledger.records, lag
        self.is_behind = False  # whether the revision last given was out of date
        self._kept: dict[str, _Kept] = {}

    @contextmanager
    def making(self, index: str) -> Iterator[str]:
        """Yields the state of the ledger that the caller should build `index` from, and times the build.

        That is the latest state, except that a slow index is reused for a while, so that pages do not wait for it."""
        revision, secrecy, start = self.records.revision(), self.records.secrecy(), time.monotonic()
        kept = self._kept.get(index)
        wanted = kept.revision if kept and kept.secrecy == secrecy and start < kept.until else revision
        self.is_behind = wanted != revision
        yield wanted
        took = time.monotonic() - start
        if self.lag and took > _QUICK:
            self._kept[index] = _Kept(wanted, secrecy, time.monotonic() + _KEPT * took)
