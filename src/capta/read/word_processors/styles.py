"""Works out what a word processor's styles mean for reading: what is a heading, a caption, or not to be read."""

import re
from typing import Any, NamedTuple

from capta.claims import REFERENCE_LIST

Changes = dict[str, Any]  # to the fields of a `Format`
_HEADING = re.compile(r"heading ?([1-9]|10)")
_CONTENTS = re.compile(r"(?:toc|contents) ?(?:\d+|heading)|table of figures|(?:figure|table) index 1")
_LONGEST_DESCENT = 50  # styles; it also ends a circle of styles that are based on each other


class Format(NamedTuple):
    """Holds the properties of a paragraph and of the text in it that bear on reading."""

    level: int = 0  # of the heading that its style is named for: 1 for the title, and 2 for "Heading 1"
    outline: int = 0  # its level in the document's outline, counted in the same way
    listed: bool = False
    caption: bool = False
    skipped: str | None = None
    hidden: bool = False
    struck: bool = False
    deleted: bool = False
    raised: bool = False
    font: str = ""

    @property
    def is_read(self) -> bool:
        return not (self.hidden or self.struck or self.deleted)


class Style(NamedTuple):
    name: str
    parent: str | None
    changes: Changes


def inherited(styles: dict[str, Style], identifier: str | None) -> Changes:
    """Returns what a style changes, together with the styles that it is based on."""
    changes: Changes = {}
    for _ in range(_LONGEST_DESCENT):
        if not identifier:
            break
        style = styles.get(identifier) or Style(identifier, None, {})
        changes = style.changes | _meaning(style.name.lower()) | changes
        identifier = style.parent
    return changes


def outlined(depth: int) -> Changes:
    """Returns the changes for a paragraph at this depth in the outline, where 1 is the top and 0 is body text."""
    return {"outline": depth + 1} if depth > 0 else {"outline": 0, "level": 0}


def _meaning(name: str) -> Changes:
    """Returns what a built-in style's name says. Files keep these names in English, whatever the program's language."""
    if heading := _HEADING.fullmatch(name):
        return {"level": int(heading[1]) + 1}
    if name in ("title", "subtitle"):
        return {"level": int(name == "title"), "outline": 0}
    if _CONTENTS.fullmatch(name):
        return {"skipped": "a table of contents"}
    if name in ("bibliography", "bibliography 1", "endnote bibliography"):
        return {"skipped": REFERENCE_LIST}
    return {"caption": True} if name.endswith("caption") else {}
