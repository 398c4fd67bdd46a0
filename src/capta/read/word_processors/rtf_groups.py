"""Parses RTF into its groups, control words and text. The text is decoded from each font's code page."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from capta.errors import InputError

MAX_DEPTH = 100
_TOKEN = re.compile(
    rb"(?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2}|\\[\\{}])++)|\\(?P<word>[a-zA-Z]{1,32}(?:-?\d{1,10})?) ?|\\?(?P<sign>.)",
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\'(..)|\\(.)")
_CHARACTERS = {
    "~": " ", "_": "-", "-": "", "tab": " ", "emdash": "—", "endash": "–", "emspace": " ", "enspace": " ",
    "qmspace": " ", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "zwj": "\u200d",
    "zwnj": "\u200c",
}  # fmt: skip
_CHARACTER_SETS = {"mac": 10000, "pc": 437, "pca": 850}  # of a whole document
_CODE_PAGES = {
    0: 1252, 2: 28591, 77: 10000, 78: 932, 79: 949, 80: 936, 81: 950, 85: 10006, 86: 10081, 88: 10029, 89: 10007,
    128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257,
    204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850,
}  # fmt: skip
# Python calls every other code page "cp" and its number.
_CODECS = {
    10000: "mac_roman", 10006: "mac_greek", 10007: "mac_cyrillic", 10029: "mac_latin2", 10081: "mac_turkish",
    28591: "latin_1",
}  # fmt: skip


class Word(NamedTuple):
    """Holds a control word, such as \\outlinelevel2. One without a number switches something on, like one with 1."""

    name: str
    number: int = 1


class Group(list["Word | str | Group"]):
    """Holds what stands between a pair of braces."""

    @property
    def name(self) -> str:
        """Returns the control word that opens the group, which says what it holds."""
        return next((item.name for item in self[:2] if isinstance(item, Word) and item.name != "*"), "")

    @property
    def is_optional(self) -> bool:
        """Tells whether the group is marked as one to pass over, for programs that do not know it."""
        return self[:1] == [Word("*")]

    def groups(self, *names: str) -> list["Group"]:
        """Returns the groups with these names that lie in this one at any depth, but not in each other."""
        inner = (item for item in self if isinstance(item, Group))
        return [found for group in inner for found in ([group] if group.name in names else group.groups(*names))]

    def words(self) -> dict[str, int]:
        return dict(item for item in self if isinstance(item, Word))

    def text(self) -> str:
        """Returns the group's text, without that of the optional groups in it."""
        shown = (item for item in self if isinstance(item, str) or (isinstance(item, Group) and not item.is_optional))
        return "".join(item if isinstance(item, str) else item.text() for item in shown)


def is_rtf(opening: bytes) -> bool:
    return bool(re.match(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf", opening))


def parsed_rtf(content: bytes) -> Group:
    # RTF has no UTF-8, but scripts that fill in a template write it all the same.
    with suppress(UnicodeDecodeError):
        if not content.isascii():
            content = re.sub(r"[^\x00-\x7f]+", _escaped, content.decode("utf-8-sig")).encode()
    return _Parser().parse(content)


def _escaped(characters: re.Match[str]) -> str:
    return "".join(["{\\uc0", *(f"\\u{ord(character)}" for character in characters[0]), "}"])


class _Parser:
    def __init__(self) -> None:
        self.group = Group()
        self.outer: list[tuple[Group, int | None, int]] = []  # each open group, with its `font` and `stand_ins`
        self.font: int | None = None
        self.default_font: int | None = None
        self.code_page = 1252
        self.code_pages: dict[int | None, int] = {}  # of the fonts
        self.stand_ins = 1  # how many characters follow a Unicode character, for programs that cannot read it
        self.to_skip = 0  # how many of them are still to come

    def parse(self, content: bytes) -> Group:
        position, closed = content.index(b"{") + 1, False
        while token := _TOKEN.match(content, position):
            position = token.end()
            if token["text"]:
                self._text(token["text"])
            elif token[0] == b"{":
                self._open()
            elif token[0] == b"}" and self.outer:
                (self.group, self.font, self.stand_ins), self.to_skip = self.outer.pop(), 0
            elif token[0] == b"}":
                closed = True  # what follows is read too, as the brace may be a stray one
            elif (word := _word(token["word"] or token["sign"])).name == "bin":
                position += max(word.number, 0)
            else:
                self._word(word)
        if not closed:
            raise InputError("the RTF is truncated; get a whole copy")
        while self.outer:
            self.group = self.outer.pop()[0]
        return self.group

    def _open(self) -> None:
        if len(self.outer) == MAX_DEPTH:
            raise InputError(f"its RTF is nested more than {MAX_DEPTH} deep; save it again")
        self.outer.append((self.group, self.font, self.stand_ins))
        self.group.append(inner := Group())
        self.group, self.to_skip = inner, 0

    def _text(self, escaped: bytes) -> None:
        if self.group[:1] == [Word("pict")]:
            return
        raw = _ESCAPE.sub(lambda escape: escape[2] or bytes([int(escape[1], 16)]), escaped.translate(None, b"\r\n"))
        raw, self.to_skip = raw[self.to_skip :], max(self.to_skip - len(raw), 0)
        page = self.code_pages.get(self.default_font if self.font is None else self.font, self.code_page)
        try:
            if text := raw.decode("ascii" if raw.isascii() else _CODECS.get(page, f"cp{page}"), "replace"):
                self.group.append(text)
        except LookupError as error:
            raise InputError(f"capta does not know its code page, {page}; save it as .docx") from error

    def _word(self, word: Word) -> None:
        name, number = word
        if self.to_skip and name != "u":
            self.to_skip -= 1
            # Some programs leave the stand-in out. Only a word that is itself a character can be one.
            if name in _CHARACTERS:
                return
            self.to_skip = 0
        if name == "u":
            self._unicode(number % 0x10000 if number < 0 else min(number, 0x10FFFF))
        elif name == "uc":
            self.stand_ins = max(number, 0)
        elif name in _CHARACTERS:
            self.group.append(_CHARACTERS[name])
        else:
            self._set_encoding(name, number)
            self.group.append(word)

    def _unicode(self, code: int) -> None:
        character, last = chr(code), self.group[-1] if self.group else None
        if 0xDC00 <= code <= 0xDFFF and isinstance(last, str):  # the second half of a character above U+FFFF
            self.group[-1] = (last + character).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        else:
            self.group.append(character)
        self.to_skip = self.stand_ins

    def _set_encoding(self, name: str, number: int) -> None:
        if name in ("f", "plain"):
            self.font = number if name == "f" else None
        elif name == "deff":
            self.default_font = number
        elif name in _CHARACTER_SETS or (name == "ansicpg" and number):
            self.code_page = _CHARACTER_SETS.get(name, number)
        elif name == "cpg" or (name == "fcharset" and number in _CODE_PAGES):
            self.code_pages[self.font] = number if name == "cpg" else _CODE_PAGES[number]


@lru_cache(maxsize=4096)
def _word(token: bytes) -> Word:
    if token in b"\r\n":  # a backslash at the end of a line
        return Word("par")
    name = token.rstrip(b"-0123456789") or token
    return Word(name.decode("latin_1"), int(token[len(name) :] or 1))
