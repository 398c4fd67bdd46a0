"""Word files: no container's text is lost, and no element runs words together."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from capta.errors import InputError
from tests.support import SHARED, needs_shared, place_of, prose, read_bytes

OFFICE = "http://schemas.openxmlformats.org"
RELATIONS = f"{OFFICE}/officeDocument/2006/relationships"
NAMESPACES = {
    "w": f"{OFFICE}/wordprocessingml/2006/main",
    "r": RELATIONS,
    "m": f"{OFFICE}/officeDocument/2006/math",
    "mc": f"{OFFICE}/markup-compatibility/2006",
    "a": f"{OFFICE}/drawingml/2006/main",
    "c": f"{OFFICE}/drawingml/2006/chart",
    "dgm": f"{OFFICE}/drawingml/2006/diagram",
    "wp": f"{OFFICE}/drawingml/2006/wordprocessingDrawing",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "wpg": "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup",
    "v": "urn:schemas-microsoft-com:vml",
}


def part(root, content):
    declared = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
    return f"<{root} {declared}>{content}</{root}>"


def relations(targets):
    listed = (
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{name}"/>' for kind, name in targets.items()
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{"".join(listed)}</Relationships>'


def word(body, **related):
    """Builds a Word file. Each keyword is the kind and id of a related part, and gives its name and content."""
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("_rels/.rels", relations({"officeDocument": "/word/document2.xml"}))
        archive.writestr("word/document2.xml", part("w:document", f"<w:body>{body}</w:body>"))
        archive.writestr("word/_rels/document2.xml.rels", relations({kind: n for kind, (n, _) in related.items()}))
        for name, content in related.values():
            archive.writestr(f"word/{name}", content)
    return file.getvalue()


def read(body, **related):
    return read_bytes(word(body, **related), ".docx")


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*pieces, properties=""):
    content = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def cell(content):
    return f"<w:tc>{content if content.startswith('<') else paragraph(content)}</w:tc>"


def table(*cells):
    return f"<w:tbl><w:tr>{''.join(map(cell, cells))}</w:tr></w:tbl>"


def control(content, properties=""):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def field(instruction, result=None, form=""):
    def mark(kind, content=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{content}</w:fldChar></w:r>'

    code = instruction if instruction.startswith("<") else f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return mark("begin", form) + code + (mark("separate") + run(result) if result else "") + mark("end")


def shape(text):
    return f"<wps:wsp><wps:txbx><w:txbxContent>{paragraph(text)}</w:txbxContent></wps:txbx></wps:wsp>"


def drawing(content, place="anchor"):
    graphic = f"<a:graphic><a:graphicData>{content}</a:graphicData></a:graphic>"
    return f"<w:drawing><wp:{place}>{graphic}</wp:{place}></w:drawing>"


def skipped(document):
    return [(passage.text, passage.skipped) for passage in document.passages if passage.skipped]


NAME = run("Ann Doe")
BOXED = "The wing was added in 1790."
OLD_BOX = f"""<w:pict><v:shape style="position:absolute"><v:textbox><w:txbxContent>{paragraph(BOXED)}</w:txbxContent>
    </v:textbox></v:shape></w:pict>"""


@pytest.mark.parametrize(
    "name",
    [
        control(control(NAME)),
        f"<w:smartTag><w:smartTagPr/>{NAME}</w:smartTag>",
        f"<w:customXml>{NAME}</w:customXml>",
        f'<w:hyperlink r:id="none">{NAME}</w:hyperlink>',
        f'<w:fldSimple w:instr="REF a">{NAME}</w:fldSimple>',
        f"<w:dir><w:bdo>{NAME}</w:bdo></w:dir>",
        f"<w:ins>{NAME}</w:ins><w:del><w:r><w:tab/><w:delText>Bo</w:delText></w:r></w:del>",
        f"<w:moveFrom>{run('Bo')}</w:moveFrom><w:moveTo>{NAME}</w:moveTo>",
        f"<w:r><w:ruby><w:rt>{run('an do')}</w:rt><w:rubyBase>{NAME}</w:rubyBase></w:ruby></w:r>",
        field("REF a", "Ann Doe"),
        field(field("REF inner", "Bo"), "Ann Doe"),
        field(r"EQ \* jc2 \o\ad(\s\up 9(an do),Ann Doe)"),
        run("Bo", "<w:vanish/>") + run("Ann Doe", '<w:vanish w:val="0"/>'),
        run("Ann Doe", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"),
        run("Ann D\u00ad") + "<w:r><w:softHyphen/><w:lastRenderedPageBreak/><w:t>oe</w:t></w:r>",
        f"<mc:AlternateContent><mc:Choice><w:unknown/></mc:Choice><mc:Fallback>{NAME}</mc:Fallback></mc:AlternateContent>",
    ],
    ids=range(16),
)
def test_text_is_read_in_any_wrapper(name):
    assert read(paragraph("It was built by ", name, ".")).text == "It was built by Ann Doe."


@pytest.mark.parametrize(
    ("between", "expected"),
    [
        *((f"<w:r><w:{name}/></w:r>", " ") for name in ("tab", "ptab", "br", "cr", 'br w:type="column"')),
        ("<w:r><w:noBreakHyphen/></w:r>", "-"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>', "×"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "→"),
        ('<w:r><w:sym w:font="Webdings" w:char="F021"/></w:r>', " "),
        ('<w:r><w:sym w:font="Arial" w:char="2013"/></w:r>', "–"),
        (run("m", '<w:rFonts w:ascii="Symbol"/>'), "μ"),
        (field(r'SYMBOL 177 \f "Symbol" \s 12'), "±"),
        (field("FORMCHECKBOX", form="<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>"), " ☒ "),
        (run("2, 3", '<w:vertAlign w:val="superscript"/>'), "[2], [3]"),
        (run(" 40 m") + run("2 ", '<w:vertAlign w:val="superscript"/>'), " 40 m² "),
        (run(" 19") + run("th ", '<w:vertAlign w:val="superscript"/>'), " 19th "),
        (f"<w:r>{drawing('', 'inline')}</w:r>", " "),
        (
            "<m:oMath><m:r><m:t>3</m:t></m:r><m:f><m:fPr/><m:num><m:r><m:t>1</m:t></m:r></m:num>"
            "<m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
            " 3 1/2 ",
        ),
    ],
    ids=range(18),
)
def test_no_element_runs_words_together(between, expected):
    assert read(paragraph("It has brick", between, "stone walls.")).text == f"It has brick{expected}stone walls."


@pytest.mark.parametrize(
    "box",
    [
        drawing(shape(BOXED)),
        OLD_BOX,
        f"<mc:AlternateContent><mc:Choice>{drawing(shape(BOXED))}</mc:Choice><mc:Fallback>{OLD_BOX}</mc:Fallback>"
        "</mc:AlternateContent>",
        drawing(f"<wpg:wgp><wpg:grpSp>{shape(BOXED)}</wpg:grpSp></wpg:wgp>"),
        drawing(f"<a:txSp><a:txBody><a:p><a:r><a:t>{BOXED}</a:t></a:r></a:p></a:txBody></a:txSp>"),
        drawing('<dgm:relIds r:dm="diagramData"/>'),
        f'<w:pict><v:shape style="position:absolute"><v:textpath string="{BOXED}"/></v:shape></w:pict>',
    ],
    ids=range(7),
)
def test_a_box_is_read_once_after_the_sentence_that_it_is_anchored_in(box):
    diagram = part("dgm:dataModel", f"<dgm:pt><dgm:t><a:p><a:r><a:t>{BOXED}</a:t></a:r></a:p></dgm:t></dgm:pt>")
    document = read(paragraph("It was bu", f"<w:r>{box}</w:r>", "ilt in 1702."), diagramData=("data.xml", diagram))
    assert [(passage.text, passage.aside) for passage in document.passages] == [
        ("It was built in 1702.", False),
        (BOXED, True),
    ]


def test_tables_are_read_through_their_controls_and_into_their_tables():
    cells = control(cell("Built")) + f"<w:customXml>{cell('1702')}</w:customXml>" + cell(table("Wing", BOXED))
    deleted = f"<w:tr><w:trPr><w:del/></w:trPr>{cell('It was pulled down in 1800.')}</w:tr>"
    document = read(control(f"<w:tbl>{control(f'<w:tr>{cells}</w:tr>')}{deleted}</w:tbl>"))
    assert [passage.text for passage in document.passages] == ["Built: 1702", "Wing", BOXED]


def test_notes_follow_their_paragraphs_and_rows():
    def notes(kind, text):
        return f"{kind}s.xml", part(f"w:{kind}s", f'<w:{kind} w:id="2">{paragraph(text)}</w:{kind}>')

    marks = [f'<w:r><w:{kind}Reference w:id="2"/></w:r>' for kind in ("footnote", "endnote")]
    body = paragraph("It was built in 1702", marks[0], ".") + table("Sold", paragraph("1800", marks[1]))
    document = read(body, footnotes=notes("footnote", "Or in 1703."), endnotes=notes("endnote", "To a mill."))
    assert document.text.split("\n\n") == [
        "It was built in 1702[1].",
        "[1] Or in 1703.",
        "Sold: 1800[2]",
        "[2] To a mill.",
    ]


def test_a_drop_cap_and_a_deleted_paragraph_mark_break_no_sentence():
    body = paragraph("T", properties='<w:framePr w:dropCap="drop"/>')
    body += paragraph("he hall was ", properties="<w:rPr><w:del/></w:rPr>") + paragraph("built in 1702.")
    assert read(body).text == "The hall was built in 1702."


def test_styles_are_known_by_their_names_and_by_what_they_are_based_on():
    styles = """<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="Own"><w:basedOn w:val="berschrift1"/></w:style>
        <w:style w:styleId="Verz1"><w:name w:val="toc 1"/></w:style>
        <w:style w:styleId="Secret" w:type="character"><w:basedOn w:val="Secret"/>
        <w:rPr><w:vanish/></w:rPr></w:style>"""
    body = paragraph("Hall 1", properties='<w:pStyle w:val="Verz1"/>')
    body += paragraph("Hall", properties='<w:pStyle w:val="Own"/>')
    body += paragraph("Wings", properties='<w:outlineLvl w:val="1"/>')
    body += paragraph(BOXED, run(" Check.", '<w:rStyle w:val="Secret"/>'), properties='<w:outlineLvl w:val="0"/>')
    document = read(body, styles=("styles.xml", part("w:styles", styles)))
    assert (prose(document), place_of(document, BOXED).section) == ([BOXED], ("Hall", "Wings"))
    assert skipped(document)[0] == ("Hall 1", "a table of contents")


@pytest.mark.parametrize(
    "inserted",
    [
        ("a.html", f"<p>{BOXED}</p>"),
        ("a.mht", f"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>{BOXED[:-1]}=2E</p>"),
        ("a.rtf", rf"{{\rtf1 {BOXED}}}"),
        ("a.txt", BOXED),
    ],
    ids=range(4),
)
def test_an_inserted_file_is_read(inserted):
    assert prose(read(paragraph("It is old.") + '<w:altChunk r:id="aFChunk"/>', aFChunk=inserted)) == [
        "It is old.",
        BOXED,
    ]


def test_what_is_not_read_is_reported():
    prompt = control(run("Click here."), "<w:showingPlcHdr/>")
    body = paragraph("It is old.", prompt, f"<w:r>{drawing('<c:chart/>')}</w:r>") + '<w:altChunk r:id="aFChunk"/>'
    document = read(body, aFChunk=("a.bin", "?"))
    assert prose(document) == ["It is old."]
    assert [(text, reason[:18]) for text, reason in skipped(document)] == [
        ("Click here.", "a form's prompt"),
        ("", "an embedded object"),
        ("[word/a.bin]", "a file that is ins"),
    ]


def test_a_file_is_read_by_its_content_whatever_its_name():
    assert read_bytes(word(paragraph(BOXED)), ".doc").text == BOXED
    assert {read_bytes(rf"{{\rtf1 {BOXED}}}", suffix).text for suffix in (".doc", ".docx")} == {BOXED}
    with pytest.raises(InputError, match=r"old Office format; save it as \.docx"):
        read_bytes(b"\xd0\xcf\x11\xe0 old", ".doc")


@needs_shared
def test_a_box_with_no_copy_for_older_programs_is_read():
    content = (SHARED / "cases" / "docx-drawingml-text-box" / "in.docx").read_bytes()
    assert prose(read_bytes(content, ".docx"))[1:] == ["The east wing was added in 1790.", "It is of brick."]
