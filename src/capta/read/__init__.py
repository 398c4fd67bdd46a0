"""Reads a file or a web page into a `Document`, which holds its text and the passages that it is cut into."""

from io import BytesIO
from typing import Protocol

from capta.claims import Content, Document
from capta.read import formats
from capta.read.columns import ROLES, Columns
from capta.read.encodings import decode, encoding_named
from capta.read.files import File, Symlink, find_files, is_catalogue, may_be_catalogue, page_picture, resolved
from capta.read.formats import MAX_BYTES, VERSION, NoText, has_page_pictures, is_table
from capta.read.graphs import read_graph
from capta.read.incidentals import check_has_text, incidental
from capta.read.joins import Joined, Joiner
from capta.read.options import Options
from capta.read.packages import package
from capta.read.passages import assemble
from capta.read.rows import MissingColumns, table_rows
from capta.read.wikipedia import SCHEME, Wikipedia, is_address_of


class Input(Protocol):
    """An input is a file or a web page that can be read as a source."""

    @property
    def location(self) -> str: ...

    def checksum(self) -> str: ...

    def content(self, options: Options) -> Content: ...


def read_document(content: bytes, suffix: str, options: Options | None = None) -> Document:
    """Reads bytes into a document, as if they were a file with this suffix."""
    formats.check(suffix.lower(), len(content))
    return assemble(formats.content_of(BytesIO(content), suffix.lower(), options or Options()))
