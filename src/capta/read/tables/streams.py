"""Reads the XML of a workbook piece by piece, since a sheet's whole tree takes many times the memory of its text."""

from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

Element = etree._Element


def elements(archive: ZipFile, part: str, *tags: str) -> Iterator[Element]:
    """Yields each element with one of the tags as it ends, and then frees it."""
    with archive.open(part) as stream:
        for _, element in etree.iterparse(stream, tag=tags, resolve_entities=False, remove_comments=True):
            yield element
            element.clear()
            if (previous := element.getprevious()) is not None and (parent := element.getparent()) is not None:
                parent.remove(previous)
