"""Identifies a user by the token in the link that `capta serve` prints, by a password, or by a login cookie."""

import hmac
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass, field
from threading import BoundedSemaphore

from capta.errors import CaptaError
from capta.project import User, is_password_of

_IDLE = 12 * 3600  # seconds
_TRIES, _PENALTY = 10, 300  # wrong passwords from one address for one name, within so many seconds


class TooManyTries(CaptaError):
    pass


@dataclass
class Login:
    user: User  # the owner of the link has no password
    id: str = field(default_factory=secrets.token_urlsafe)
    csrf: str = field(default_factory=secrets.token_urlsafe)
    used: float = field(default_factory=time.monotonic)
    notice: tuple[str, str] | None = None  # its tone and its words, for the next page
    acts: list[int] = field(default_factory=list)  # that can be undone
    skipped: set[str] = field(default_factory=set)


class Logins:
    """Keeps the open logins in memory, so they end when the server stops."""

    def __init__(self, owner: str | None) -> None:
        self.token = None if owner is None else secrets.token_urlsafe(24)
        self.owner = User(owner or "", "curator", "")
        self._open: dict[str, Login] = {}
        self._wrong: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._salt = secrets.token_bytes()
        self._known: set[bytes] = set()  # a script sends its password with every request, and hashing is slow
        self._hashing = BoundedSemaphore(2)

    def is_token(self, text: str) -> bool:
        return bool(self.token) and is_same(text, self.token or "")

    def verified(self, user: User | None, name: str, password: str, address: str) -> User | None:
        fingerprint = hmac.digest(self._salt, repr((user, password)).encode(errors="replace"), "sha256")
        now = time.monotonic()
        recent = {key: times for key, times in list(self._wrong.items()) if times and times[-1] > now - _PENALTY}
        self._wrong = defaultdict(list, recent)
        tries = self._wrong[name.strip()[:80], address]
        if len(tries) >= _TRIES:
            raise TooManyTries(f"Too many wrong passwords. Try again in {_PENALTY // 60} minutes.")
        if fingerprint not in self._known:
            with self._hashing:
                if not is_password_of(user, password):
                    self._wrong[name.strip()[:80], address].append(now)
                    return None
            self._known.add(fingerprint)
        return user

    def open(self, user: User) -> Login:
        self._open = {key: login for key, login in list(self._open.items()) if login.used > time.monotonic() - _IDLE}
        session = Login(user)
        self._open[session.id] = session
        return session

    def get(self, key: str) -> Login | None:
        session = self._open.get(key)
        if not session or session.used < time.monotonic() - _IDLE:
            return None
        session.used = time.monotonic()
        return session

    def close(self, session: Login) -> None:
        self._open.pop(session.id, None)


def is_same(first: str, second: str) -> bool:
    return hmac.compare_digest(first.encode(errors="replace"), second.encode())
