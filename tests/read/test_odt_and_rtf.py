"""OpenDocument and RTF files are read as the same document in Word's format is."""

import random
from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile

import pytest

from capta.errors import InputError
from tests.support import prose, read_bytes

NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix.replace("draw", "drawing")}:1.0"'
    for prefix in ("office", "text", "style", "table", "draw", "meta", "form")
)


def odt(body, styles="", **others):
    files = {
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"""<office:document-content {NAMESPACES} xmlns:xlink="http://www.w3.org/1999/xlink">
            <office:automatic-styles>{styles}</office:automatic-styles>
            <office:body><office:text>{body}</office:text></office:body></office:document-content>""",
    }
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in (files | others).items():
            archive.writestr(name, content)
    return file.getvalue()


def text_style(name, properties):
    return f'<style:style style:name="{name}" style:family="text"><style:text-properties {properties}/></style:style>'


def odt_row(*cells):
    content = "".join(f"<table:table-cell>{cell}</table:table-cell>" for cell in cells)
    return f"<table:table><table:table-row>{content}<table:covered-table-cell/></table:table-row></table:table>"


ODT = odt(
    """<text:tracked-changes><text:changed-region><text:deletion><text:p>1654</text:p></text:deletion>
    </text:changed-region></text:tracked-changes>
    <text:p text:style-name="P1">Survey</text:p>
    <text:h text:outline-level="1"><text:number>1.</text:number>Gate</text:h>
    <text:p>It was built in <text:change/>1754<text:note><text:note-citation>7</text:note-citation><text:note-body>
    <text:p>It was gilded later.</text:p></text:note-body></text:note> by<text:tab/>the<text:s/><text:span
    text:style-name="T1">old </text:span><text:span text:style-name="T2">queen </text:span>ki<draw:frame
    text:anchor-type="char"><draw:text-box><text:p>It has a wing.</text:p></draw:text-box></draw:frame
    >ng<office:annotation><text:p>Check.</text:p></office:annotation>,<text:line-break/>of
    <text:a>Pāṭan</text:a>, at a cost of <draw:frame
    text:anchor-type="as-char"><draw:object xlink:href="./Formula"/></draw:frame>.</text:p>
    <text:section text:display="none"><text:p>It is a secret.</text:p></text:section>
    <text:h text:outline-level="2">Gifts</text:h>
    <text:list><text:list-item><text:p>Gift of Pratap Malla</text:p></text:list-item></text:list>"""
    + odt_row(
        "<text:p>Taleju Bell</text:p>",
        "<text:p>It was cast in 1736.</text:p>" + odt_row("<text:p>Metal</text:p>", "<text:p>bronze</text:p>"),
    )
    + "<text:p>कृष्ण मन्दिर 𑐣.</text:p>",
    '<style:style style:name="P1" style:family="paragraph" style:parent-style-name="Title"/>'
    + text_style("T1", 'text:display="none"')
    + text_style("T2", 'style:text-line-through-style="solid"'),
    **{
        "meta.xml": f"""<office:document-meta {NAMESPACES}><office:meta><title>Pāṭan</title>
            <meta:initial-creator>Zoë Doe</meta:initial-creator></office:meta></office:document-meta>""",
        "Formula/content.xml": "<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>x</annotation>"
        "</semantics></math>",
    },
)
RTF = rb"""{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0{\*\panose 0202}Times;}}{\colortbl;\red0;}
{\stylesheet{Normal;}{\s1\sbasedon0 heading 1,H1;}{\s2\outlinelevel1 Own;}{\*\cs1 Font;}{\s15\outlinelevel0 Title;}}
{\info{\upr{\title P??an}{\*\ud{\title P\u257?\u7789?an}}}{\author Zo\'eb Doe}}{\header\pard Running head\par}
\pard\plain\s15 Survey\par{\listtext\pard\plain 1.\tab}\pard\plain\s1{Gate\par}
\pard\plain It was built in {\deleted 1654\par}{\revised 1754}{\super\chftn{\footnote\pard\plain{\super\chftn} It was
 gilded later.}} by\tab the\~{\v old }\strike queen \strike0 ki{\shp{\*\shpinst{\sp{\sn shapeType}{\sv 202}}
{\shptxt\pard It has a wing.\par}}{\shprslt{\*\do{\dptxbxtext It has a wing.\par}}}}ng
{\*\atnid A}\chatn{\*\annotation Check.},\line of
 {\field{\*\fldinst{HYPERLINK "a"}}{\fldrslt P\u257\'3f\u7789\'3fan}}, at a cost of
 {\mmath{\*\moMath{\mf{\mfPr{\mctrlPr}}
{\mnum{\i{\mr\msty2 1}}}{\mden{\mr 2}}}}{\mmathPict{\pict 0a}}}.\par
\pard\s2 Gifts\par\pard{\pntext\'b7\tab}Gift of Pratap Malla\par
\trowd\cellx1\cellx2\pard\intbl Taleju Bell\cell It was cast in 1736.\par\pard\intbl\itap2 Metal\nestcell
bronze\nestcell
{\*\nesttableprops\trowd\nestrow}{\nonesttables\par}\pard\intbl\cell\row
\pard\uc0\u2325\u2371\u2359\u2381\u2339  \uc2\u2350??\u2344??\uc1\u2381?\u2342?\u2367?\u2352? \u-10235?\uc0\u-9181 .}"""


