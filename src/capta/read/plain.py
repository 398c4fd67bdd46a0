"""Decodes and reads plain text, whether its lines are wrapped or each is a paragraph."""

import re

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from capta.claims import Block, Content, Mark
from capta.errors import InputError
from capta.read.lines import CONTROLS, is_heading, joined, paragraphs, tidy

# Left to choose among all code pages, the detector takes a few accents in English text for another alphabet.
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_RULE = re.compile(r"[-=_*~]{3,}")


def decode(content: bytes, encoding: str | None = None) -> str:
    code_page = encoding or "cp1252"
    match = from_bytes(content, cp_isolation=[*_UNICODE, code_page], threshold=0.5).best()
    if (match is None or match.encoding == code_page) and _is_mostly_utf8(content):
        raise InputError("UTF-8 text that is truncated or damaged; get a whole copy")
    if match is None or re.search("[\x00-\x08]", text := str(match)):
        raise InputError("not text, or in an unknown encoding; if it is text, save it as UTF-8")
    return CONTROLS.sub("", text).replace("\xa0", " ")


def decode_web_page(page: bytes, encoding: str | None = None) -> str:
    """Decodes a web page in the encoding that it declares. As in browsers, ASCII and Latin-1 mean Windows-1252."""
    declared = any_specified_encoding(page)
    return decode(page, encoding or (None if declared in ("ascii", "latin_1", *_UNICODE) else declared))


def _is_mostly_utf8(content: bytes) -> bool:
    """Tells whether most non-ASCII characters are valid UTF-8, as in a UTF-8 file that is only slightly damaged."""
    text = content.decode(errors="replace")
    return len(text) - len(text.encode("ascii", "ignore")) > 2 * text.count("\ufffd")


def read_plain(text: str) -> Content:
    lines = [
        Block("" if _RULE.fullmatch(line.strip()) else tidy(line), marks=(Mark(line=str(number)),))
        for number, line in enumerate(text.splitlines(), start=1)
    ]
    groups = paragraphs(lines)
    blocks = []
    for group in groups:
        heads = len(groups) > 1 and len(group) == 1 and is_heading(group[0].text)
        blocks.append(joined(group)._replace(level=1 if heads else 0))
    return Content(blocks, {})
