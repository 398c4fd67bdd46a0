"""Finds the parts of a Word file, and reads the styles and properties in them."""

import posixpath
from functools import cached_property
from urllib.parse import unquote
from zipfile import ZipFile

from lxml.etree import _Element

from capta.read.packages import PICTURES, parsed_xml
from capta.read.trees import local_name, name_of
from capta.read.word_processors.styles import Changes, Style, outlined

_BODY_TEXT = 9  # as an outline level


class Part:
    """Stands for one file in a Word file's archive, or for the whole archive if it has no name."""

    def __init__(self, archive: ZipFile, name: str = "") -> None:
        self.archive, self.name = archive, name

    def read(self) -> bytes:
        return self.archive.read(self.name)

    def xml(self) -> _Element:
        return parsed_xml(self.read())

    def related(self, kind: str) -> "Part | None":
        """Returns the part of this kind, such as "styles", that this part refers to."""
        return next((part for relation, part in self._related.values() if relation == kind), None)

    def take(self, identifier: str | None) -> "Part | None":
        """Returns a part that this part refers to, but only once, so that repeated references cannot swell the text."""
        return self._related.pop(identifier, (None, None))[1]

    @cached_property
    def _related(self) -> dict[str | None, tuple[str, "Part"]]:
        folder, name = posixpath.split(self.name)
        unused = {stored.lower(): stored for stored in self.archive.namelist() if not stored.startswith(PICTURES)}
        listing = unused.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())
        related = {}
        for relation in parsed_xml(self.archive.read(listing)) if listing else ():
            path = posixpath.normpath(posixpath.join("/", folder, unquote(relation.get("Target", ""))))
            if relation.get("TargetMode") != "External" and (stored := unused.pop(path.lstrip("/").lower(), None)):
                related[relation.get("Id")] = (relation.get("Type", "").rpartition("/")[2], Part(self.archive, stored))
        return related


def value(element: _Element | None, attribute: str = "val") -> str | None:
    """Returns an attribute, whichever namespace it has: Word's "strict" files use other namespaces than the rest."""
    pairs = () if element is None else element.items()
    return next((text for name, text in pairs if local_name(name) == attribute), None)


def is_on(switch: _Element | None) -> bool:
    return switch is not None and value(switch) not in ("0", "false", "off")


def styles_in(root: _Element) -> dict[str, Style]:
    styles = {}
    for style in root.iterfind("{*}style"):
        identifier, is_for_text = value(style, "styleId") or "", value(style, "type") == "character"
        changes = changes_in(style.find("{*}pPr")) | changes_in(style.find("{*}rPr"))
        name = "" if is_for_text else value(style.find("{*}name")) or identifier
        styles[identifier] = Style(name, value(style.find("{*}basedOn")), changes)
    return styles


def changes_in(properties: _Element | None) -> Changes:
    """Returns what the properties of a paragraph or a run change in its format."""
    changes: Changes = {}
    for element in () if properties is None else properties:
        name = name_of(element)
        if name == "vanish":
            changes["hidden"] = is_on(element)
        elif name in ("strike", "dstrike"):
            changes["struck"] = changes.get("struck") or is_on(element)
        elif name == "vertAlign":
            changes["raised"] = value(element) == "superscript"
        elif name == "rFonts" and (font := value(element, "ascii") or value(element, "asciiTheme")):
            changes["font"] = font
        elif name == "numPr":
            changes["listed"] = value(element.find("{*}numId")) != "0"
        elif name == "outlineLvl":
            level = int(value(element) or _BODY_TEXT)
            changes |= outlined(level + 1 if level < _BODY_TEXT else 0)
    return changes
