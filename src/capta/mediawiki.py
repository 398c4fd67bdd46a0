"""Calls the Action API of Wikipedia and Wikidata politely: one request at a time, and waiting when told to."""

import logging
import time
from importlib.metadata import version
from typing import Any

import httpx

from capta.errors import InputError
from capta.settings import Settings
from capta.waiting import LONGEST_WAIT, retry_after

_TRIES = 6
_BUSY = ("maxlag", "ratelimited", "readonly")
Reply = dict[str, Any]
log = logging.getLogger(__name__)


class Refusal(InputError):
    def __init__(self, site: str, error: Reply) -> None:
        super().__init__(f"{site} refused: {error.get('info')}")
        self.code = error.get("code")


class MediaWiki:
    def __init__(self, site: str, api: str, settings: Settings) -> None:
        self.site, self.api = site, api
        self.pause = settings.wikipedia_pause
        contact = f" ({settings.contact})" if settings.contact else ""
        self._agent = f"capta/{version('capta')}{contact} httpx/{httpx.__version__}"
        self._advice = "" if contact else " Wikimedia asks who is calling: set `contact` in capta.toml."
        self._ready = 0.0  # when the next request may go

    def get(self, **parameters: str) -> Reply:
        parameters |= {"format": "json", "formatversion": "2", "maxlag": "5"}
        for attempt in range(_TRIES):
            time.sleep(max(0, self._ready - time.monotonic()))
            try:
                response = httpx.get(self.api, params=parameters, headers={"User-Agent": self._agent}, timeout=60)
            except httpx.HTTPError as error:
                raise InputError(f"cannot reach {self.api} ({error}); check the network") from error
            self._ready = time.monotonic() + self.pause
            busy = response.status_code in (429, 502, 503, 504)
            if not busy and (reply := self._reply(response)) is not None:
                return reply
            asked = retry_after(response.headers)
            wait = 5 * 2**attempt if asked is None else asked
            if wait > LONGEST_WAIT:
                break
            log.info("%s is busy; waiting %d s.", self.site, wait)
            self._ready += wait
        raise InputError(f"{self.site} is busy, or limits this caller; try again later.{self._advice}")

    def _reply(self, response: httpx.Response) -> Reply | None:
        """Returns the JSON of a response, or None if the servers are busy. Any other failure raises an error."""
        if response.status_code != 200:
            raise InputError(f"{self.api} answered {response.status_code} {response.reason_phrase}.{self._advice}")
        try:
            reply: Reply = dict(response.json())
        except (ValueError, TypeError) as error:
            setting = f"{self.site.lower()}_api"
            raise InputError(f"{self.api} is not a MediaWiki API; check `{setting}` in capta.toml") from error
        if refusal := reply.get("error"):
            if refusal.get("code") in _BUSY:
                return None
            raise Refusal(self.site, refusal)
        return reply
