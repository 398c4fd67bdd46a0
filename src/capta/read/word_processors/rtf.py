"""Reads Rich Text Format, with its tracked changes taken as accepted."""

from functools import cache, partial
from itertools import count
from typing import BinaryIO

from lxml.etree import Element, SubElement, _Element

from capta.claims import Block, Content
from capta.errors import InputError
from capta.read.lines import tidy
from capta.read.metadata import from_properties
from capta.read.word_processors.equations import linear
from capta.read.word_processors.fields import write_field
from capta.read.word_processors.paragraphs import OBJECT, Paragraph, row
from capta.read.word_processors.rtf_groups import MAX_DEPTH, Group, Word, parsed_rtf
from capta.read.word_processors.styles import Changes, Format, Style, inherited, outlined
from capta.read.word_processors.symbols import TICKED, UNTICKED

MAX_BYTES = 500 * 2**20  # it is read into memory whole, with its pictures
# Among these are the labels of a list's items, and the copies of shapes, tables and equations for older programs.
_UNREAD = {
    "fonttbl", "colortbl", "stylesheet", "info", "listtable", "listoverridetable", "revtbl", "xe", "tc", "tcn",
    "annotation", "fldinst", "listtext", "pntext", "pn", "shprslt", "nonesttables", "nonshppict", "mmathPict",
    "ftnsep", "ftnsepc", "ftncn", "aftnsep", "aftnsepc", "aftncn",
    *(margin + page for margin in ("header", "footer") for page in ("", "l", "r", "f")),
}  # fmt: skip
_OPTIONAL_BUT_READ = {"shpinst", "do", "ud", "nesttableprops", "moMathPara"}
_SWITCHES = {
    "v": "hidden", "strike": "struck", "striked": "struck", "deleted": "deleted", "mvf": "deleted", "super": "raised",
    "ls": "listed",
}  # fmt: skip
_OF_TEXT = ("hidden", "struck", "deleted", "raised", "font")  # the other fields of a format are a paragraph's
_PLAIN_TEXT = {name: default for name, default in Format._field_defaults.items() if name in _OF_TEXT}
_PLAIN_PARAGRAPH = {name: default for name, default in Format._field_defaults.items() if name not in _OF_TEXT}
_BODY_TEXT = 9  # as an outline level
_NOT_CHOSEN = 25  # as the result of a form's field


def read_rtf(file: BinaryIO) -> Content:
    if file.seek(0, 2) > MAX_BYTES:
        raise InputError(f"an RTF file larger than {MAX_BYTES // 2**20} MB; save it as .docx")
    file.seek(0)
    root = parsed_rtf(file.read())
    # A property that is given twice is given last in Unicode.
    properties = {group.name: group.text() for info in root.groups("info") for group in info.groups("title", "author")}
    metadata = from_properties(properties.get("title", ""), properties.get("author", ""))
    return Content(_Walk(_Document(root)).blocks_of(root), metadata)


class _Document:
    """Holds what the parts of a document share."""

    def __init__(self, root: Group) -> None:
        fonts, styles = (next(iter(root.groups(name)), Group()) for name in ("fonttbl", "stylesheet"))
        self.fonts = _fonts_in(fonts)
        self.style = cache(partial(inherited, _styles_in(styles)))
        self.note_numbers = count(1)

    def changes(self, word: Word) -> Changes:
        """Returns what a control word changes in the format."""
        name, number = word
        if name in _SWITCHES:
            return {_SWITCHES[name]: bool(number)}
        if name == "s":
            return self.style(str(number))
        if name == "f":
            return {"font": self.fonts.get(number, "")}
        if name in ("nosupersub", "sub"):
            return {"raised": False}
        return _PLAIN_TEXT if name == "plain" else _PLAIN_PARAGRAPH if name == "pard" else _outline(word)


