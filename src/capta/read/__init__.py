"""From a file to a document and its passages."""

from capta.read.files import find_files, read_bytes, read_document, resolved
from capta.read.plain import decode

__all__ = ["decode", "find_files", "read_bytes", "read_document", "resolved"]
