"""Collects the metadata that a file or a table gives about a source."""

import re
from collections.abc import Mapping

from capta.claims import METADATA, Metadata
from capta.read.lines import tidy
from capta.text.folding import key

_FIELDS = {field: field for field in METADATA if field != "inventory"} | {
    "authors": "author", "creator": "author", "year": "date", "license": "licence", "rights": "licence", "link": "url",
    "document type": "type",
}  # fmt: skip
_LEFT_BY_A_PROGRAM = re.compile(r"(?i)microsoft word|untitled|(?:word )?document ?\d*$|.*\.\w{3,4}$")


def field_named(name: str) -> str | None:
    return _FIELDS.get(key(name))


def metadata_of(values: Mapping[str, str]) -> Metadata:
    return {field: tidy(value) for name, value in values.items() if (field := field_named(name)) and tidy(value)}


def from_properties(title: str, author: str) -> Metadata:
    """Returns a file's title and author as metadata, or nothing if the title is empty or a default like "Untitled"."""
    # Otherwise the "author" is merely the account that saved the file, and is not for publishing.
    typed = title.strip() and not _LEFT_BY_A_PROGRAM.match(title.strip())
    return metadata_of({"title": title, "author": author}) if typed else {}
