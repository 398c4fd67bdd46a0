"""Word documents, with tracked changes as if accepted."""

from typing import BinaryIO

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
        "p[style-name^='toc '] => !",
    ]
)
_PROPERTIES = "docProps/core.xml"


def read_docx(file: BinaryIO) -> Content:
    import mammoth

    with package(file, ".docx") as archive:
        html = mammoth.convert_to_html(
            file, style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda _: []
        ).value
        properties = parsed_xml(archive.read(_PROPERTIES) if _PROPERTIES in archive.namelist() else b"<none/>")
    title, author = (properties.findtext(f"{{*}}{name}") or "" for name in ("title", "creator"))
    return Content(read_html(f"<body>{html}").blocks, from_properties(title, author))
