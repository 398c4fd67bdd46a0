"""Reads Word documents, with their tracked changes taken as accepted."""

from io import BytesIO
from typing import BinaryIO
from zipfile import ZipFile

from lxml import etree

from capta.claims import Content
from capta.read.html import read_html
from capta.read.metadata import from_properties
from capta.read.packages import package, parsed_xml

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='Heading {level}'] => h{min(level + 1, 6)}:fresh" for level in range(1, 10)),
        *(f"p[style-name='{name}'] => figcaption:fresh" for name in ("Caption", "Image Caption", "Table Caption")),
        "p[style-name='Bibliography'] => div.doc-bibliography > p:fresh",
        "p.captaBox => aside > p:fresh",
        "p.captaBoxHeading => aside > h6:fresh",
        "p[style-name^='toc '] => !",
    ]
)
_PROPERTIES = "docProps/core.xml"


def read_docx(file: BinaryIO) -> Content:
    import mammoth

    with package(file, ".docx") as archive:
        html = mammoth.convert_to_html(
            _simplified(archive), style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda _: []
        ).value
        properties = parsed_xml(archive.read(_PROPERTIES) if _PROPERTIES in archive.namelist() else b"<none/>")
    title, author = (properties.findtext(f"{{*}}{name}") or "" for name in ("title", "creator"))
    return Content(read_html(f"<body>{html}").blocks, from_properties(title, author))


def _simplified(archive: ZipFile) -> BytesIO:
    """Copies a Word file's XML, rewriting markup whose text the `mammoth` library would lose or join without spaces."""
    with ZipFile(file := BytesIO(), "w") as copy:
        for name in (name for name in archive.namelist() if name.endswith((".xml", ".rels"))):
            copy.writestr(name, etree.tostring(_simplify(parsed_xml(archive.read(name)))))
    return file


def _simplify(root: etree._Element) -> etree._Element:
    w = f"{{{root.nsmap.get('w')}}}"
    etree.strip_tags(root, f"{w}fldSimple", f"{w}dir", f"{w}bdo")
    for line_break in root.iter(f"{w}br"):
        line_break.attrib.clear()
    for flag in list(root.iter(f"{w}vanish", f"{w}dstrike")):
        if flag.get(f"{w}val") not in ("0", "false"):
            flag.tag = f"{w}strike"
    for paragraph in root.iterfind(f".//{w}txbxContent/{w}p"):
        style = paragraph.find(f"{w}pPr/{w}pStyle")
        is_heading = style is not None and "heading" in style.get(f"{w}val", "").lower()
        box_style = "captaBoxHeading" if is_heading else "captaBox"
        etree.strip_elements(paragraph, f"{w}pPr")
        etree.SubElement(etree.SubElement(paragraph, f"{w}pPr"), f"{w}pStyle", {f"{w}val": box_style})
    return root
