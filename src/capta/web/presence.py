"""Who is looking at which claims, so that two reviewers are not given the same."""

import time
from collections.abc import Iterable
from threading import Lock
from typing import NamedTuple

_PATIENCE = 300  # seconds


class _Look(NamedTuple):
    name: str
    claims: frozenset[str]
    until: float


class Presence:
    def __init__(self) -> None:
        self._looks: dict[str, _Look] = {}  # by session
        self._lock = Lock()

    def taken(self, session: str) -> set[str]:
        """By others."""
        return {claim for look in self._others(session) for claim in look.claims}

    def look(self, session: str, name: str, claims: Iterable[str]) -> list[str]:
        """Gives the others who are looking at any of them."""
        own = _Look(name, frozenset(claims), time.monotonic() + _PATIENCE)
        with self._lock:
            self._looks = {key: look for key, look in self._looks.items() if look.until > time.monotonic()} | {
                session: own
            }
        return sorted({look.name or "Another reviewer" for look in self._others(session) if look.claims & own.claims})

    def _others(self, session: str) -> list[_Look]:
        return [look for key, look in self._looks.items() if key != session and look.until > time.monotonic()]
