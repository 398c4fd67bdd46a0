"""A web page, less its navigation. Markdown, Word and wikitext are turned into HTML and read here too."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import chain
from typing import Any
from urllib.parse import unquote

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from capta.claims import REFERENCE_LIST, Block, Content, Mark, Metadata
from capta.errors import InputError
from capta.read.lines import is_ended, is_heading, joined, table_row, tidy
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
_CLOSERS = re.compile(r"(?i)</(?:body|html)\s*>")  # the parser drops what follows them, where browsers show it
_CAPTION = re.compile(r"(?:Fig(?:ure|\.)?|Plate|Table|Photo|Map) ?\d")
_LISTED = -1  # as a level: an item, which is never taken for a heading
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
    main = wiki[:1] or page.xpath("//*[self::main or @role='main'][not(ancestor::main)]") or [page]
    title = [tidy(one.text_content()) for one in page.xpath("//*[@id='firstHeading' or self::h1]")]
    walk = _Walk(page)
    blocks = [block for part in main for block in walk.blocks(part)]
    if main[0] is not page and title and not main[0].xpath(".//h1"):
        blocks.insert(0, Block(title[0], level=1))
    named = title[0] if wiki and title else tidy(page.findtext("head/title") or "")
    return Content(_with_headings(blocks), ({"title": named} if named else {}) | _metadata(page))


def _parsed(markup: str) -> HtmlElement:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    with suppress(etree.ParserError):  # there is no element at all
        page: HtmlElement = document_fromstring(_CLOSERS.sub("", markup).encode(), parser)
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
    marked = [block.level for block in blocks if block.level > 0 and not block.aside]

    def judged(index: int, block: Block) -> Block:
        if block.level or block.skipped or block.aside or len(blocks) == 1:
            return block._replace(level=max(block.level, 0))
        if _CAPTION.match(block.text) and not is_ended(block.text):
            return block._replace(aside=True)
        typed = (len(marked) <= 1 or not index) and is_heading(block.text)
        return block._replace(level=1 + sum(marked[:1]) * bool(index)) if typed else block

    return [judged(index, block) for index, block in enumerate(blocks)]


def _names(element: HtmlElement) -> set[str]:
    return {str(element.tag), *" ".join(element.get(name, "") for name in ("class", "role")).split()}


def _is_hidden(element: HtmlElement) -> bool:
    return element.get("hidden") is not None or bool(_HIDDEN.search(element.get("style", "")))


def _is_furniture(element: HtmlElement, page_length: int) -> bool:
    if element.tag in _NOT_TEXT or (element.tag not in _BLOCKS and _is_hidden(element)):
        return True
    named = not _FURNITURE.isdisjoint(_names(element)) or (element.tag == "div" and element.get("id") in _FURNITURE)
    # Some sites wrap their text in a class such as "sidebar".
    return named and sum(len(one.text_content()) for one in element.iter("p")) < page_length / 3


class _Walk:
    def __init__(self, page: HtmlElement) -> None:
        """Finds the footnotes, to read each where its mark stands: at the end they would be the last section's."""
        targets = {one.get("id"): one for one in page.iter("li", "aside", "div", "p")}
        self.notes: dict[HtmlElement, HtmlElement] = {}
        for link in page.xpath("//a[starts-with(@href, '#')]"):
            note = targets.get(unquote(link.get("href")).lstrip("#_").removesuffix("sym"))
            if note is not None and _NOTE_MARK.fullmatch(link.text_content().strip()) and _is_note(note):
                self.notes[link] = note
        self.length = len(page.text_content())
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
        if _is_furniture(element, self.length) or element in self.moved:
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
            cells = [blocks for cell in element if (blocks := self.blocks(cell, writer.where, nested=True))]
            laid_out = any(sum(is_ended(block.text) for block in cell) > 1 < len(cell) - 1 for cell in cells)
            writer.blocks += chain(*cells) if laid_out else table_row(list(map(joined, cells)))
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
    if _is_hidden(element):
        return {"skipped": "hidden text"}
    if _names(element) & {"references", "refbegin", "doc-bibliography", "csl-bib-body"}:
        return {"skipped": REFERENCE_LIST}
    if element.tag in ("li", "dd"):
        return {"level": _LISTED}
    return {"aside": True} if _names(element) & _ASIDES else {}


def _is_note(target: HtmlElement) -> bool:
    return not _is_reference(target) and next(target.iter(*_HEADINGS), None) is None


def _is_reference(item: HtmlElement) -> bool:
    return (parent := item.getparent()) is not None and "references" in _names(parent)


def _is_layout(row: HtmlElement) -> bool:
    """Old pages, and some forms, are laid out in a table."""
    return bool(row.xpath(".//h1 | .//h2 | .//h3 | form | self::*[count(*) = 1]/td/p"))
