"""Reads PAGE XML, in which Transkribus, eScriptorium and OCR-D keep a page's layout and text."""

import re
from collections.abc import Iterable, Iterator

from lxml.etree import _Element

from capta.claims import Box, Content
from capta.read.transcriptions.paragraphs import content_of
from capta.read.transcriptions.regions import (
    Kind,
    Line,
    Page,
    Region,
    Word,
    confidence_in,
    in_reading_order,
    kind_named,
    line_of,
    number_in,
    numbers_in,
    regions_of,
)

_STRUCTURE = re.compile(r"structure\s*\{[^{}]*?\btype:([^;}]*)")
_READING_ORDER = re.compile(r"readingOrder\s*\{\s*index:\s*(\d+)")
_LAST = float("inf")


def read_page_xml(documents: list[_Element]) -> Content:
    return content_of([_page(page) for document in documents for page in document.iter("Page")])


def _page(page: _Element) -> Page:
    listed = dict.fromkeys(name for order in page.iterfind("ReadingOrder") for name in _listed(order))
    order = {name: rank for rank, name in enumerate(listed)}
    elements = in_reading_order(_text_regions(page), order, "id")
    regions = [region for element in elements for region in _regions(element)]
    return Page(regions, number_in(page.get("imageWidth")), number_in(page.get("imageHeight")))


def _listed(group: _Element) -> Iterator[str]:
    """Yields the identifiers of the regions in a group of the reading order."""
    for member in _in_order(group):
        yield from filter(None, [member.get("regionRef")])
        yield from _listed(member)


def _in_order(elements: Iterable[_Element]) -> list[_Element]:
    def index(element: _Element) -> float:
        custom = _READING_ORDER.search(element.get("custom", ""))
        return number_in(element.get("index") or (custom[1] if custom else None), _LAST)

    return sorted(elements, key=index)


def _text_regions(outer: _Element) -> Iterator[_Element]:
    for region in _in_order(child for child in outer if str(child.tag).endswith(("Region", "TableCell"))):
        yield region
        yield from _text_regions(region)


def _regions(element: _Element) -> list[Region]:
    box = _box(element)
    lines = [_line(line, box) for line in _in_order(element.iterfind("TextLine"))]
    # A region's own text repeats that of the lines or regions inside it, if they have any.
    if not any(line.words for line in lines) and not any(_text(inner).text for inner in element.iterfind("TextRegion")):
        whole = _text(element)
        lines = [line_of(whole._replace(text=text)) for text in whole.text.splitlines()]
    outer = [element, *element.iterancestors()]
    in_a_table = any(region.tag == "TableRegion" for region in outer)
    role = element.find("Roles/TableCellRole")
    row = number_in(element.get("row") if role is None else role.get("rowIndex"), -1)
    kind = "cell" if in_a_table else next(filter(None, map(_kind, outer[:-2])), None)
    return regions_of(lines, kind, int(row) if row >= 0 else None)


def _kind(element: _Element) -> Kind | None:
    custom = _STRUCTURE.search(element.get("custom", ""))
    return kind_named(custom[1] if custom else None, element.get("type"))


def _line(line: _Element, region: Box | None) -> Line:
    words = []
    for element in _in_order(line.iterfind("Word")):
        word = _text(element)
        words.append(word._replace(text=word.text or "".join(_text(glyph).text for glyph in element.iterfind("Glyph"))))
    whole = _text(line)
    return line_of(whole._replace(box=whole.box or region), words, _kind(line))


def _text(element: _Element) -> Word:
    """Returns an element's text and box. Of several readings, the one with the lowest index is the main one."""
    for reading in _in_order(element.iterfind("TextEquiv")):
        if (text := reading.findtext("Unicode") or reading.findtext("PlainText") or "").strip():
            return Word(text, _box(element), confidence_in(reading.get("conf")))
    return Word("", _box(element))


def _box(element: _Element) -> Box | None:
    coords = element.find("Coords")
    if coords is None:
        return None
    # Before 2013, each point was an element.
    numbers = numbers_in(coords.get("points") or " ".join(f"{point.get('x')},{point.get('y')}" for point in coords))
    return Box.around(zip(numbers[::2], numbers[1::2], strict=False)) if len(numbers) >= 4 else None
