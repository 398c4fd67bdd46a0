"""Plain text, whether its lines are paragraphs or wrapped."""

import re
import unicodedata
from collections.abc import Container
from itertools import accumulate, pairwise

from charset_normalizer import from_bytes

from capta.claims import Block
from capta.errors import InputError

# Left to choose among all code pages, the detector takes a few accents in English text for another alphabet.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Terminal colours, and what XML may not hold.
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\ufeff\ufffe\uffff]")
_BULLET = re.compile(r"[-*•] ")
_DANGLING = (",", " in", " by", " of", " the", " and", " to", " at")
_RULE = re.compile(r"[-=_*~]{3,}")
_FOOTNOTES = re.compile(r"(?: ?\[[^\[\]]{1,20}\]){0,20}$")
_ENDED = re.compile(r"""[.!?।॥]["'’”)\]]*""" + _FOOTNOTES.pattern)


def decode(content: bytes) -> str:
    match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if (match is None or match.encoding == "cp1252") and _is_mostly_utf8(content):
        raise InputError("UTF-8 text that is truncated or damaged; get a whole copy")
    if match is None or re.search("[\x00-\x08]", text := str(match)):
        raise InputError("not text, or in an unknown encoding; if it is text, save it as UTF-8")
    return _CONTROLS.sub("", text).replace("\xa0", " ")


def _is_mostly_utf8(content: bytes) -> bool:
    """Read as Windows-1252, such a file would give every accented name wrong."""
    text = content.decode(errors="replace")
    return len(text) - len(text.encode("ascii", "ignore")) > 2 * text.count("\ufffd")


def read_plain(content: bytes) -> list[Block]:
    return blocks_of(decode(content).splitlines())


def blocks_of(lines: list[str], page_starts: Container[int] = ()) -> list[Block]:
    """Joins wrapped lines into paragraphs. `page_starts` has the numbers of the lines that begin a page."""
    lines = ["" if _RULE.fullmatch(line.strip()) else tidy(line) for line in lines]
    lengths = sorted(len(line) for line in lines if line)
    width = min(max(lengths[len(lengths) * 3 // 4], 40), 100) if lengths else 0
    # Where lines are wrapped, most full ones stop in the middle of a sentence.
    full = [line for line, following in pairwise(lines) if following and _is_full(line, following, width)]
    wrapped = sum(not _ENDED.search(line) for line in full) > len(full) / 3
    paragraphs: list[list[int]] = []
    for number, line in enumerate(lines):
        if line and number and lines[number - 1] and _runs_on(lines[number - 1], line, width, wrapped):
            paragraphs[-1].append(number)
        elif line:
            paragraphs.append([number])
    blocks: list[Block] = []
    for numbers in paragraphs:
        text = " ".join(lines[number] for number in numbers)
        offsets = accumulate((len(lines[number]) + 1 for number in numbers), initial=0)
        starts = tuple(offset for number, offset in zip(numbers, offsets, strict=False) if number in page_starts)
        heading = len(numbers) == 1 and len(paragraphs) > 1 and is_heading(text)
        blocks.append(Block(text, level=int(heading), page_starts=starts))
    return blocks


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub("", text).split()))


def _is_full(line: str, following: str, width: int) -> bool:
    return len(line) + len(following.split()[0]) >= width * 0.8


def _runs_on(previous: str, line: str, width: int, wrapped: bool) -> bool:
    unfinished = (line[0].islower() or previous.endswith(_DANGLING)) and not _ENDED.search(previous)
    return not _BULLET.match(line) and (unfinished or (wrapped and _is_full(previous, line, width)))


def is_heading(text: str) -> bool:
    """A short line with no full stop."""
    field = re.search(r": .*\d", text)  # such as "Built: 1637"
    text = _FOOTNOTES.sub("", text) or text
    return len(text.split()) <= 12 and not (text[-1] in '.!?।॥,;"”' or text[0] in "-*•" or field)
