"""Defines what the clients of all LLM providers share: prompts, replies, and the errors for a server's failures."""

import json
import logging
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from ipaddress import ip_address
from typing import Any, ClassVar, Literal, NamedTuple

import httpx

from capta.errors import CaptaError, InputError, UsageError
from capta.settings import LlmSettings
from capta.waiting import retry_after

Schema = dict[str, Any]
Ending = Literal["done", "cut", "thinking", "refused"]
_TOO_LONG = re.compile(r"(?i)context[ _](?:length|size|window|limit)|prompt is too long|too many tokens|too.large")
_LIMIT_TOO_HIGH = re.compile(r"(?i)max_(?:completion_)?tokens.{0,60}(?:too large|greater than|>|at most|less than)")
_NO_CREDIT = re.compile(r"(?i)insufficient_quota|spend.limit|credit balance")
_FILTERED = re.compile(r"(?i)content.(?:filter|policy|management)")
_SHORTEST_KEY = 12  # A shorter key is not masked: it is a local server's placeholder, and may be a plain word.
_NO_SUCH_PATH = (404, 405, 501)
_NO_SUCH_MODEL = re.compile(r"model .+ not found")  # Ollama's own 404
log = logging.getLogger(__name__)


def tokens_in(text: str) -> int:
    """Estimates the number of tokens in a text. Tokenisers cut Devanagari and accented letters finer than English."""
    plain = len(text.encode("ascii", "ignore"))
    return round(plain / 4 + (len(text) - plain) / 1.5)


class Prompt(NamedTuple):
    fixed: str  # the same in every call of a step, so that servers can cache it
    data: str
    schema: Schema

    @property
    def tokens(self) -> int:
        return tokens_in(self.fixed + self.data + json.dumps(self.schema))

    @property
    def messages(self) -> list[Any]:
        """Returns one system and one user message. Given more, Ollama may silently drop some from a long prompt."""
        return [{"role": "system", "content": self.fixed}, {"role": "user", "content": self.data}]


class Reply(NamedTuple):
    text: str
    ending: Ending
    sent: int | None  # tokens, as the server counts them
    received: int | None


class Unusable(InputError):
    """The prompt gave no usable reply. A prompt with only part of the text may still give one."""


class TooLong(Unusable):
    """The prompt, or the reply that it needs, is too long for the model."""


class Busy(InputError):
    """The call failed for now, and may succeed if it is repeated later."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class Lost(Busy):
    """No reply arrived, but the server may have served the call and billed it."""


class TimedOut(Lost):
    """The server gave no reply within the timeout."""


class Unreachable(Busy):
    """No connection to the server could be made."""


class Declined(Exception):
    """The server does not take an optional parameter, which is left out from now on."""


class LimitTooHigh(TooLong):
    """The server rejects the requested limit on the reply's tokens as too high."""


