"""Defines the parts of a report, which may have footnotes, and writes a report as one page of HTML."""

import re
from html import escape
from typing import Literal, NamedTuple

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TAGS = {"title": "h1", "heading": "h2", "subheading": "h3", "remark": "p", "text": "p", "item": "li", "entry": "p"}
_STYLE = """
body { max-width: 42em; margin: 3em auto; padding: 0 1.2em; color: #222; background: #fff;
       font: 1.05rem/1.6 Charter, "Noto Serif", Georgia, "Noto Serif Devanagari", "Nirmala UI", serif }
h1, h2, h3 { line-height: 1.25 } h2 { margin-top: 2em; border-bottom: 1px solid #ccc } h3 { font-size: 1.05rem }
.remark { color: #555; font-style: italic } .entry { margin-left: 2em; text-indent: -2em }
sup { line-height: 0 } a { color: #1b5a75; text-decoration: none } ol { font-size: .9rem; overflow-wrap: anywhere }
"""


class ReportBlock(NamedTuple):
    style: Literal["title", "heading", "subheading", "remark", "text", "item", "entry"]
    text: str
    notes: tuple[str, ...] = ()


def plain(text: str) -> str:
    """Puts a space in place of each control character that Word and Excel refuse."""
    return _NOT_XML.sub(" ", text)


def as_html(blocks: list[ReportBlock]) -> bytes:
    numbers: dict[str, int] = {}
    body = []
    for at, (style, text, notes) in enumerate(blocks):
        marks = (numbers.setdefault(note, len(numbers) + 1) for note in notes)
        links = ", ".join(f'<a href="#note-{number}">{number}</a>' for number in marks)
        raised = f"<sup>{links}</sup>" if links else ""
        line = f'<{_TAGS[style]} class="{style}">{escape(text)}{raised}</{_TAGS[style]}>'
        if style == "item" and (at == 0 or blocks[at - 1].style != style):
            line = f"<ul>{line}"
        if style == "item" and (at + 1 == len(blocks) or blocks[at + 1].style != style):
            line = f"{line}</ul>"
        body.append(line)
    listed = "\n".join(f'<li id="note-{number}">{escape(note)}</li>' for note, number in numbers.items())
    body += ["<h2>Notes</h2>", f"<ol>{listed}</ol>"] if numbers else []
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(blocks[0].text)}</title>"
    page = f'<!doctype html>\n<html lang="en">\n<head>{head}<style>{_STYLE}</style></head>\n<body><main>\n'
    return (page + "\n".join(body) + "\n</main></body></html>\n").encode()
