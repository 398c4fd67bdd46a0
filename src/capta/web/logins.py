"""Who is asking: by the link's token, a password, or the cookie that either gave."""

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
    """They last no longer than the server runs."""

    def __init__(self, owner: str | None) -> None:
        self.token = None if owner is None else secrets.token_urlsafe(24)
        self.owner = User(owner or "", "curator", "")
        self._open: dict[str, Login] = {}
        self._wrong: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._salt = secrets.token_bytes()
        self._known: set[bytes] = set()  # a script sends its password with every request, and hashing is slow
        self._hashing = BoundedSemaphore(2)

    def is_token(self, given: str) -> bool:
        return bool(self.token) and is_same(given, self.token or "")

    def verified(self, user: User | None, name: str, password: str, address: str) -> User | None:
        mark = hmac.digest(self._salt, repr((user, password)).encode(errors="replace"), "sha256")
        now = time.monotonic()
        self._wrong = defaultdict(
            list, {key: own for key, own in list(self._wrong.items()) if own[-1:] > [now - _PENALTY]}
        )
        tries = self._wrong[name.strip()[:80], address]
        if len(tries) >= _TRIES:
            raise TooManyTries("Too many wrong passwords. Try again in five minutes.")
        if mark not in self._known:
            with self._hashing:
                if not is_password_of(user, password):
                    self._wrong[name.strip()[:80], address].append(now)
                    return None
            self._known.add(mark)
        return user

    def open(self, user: User) -> Login:
        self._open = {key: one for key, one in list(self._open.items()) if one.used > time.monotonic() - _IDLE}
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


def is_same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())
