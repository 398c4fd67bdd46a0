"""Brings entities, standings and withholding up to date, by working through the ledger's list of pending updates."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from capta.derive.access import Access, Withholder
from capta.derive.judge import Judge
from capta.derive.profiles_in_use import Profiles
from capta.derive.resolver import Resolver
from capta.ledger import Ledger, Stage

_BATCH = 500  # keys in one transaction, which other commands wait for
_QUIET = 10  # seconds between progress messages
_TASKS = {
    Stage.PRINTS: "sources to fingerprint",
    Stage.SECRET: "restrictions to follow",
    Stage.WITHHELD: "sources to check for withheld words",
    Stage.GRAPH: "graphs to read",
    Stage.SOURCE: "sources to check",
    Stage.STATEMENT: "decisions to apply",
    Stage.MENTION: "mentions to describe",
    Stage.DEPARTURE: "mentions to take out",
    Stage.KEY: "names to compare",
    Stage.DESCRIPTION: "entities to form",
    Stage.ENTITY: "entities to judge",
}
log = logging.getLogger(__name__)


class Refresher:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.profiles = Profiles(ledger)
        self.withholder = withholder = Withholder(ledger, self.profiles.__getitem__)
        self.access = Access(ledger, withholder)
        self.judge = judge = Judge(ledger, self.profiles, self.access)
        self.resolver = resolver = Resolver(ledger, self.profiles, judge)
        self._stages: dict[Stage, Callable[[str], None]] = {
            Stage.PRINTS: withholder.fingerprint,
            Stage.SECRET: withholder.spread,
            Stage.WITHHELD: withholder.withhold,
            Stage.GRAPH: resolver.read_graph,
            Stage.SOURCE: judge.recall,
            Stage.STATEMENT: judge.uphold,
            Stage.MENTION: resolver.describe,
            Stage.DEPARTURE: resolver.depart,
            Stage.KEY: resolver.compare,
            Stage.DESCRIPTION: resolver.cluster,
        }

    def refresh(self) -> None:
        backlog, logged = self.ledger.backlog, time.monotonic()
        self.profiles.load()
        while backlog.next(1):
            with self.ledger.transaction(write=True):
                self.profiles.load()
                self._work(_BATCH)
                self.ledger.database.touch()
            if time.monotonic() - logged > _QUIET and (waiting := backlog.next(1)):
                size, task = backlog.size(waiting[0]), _TASKS[waiting[0]]
                log.info("Bringing the project up to date: %s %s.", f"{size:,}", task)
                logged = time.monotonic()

    def _work(self, budget: int) -> None:
        backlog = self.ledger.backlog
        while budget > 0 and (waiting := backlog.next(budget)):
            stage, keys = waiting
            budget -= len(keys)
            if stage == Stage.ENTITY:  # all at once, since a confirmed table brings thousands of small entities
                backlog.take(stage, keys)
                self.judge.judge(keys)
                continue
            for key in keys:
                if backlog.take(stage, [key]):  # the work on another may have covered it
                    self._stages[stage](key)

    @contextmanager
    def fresh(self) -> Iterator[None]:
        """Opens a consistent view of the ledger with nothing out of date, even while another command is ingesting."""
        while True:
            self.refresh()
            with self.ledger.transaction():
                if not self.ledger.backlog.next(1) and self.profiles.are_loaded():
                    yield
                    return

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Opens an up-to-date view to write in. A change and all that follows from it are stored atomically."""
        self.refresh()
        with self.ledger.database.savepoint():
            self.refresh()
            yield
            self.refresh()
