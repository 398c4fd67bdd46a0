"""Tracks who is looking at which claims, so that a queue does not give two reviewers the same ones."""

import time
from collections.abc import Iterable
from threading import Lock
from typing import NamedTuple

_LOOK_SECONDS = 300  # for which an opened card counts as being looked at


class _Look(NamedTuple):
    name: str
    claims: frozenset[str]
    until: float


class Presence:
    def __init__(self) -> None:
        self._looks: dict[str, _Look] = {}  # by session
        self._lock = Lock()

    def taken(self, session: str) -> set[str]:
        return {claim for look in self._others(session) for claim in look.claims}

    def look(self, session: str, name: str, claims: Iterable[str]) -> list[str]:
        """Notes that a login has these claims open, and names the other reviewers who have any of them open."""
        new = _Look(name, frozenset(claims), time.monotonic() + _LOOK_SECONDS)
        with self._lock:
            current = {key: look for key, look in self._looks.items() if look.until > time.monotonic()}
            self._looks = current | {session: new}
        return sorted({look.name or "Another reviewer" for look in self._others(session) if look.claims & new.claims})

    def _others(self, session: str) -> list[_Look]:
        return [look for key, look in self._looks.items() if key != session and look.until > time.monotonic()]
