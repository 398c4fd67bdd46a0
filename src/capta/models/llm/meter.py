"""Lets a run's calls through: so many at a time, within its budget, and none once it has been stopped."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition

from capta.errors import CaptaError


class BudgetSpent(CaptaError):
    pass


@dataclass
class Spending:
    calls: int = 0
    cached: int = 0  # replies that had been paid for before
    sent: int = 0  # tokens
    received: int = 0
    cost: float = 0  # where prices are known


class Meter:
    def __init__(self, concurrency: int, budget: float | None = None, max_calls: int | None = None) -> None:
        self.concurrency, self.budget, self.max_calls = concurrency, budget, max_calls
        self.spent = Spending()
        self._reserved: list[float] = []  # for each call under way
        self._ready = 0.0  # when the server wants to be called again
        self._stop: CaptaError | None = None
        self._changed = Condition()

    @contextmanager
    def call(self, dearest: float, check: Callable[[], None]) -> Iterator[None]:
        """Waits for a turn, and then calls `check`. The most that the call can cost is set aside meanwhile."""
        with self._changed:
            while not self._admits(dearest):
                self._changed.wait(max(self._ready - time.monotonic(), 0) or None)
            check()
            self._reserved.append(dearest)
            self.spent.calls += 1
        try:
            yield
        finally:
            with self._changed:
                self._reserved.remove(dearest)
                self._changed.notify_all()

    def _admits(self, dearest: float) -> bool:
        if self._stop:
            raise self._stop
        if self.max_calls is not None and self.spent.calls >= self.max_calls:
            raise BudgetSpent(f"the limit of {self.max_calls:,} calls was reached")
        left = float("inf") if self.budget is None else self.budget - self.spent.cost
        if dearest > left:
            raise BudgetSpent(f"{max(left, 0):.4g} is left of the budget, and the next call may cost {dearest:.4g}")
        has_room = len(self._reserved) < self.concurrency and sum(self._reserved) + dearest <= left
        return has_room and time.monotonic() >= self._ready

    @property
    def is_busy(self) -> bool:
        return bool(self._reserved)

    def count(self, sent: int = 0, received: int = 0, cost: float = 0, cached: int = 0) -> None:
        with self._changed:
            self.spent.sent += sent
            self.spent.received += received
            self.spent.cost += cost
            self.spent.cached += cached

    def hold(self, seconds: float) -> None:
        """All calls wait: a server that is busy for one is busy for the others."""
        with self._changed:
            self._ready = max(self._ready, time.monotonic() + seconds)
            self._changed.notify_all()

    def stop(self, error: CaptaError) -> None:
        with self._changed:
            self._stop = self._stop or error
            self._changed.notify_all()
