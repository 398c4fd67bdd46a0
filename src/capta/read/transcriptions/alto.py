"""Reads ALTO, versions 1 to 4, in which libraries keep their OCR."""

from collections.abc import Iterator

from lxml.etree import _Element

from capta.claims import Box, Content
from capta.read.transcriptions.broken_words import SOFT_HYPHEN
from capta.read.transcriptions.paragraphs import content_of
from capta.read.transcriptions.regions import (
    Page,
    Region,
    Word,
    confidence_in,
    in_reading_order,
    kind_named,
    line_of,
    number_in,
    regions_of,
)
from capta.text.hyphens import SIGNS

_MARGIN_LINES = 2  # more lines in the top or bottom margin are notes, and not a running head


def read_alto(documents: list[_Element]) -> Content:
    return content_of([page for document in documents for page in _pages(document)])


def _pages(document: _Element) -> Iterator[Page]:
    """Yields each page. A page's size is in the same unit as its boxes, so the unit itself does not matter."""
    kinds = document.iter("LayoutTag", "StructureTag", "OtherTag")
    tags = {tag.get("ID", ""): tag.get("LABEL", "") for tag in kinds}
    references = (entry.get("REF", "") for entry in document.iterfind("ReadingOrder//ElementRef"))
    order = {name: rank for rank, name in enumerate(" ".join(references).split())}
    for page in document.iter("Page"):
        blocks = in_reading_order(page.iter("TextBlock"), order, "ID")
        regions = [region for block in blocks for region in _regions(block, tags)]
        yield Page(regions, number_in(page.get("WIDTH")), number_in(page.get("HEIGHT")), page.get("PRINTED_IMG_NR"))


def _regions(block: _Element, tags: dict[str, str]) -> list[Region]:
    def labels(element: _Element) -> list[str | None]:
        return [*map(tags.get, element.get("TAGREFS", "").split()), element.get("TYPE")]

    lines = [
        line_of(Word("", _box(line) or _box(block)), _words(line), kind_named(*labels(line)))
        for line in block.iter("TextLine")
    ]
    outer = [block, *block.iterancestors("ComposedBlock")]
    kind = kind_named(*(label for element in outer for label in labels(element)))
    margin = kind_named(*(str(element.tag) for element in block.iterancestors()))
    return regions_of(lines, kind or ("aside" if margin and len(lines) > _MARGIN_LINES else margin))


def _words(line: _Element) -> list[Word]:
    words: list[Word] = []
    for element in line.iter("String", "HYP"):
        text = element.get("CONTENT", "")
        if element.tag == "String":
            text = _first_part(text, element.get("SUBS_CONTENT")) if element.get("SUBS_TYPE") == "HypPart1" else text
            words.append(Word(text, _box(element), confidence_in(element.get("WC"))))
        elif words and not words[-1].text.endswith(tuple(SIGNS)):
            words[-1] = words[-1]._replace(text=words[-1].text + (text if text in tuple(SIGNS) else "-"))
    return words


def _first_part(text: str, whole: str | None) -> str:
    """Returns the first part of a broken word, spelt as in the `whole` word, with a soft or a plain hyphen."""
    part = text.rstrip(SIGNS)
    # Some programs keep the hyphen in every `whole` word, so it does not prove a compound.
    if not whole or whole.startswith(f"{part}-"):
        return f"{part}-"
    is_respelt = whole.startswith(part[:-1]) and len(whole) > len(part)  # "Zuk-ker" is "Zucker"
    return (whole[: len(part)] if is_respelt else part) + SOFT_HYPHEN


def _box(element: _Element) -> Box | None:
    left, top, width, height = (number_in(element.get(name)) for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
    return Box(left, top, left + width, top + height) if width > 0 and height > 0 else None
