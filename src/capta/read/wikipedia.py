"""Reads Wikipedia's pages through its Action API, and pins each to the revision that was read."""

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
    """Tells whether `location` is the URL of the article `name`, which has the form "wikipedia:TITLE"."""
    title = name.removeprefix(SCHEME).strip().replace(" ", "_")
    title_in_url = re.split("/wiki/|/index.php/|[?&]title=", unquote(location), maxsplit=1)[-1]
    return "://" in location and title_in_url == title[:1].upper() + title[1:]


class Wikipedia:
    def __init__(self, settings: Settings) -> None:
        self.wiki = MediaWiki("Wikipedia", settings.wikipedia_api, settings)

    def articles(self, names: Iterable[str]) -> "list[Article | MissingArticle]":
        by_location: dict[str, Article | MissingArticle] = {}
        for name in names:
            try:
                by_location |= {article.location: article for article in self._pages(name.removeprefix(SCHEME))}
            except InputError as error:
                by_location[name] = MissingArticle(name, error)
        return list(by_location.values())

    def _pages(self, title: str) -> "list[Article]":
        """Returns the article with this title or, for a category's title, the articles directly in the category."""
        if not title.strip() or "|" in title:
            raise InputError("give one title, as in wikipedia:Patan_Durbar_Square")
        pages = list(self._query(titles=title))
        if pages and pages[0].get("ns") == _CATEGORY:
            members = {"gcmtitle": pages[0]["title"], "gcmnamespace": "0", "gcmlimit": str(_BATCH)}
            pages = list(self._query(generator="categorymembers", **members))
            if not pages:
                raise InputError("no article is directly in this category; check its spelling, or name a subcategory")
        # A long reply is continued, and may then give a page again.
        articles = {
            page["title"]: Article(self.wiki, page["title"], page["canonicalurl"], page["lastrevid"])
            for page in pages
            if "lastrevid" in page
        }
        if not articles:
            raise InputError("Wikipedia has no such page; check the title's spelling and capitals")
        return list(articles.values())

    def _query(self, **parameters: str) -> Iterator[Reply]:
        next_batch: Reply = {}
        for _ in range(MAX_MEMBERS // _BATCH):
            reply = self.wiki.get(action="query", prop="info", inprop="url", redirects="1", **parameters, **next_batch)
            yield from reply.get("query", {}).get("pages", [])
            if "continue" not in reply:
                return
            next_batch = reply["continue"]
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
        """Fetches and reads the article as HTML, in which its templates are expanded."""
        reply = self.wiki.get(action="parse", oldid=str(self.revision), prop="text", disableeditsection="1")
        link = urljoin(self.wiki.api, f"index.php?oldid={self.revision}")
        metadata = {"title": self.title, "url": link, "citation": f"“{self.title}”, revision {self.revision}, {link}"}
        if httpx.URL(self.location).host.endswith(".wikipedia.org"):
            metadata |= {"author": "Wikipedia contributors", "licence": _LICENCE}
        return Content(read_html(f"<body><h1>{escape(self.title)}</h1>{reply['parse']['text']}").blocks, metadata)


@dataclass(frozen=True)
class MissingArticle:
    """Stands for a Wikipedia article that could not be found. Trying to read it raises the stored `error`."""

    location: str
    error: InputError

    def checksum(self) -> str:
        raise self.error

    def content(self, options: Options) -> Content:
        raise self.error
