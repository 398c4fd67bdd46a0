"""Reads a web page, RTF or text that a program has put whole into a Word file, for Word to convert on opening."""

from email import message_from_bytes, policy
from io import BytesIO

from capta.claims import Block
from capta.read.encodings import decode, decode_web_page
from capta.read.html import read_html
from capta.read.plain import read_plain
from capta.read.word_processors.rtf import read_rtf
from capta.read.word_processors.rtf_groups import is_rtf


def read_inserted(content: bytes, name: str) -> list[Block]:
    """Returns the blocks of an inserted file, or none if it is in another format."""
    if is_rtf(content):
        return read_rtf(BytesIO(content)).blocks
    suffix = name.rpartition(".")[2].lower()
    if suffix in ("mht", "mhtml") and (page := message_from_bytes(content, policy=policy.default).get_body(["html"])):
        return read_html(page.get_content()).blocks
    if suffix in ("htm", "html", "xhtml") or content.lstrip()[:14].lower().startswith((b"<html", b"<!doctype html")):
        return read_html(decode_web_page(content, None)).blocks
    return [block._replace(marks=()) for block in read_plain(decode(content, None)).blocks] if suffix == "txt" else []
