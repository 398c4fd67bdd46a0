"""Limits a run's calls to LLMs: a set number at a time, within the budget, and none after the run is stopped."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition

from capta.errors import CaptaError, InputError


class BudgetSpent(CaptaError):
    pass


@dataclass
class Spending:
    calls: int = 0
    cached: int = 0  # replies that had been paid for before
    sent: int = 0  # tokens
    received: int = 0
    cost: float = 0  # of the models whose prices are known


class Meter:
    def __init__(self, concurrency: int, budget: float | None = None, max_calls: int | None = None) -> None:
        self.concurrency, self.budget, self.max_calls = concurrency, budget, max_calls
        self.spent = Spending()
        self._reserved: list[float] = []  # the budget reserved for each call under way
        self._ready = 0.0  # when the server wants to be called again
        self._stop: CaptaError | None = None
        self._changed = Condition()

    @contextmanager
    def call(self, max_cost: float, check: Callable[[], None]) -> Iterator[None]:
        """Waits until an LLM call may start, runs `check`, and reserves `max_cost` of the budget during the call."""
        with self._changed:
            while not self._admits(max_cost):
                self._changed.wait(max(self._ready - time.monotonic(), 0) or None)
            check()
            self._reserved.append(max_cost)
            self.spent.calls += 1
        try:
            yield
        finally:
            with self._changed:
                self._reserved.remove(max_cost)
                self._changed.notify_all()

    def _admits(self, max_cost: float) -> bool:
        if self._stop:
            raise self._stop
        if self.max_calls is not None and self.spent.calls >= self.max_calls:
            raise BudgetSpent(f"the limit of {self.max_calls:,} calls was reached")
        left = float("inf") if self.budget is None else self.budget - self.spent.cost
        if max_cost > left:
            raise BudgetSpent(f"{max(left, 0):.4g} is left of the budget, and the next call may cost {max_cost:.4g}")
        fits = len(self._reserved) < self.concurrency and sum(self._reserved) + max_cost <= left
        return fits and time.monotonic() >= self._ready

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
        """Makes all calls wait for some seconds, since a server that is busy for one call is busy for the others."""
        with self._changed:
            self._ready = max(self._ready, time.monotonic() + seconds)
            self._changed.notify_all()

    @contextmanager
    def stop_if_fatal(self) -> Iterator[None]:
        """Stops all calls if the block raises an error that concerns the whole run, such as a wrong key."""
        try:
            yield
        except CaptaError as error:
            if not isinstance(error, InputError):
                self.stop(error)
            raise

    def stop(self, error: CaptaError) -> None:
        with self._changed:
            self._stop = self._stop or error
            self._changed.notify_all()
