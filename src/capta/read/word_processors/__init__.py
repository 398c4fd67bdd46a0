"""Reads word processors' files. Each format's reader finds the text, and `paragraphs` and `styles` interpret it."""

from collections.abc import Callable
from typing import BinaryIO
from zipfile import ZipFile

from capta.claims import Content
from capta.errors import InputError
from capta.read.html import with_headings
from capta.read.packages import package
from capta.read.word_processors.docx import read_docx
from capta.read.word_processors.odt import read_odt
from capta.read.word_processors.rtf import read_rtf
from capta.read.word_processors.rtf_groups import is_rtf


def read_word_processed(file: BinaryIO) -> Content:
    """Reads a Word, OpenDocument or RTF file. Its content says which it is, since RTF is often named .doc."""
    opening = file.read(100)
    file.seek(0)
    if is_rtf(opening):
        content = read_rtf(file)
    else:
        with package(file, ".odt" if b"opendocument" in opening else ".docx") as archive:
            content = _read_package(archive)
    return content._replace(blocks=with_headings(content.blocks))


def _read_package(archive: ZipFile) -> Content:
    if "META-INF/manifest.xml" not in archive.namelist():
        return read_docx(archive)
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise InputError("it has a password; save a copy without the password")
    return read_odt(archive)


READERS: dict[str, Callable[[BinaryIO], Content]] = dict.fromkeys(
    (".docx", ".doc", ".odt", ".rtf"), read_word_processed
)
