"""Reads OpenDocument text, as LibreOffice saves it, with its tracked changes taken as accepted."""

import posixpath
import re
from functools import cache, partial
from itertools import count
from zipfile import ZipFile

from lxml.etree import Element, _Element

from capta.claims import Block, Content
from capta.errors import InputError
from capta.read.metadata import from_properties
from capta.read.packages import PICTURES, parsed_xml
from capta.read.trees import name_of
from capta.read.word_processors.equations import linear
from capta.read.word_processors.paragraphs import OBJECT, PROMPT, Paragraph, row
from capta.read.word_processors.styles import Changes, Format, Style, inherited, outlined
from capta.read.word_processors.symbols import TICKED, UNTICKED

_TEXT, _STYLE, _DRAW, _FORM = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("text", "style", "drawing", "form")
)
_HREF = "{http://www.w3.org/1999/xlink}href"
# Deleted text lies in <tracked-changes>, and <number> is the label of a list's item.
_UNREAD = {"tracked-changes", "annotation", "ruby-text", "number", "script", "binary-data", "forms"}


def read_odt(archive: ZipFile) -> Content:
    document = _Document(archive)
    body = document.content.find("{*}body/{*}text")
    if body is None:
        raise InputError("it is not a word processor's document; save it as .odt")
    properties = document.take("meta.xml")
    title, author = (properties.findtext(f"{{*}}meta/{{*}}{name}") or "" for name in ("title", "initial-creator"))
    return Content(document.blocks_of(body, Format()), from_properties(title, author))


class _Document:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.unread = {name for name in archive.namelist() if not name.startswith(PICTURES)}
        self.content = self.take("content.xml")
        self.style = cache(partial(inherited, _styles_in(self.take("styles.xml")) | _styles_in(self.content)))
        self.controls = {
            control.get(f"{_FORM}id"): control for forms in self.content.iter("{*}forms") for control in forms.iter()
        }
        self.note_numbers = count(1)

    def take(self, name: str) -> _Element:
        """Parses a file in the archive, but only once, so that repeated references cannot swell the text."""
        if name not in self.unread:
            return Element("none")
        self.unread.remove(name)
        return parsed_xml(self.archive.read(name))

    def blocks_of(self, container: _Element, format: Format) -> list[Block]:
        """Reads the paragraphs and tables in an element, in whatever sections, lists or indexes they lie."""
        blocks = []
        for element in container:
            name = name_of(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element, format)
            elif name == "table-row":
                blocks += row([self.blocks_of(cell, Format()) for cell in element.iterfind("{*}table-cell")])
            elif str(element.tag).startswith(_DRAW):  # it is anchored to a page
                self._drawing(paragraph := Paragraph(self.note_numbers), element)
                blocks += paragraph.end(format)
            elif name not in _UNREAD and not _is_hidden(element):
                blocks += self.blocks_of(element, format._replace(listed=format.listed or name == "list"))
        return blocks

    def _formatted(self, format: Format, element: _Element, family: str) -> Format:
        style = element.get(f"{_TEXT}style-name")
        return format._replace(**self.style(f"{family} {style}")) if style else format

    def _paragraph(self, element: _Element, format: Format) -> list[Block]:
        if any(map(_is_hidden, element.iterfind("{*}hidden-paragraph"))):
            return []
        format = self._formatted(format, element, "paragraph")
        if name_of(element) == "h":
            format = format._replace(**outlined(int(element.get(f"{_TEXT}outline-level") or 1)))
        self._children(paragraph := Paragraph(self.note_numbers), element, format)
        return paragraph.end(format)

    def _children(self, paragraph: Paragraph, parent: _Element, format: Format) -> None:
        paragraph.write(parent.text, format)
        for element in parent:
            name = name_of(element)
            if name == "span":
                self._children(paragraph, element, self._formatted(format, element, "text"))
            elif name not in _UNREAD and format.is_read and not _is_hidden(element):
                self._content(paragraph, element, name, format)
            paragraph.write(element.tail, format)

    def _content(self, paragraph: Paragraph, element: _Element, name: str, format: Format) -> None:
        if name in ("s", "tab"):
            paragraph.write(" ", format)
        elif name == "line-break":
            paragraph.end_line()
        elif name == "note":
            paragraph.add_note(self.blocks_of(element, Format()))
        elif name == "placeholder" or (name == "content-control" and _is_prompt(element)):
            paragraph.report(PROMPT, "".join(element.itertext()))
            paragraph.write_apart("", format)
        elif name == "fieldmark":
            paragraph.write_apart(_answer(element), format)
        elif str(element.tag).startswith(_DRAW):
            if element.get(f"{_TEXT}anchor-type") == "as-char":  # any other takes no room in the line
                paragraph.write_apart("", format)
            self._drawing(paragraph, element)
        else:
            self._children(paragraph, element, format)

    def _drawing(self, paragraph: Paragraph, element: _Element) -> None:
        name = name_of(element)
        if name in ("frame", "g", "a"):
            for inner in element:
                self._drawing(paragraph, inner)
        elif name in ("object", "object-ole"):
            embedded = self.take(posixpath.normpath(f"{element.get(_HREF)}/content.xml"))
            if name_of(embedded) == "math":
                paragraph.write_apart(linear(embedded), Format())
            else:
                paragraph.report(OBJECT)
        elif name == "control" and (control := self.controls.pop(element.get(f"{_DRAW}control"), None)) is not None:
            paragraph.write_apart(_entered(control), Format())
        else:
            paragraph.add_box(self.blocks_of(element, Format()))


