"""Wikipedia's pages through its Action API, each pinned to the revision that was read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from urllib.parse import unquote, urljoin

import httpx

from capta.claims import Content, digest
from capta.errors import InputError
from capta.mediawiki import MediaWiki, Reply
from capta.read.html import read_html
from capta.read.options import Options
from capta.settings import Settings

SCHEME = "wikipedia:"
MAX_MEMBERS = 50_000
_BATCH = 500  # the most that the API gives at once
_LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
_CATEGORY = 14  # its namespace


def is_address_of(name: str, location: str) -> bool:
    """Whether a source's location is that of the article "wikipedia:TITLE"."""
    title = name.removeprefix(SCHEME).strip().replace(" ", "_")
    own = re.split("/wiki/|/index.php/|[?&]title=", unquote(location), maxsplit=1)[-1]
    return "://" in location and own == title[:1].upper() + title[1:]


class Wikipedia:
    def __init__(self, settings: Settings) -> None:
        self.wiki = MediaWiki("Wikipedia", settings.wikipedia_api, settings)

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
            page["title"]: Article(self.wiki, page["title"], page["canonicalurl"], page["lastrevid"])
            for page in found
            if "lastrevid" in page
        }
        if not articles:
            raise InputError("Wikipedia has no such page; check the title's spelling and capitals")
        return list(articles.values())

    def _query(self, **parameters: str) -> Iterator[Reply]:
        going_on: Reply = {}
        for _ in range(MAX_MEMBERS // _BATCH):
            reply = self.wiki.get(action="query", prop="info", inprop="url", redirects="1", **parameters, **going_on)
            yield from reply.get("query", {}).get("pages", [])
            if "continue" not in reply:
                return
            going_on = reply["continue"]
        raise InputError(f"the category has more than {MAX_MEMBERS:,} articles; name a smaller one")


@dataclass(frozen=True)
class Article:
    wiki: MediaWiki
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
