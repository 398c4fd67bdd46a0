"""Reads those of Word's fields that store no result, and whose text lies in their instruction."""

import re

from capta.read.word_processors.paragraphs import Paragraph
from capta.read.word_processors.styles import Format

_SYMBOL = re.compile(r'\s*SYMBOL +(\d{1,5})\b(?:.*?\\f +"([^"]*)")?')
_RUBY = re.compile(r"\\s\\(?:up|do) ?\d+\([^()]*\)[,;]([^()]*)\)")  # a reading aid, and then the text beneath it


def write_field(paragraph: Paragraph, instruction: str, format: Format) -> None:
    """Writes what Word would draw for a field that has no stored result."""
    if symbol := _SYMBOL.match(instruction):
        paragraph.write(chr(int(symbol[1])), format._replace(font=symbol[2] or format.font))
    elif instruction.lstrip().startswith("EQ ") and format.is_read:
        if ruby := _RUBY.search(instruction):
            paragraph.write(ruby[1], format)
        else:
            paragraph.write_apart("[…]", format)
            paragraph.report("an equation", instruction)