@pytest.mark.parametrize(("content", "suffix"), [(ODT, ".odt"), (RTF, ".rtf")], ids=["odt", "rtf"])
def test_a_document_is_read_alike_in_each_format(content, suffix):
    document = read_bytes(content, suffix)
    assert [(one.text, one.aside, one.headings[1:]) for one in document.passages if not one.is_heading] == [
        ("It was built in 1754[1] by the king, of Pāṭan, at a cost of 1/2.", False, ("Gate",)),
        ("[1] It was gilded later.", True, ("Gate",)),
        ("It has a wing.", True, ("Gate",)),
        ("Gift of Pratap Malla", False, ("Gate", "Gifts")),
        ("It was cast in 1736.", True, ("Gate", "Gifts", "Taleju Bell")),
        ("Metal: bronze", True, ("Gate", "Gifts", "Taleju Bell")),
        ("कृष्ण मन्दिर 𑐣.", False, ("Gate", "Gifts")),
    ]
    assert document.metadata == {"title": "Pāṭan", "author": "Zoë Doe"}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (rb"\ansi\ansicpg1250 \'a3\'f3d\'9f", "Łódź"),
        (rb"\mac Z\'9frich", "Zürich"),
        (b"\\ansi Z\xfcrich", "Zürich"),
        ("\\ansi Zürich, पाटन".encode(), "Zürich, पाटन"),
        (rb"\deff1{\fonttbl\f0\fcharset0 Arial;\f1\fcharset204 Arial;}\'d0\'e8\'ec {\f0\'e9} \'e9", "Рим é й"),
        (b"{\\fonttbl{\\f0\\fcharset128 Mincho;}}\\f0\\'8b\r\n\\'9e\\'93s\\'95\\\\", "京都表"),
        (rb"{\fonttbl{\f3\fcharset2 Symbol;}}3{\f3\'b4}4{\f3\u-3920\'b0}", "3×4°"),
        (rb'3{\field{\*\fldinst SYMBOL 177 \\f "Symbol"}{\fldrslt\fs24}}1', "3±1"),
        (rb"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}}Listed", "☒ Listed"),
        (rb"west\_facing con\-vent \{a\\b\} \ldblquote x\rdblquote", "west-facing convent {a\\b} “x”"),
        (rb"a{\pict\bin3 }{\}b{\*\unknown c}", "a b"),
        (b"It is old.\\\nIt fell.", "It is old.\n\nIt fell."),
        (rb"It is old.\par}It fell.", "It is old.\n\nIt fell."),
        (rb"\trowd\cellx1\cellx2 Built\cell 1702\cell\row", "Built: 1702"),
        (rb"\u2325\par It fell.", "क\n\nIt fell."),
    ],
    ids=range(15),
)
def test_rtf_as_programs_write_it(content, expected):
    assert read_bytes(b"{\\rtf1 " + content + b"}\r\n\0", ".rtf").text == expected


def test_a_libreoffice_form_gives_what_was_entered():
    body = """<office:forms><form:form><form:text form:id="a" form:current-value="Ann Doe"/>
        <form:checkbox form:id="b" form:label="Listed" form:current-state="checked"/></form:form></office:forms>
        <text:p>By<draw:control draw:control="a"/><draw:control draw:control="b"/>.</text:p>"""
    assert prose(read_bytes(odt(body), ".odt")) == ["By Ann Doe ☒ Listed."]


@pytest.mark.parametrize(
    ("content", "suffix", "cause"),
    [
        (RTF[:500], ".rtf", "truncated"),
        (b"{\\rtf1" + b"{" * 300, ".rtf", "nested more than"),
        (rb"{\rtf1\ansicpg57002 \'b3}", ".rtf", "code page, 57002"),
        (ODT[:300], ".odt", "damaged"),
        (odt("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}), ".odt", "password"),
        (odt("", **{"content.xml": "<a><body><spreadsheet/></body></a>"}), ".odt", "not a word processor's"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(content, suffix, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(content, suffix)


def test_the_deepest_rtf_that_is_allowed_is_read():
    assert "old" in read_bytes(b"{\\rtf1" + b"{\\footnote " * 100 + b"old" + b"}" * 101, ".rtf").text


def test_damaged_rtf_is_read_or_refused():
    chance, read = random.Random(1), 0
    for _ in range(300):
        start, end = sorted(chance.sample(range(6, len(RTF)), 2))
        with suppress(InputError):
            read += bool(read_bytes(RTF[:start] + chance.randbytes(3) + RTF[end:], ".rtf").text)
    assert read > 100
