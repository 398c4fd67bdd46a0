"""Writes a report as a Word file. python-docx has no footnotes, so their XML is written here."""

from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape

from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm, Pt

from capta.publish.report_html import ReportBlock, plain

_STYLES = {
    "title": "Title", "heading": "Heading 1", "subheading": "Heading 2", "remark": "Normal", "text": "Normal",
    "item": "List Bullet", "entry": "Bibliography",
}  # fmt: skip
_RAISED = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'
_SEPARATORS = "".join(
    f'<w:footnote w:type="{kind}" w:id="{number}"><w:p><w:r><w:{kind}/></w:r></w:p></w:footnote>'
    for number, kind in ((-1, "separator"), (0, "continuationSeparator"))
)


def as_docx(blocks: list[ReportBlock]) -> bytes:
    document, notes, first = _document(blocks[0].text), list[str](), dict[str, int]()
    for style, text, cited in blocks:
        paragraph = document.add_paragraph(style=_STYLES[style])
        paragraph.add_run(plain(text)).italic = style == "remark" or None
        if cited:
            wordings = [f"As in note {first[note]}." if note in first else note for note in cited]
            notes.append(plain(" ".join(dict.fromkeys(wordings))))
            first |= {note: len(notes) for note in cited if note not in first}
            mark = f'<w:r {nsdecls("w")}>{_RAISED}<w:footnoteReference w:id="{len(notes)}"/></w:r>'
            paragraph._p.append(parse_xml(mark))
    written = "".join(
        f'<w:footnote w:id="{number}"><w:p><w:pPr><w:pStyle w:val="FootnoteText"/></w:pPr>'
        f"<w:r>{_RAISED}<w:footnoteRef/></w:r>"
        f'<w:r><w:t xml:space="preserve"> {escape(note)}</w:t></w:r></w:p></w:footnote>'
        for number, note in enumerate(notes, start=1)
    )
    xml = f'<?xml version="1.0" encoding="UTF-8"?><w:footnotes {nsdecls("w")}>{_SEPARATORS}{written}</w:footnotes>'
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml.encode(), document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(file := BytesIO())
    return file.getvalue()


def _document(title: str) -> Any:
    document = Document()
    properties, [section] = document.core_properties, document.sections
    properties.title, properties.author, properties.comments = plain(title)[:250], "", ""
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    note, entry = (
        document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH) for name in ("Footnote Text", "Bibliography")
    )
    note.font.size, note.paragraph_format.space_after, note.paragraph_format.line_spacing = Pt(9), Pt(3), 1
    entry.paragraph_format.left_indent, entry.paragraph_format.first_line_indent = Cm(1), Cm(-1)
    document.styles["Heading 1"].font.size, document.styles["Heading 2"].font.size = Pt(16), Pt(11)
    return document
