"""Turns a text file's bytes into text."""

import codecs
import re

import chardet

from capta.errors import InputError, UsageError
from capta.read.lines import CONTROLS

# Left to choose among all that it knows, chardet more often takes a Windows-1252 accent for a rare code page's.
_CANDIDATES = re.findall(
    r"\S+",
    """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 mac-roman cp850 cp866 koi8-r koi8-u
    iso8859-2 iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-13 iso8859-15
    cp932 shift_jis_2004 euc-jp iso2022_jp_2 gb18030 big5 cp949""",
)
_CONTEXT = 80  # the bytes of plain ASCII that chardet is shown on either side of an accent
_LONG_ASCII = re.compile(rb"(?<![\t\n\r -~])[\t\n\r -~]{%d,}" % (2 * _CONTEXT))
_STRAY = re.compile(rb"\x1a|\x1b(?=\[)")  # DOS's end of file and a terminal's colours, which chardet takes for binary
_DECLARING = 4096  # the first bytes of a web page, where chardet looks for its declared encoding
_CUT_LETTER = re.compile(rb"[ a-z][\xc2-\xc5]\Z|[\xe0-\xe2][\x80-\xbf]\Z")


def decode(content: bytes, encoding: str | None = None) -> str:
    """Decodes Unicode as such, and any other bytes in `encoding`, or else in the encoding that they seem to have."""
    return _decoded(content, _guess(content, is_a_web_page=False), encoding)


def decode_web_page(page: bytes, encoding: str | None = None) -> str:
    """Decodes a web page as `decode` does, but heeds the encoding that the page declares."""
    return _decoded(page, _guess(page, is_a_web_page=True), encoding)


def remark_on_encoding(content: bytes, is_a_web_page: bool) -> str | None:
    """Says which encoding bytes are taken to have if none is named, unless it is Unicode and so beyond doubt."""
    guess = _guess(content, is_a_web_page)
    if not guess or _is_unicode(guess) or content.isascii():
        return None
    return f"took its encoding for {guess}; if its accents are wrong, name another with --encoding"


def encoding_named(name: str) -> str:
    """Returns Python's name for an encoding that the user names, such as "cp1250" for "Windows-1250"."""
    try:
        "a".encode(name)  # unlike `lookup`, this refuses codecs that are not for text, such as base64
    except (LookupError, ValueError) as error:
        examples = "windows-1250, windows-1252, mac-roman, iso-8859-2 or cp850"
        raise UsageError(f"No encoding “{name}”: give a name such as {examples}.") from error
    return codecs.lookup(name).name


def _guess(content: bytes, is_a_web_page: bool) -> str | None:
    """Returns Python's name for the encoding that the bytes seem to have, or None if they are not text."""
    # chardet weighs only the first 16 kB, and the first accent may come later. So it is shown less of the ASCII.
    head = _DECLARING if is_a_web_page else 0
    shortened = _LONG_ASCII.sub(lambda run: run[0][:_CONTEXT] + run[0][-_CONTEXT:], content[head:])
    sample = _STRAY.sub(b" ", content[:head] + shortened)
    guess = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_CANDIDATES, compat_names=False)
    return guess["encoding"]


def _is_unicode(encoding: str) -> bool:
    return encoding.startswith(("utf", "ascii"))


def _decoded(content: bytes, guess: str | None, named: str | None) -> str:
    # A folder may have both kinds of file, and a source may be saved again as UTF-8 after its encoding was named.
    if guess and _is_unicode(guess):
        encoding, fault = guess, "Unicode text that is truncated or damaged; get a whole copy"
    elif named:
        encoding, fault = named, f"its bytes are not {named} text; name another encoding with --encoding"
    elif guess and _is_damaged_utf8(content):
        raise InputError("UTF-8 text that is truncated, damaged or mixed with another encoding; get a whole copy")
    else:
        encoding, fault = guess or "ascii", "not text, or in an unknown encoding; if it is text, use --encoding"
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        raise InputError(fault) from error
    if re.search("[\x00-\x08]", text):
        raise InputError("not text, or in an unknown encoding; if it is text, save it as UTF-8")
    return CONTROLS.sub("", text).replace("\xa0", " ")


def _is_damaged_utf8(content: bytes) -> bool:
    """Tells whether bytes are UTF-8 with a few faults. A code page would fit them, and garble every accent."""
    text = content.decode(errors="replace")
    faults, others = text.count("\ufffd"), len(text) - len(text.encode("ascii", "ignore"))
    is_cut = faults == 1 and _CUT_LETTER.search(content[-2:])
    return others > 2 * faults or text.startswith("\ufeff") or bool(is_cut)
