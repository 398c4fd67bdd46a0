"""Keeps the accounts that may use the workbench, each with its role and password."""

import hashlib
import hmac
import secrets
import unicodedata

from capta.derive import ROLES
from capta.errors import Remedy, UsageError
from capta.ledger import Ledger, User
from capta.review.session import one_of

_SHORTEST_PASSWORD = 10  # characters
_SCRYPT_COST = 15, 8, 3  # log N, r and p, as OWASP advises


class Accounts:
    def __init__(self, ledger: Ledger) -> None:
        self._users = ledger.users

    def all(self) -> list[User]:
        return self._users.all()

    def get(self, name: str) -> User | None:
        return self._users.get(_normalised(name).strip())

    def add(self, name: str, role: str, password: str, *, replace: bool = False) -> None:
        name = _normalised(name).strip()
        if not (0 < len(name) <= 80 and name.isprintable() and ":" not in name):
            raise UsageError("A name has 1 to 80 printable characters, and no colon.")
        if self.get(name) and not replace:
            raise UsageError(f"{name} has an account already. To change its role and password, give --replace.")
        if len(password) < _SHORTEST_PASSWORD:
            raise UsageError(f"A password needs {_SHORTEST_PASSWORD} characters or more.")
        self._users.put(
            User(name, one_of("role", role, ROLES), _hashed(password, secrets.token_hex(16), *_SCRYPT_COST))
        )

    def remove(self, name: str) -> None:
        """Deletes an account. The decisions made with it still stand."""
        if not (user := self.get(name)):
            raise UsageError(f"No account is called “{name}”.", Remedy.LIST_ACCOUNTS)
        self._users.delete(user.name)


def is_password_of(user: User | None, password: str) -> bool:
    """Checks a password. It takes as long when there is no such user, so that timing reveals no names."""
    _, salt, *cost, _ = user.password.split("$") if user else ("", "", *map(str, _SCRYPT_COST), "")
    return hmac.compare_digest(_hashed(password, salt, *map(int, cost)), user.password if user else "")


def _hashed(password: str, salt: str, log_n: int, r: int, p: int) -> str:
    secret = _normalised(password).encode(errors="replace")
    hashed = hashlib.scrypt(secret, salt=salt.encode(), n=2**log_n, r=r, p=p, maxmem=2**28)
    return f"scrypt${salt}${log_n}${r}${p}${hashed.hex()}"


def _normalised(text: str) -> str:
    """Returns the text in Unicode NFC, since keyboards differ in how they compose a letter."""
    return unicodedata.normalize("NFC", text)
