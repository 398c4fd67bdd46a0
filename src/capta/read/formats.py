"""Chooses the reader for each file format."""

import re
from collections.abc import Callable
from typing import BinaryIO

from capta.claims import Content
from capta.errors import InputError
from capta.read import pages, tables, word_processors, xml_formats
from capta.read.catalogue import read_catalogue
from capta.read.docling import read_docling
from capta.read.encodings import decode, decode_web_page
from capta.read.html import read_html
from capta.read.markdown import read_markdown
from capta.read.options import Options
from capta.read.plain import read_plain
from capta.read.transcriptions import is_hocr, read_hocr
from capta.read.wikitext import read_wikitext

VERSION = 4  # raise it with any change that alters what a file is read as
MAX_BYTES = 200 * 2**20  # for formats that are read into memory whole
MAX_PACKED_BYTES = 4096 * 2**20  # for formats that are mostly pictures
EMPTY = "the file is empty"

_TEXTS: dict[str, Callable[[str], Content]] = {
    **dict.fromkeys(("", ".txt", ".text"), read_plain),
    **dict.fromkeys((".md", ".markdown"), read_markdown),
    **dict.fromkeys((".html", ".htm", ".xhtml"), read_html),
    ".hocr": read_hocr,
    **dict.fromkeys((".wiki", ".wikitext", ".mediawiki"), read_wikitext),
}
WEB_PAGES = {suffix for suffix, reader in _TEXTS.items() if reader in (read_html, read_hocr)}
WITH_AN_ENCODING = {*_TEXTS, *tables.TEXTS, ".json"}
_IMAGES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")
_PACKED = (".pdf", *word_processors.READERS, *_IMAGES)
_WIKI_HEADING, _WIKI_MARKUP = re.compile(r"(?m)^==[^=\n].*==\s*$"), re.compile(r"\[\[|<ref|'''")


class NoText(InputError):
    """A file is empty, or its pages are blank."""


def check(suffix: str, size: int) -> None:
    """Refuses a file that is empty, of an unknown format or too large, before any of it is read."""
    if not size:
        raise NoText(EMPTY)
    if suffix not in (*_TEXTS, *_PACKED, *xml_formats.SUFFIXES, *tables.SUFFIXES, ".json"):
        raise InputError(f"capta does not read {suffix} files; save it as text, Word, PDF, CSV or PNG")
    if size > (limit := MAX_PACKED_BYTES if suffix in _PACKED else MAX_BYTES):
        raise InputError(f"larger than {limit // 2**20:,} MB; split it")


def is_table(name: str) -> bool:
    return name.lower().endswith((*tables.SUFFIXES, ".json"))


def has_page_pictures(name: str) -> bool:
    """Tells whether a file holds its pages' pictures. A transcription has boxes on pages, but no pictures."""
    return name.lower().endswith((".pdf", *_IMAGES))


def content_of(file: BinaryIO, suffix: str, options: Options, name: str = "") -> Content:
    """Reads a file with the reader for its format. If the file is a catalogue, `name` is stored with each row, so that
    rows with the same identifier in two catalogues are not confused."""
    is_pdf = file.read(5) == b"%PDF-" or suffix == ".pdf"
    file.seek(0)
    if is_pdf:
        return pages.read_pdf(file, options)
    if suffix in _IMAGES:
        return pages.read_images(file, options)
    if suffix in tables.SUFFIXES:
        return read_catalogue(tables.sheets_of(file, suffix, options), options.columns, name)
    if suffix in word_processors.READERS:
        return word_processors.READERS[suffix](file)
    if suffix in xml_formats.SUFFIXES:
        return xml_formats.read_xml(file, options, name)
    if suffix in WEB_PAGES:
        markup = decode_web_page(file.read(), options.encoding)
        return read_hocr(markup) if is_hocr(markup) else _TEXTS[suffix](markup)
    text = decode(file.read(), options.encoding)
    if suffix == ".json":
        return _read_json(text, options, name)
    reader = _TEXTS[suffix]
    is_wikitext = reader is read_plain and _WIKI_HEADING.search(text) and _WIKI_MARKUP.search(text)
    return read_wikitext(text) if is_wikitext else reader(text)


def _read_json(text: str, options: Options, name: str) -> Content:
    data = tables.parsed_json(text)
    if isinstance(data, dict) and data.get("schema_name") == "DoclingDocument":
        return read_docling(data)
    if sheets := tables.sheets_in_json(data, options):
        return read_catalogue(sheets, options.columns, name)
    raise InputError("JSON that is neither docling's nor a list of records")
