"""Reads hOCR, the HTML in which Tesseract, Kraken and OCRopus write what they recognise."""

import re
from collections.abc import Iterator
from itertools import groupby

from lxml import etree
from lxml.etree import _Element

from capta.claims import Box, Content
from capta.errors import InputError
from capta.read.transcriptions.paragraphs import content_of
from capta.read.transcriptions.regions import (
    Kind,
    Line,
    Page,
    Word,
    confidence_in,
    kind_named,
    line_of,
    numbers_in,
    regions_of,
)

_HOCR = re.compile(r"""<\w+\s[^<>]{0,2000}?\bclass\s*=\s*["']?(?:[\w-]+ ){0,5}ocrx?_(?:page|line|word)\b""")
_LINES, _WORDS = {"ocr_line", "ocrx_line"}, {"ocrx_word", "ocr_word"}
_LINES_OR_REGIONS = {"ocr_header", "ocr_caption", "ocr_textfloat"}  # Tesseract's guesses at a line's kind, often wrong
# Other readings of a word or a letter, which are not part of the text.
_ALTERNATIVES = (
    "//*[@class='alternatives']/del | //*[@class='ocr_symbol' or starts-with(@id, 'lstm_choices') "
    "or starts-with(@id, 'timestep')] | //head | //script | //style"
)


def is_hocr(markup: str) -> bool:
    return bool(_HOCR.search(markup))


def read_hocr(markup: str) -> Content:
    if not is_hocr(markup):
        raise InputError("not hOCR, since it marks no page, line or word; if it is a web page, rename it to .html")
    if re.match(r"\s*<\?xml", markup) and "</html" not in markup:  # HTML's parser would not notice
        raise InputError("the hOCR is truncated; get a whole copy")
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    # The parser drops what follows these tags, and pages are often joined by putting their files end to end.
    root = etree.fromstring(re.sub(r"(?i)</(?:body|html)\s*>", "", markup).encode(), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise InputError("its markup is nested too deeply or has too long a text; export it again")
    for other in root.xpath(_ALTERNATIVES):
        other.clear(keep_tail=True)
    pages = [element for element in root.iter() if "ocr_page" in _classes(element)]
    return content_of([_page(page) for page in pages or [root]])


def _page(page: _Element) -> Page:
    regions = []
    for parent, lines in groupby(_lines(page, None), key=lambda found: found[0]):
        regions += regions_of((line for _, line in lines), _kind(parent))
    size = _box(page) or Box(0, 0, 0, 0)
    return Page(regions, size.right, size.bottom, _property(page, "lpageno").strip("\"'") or None)


def _lines(outer: _Element, box: Box | None) -> Iterator[tuple[_Element, Line]]:
    """Yields the lines inside an element, each with its parent. Text outside any marked line is a line too."""
    box = _box(outer) or box
    yield outer, line_of(Word(outer.text or "", box))
    for element in outer:
        classes, inner = _classes(element), {name for part in element.iterdescendants() for name in _classes(part)}
        if "ocr_page" in classes:  # it is inside this page only because a tag was left open
            continue
        has_words = any(_classes(part) & _WORDS for part in element)
        is_a_line = classes & (_LINES | _WORDS) or has_words or not any(name.startswith("ocr") for name in inner)
        if is_a_line and not inner & (_LINES | _LINES_OR_REGIONS):
            is_inline = element.tag not in ("p", "div", "td", "th") or classes & _LINES
            yield outer if is_inline else element, _line(element, _box(element) or box)
        else:
            yield from _lines(element, box)
        yield outer, line_of(Word(element.tail or "", box))


def _line(line: _Element, box: Box | None) -> Line:
    words = [
        Word(_text(word), _box(word), _confidence(word)) for word in line.iterdescendants() if _classes(word) & _WORDS
    ]
    text = _text(line)
    if "".join(text.split()) == "".join("".join(word.text for word in words).split()):
        # White space between the words is only layout. Kraken writes each real space as a word.
        has_spaces = any(word.text.isspace() for word in words[1:-1]) and not any("x_wconf" in _title(w) for w in line)
        text = "".join(word.text for word in words) if has_spaces else ""
    return line_of(Word(text, box, _confidence(line)), words)


def _text(element: _Element) -> str:
    text = "".join(map(str, element.itertext()))
    is_spelt_out = _classes(element) & _WORDS and any("ocrx_cinfo" in _classes(letter) for letter in element)
    return "".join(text.split()) if is_spelt_out else text


def _kind(element: _Element) -> Kind | None:
    for outer in (element, *element.iterancestors()):
        if re.fullmatch("h[1-6]", str(outer.tag)):
            return "heading"
        if kind := kind_named(*(name.removeprefix("ocr_") for name in sorted(_classes(outer)) if "ocr_" in name)):
            return kind
    return None


def _classes(element: _Element) -> set[str]:
    return set(element.get("class", "").split())


def _title(element: _Element) -> str:
    return element.get("title", "")


def _property(element: _Element, name: str) -> str:
    """Returns one of the properties in an element's title, such as "bbox 1 2 3 4; x_wconf 96". Kraken uses commas."""
    found = re.search(rf"(?:^|[;,])\s*{name}\s+([^;,]*)", _title(element))
    return found[1].strip() if found else ""


def _box(element: _Element) -> Box | None:
    sides = numbers_in(_property(element, "bbox"))
    return Box(*sides) if len(sides) == 4 and any(sides) else None


def _confidence(element: _Element) -> float | None:
    if percent := numbers_in(_property(element, "x_wconf")):
        return min(percent[0] / 100, 1) if percent[0] >= 0 else None
    return confidence_in(_property(element, "x_confs"))
