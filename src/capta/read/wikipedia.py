"""Wikipedia's pages through its Action API, each pinned to the revision that was read."""

import logging
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from importlib.metadata import version
from typing import Any
from urllib.parse import unquote, urljoin

import httpx

from capta.claims import Content, digest
from capta.errors import InputError
from capta.read.html import read_html
from capta.read.options import Options
from capta.settings import Settings

SCHEME = "wikipedia:"
MAX_MEMBERS = 50_000
_BATCH = 500  # the most that the API gives at once
_TRIES = 6
_LONGEST_WAIT = 300  # seconds
_BUSY = ("maxlag", "ratelimited", "readonly")
_LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
_CATEGORY = 14  # its namespace
Reply = dict[str, Any]
log = logging.getLogger(__name__)


def is_address_of(name: str, location: str) -> bool:
    """Whether a source's location is that of the article "wikipedia:TITLE"."""
    title = name.removeprefix(SCHEME).strip().replace(" ", "_")
    own = re.split("/wiki/|/index.php/|[?&]title=", unquote(location), maxsplit=1)[-1]
    return "://" in location and own == title[:1].upper() + title[1:]


class Wikipedia:
    """One request at a time, as the API asks."""

    def __init__(self, settings: Settings) -> None:
        self.api = settings.wikipedia_api
        self.pause = settings.wikipedia_pause
        contact = f" ({settings.contact})" if settings.contact else ""
        self._agent = f"capta/{version('capta')}{contact} httpx/{httpx.__version__}"
        self._advice = "" if contact else " Wikimedia asks who is calling: set `contact` in capta.toml."
        self._ready = 0.0  # when the next request may go

    def articles(self, names: Iterable[str]) -> "list[Article | Unfound]":
        found: dict[str, Article | Unfound] = {}
        for name in names:
            try:
                found |= {article.location: article for article in self._pages(name.removeprefix(SCHEME))}
            except InputError as error:
                found[name] = Unfound(name, error)
        return list(found.values())

    def _pages(self, title: str) -> "list[Article]":
        """The article with this title, or the articles that are directly in this category."""
        if not title.strip() or "|" in title:
            raise InputError("give one title, as in wikipedia:Patan_Durbar_Square")
        found = list(self._query(titles=title))
        if found and found[0].get("ns") == _CATEGORY:
            members = {"gcmtitle": found[0]["title"], "gcmnamespace": "0", "gcmlimit": str(_BATCH)}
            found = list(self._query(generator="categorymembers", **members))
            if not found:
                raise InputError("no article is directly in this category; check its spelling, or name a subcategory")
        # A long reply is continued, and may then give a page again.
        articles = {
            page["title"]: Article(self, page["title"], page["canonicalurl"], page["lastrevid"])
            for page in found
            if "lastrevid" in page
        }
        if not articles:
            raise InputError("Wikipedia has no such page; check the title's spelling and capitals")
        return list(articles.values())

    def _query(self, **parameters: str) -> Iterator[Reply]:
        going_on: Reply = {}
        for _ in range(MAX_MEMBERS // _BATCH):
            reply = self.get(action="query", prop="info", inprop="url", redirects="1", **parameters, **going_on)
            yield from reply.get("query", {}).get("pages", [])
            if "continue" not in reply:
                return
            going_on = reply["continue"]
        raise InputError(f"the category has more than {MAX_MEMBERS:,} articles; name a smaller one")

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
            asked = response.headers.get("Retry-After", "")
            wait = int(asked) if asked.isdecimal() else 5 * 2**attempt
            if wait > _LONGEST_WAIT:
                break
            log.info("Wikipedia is busy; waiting %d s.", wait)
            self._ready += wait
        raise InputError(f"Wikipedia is busy, or limits this caller; try again later.{self._advice}")

    def _reply(self, response: httpx.Response) -> Reply | None:
        """None if the servers are busy."""
        if response.status_code != 200:
            raise InputError(f"{self.api} answered {response.status_code} {response.reason_phrase}.{self._advice}")
        try:
            reply: Reply = dict(response.json())
        except (ValueError, TypeError) as error:
            raise InputError(f"{self.api} is not a MediaWiki API; check `wikipedia_api` in capta.toml") from error
        if refusal := reply.get("error"):
            if refusal.get("code") in _BUSY:
                return None
            raise InputError(f"Wikipedia refused: {refusal.get('info')}")
        return reply


@dataclass(frozen=True)
class Article:
    wiki: Wikipedia
    title: str
    location: str
    revision: int

    def checksum(self) -> str:
        return digest(self.location, self.revision)

    def content(self, options: Options) -> Content:
        """As HTML, in which the templates are expanded."""
        reply = self.wiki.get(action="parse", oldid=str(self.revision), prop="text", disableeditsection="1")
        link = urljoin(self.wiki.api, f"index.php?oldid={self.revision}")
        metadata = {"title": self.title, "url": link, "citation": f"“{self.title}”, revision {self.revision}, {link}"}
        if httpx.URL(self.location).host.endswith(".wikipedia.org"):
            metadata |= {"author": "Wikipedia contributors", "licence": _LICENCE}
        return Content(read_html(f"<body><h1>{escape(self.title)}</h1>{reply['parse']['text']}").blocks, metadata)


@dataclass(frozen=True)
class Unfound:
    """Fails in its turn, like a file that is missing."""

    location: str
    error: InputError

    def checksum(self) -> str:
        raise self.error

    def content(self, options: Options) -> Content:
        raise self.error
