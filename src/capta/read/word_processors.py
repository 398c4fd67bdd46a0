"""Lists the readers for word processors' files."""

from collections.abc import Callable
from typing import BinaryIO

from capta.claims import Content
from capta.read.docx import read_docx

READERS: dict[str, Callable[[BinaryIO], Content]] = {".docx": read_docx}
