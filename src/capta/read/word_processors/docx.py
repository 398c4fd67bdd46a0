"""Reads Word documents, with their tracked changes taken as accepted.

The walk enters every element that it does not know, so the text in a content control, a link or any other wrapper is
read without the wrapper being named here.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from zipfile import ZipFile

from lxml.etree import _Element

from capta.claims import Block, Content
from capta.errors import InputError
from capta.read.metadata import from_properties
from capta.read.trees import name_of
from capta.read.word_processors.docx_parts import Part, changes_in, is_on, styles_in, value
from capta.read.word_processors.equations import linear
from capta.read.word_processors.fields import write_field
from capta.read.word_processors.inserted import read_inserted
from capta.read.word_processors.paragraphs import OBJECT, PROMPT, Paragraph, row
from capta.read.word_processors.styles import Format, inherited
from capta.read.word_processors.symbols import TICKED, UNTICKED

_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
_INSERTED = "a file that is inserted in the document; open the document in Word and save it again"
_DRAWN = ("txbxContent", "txBody", "textpath", "relIds", "chart", "OLEObject", "control")  # what may hold text
_UNREAD = {"del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "sectPr", "tblPr"}  # <rt> is the reading aid in a ruby


def read_docx(archive: ZipFile) -> Content:
    main, properties = (Part(archive).related(kind) for kind in ("officeDocument", "core-properties"))
    if main is None or name_of(root := main.xml()) != "document":
        raise InputError("it is not a word processor's document; save it as .docx")
    title, author = (properties and properties.xml().findtext(f"{{*}}{name}") for name in ("title", "creator"))
    return Content(_Walk(_Document(main), main).blocks_of(root), from_properties(title or "", author or ""))


class _Document:
    """Holds what the parts of a document share."""

    def __init__(self, main: Part) -> None:
        styles = main.related("styles")
        self.style = cache(partial(inherited, styles_in(styles.xml()) if styles else {}))
        self.note_numbers = count(1)
        self.notes = {
            (f"{kind}Reference", value(note, "id")): (part, note)
            for kind in ("footnote", "endnote")
            if (part := main.related(f"{kind}s"))
            for note in part.xml().iterfind(f".//{{*}}{kind}")
        }


@dataclass
class _Field:
    instruction: str = ""
    has_result: bool = False


class _Walk:
    """Reads the body of a document, or a cell, a note or a text box in it."""

    def __init__(self, document: _Document, part: Part) -> None:
        self.document, self.part = document, part
        self.blocks: list[Block] = []
        self.paragraph = Paragraph(document.note_numbers)
        self.fields: list[_Field] = []  # those that have begun and not ended

    def blocks_of(self, container: _Element) -> list[Block]:
        self._children(container, Format())
        return self.blocks + self.paragraph.end(Format())

    def _apart(self, container: _Element, part: Part | None = None) -> list[Block]:
        return _Walk(self.document, part or self.part).blocks_of(container)

    def _children(self, parent: _Element, format: Format) -> None:
        for element in parent:
            name = name_of(element)
            if name == "p":
                self._paragraph(element)
            elif name == "r":
                self._children(element, self._formatted(format, element.find("{*}rPr"), "rStyle"))
            elif name == "tr":
                self._row(element)
            elif name == "fldChar":
                self._field_mark(element, format)
            elif name == "instrText" and self.fields:
                self.fields[-1].instruction += element.text or ""
            elif name not in _UNREAD and format.is_read:
                self._content(element, name, format)

    def _formatted(self, format: Format, properties: _Element | None, style: str) -> Format:
        if properties is None:
            return format
        return format._replace(**self.document.style(value(properties.find(f"{{*}}{style}"))) | changes_in(properties))

    def _paragraph(self, element: _Element) -> None:
        format = self._formatted(Format(), element.find("{*}pPr"), "pStyle")
        self._children(element, format)
        is_drop_cap = value(element.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin")
        if not (is_drop_cap or _is_deleted(element.find("{*}pPr/{*}rPr"))):  # or else it runs on into the next
            self.blocks += self.paragraph.end(format)

    def _row(self, element: _Element) -> None:
        self.blocks += self.paragraph.end(Format())
        if not _is_deleted(element.find("{*}trPr")):
            cells = (cell for cell in _outermost(element, "tc") if cell.find("{*}tcPr/{*}cellDel") is None)
            self.blocks += row([self._apart(cell) for cell in cells])

    def _field_mark(self, mark: _Element, format: Format) -> None:
        kind = value(mark, "fldCharType")
        if kind == "begin":
            if answer := _answer(mark):
                self.paragraph.write_apart(answer, format)
            self.fields.append(_Field())
        elif kind == "separate" and self.fields:
            self.fields[-1].has_result = True
        elif kind == "end" and self.fields and not (field := self.fields.pop()).has_result:
            write_field(self.paragraph, field.instruction, format)

    def _write(self, text: str | None, format: Format) -> None:
        # The result of a field that lies in another's instruction is not shown.
        if len(self.fields) < 2 or all(field.has_result for field in self.fields[-10:-1]):
            self.paragraph.write(text, format)

    def _content(self, element: _Element, name: str, format: Format) -> None:
        if name == "t" or name in _CHARACTERS:
            self._write(_CHARACTERS.get(name, element.text), format)
        elif name in ("br", "cr"):
            self.paragraph.end_line()
        elif name == "sym":
            code, font = int(value(element, "char") or "20", 16), value(element, "font") or ""
            self._write(chr(code), format._replace(font=font))
        elif name == "oMath":
            self.paragraph.write_apart(linear(element), format)
        elif name in ("footnoteReference", "endnoteReference"):
            if note := self.document.notes.pop((name, value(element, "id")), None):
                self.paragraph.add_note(self._apart(note[1], note[0]))
        elif name in ("drawing", "pict", "object"):
            self._drawing(element, format)
        elif name == "AlternateContent":
            self._children(_best_alternative(element), format)
        elif name == "altChunk":
            self.blocks += self.paragraph.end(format) + self._inserted(element)
        elif name in ("subDoc", "contentPart"):  # a link to another file, and handwriting
            self.paragraph.report(OBJECT)
        elif name == "sdt" and is_on(element.find("{*}sdtPr/{*}showingPlcHdr")) and _is_one_line(element):
            self.paragraph.report(PROMPT, "".join(text.text or "" for text in element.iter("{*}t")))
            self.paragraph.write_apart("", format)
        elif name == "fldSimple" and element.find(".//{*}t") is None:
            write_field(self.paragraph, value(element, "instr") or "", format)
        else:
            self._children(element, format)

    def _drawing(self, drawing: _Element, format: Format) -> None:
        floats = drawing.find("{*}anchor") is not None or any("absolute" in shape.get("style", "") for shape in drawing)
        if not floats:  # a floating drawing takes no room in the line, and may be anchored inside a word
            self.paragraph.write_apart("", format)
        for element in _outermost(drawing, *_DRAWN):
            name = name_of(element)
            if name == "txbxContent":
                self.paragraph.add_box(self._apart(element))
            elif name == "txBody":
                self.paragraph.add_box(self._labels(element))
            elif name == "textpath":  # WordArt
                word_art = Paragraph(self.document.note_numbers)
                word_art.write(element.get("string"), Format())
                self.paragraph.add_box(word_art.end(Format()))
            elif name == "relIds" and (diagram := self.part.take(value(element, "dm"))):  # SmartArt
                self.paragraph.add_box(self._labels(diagram.xml()))
            else:
                self.paragraph.report(OBJECT)

    def _labels(self, drawing: _Element) -> list[Block]:
        """Reads the text of a diagram or a shape, whose paragraphs are marked up much like the document's."""
        walk = _Walk(self.document, self.part)
        for paragraph in drawing.iter("{*}p"):
            walk._paragraph(paragraph)
        return walk.blocks

    def _inserted(self, element: _Element) -> list[Block]:
        part = self.part.take(value(element, "id"))
        blocks = read_inserted(part.read(), part.name) if part else None
        return blocks or [Block(f"[{part.name if part else '…'}]", skipped=_INSERTED)]


