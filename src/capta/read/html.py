"""A web page, less its navigation. Markdown, Word and wikitext are turned into HTML and read here too."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from capta.claims import REFERENCE_LIST, Block, Content, Mark, Metadata
from capta.errors import InputError
from capta.read.lines import is_heading, joined, table_row, tidy
from capta.read.writer import Writer

MAX_DEPTH = 1000
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {
    *_HEADINGS,
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "form", "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary",
    "table", "td", "th", "tr", "ul",
}  # fmt: skip
_NOT_TEXT = {
    "audio", "button", "canvas", "del", "dialog", "footer", "head", "iframe", "math", "menu", "nav", "noscript",
    "object", "rt", "s", "script", "select", "strike", "style", "svg", "template", "textarea", "title", "video",
}  # fmt: skip
# Roles, classes and ids. MediaWiki's come after the general ones.
_FURNITURE = {
    "banner", "breadcrumb", "breadcrumbs", "contentinfo", "cookie-banner", "cookie-notice", "doc-backlink", "footer",
    "menu", "nav", "navbar", "navigation", "search", "sidebar", "skip-link", "toc", "ambox", "catlinks", "hatnote",
    "footnote-backref", "mw-cite-backlink", "mw-editsection", "mw-jump-link", "navbox", "noprint", "printfooter",
    "shortdescription", "sistersitebox",
}  # fmt: skip
_ASIDES = {"aside", "caption", "figcaption", "gallerytext", "thumbcaption"}
_HIDDEN = re.compile(r"display: *none")
_NOTE_MARK = re.compile(r"\[?(\d{1,3}|[*†‡])\]?")
_META = {
    "title": ("citation_title", "dc.title", "dcterms.title"),
    "author": ("citation_author", "dc.creator", "dcterms.creator", "author"),
    "date": ("citation_publication_date", "citation_date", "dc.date", "dcterms.date", "article:published_time"),
    "citation": ("dcterms.bibliographiccitation",),
    "url": ("canonical", "og:url"),
    "licence": ("license", "dcterms.license", "dc.rights"),
}


def read_html(markup: str) -> Content:
    page = _parsed(markup)
    wiki = page.xpath("//*[@id='mw-content-text']")
    # Some sites wrap everything in a class such as "sidebar"; the main part is then found inside it.
    main = wiki or page.xpath("//main | //*[@role='main']") or [page]
    title = [tidy(one.text_content()) for one in page.xpath("//*[@id='firstHeading'] | //h1")]
    blocks = _Walk(page).blocks(main[0])
    if main[0] is not page and title and not main[0].xpath(".//h1"):
        blocks.insert(0, Block(title[0], level=1))
    named = title[0] if wiki and title else tidy(page.findtext("head/title") or "")
    return Content(_with_headings(blocks), ({"title": named} if named else {}) | _metadata(page))


def _parsed(markup: str) -> HtmlElement:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    with suppress(etree.ParserError):  # there is no element at all
        page: HtmlElement = document_fromstring(markup.encode(), parser)
        depth = 0
        for event, _ in etree.iterwalk(page, events=("start", "end")):
            if (depth := depth + (1 if event == "start" else -1)) > MAX_DEPTH:
                raise InputError(f"its markup is nested more than {MAX_DEPTH:,} deep; save it as plain text")
        return page
    return HtmlElement()


def _metadata(page: HtmlElement) -> Metadata:
    given = defaultdict(list)
    for tag in page.xpath("head/meta[@content] | head/link[@href]"):
        name = tag.get("name") or tag.get("property") or tag.get("rel") or ""
        given[name.lower()].append(tidy(tag.get("content") or tag.get("href") or ""))
    values = {
        field: next(("; ".join(given[name]) for name in names if name in given), "") for field, names in _META.items()
    }
    return {field: value for field, value in values.items() if value}


def _with_headings(blocks: list[Block]) -> list[Block]:
    """Many writers make a heading by typing a short line. Where some are marked up, only the title may be such."""
    marked = sum(bool(block.level) for block in blocks)
    return [
        block._replace(level=1 + (bool(index) and marked))
        if len(blocks) > 1
        and (marked <= 1 or not index)
        and not (block.level or block.skipped or block.aside)
        and is_heading(block.text)
        else block
        for index, block in enumerate(blocks)
    ]


def _names(element: HtmlElement) -> set[str]:
    return {str(element.tag), *" ".join(element.get(name, "") for name in ("class", "role")).split()}


def _is_furniture(element: HtmlElement) -> bool:
    if element.tag in _NOT_TEXT or element.get("hidden") is not None or _HIDDEN.search(element.get("style", "")):
        return True
    named = not _FURNITURE.isdisjoint(_names(element)) or (element.tag == "div" and element.get("id") in _FURNITURE)
    return named and element.tag not in ("html", "body") and not element.xpath(".//article")


class _Walk:
    def __init__(self, page: HtmlElement) -> None:
        """Finds the footnotes, to read each where its mark stands: at the end they would be the last section's."""
        targets = {one.get("id"): one for one in page.xpath("(//li | //aside | //div | //p)[@id]")}
        self.notes: dict[HtmlElement, HtmlElement] = {}
        for link in page.xpath("//a[starts-with(@href, '#')]"):
            note = targets.get(unquote(link.get("href")).lstrip("#_").removesuffix("sym"))
            if note is not None and _NOTE_MARK.fullmatch(link.text_content().strip()) and not _is_reference(note):
                self.notes[link] = note
        self.moved = set(self.notes.values())
        self.unread = set(self.moved)
        self.listed = Counter[HtmlElement | None]()  # the entries so far of each reference list

    def blocks(self, root: HtmlElement, where: Mark | None = None, nested: bool = False) -> list[Block]:
        writer = Writer(where)
        kinds: list[dict[str, Any]] = [{}]  # of the blocks that are open
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            is_block = element.tag in _BLOCKS or element is root
            if event == "end":
                if is_block:
                    writer.end(**kinds.pop())
                if element is not root:
                    writer.write(element.tail)
                continue
            if is_block:
                writer.end(**kinds[-1])
                kinds.append(kinds[-1] | _kind(element))
            if line := element.get("data-line"):
                writer.go_to(line=line)
            if element is not root and self._is_done_whole(writer, element, nested):
                walk.skip_subtree()
            else:
                writer.write(element.text)
        return writer.blocks

    def _is_done_whole(self, writer: Writer, element: HtmlElement, nested: bool) -> bool:
        if _is_furniture(element) or element in self.moved:
            return True
        if element.tag == "br":
            writer.end_line()
        elif element.tag == "pre" and element.find("code") is None:
            for line in element.text_content().splitlines():
                writer.write(line)
                writer.end_line()
            return True
        elif element in self.notes or element.tag == "sup":
            return self._is_mark(writer, element, nested)
        elif element.tag == "a" and element.get("href", "").startswith("#"):
            return bool(re.fullmatch(r"[↑↩^¶#]\ufe0e?", element.text_content().strip()))
        elif element.tag == "li" and _is_reference(element):
            self.listed[element.getparent()] += 1
            writer.write(f"[{self.listed[element.getparent()]}] ")
        elif element.tag == "tr" and not nested and not _is_layout(element):
            cells = (self.blocks(cell, writer.where, nested=True) for cell in element if cell.tag in ("td", "th"))
            writer.blocks += table_row([joined(blocks) for blocks in cells if blocks])
            return True
        return False

    def _is_mark(self, writer: Writer, element: HtmlElement, nested: bool) -> bool:
        """Brackets keep a raised number apart from the year before it."""
        mark = _NOTE_MARK.fullmatch(element.text_content().strip())
        if not mark:
            return False
        writer.write(f"[{mark[1]}]")
        for note in (self.notes[link] for link in element.iter("a") if self.notes.get(link) in self.unread):
            self.unread.remove(note)
            self.notes, notes = {}, self.notes  # a note's own marks lead no further
            blocks = self.blocks(note, writer.where, nested)
            self.notes = notes
            number = [] if blocks and blocks[0].text.startswith("[") else [Block(f"[{mark[1]}]")]
            writer.note([joined([*number, *blocks])])
        return True


def _kind(element: HtmlElement) -> dict[str, Any]:
    if element.tag in _HEADINGS:
        return {"level": int(element.tag[1])}
    if reason := element.get("data-skipped"):
        return {"skipped": reason}
    if element.tag == "pre" and element.find("code") is not None:
        return {"skipped": "code"}
    if _names(element) & {"references", "refbegin", "doc-bibliography", "csl-bib-body"}:
        return {"skipped": REFERENCE_LIST}
    return {"aside": True} if _names(element) & _ASIDES else {}


def _is_reference(item: HtmlElement) -> bool:
    return (parent := item.getparent()) is not None and "references" in _names(parent)


def _is_layout(row: HtmlElement) -> bool:
    """Old pages, and some forms, are laid out in a table."""
    return bool(row.xpath(".//h1 | .//h2 | .//h3 | *[count(p) > 2] | self::*[count(*) = 1]/td/p"))
