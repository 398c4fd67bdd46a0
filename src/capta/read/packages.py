"""Safely parses XML, and opens the ZIP archives that Office and OpenDocument files are."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO
from zipfile import ZipFile

from lxml import etree

from capta.errors import CaptaError, InputError

MAX_UNPACKED = 500 * 2**20  # of the XML in a package; pictures are never unpacked
MAX_XML_DEPTH = 256  # libxml2's limit
PICTURES = ("word/media", "xl/media", "Pictures/")  # the folders that hold them
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def parsed_xml(content: bytes) -> etree._Element:
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True)
    try:
        return etree.fromstring(content.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise InputError(f"its XML is nested more than {MAX_XML_DEPTH} deep; flatten it") from error
        outside = "; capta loads no external entity" if "Entity" in str(error) else ""
        raise InputError(f"its XML is not well-formed ({error.msg}){outside}") from error


def streamed_xml(archive: ZipFile, part: str, *tags: str) -> Iterator[etree._Element]:
    """Yields each element with one of the tags as it ends, and then frees it, since a sheet's whole tree takes many
    times the memory of its text."""
    with archive.open(part) as stream:
        for _, element in etree.iterparse(stream, tag=tags, resolve_entities=False, remove_comments=True):
            yield element
            element.clear()
            if (previous := element.getprevious()) is not None and (parent := element.getparent()) is not None:
                parent.remove(previous)


@contextmanager
def package(file: BinaryIO, kind: str) -> Iterator[ZipFile]:
    """Opens an Office file as a ZIP archive, and turns any error in reading it into an `InputError`."""
    if file.read(4) == _OLD_OFFICE:
        raise InputError(f"it has a password or is in the old Office format; save it as {kind} without a password")
    try:
        with ZipFile(file) as archive:
            parts = (part for part in archive.infolist() if not part.filename.startswith(PICTURES))
            if sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise InputError(f"it unpacks to more than {MAX_UNPACKED // 2**20} MB; split it")
            yield archive
    except (CaptaError, MemoryError):
        raise
    except RecursionError as error:
        raise InputError("its XML is nested too deeply; save it again") from error
    except Exception as error:  # the libraries raise errors of every class on damaged files
        raise InputError(f"it is damaged, or not a {kind} file; open it and save it as {kind}") from error