def _is_hidden(element: _Element) -> bool:
    return element.get(f"{_TEXT}display") == "none" or element.get(f"{_TEXT}is-hidden") == "true"


def _is_prompt(control: _Element) -> bool:
    return any(name.endswith("}showing-place-holder") and text == "true" for name, text in control.items())


def _answer(field: _Element) -> str:
    """Returns what is chosen in a tick box or a drop-down list that came from a Word form."""
    parameters = [[text for _, text in sorted(parameter.items())] for parameter in field]  # each name and value
    if any("CHECKBOX" in text for text in field.values()):
        return TICKED if ["Checkbox_Checked", "true"] in parameters else UNTICKED
    entries = [pair[-1] for pair in parameters if pair[0] == "Dropdown_ListEntry"]
    chosen = next((int(pair[-1]) for pair in parameters if pair[0] == "Dropdown_Selected"), 0)
    return entries[chosen] if 0 <= chosen < len(entries) else ""


def _entered(control: _Element) -> str:
    """Returns what has been entered in one of LibreOffice's own form controls."""
    if name_of(control) in ("checkbox", "radio"):
        is_ticked = control.get(f"{_FORM}current-state") == "checked" or _is_selected(control)
        return " ".join([TICKED if is_ticked else UNTICKED, control.get(f"{_FORM}label", "")])
    chosen = [option.get(f"{_FORM}label", "") for option in control if _is_selected(option)]
    return ", ".join(chosen) or control.get(f"{_FORM}current-value") or control.get(f"{_FORM}label", "")


def _is_selected(option: _Element) -> bool:
    return option.get(f"{_FORM}current-selected") == "true"


def _styles_in(root: _Element) -> dict[str, Style]:
    styles = {}
    for style in root.iter(f"{_STYLE}style"):
        family, identifier, parent = (style.get(_STYLE + name) for name in ("family", "name", "parent-style-name"))
        name = (identifier or "").replace("_20_", " ") if family == "paragraph" else ""
        styles[f"{family} {identifier}"] = Style(name, parent and f"{family} {parent}", _changes_in(style))
    return styles


def _changes_in(style: _Element) -> Changes:
    changes: Changes = {}
    for properties in style.iterfind("{*}text-properties"):
        if display := properties.get(f"{_TEXT}display"):
            changes["hidden"] = display == "none"
        if line := properties.get(f"{_STYLE}text-line-through-style"):
            changes["struck"] = line != "none"
        if position := properties.get(f"{_STYLE}text-position"):
            changes["raised"] = bool(re.match("super|[1-9]", position))
        if font := properties.get(f"{_STYLE}font-name"):
            changes["font"] = re.sub(r"(?<! )\d+$", "", font)  # a font's second declaration is "Symbol1"
    return changes