class _Walk:
    """Reads the body of a document, or a note or a text box in it."""

    def __init__(self, document: _Document) -> None:
        self.document = document
        self.paragraph = Paragraph(document.note_numbers)
        self.is_listed = False  # the paragraph has a list's label
        # RTF does not nest tables in groups: each paragraph says how deep in tables it lies. These are the cells so
        # far of the open row at each depth. The text outside tables is the one cell at depth 0.
        self.rows: list[list[list[Block]]] = [[[]]]

    def blocks_of(self, group: Group) -> list[Block]:
        self._end_paragraph(self._children(group, Format(), 0), 0)
        return self.rows[0][0]

    def _children(self, group: Group, format: Format, depth: int) -> Format:
        """Reads a group that lies `depth` deep in tables, and returns the format at its end."""
        for item in group:
            if isinstance(item, str):
                self.paragraph.write(item, format)
            elif isinstance(item, Group):
                self._group(item, format, depth)
            elif item.name in ("intbl", "itap", "pard"):
                depth = {"intbl": max(depth, 1), "itap": min(max(item.number, 0), MAX_DEPTH), "pard": 0}[item.name]
                format = format._replace(**self.document.changes(item))
            elif changes := self.document.changes(item):
                format = format._replace(**changes)
            else:
                self._break(item.name, format, depth)
        return format

    def _break(self, name: str, format: Format, depth: int) -> None:
        if name in ("par", "sect") and not format.deleted:
            self._end_paragraph(format, depth)
        elif name in ("line", "page", "column") and format.is_read:
            self.paragraph.end_line()
        elif name.startswith(("pmartab", "pindtab")):
            self.paragraph.write(" ", format)
        elif name in ("cell", "nestcell"):
            self._end_paragraph(format, 1 if name == "cell" else max(depth, 2))
            self.rows[-1].append([])
        elif name in ("row", "nestrow"):
            self._go_to(0 if name == "row" else max(len(self.rows) - 2, 0))

    def _end_paragraph(self, format: Format, depth: int) -> None:
        self._go_to(depth)
        self.rows[-1][-1] += self.paragraph.end(format._replace(listed=format.listed or self.is_listed))
        self.is_listed = False

    def _go_to(self, depth: int) -> None:
        """Ends the rows that lie deeper than `depth`, or begins rows down to it."""
        while len(self.rows) > depth + 1:
            cells = self.rows.pop()
            self.rows[-1][-1] += row(cells if cells[-1] else cells[:-1])
        self.rows += ([[]] for _ in range(len(self.rows), depth + 1))

    def _group(self, group: Group, format: Format, depth: int) -> None:
        name = group.name
        self.is_listed |= name in ("listtext", "pntext") and bool(group.text().strip())
        if name in ("footnote", "shptxt", "dptxbxtext"):
            if format.is_read:
                add = self.paragraph.add_note if name == "footnote" else self.paragraph.add_box
                add(_Walk(self.document).blocks_of(group))
        elif name == "sp":
            self._shape_property(group, format)
        elif name == "field":
            self._field(group, format, depth)
        elif name == "moMath":
            self.paragraph.write_apart(linear(_equation(group, Element("math"))), format)
        elif name in ("pict", "shppict"):
            self.paragraph.write_apart("", format)
        elif name == "upr":  # the same text twice, the second time in Unicode
            self._children(Group(group.groups("ud")), format, depth)
        elif name not in _UNREAD and (name in _OPTIONAL_BUT_READ or not group.is_optional):
            if name == "object" and format.is_read:
                self.paragraph.report(OBJECT)
            self._children(group, format, depth)

    def _shape_property(self, group: Group, format: Format) -> None:
        values = {inner.name: inner.text() for inner in group.groups("sn", "sv")}
        if values.get("sn") == "gtextUNICODE" and format.is_read:  # WordArt
            self.paragraph.add_box(_Walk(self.document).blocks_of(Group([values.get("sv", "")])))

    def _field(self, field: Group, format: Format, depth: int) -> None:
        instruction = Group(item for item in field if isinstance(item, Group) and item.name == "fldinst")
        rest = Group(item for item in field if not (isinstance(item, Group) and item.name == "fldinst"))
        if answer := "".join(map(_answer, instruction.groups("formfield"))):
            self.paragraph.write_apart(answer, format)
            return
        if not any(result.text() for result in rest.groups("fldrslt")):
            write_field(self.paragraph, "".join(group.text() for group in instruction.groups("fldinst")), format)
        self._children(rest, format, depth)


def _answer(field: Group) -> str:
    """Returns what is chosen in a form's tick box or drop-down list."""
    words = field.words()
    for inner in (item for item in field if isinstance(item, Group)):
        words |= inner.words()
    chosen = words.get("ffres", _NOT_CHOSEN)
    chosen = words.get("ffdefres", 0) if chosen == _NOT_CHOSEN else chosen
    if words.get("fftype") == 1:
        return TICKED if chosen else UNTICKED
    entries = field.groups("ffl")
    return entries[chosen].text() if 0 <= chosen < len(entries) else ""


def _equation(group: Group, element: _Element) -> _Element:
    """Fills `element` with the Word markup that a group stands for: each control word is "m" and an element's name."""
    for item in group:
        if isinstance(item, Group):
            is_part = item.name.startswith("m") and item.name[1:].isalpha()
            _equation(item, SubElement(element, item.name[1:]) if is_part else element)
        elif isinstance(item, str):
            SubElement(element, "t").text = tidy(item)
    return element


def _outline(word: Word) -> Changes:
    return outlined(word.number + 1 if word.number < _BODY_TEXT else 0) if word.name == "outlinelevel" else {}


def _fonts_in(table: Group) -> dict[int, str]:
    """Returns the name of each font. A font's entry may have braces of its own, or none."""
    names: dict[int, str] = {}
    number = 0
    for entry in table:
        for item in entry if isinstance(entry, Group) and not entry.is_optional else [entry]:
            if isinstance(item, Word) and item.name == "f":
                number = item.number
            elif isinstance(item, str):
                names[number] = names.get(number, "") + item
    return {number: name.strip("; ") for number, name in names.items()}


def _styles_in(sheet: Group) -> dict[str, Style]:
    """Returns the paragraph styles. Their formatting of text is left out, since each paragraph repeats it."""
    styles = {}
    for entry in (item for item in sheet if isinstance(item, Group) and not item.is_optional):
        words = entry.words()
        changes = _outline(Word("outlinelevel", words["outlinelevel"])) if "outlinelevel" in words else {}
        name = entry.text().strip("; ").partition(",")[0]  # other names for it may follow
        parent = str(words["sbasedon"]) if "sbasedon" in words else None
        styles[str(words.get("s", 0))] = Style(name, parent, changes)
    return styles