def _outermost(parent: _Element, *names: str) -> Iterator[_Element]:
    """Yields the elements with these names that lie in `parent`, however they are wrapped, but not in each other."""
    for element in parent:
        if (name := name_of(element)) in names:
            yield element
        else:
            yield from _outermost(_best_alternative(element) if name == "AlternateContent" else element, *names)


def _best_alternative(alternatives: _Element) -> _Element:
    """Chooses one of the forms in which Word stores the same thing for newer and older programs."""
    with_text = (form for form in alternatives if next(form.iter("{*}t", "{*}textpath", "{*}relIds"), None) is not None)
    return next(with_text, next(iter(alternatives), alternatives))


def _is_deleted(properties: _Element | None) -> bool:
    return properties is not None and any(name_of(change) in ("del", "moveFrom") for change in properties)


def _is_one_line(control: _Element) -> bool:
    return len(control.findall(".//{*}p")) < 2


def _answer(field: _Element) -> str | None:
    """Returns what is chosen in a form's tick box or drop-down list."""
    if (box := field.find("{*}ffData/{*}checkBox")) is not None:
        state = box.find("{*}checked")
        return TICKED if is_on(box.find("{*}default") if state is None else state) else UNTICKED
    entries = field.findall("{*}ffData/{*}ddList/{*}listEntry")
    chosen = int(value(field.find(".//{*}result")) or value(field.find(".//{*}ddList/{*}default")) or 0)
    return value(entries[chosen]) if chosen < len(entries) else None