class Client(ABC):
    HOST: ClassVar[str]  # the environment variable that holds the server's address
    KEY: ClassVar[str]
    OPTIONAL: ClassVar[dict[str, str]] = {}  # parameters, and the words by which a server declines each

    def __init__(self, model: str, url: str, settings: LlmSettings) -> None:
        self.model, self.settings = model, settings
        self.declined: set[str] = set()
        self.key = os.environ.get(self.KEY, "").strip()
        if not re.fullmatch("[!-~]*", self.key):
            raise UsageError(f"{self.KEY} holds a space or another character that no key has; copy it again.")
        try:
            self.url = httpx.URL(url.strip())
        except httpx.InvalidURL:
            self.url = httpx.URL()
        if self.url.scheme not in ("http", "https") or not self.url.host:
            raise UsageError(f"{self.HOST} must be an address that begins with http:// or https://.")
        self.server = self.url.netloc.decode()  # without any password

    @abstractmethod
    def send(self, prompt: Prompt, temperature: float, max_tokens: int) -> Reply: ...

    def stays_here(self) -> bool:
        """Tells whether prompts stay on this machine. A local Ollama server may pass them on to a cloud model."""
        return self.is_loopback and not self.model.lower().endswith(("-cloud", ":cloud")) and self._runs_the_model

    @cached_property
    def _runs_the_model(self) -> bool:
        """Tells whether the server runs the model itself. Ollama may give a cloud model a name that looks local."""
        try:
            return not is_remote(self._model_details())
        except Busy as error:
            log.warning("Cannot tell where %s runs, so it is given nothing restricted: %s.", self.model, error)
            return False

    def _model_details(self) -> dict[str, Any]:
        """Returns the model's details from Ollama's /api/show, or {} if the server is clearly not Ollama."""
        url = self.url.copy_with(path=f"{self.url.path.rstrip('/').removesuffix('/v1')}/api/show")
        try:
            response = httpx.post(url, json={"model": self.model}, headers=self.bearer, **self.transport)
        except httpx.HTTPError as error:
            raise self.connection_error(error) from error
        if response.status_code in _NO_SUCH_PATH and not _NO_SUCH_MODEL.search(response.text):
            return {}
        with suppress(ValueError):
            if response.status_code == 200 and isinstance(details := response.json(), dict):
                return details
        raise Busy(f"{self.server} answered {response.status_code} ({_message(self.masked(response.text))})")

    @property
    def bearer(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    @property
    def is_loopback(self) -> bool:
        with suppress(ValueError):
            return ip_address(self.url.host).is_loopback
        return self.url.host == "localhost"

    @property
    def transport(self) -> dict[str, Any]:
        """Returns the HTTP client's options: never follow a redirect, and use no proxy for a server on this machine."""
        return {"timeout": self.settings.timeout, "follow_redirects": False, "trust_env": not self.is_loopback}

    def optional(self, **parameters: Any) -> dict[str, Any]:
        return {name: value for name, value in parameters.items() if name not in self.declined}

    def masked(self, text: str) -> str:
        return text.replace(self.key, "[key]") if len(self.key) >= _SHORTEST_KEY else text

    def status_error(self, status: int, body: str, headers: Mapping[str, str], sent: Mapping[str, Any]) -> Exception:
        """Returns the error to raise for a failed HTTP status. `sent` holds the call's optional parameters."""
        body = self.masked(body)
        summary = f"{self.server} answered {status} ({_message(body)})"
        if status in (401, 403):
            return UsageError(
                f"{self.server} refused the key, or its use of {self.model} ({status}): check {self.KEY}."
            )
        if status == 404:
            return UsageError(f"{summary}. Check the model's name, {self.model}, and {self.HOST}.")
        if status == 402 or _NO_CREDIT.search(body):
            return CaptaError(f"{summary}. Add credit, and run the command again: it goes on from here.")
        if status == 400 and _LIMIT_TOO_HIGH.search(body):
            return LimitTooHigh(summary)
        if status == 413 or (status != 429 and _TOO_LONG.search(body)):
            return TooLong(f"the prompt is longer than the context of {self.model}")
        if status in (408, 409, 429) or status >= 500:
            return Busy(summary, retry_after(headers))
        if _FILTERED.search(body):
            return Unusable(f"the content filter of {self.server} refused it")
        if declined := [name for name in sent if re.search(self.OPTIONAL[name], body)]:
            self.declined.add(declined[0])
            return Declined(declined[0])
        return UsageError(f"{summary}. Check the model's name, {self.HOST}, and [llm] in capta.toml.")

    def connection_error(self, error: BaseException | None) -> Busy:
        """Turns a connection failure into a `Busy` error. It goes by class name, as an SDK may have its own httpx."""
        name = type(error).__name__
        if name == "ReadTimeout":
            return TimedOut(f"{self.server} gave no reply in {self.settings.timeout:g} s (`timeout` under [llm])")
        if name.startswith(("Connect", "Proxy")):
            return Unreachable(f"no connection to {self.server}")
        return Lost(f"the connection to {self.server} broke")

    def format_error(self) -> Busy:
        return Lost(f"{self.server} answered with something that is no reply of this API; check {self.HOST}")


def is_remote(description: Mapping[str, Any]) -> bool:
    """Tells from a model's details, as Ollama's /api/show gives them, whether another machine runs the model."""
    return bool(description.get("remote_host") or description.get("remote_model"))


def _message(body: str) -> str:
    with suppress(ValueError, LookupError, TypeError):
        error = json.loads(body)["error"]
        body = str(error["message"] if isinstance(error, dict) else error)
    return " ".join(body.split())[:200].rstrip(".") or "with no reason"
