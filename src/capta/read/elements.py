"""Turns HTML elements into paragraphs and headings, keeping captions and notes separate and dropping navigation."""

import re
from collections import Counter
from itertools import chain
from typing import Any
from urllib.parse import unquote

from lxml import etree
from lxml.html import HtmlElement

from capta.claims import REFERENCE_LIST, Block, Mark
from capta.read.lines import is_ended, joined, table_row
from capta.read.writer import Writer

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
# The roles, classes and ids of navigation and the like. MediaWiki's come after the general ones.
_FURNITURE = {
    "banner", "breadcrumb", "breadcrumbs", "contentinfo", "cookie-banner", "cookie-notice", "doc-backlink", "footer",
    "menu", "nav", "navbar", "navigation", "search", "sidebar", "skip-link", "toc", "ambox", "catlinks", "hatnote",
    "footnote-backref", "mw-cite-backlink", "mw-editsection", "mw-jump-link", "navbox", "noprint", "printfooter",
    "shortdescription", "sistersitebox",
}  # fmt: skip
_ASIDES = {"aside", "caption", "figcaption", "gallerytext", "thumbcaption"}
_HIDDEN = re.compile(r"display: *none")
LISTED = -1  # the level of a list item, which is never taken for a heading
NOTE_MARK = re.compile(r"\[?(\d{1,3}|[*†‡])\]?")


class Walk:
    def __init__(self, page: HtmlElement) -> None:
        """Finds the page's footnotes, so that each can be placed after the paragraph that refers to it."""
        targets = {element.get("id"): element for element in page.iter("li", "aside", "div", "p")}
        self.notes: dict[HtmlElement, HtmlElement] = {}
        for link in page.xpath("//a[starts-with(@href, '#')]"):
            note = targets.get(unquote(link.get("href")).lstrip("#_").removesuffix("sym"))
            if note is not None and NOTE_MARK.fullmatch(link.text_content().strip()) and _is_note(note):
                self.notes[link] = note
        self.length = len(page.text_content())
        self.moved = set(self.notes.values())
        self.unread = set(self.moved)
        self.listed = Counter[HtmlElement | None]()  # the entries so far of each reference list

    def blocks(self, root: HtmlElement, where: Mark | None = None, nested: bool = False) -> list[Block]:
        writer = Writer(where)
        open_blocks: list[dict[str, Any]] = [{}]  # the fields of each block that has begun and not ended
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            is_block = element.tag in _BLOCKS or element is root
            if event == "end":
                if is_block:
                    writer.end(**open_blocks.pop())
                if element is not root:
                    writer.write(element.tail)
                continue
            if is_block:
                writer.end(**open_blocks[-1])
                open_blocks.append(open_blocks[-1] | _block_fields(element))
            if line := element.get("data-line"):
                writer.go_to(line=line)
            if element is not root and self._write_whole(writer, element, nested):
                walk.skip_subtree()
            else:
                writer.write(element.text)
        return writer.blocks

    def _write_whole(self, writer: Writer, element: HtmlElement, nested: bool) -> bool:
        """Writes or drops a special element, such as a table row. Returns True if its children should be skipped."""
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
            return self._write_note_mark(writer, element, nested)
        elif element.tag == "a" and element.get("href", "").startswith("#"):
            return bool(re.fullmatch(r"[↑↩^¶#]\ufe0e?", element.text_content().strip()))
        elif element.tag == "li" and _is_reference(element):
            self.listed[element.getparent()] += 1
            writer.write(f"[{self.listed[element.getparent()]}] ")
        elif element.tag == "tr" and not nested and not _is_layout(element):
            cells = [blocks for cell in element if (blocks := self.blocks(cell, writer.where, nested=True))]
            writer.blocks += chain(*cells) if is_laid_out(cells) else table_row(list(map(joined, cells)))
            return True
        return False

    def _write_note_mark(self, writer: Writer, element: HtmlElement, nested: bool) -> bool:
        """Writes a reference to a footnote as "[3]" and adds the footnote's text. Returns False for other elements."""
        mark = NOTE_MARK.fullmatch(element.text_content().strip())
        if not mark:
            return False
        writer.write(f"[{mark[1]}]")  # brackets keep a raised number apart from the year before it
        for note in (self.notes[link] for link in element.iter("a") if self.notes.get(link) in self.unread):
            self.unread.remove(note)
            self.notes, notes = {}, self.notes  # a note's own marks lead no further
            blocks = self.blocks(note, writer.where, nested)
            self.notes = notes
            number = [] if blocks and blocks[0].text.startswith("[") else [Block(f"[{mark[1]}]")]
            writer.note([joined([*number, *blocks])])
        return True


def is_laid_out(cells: list[list[Block]]) -> bool:
    """Tells whether a row holds running text, and not data: one of its cells has several paragraphs of sentences."""
    return any(sum(is_ended(block.text) for block in cell) > 1 < len(cell) - 1 for cell in cells)


def _block_fields(element: HtmlElement) -> dict[str, Any]:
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
        return {"level": LISTED}
    return {"aside": True} if _names(element) & _ASIDES else {}


def _is_note(target: HtmlElement) -> bool:
    return not _is_reference(target) and next(target.iter(*_HEADINGS), None) is None


def _is_reference(item: HtmlElement) -> bool:
    return (parent := item.getparent()) is not None and "references" in _names(parent)


def _is_layout(row: HtmlElement) -> bool:
    """Tells whether an HTML table row is there only to position things on the page, and is not a row of data."""
    return bool(row.xpath(".//h1 | .//h2 | .//h3 | form | self::*[count(*) = 1]/td/p"))


def _names(element: HtmlElement) -> set[str]:
    return {str(element.tag), *" ".join(element.get(name, "") for name in ("class", "role")).split()}


def _is_hidden(element: HtmlElement) -> bool:
    return element.get("hidden") is not None or bool(_HIDDEN.search(element.get("style", "")))


def _is_furniture(element: HtmlElement, page_length: int) -> bool:
    if element.tag in _NOT_TEXT or (element.tag not in _BLOCKS and _is_hidden(element)):
        return True
    named = not _FURNITURE.isdisjoint(_names(element)) or (element.tag == "div" and element.get("id") in _FURNITURE)
    # Some sites wrap their text in a class such as "sidebar".
    return named and sum(len(paragraph.text_content()) for paragraph in element.iter("p")) < page_length / 3
