"""Reads a web page without its navigation. Markdown and wikitext are turned into HTML and read here too."""

import re
from collections import defaultdict
from contextlib import suppress

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from capta.claims import Block, Content, Metadata
from capta.errors import InputError
from capta.read.elements import Walk
from capta.read.headings import is_heading, is_title
from capta.read.lines import is_ended, tidy
from capta.read.writer import power

MAX_DEPTH = 1000
_CLOSERS = re.compile(r"(?i)</(?:body|html)\s*>")  # the parser drops what follows them, where browsers show it
_CAPTION = re.compile(r"(?:Fig(?:ure|\.)?|Plate|Table|Photo|Map) ?\d")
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
    _write_powers(page)
    wiki = page.xpath("//*[@id='mw-content-text']")
    main = wiki[:1] or page.xpath("//*[self::main or @role='main'][not(ancestor::main)]") or [page]
    headings = [tidy(heading.text_content()) for heading in page.xpath("//*[@id='firstHeading' or self::h1]")]
    walk = Walk(page)
    blocks = [block for part in main for block in walk.blocks(part)]
    if main[0] is not page and headings and not main[0].xpath(".//h1"):
        blocks.insert(0, Block(headings[0], level=1))
    title = headings[0] if wiki and headings else tidy(page.findtext("head/title") or "")
    return Content(with_headings(blocks), ({"title": title} if title else {}) | _metadata(page))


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


def _write_powers(page: HtmlElement) -> None:
    """Turns "m<sup>2</sup>" into "m²", so that it is not taken for a footnote's mark."""
    for raised in page.xpath("//sup[not(.//a or ancestor::a)]"):
        before = "".join(raised.xpath("preceding::text()[1]"))
        if exponent := power(before, raised.text_content()):
            raised.tag, raised.text, raised[:] = "span", exponent, []


def _metadata(page: HtmlElement) -> Metadata:
    given = defaultdict(list)
    for tag in page.xpath("head/meta[@content] | head/link[@href]"):
        name = tag.get("name") or tag.get("property") or tag.get("rel") or ""
        given[name.lower()].append(tidy(tag.get("content") or tag.get("href") or ""))
    values = {
        field: next(("; ".join(given[name]) for name in names if name in given), "") for field, names in _META.items()
    }
    return {field: value for field, value in values.items() if value}


def with_headings(blocks: list[Block]) -> list[Block]:
    """Makes headings of short paragraphs that look like headings. If the page already marks up two or more headings,
    only its opening paragraph can become another."""
    marked_levels = [block.level for block in blocks if block.level > 0 and not block.aside]

    def classified(index: int, block: Block) -> Block:
        if block.level or block.skipped or block.aside or len(blocks) == 1:
            return block._replace(level=max(block.level, 0))
        if _CAPTION.match(block.text) and not is_ended(block.text):
            return block._replace(aside=True)
        typed = len(marked_levels) <= 1 and is_heading(block.text) if index else is_title(block.text)
        level = 1 + marked_levels[0] if marked_levels and index else 1
        return block._replace(level=level) if typed else block

    return [classified(index, block) for index, block in enumerate(blocks)]
