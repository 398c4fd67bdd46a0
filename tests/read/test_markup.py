import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from docx import Document
from docx.oxml import parse_xml

from capta.claims import REFERENCE_LIST, Box
from capta.errors import InputError
from tests.samples import docling
from tests.support import SHARED, docx, needs_shared, place_of, prose, read_bytes


def skipped(document, reason):
    return [passage.text for passage in document.passages if passage.skipped == reason]


def test_a_saved_wikipedia_page_loses_its_navigation():
    document = read_bytes(
        """<html><head><title>Golden Gate - Wikipedia</title><link rel="canonical" href="https://example.org/gate">
        </head><body><nav>Main page</nav><div id="mw-panel"><p>Donate to us.</p></div>
        <h1 id="firstHeading">Golden Gate</h1><div id="mw-content-text">
        <div class="hatnote">For the strait, see elsewhere.</div>
        <table class="infobox"><tr><th>Built</th><td>1754</td></tr></table>
        <p>It was built in 1754.<sup class="reference"><a href="#cite_note-1">[1]</a></sup></p>
        <h2>History<span class="mw-editsection">[edit]</span></h2><p>It is <s>not</s> gilded.</p>
        <figure><figcaption>The gate was painted in 1853.</figcaption></figure>
        <ol class="references"><li id="cite_note-1"><span class="mw-cite-backlink">^</span> Slusser 1982.</li></ol>
        <div class="navbox">Gates of Nepal</div></div><footer>Privacy policy.</footer></body></html>""",
        ".html",
    )
    assert prose(document) == [
        "Built: 1754",
        "It was built in 1754.[1]",
        "It is gilded.",
        "The gate was painted in 1853.",
    ]
    assert [passage.text for passage in document.passages if passage.aside] == [
        "Built: 1754",
        "The gate was painted in 1853.",
    ]
    assert skipped(document, REFERENCE_LIST) == ["[1] Slusser 1982."]
    assert place_of(document, "gilded").section == ("Golden Gate", "History")
    assert document.metadata == {"title": "Golden Gate", "url": "https://example.org/gate"}


def test_a_footnote_stays_in_the_section_of_its_mark_and_apart_from_a_year():
    text = "# Gate\n\nIt was built in 1754[^a].\n\n# Bell\n\nIt rings.\n\n[^a]: It was gilded later.\n"
    document = read_bytes(text, ".md")
    assert prose(document) == ["It was built in 1754[1].", "[1] It was gilded later.", "It rings."]
    assert place_of(document, "gilded").section == ("Gate",)
    assert prose(read_bytes("<p>It was built in 754<sup>2</sup> AD.", ".html")) == ["It was built in 754[2] AD."]


def test_front_matter_is_metadata():
    text = "---\ntitle: Gates\nauthor: [Slusser, Gutschow]\ndate: 1982\nlicense: CC0\n---\nIt is old."
    metadata = {"title": "Gates", "author": "Slusser; Gutschow", "date": "1982", "licence": "CC0"}
    assert read_bytes(text, ".md").metadata == metadata


def test_word_keeps_headings_and_forms_and_takes_tracked_changes_as_accepted():
    word, file = Document(), BytesIO()
    word.core_properties.title, word.core_properties.author = "Survey", "Department of Archaeology"
    word.add_heading("Golden Gate", 1)
    word.add_heading("History", 2)
    word.add_paragraph("It was built in ")._p.extend(
        parse_xml(
            f'<w:{change} xmlns:w="{word.element.nsmap["w"]}"><w:r><w:{text}>{year}.</w:{text}></w:r></w:{change}>'
        )
        for change, text, year in (("del", "delText", 1654), ("ins", "t", 1754))
    )
    label, value = word.add_table(1, 2).rows[0].cells
    label.text, value.text = "Description", "The gate is made of gilded copper."
    word.save(file)
    document = read_bytes(file.getvalue(), ".docx")
    assert prose(document) == ["It was built in 1754.", "The gate is made of gilded copper."]
    assert place_of(document, "1754").section == ("Golden Gate", "History")
    assert document.metadata == {"title": "Survey", "author": "Department of Archaeology"}


def test_the_account_that_saved_a_file_is_not_its_author():
    assert read_bytes(docx("Gate", "It is old."), ".docx").metadata == {}


def test_a_package_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr("capta.read.packages.MAX_UNPACKED", 10_000)
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 20_000)
    with pytest.raises(InputError, match="unpacks to more"):
        read_bytes(file.getvalue(), ".docx")


@pytest.mark.parametrize("suffix", [".wiki", ".txt"])
def test_wikitext_keeps_what_its_templates_say_and_lists_its_references(suffix):
    document = read_bytes(
        """{{Infobox temple
| built = 1637
}}
[[File:Temple.jpg|thumb|In [[1920]]]]
The '''temple''' was built {{circa|1637}} by a [[Malla dynasty|Malla]] king.<ref name="s">{{cite book |last=Slusser
|first=Mary |year=1982 |title=Nepal Mandala}}</ref> <!-- or 1999 --> It is {{convert|19|m|ft}} high.
== History ==
A shrine stood there in {{BCE|300}} &amp; {{odd|250}}.<ref name="s"/>
* It has a frieze.
* It has <nowiki><b></nowiki> on it.
[[Category:Temples]]""",
        suffix,
    )
    assert prose(document) == [
        "In 1920",
        "The temple was built c. 1637 by a Malla king.[1] It is 19 m high.",
        "A shrine stood there in 300 BCE & [odd 250].[1]",
        "It has a frieze.",
        "It has <b> on it.",
    ]
    assert skipped(document, REFERENCE_LIST) == ["[1] Slusser, Mary (1982). Nepal Mandala."]
    assert skipped(document, "a template") == ["infobox temple built: 1637"]
    assert (place_of(document, "A shrine").line, place_of(document, "frieze").line) == ("8", "9")


def tei(body, doctype=""):
    return f"""{doctype}<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
    <titleStmt><title>Changu Pillar</title><editor>Gnoli</editor></titleStmt>
    <publicationStmt><date>1956</date><availability><licence target="https://example.org/by"/></availability>
    </publicationStmt></fileDesc></teiHeader><text><body>{body}</body></text></TEI>"""


def test_a_caption_in_an_edition_is_read_as_an_aside():
    body = """<div><head>Hall</head><figure><head>The stables, built in 1801.</head></figure>
        <figure><head>The lodge</head><p>It was built in 1820.</p></figure><p>It was restored.</p></div>"""
    passages = read_bytes(tei(body), ".xml").passages
    assert [(passage.text, passage.aside, passage.headings[-1]) for passage in passages if not passage.skipped] == [
        ("The stables, built in 1801.", True, "Hall"),
        ("It was built in 1820.", True, "The lodge"),
        ("It was restored.", False, "Hall"),
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("40 m<sup>2</sup>", "40 m²"),
        ("<b>9&nbsp;cm</b><sup><i>3</i></sup>", "9 cm³"),
        ("the farm<sup>2</sup>", "the farm[2]"),
        ("40 m<sup><a href='#note'>2</a></sup>", "40 m[2]"),
        ("the 19<sup>th</sup> or XII<sup>e</sup>", "the 19th or XIIe"),
    ],
)
def test_a_power_or_a_raised_ending_is_no_footnote(markup, text):
    assert prose(read_bytes(f"<p>It covers {markup} in all.", ".html")) == [f"It covers {text} in all."]


def test_an_edition_is_read_as_its_editors_would_have_it():
    document = read_bytes(
        tei("""<div type="edition" xml:lang="san-Latn"><pb n="1r"/><ab><lb n="1"/>svasti śrī-māna
            <lb n="2" break="no"/>dev<choice><sic>u</sic><corr>a</corr></choice><supplied>ḥ</supplied>
            <del>ca</del> <gap reason="lost"/></ab></div>
            <div type="apparatus"><listApp><app><lem>devaḥ</lem><rdg>devo</rdg></app></listApp></div>
            <div type="translation"><p>The pillar <note>It is of stone.</note>, which the king set up.</p></div>
            <div type="bibliography"><listBibl><bibl>Gnoli 1956</bibl></listBibl></div>"""),
        ".xml",
    )
    assert [(one.text, one.language, one.headings[-1]) for one in document.passages if not one.skipped] == [
        ("svasti śrī-mānadeva[ḥ] […]", "sa", "Edition"),
        ("The pillar, which the king set up.", "en", "Translation"),
        ("It is of stone.", "en", "Translation"),
    ]
    places = [place_of(document, words) for words in ("svasti", "deva[", "The pillar")]
    assert [(place.page_label, place.line) for place in places] == [("1r", "1"), ("1r", "2"), (None, None)]
    assert skipped(document, "a critical apparatus") == ["devaḥ devo"]
    assert skipped(document, REFERENCE_LIST) == ["Gnoli 1956"]
    assert document.metadata["citation"] == "Changu Pillar. Edited by Gnoli. 1956."
    assert document.metadata["licence"] == "https://example.org/by"


def test_xml_has_its_own_entities_but_no_external_ones(write):
    assert prose(read_bytes(tei("<p>By &king;.</p>", '<!DOCTYPE TEI [<!ENTITY king "Manadeva">]>'), ".xml")) == [
        "By Manadeva."
    ]
    external = f'<!DOCTYPE TEI [<!ENTITY king SYSTEM "{write("other.txt", "Manadeva").as_uri()}">]>'
    with pytest.raises(InputError, match="no external entity"):
        read_bytes(tei("<p>By &king;.</p>", external), ".xml")


@needs_shared
def test_real_editions_have_their_text_and_its_translation():
    paths = list((SHARED / "nepal" / "tei").iterdir())
    for path in paths:
        document = read_bytes(path.read_bytes(), ".xml")
        languages = {(one.headings[1].split()[-1].lower(), one.language) for one in document.passages if one.language}
        assert ("translation", "en") in languages
        assert languages & {("edition", "sa"), ("edition", "ne")}
        assert {"title", "citation", "licence"} <= document.metadata.keys()
    assert len(paths) == 8


def test_docling_is_read_in_its_order_with_its_boxes():
    items = [
        ("section_header", "Golden Gate", 1),
        ("text", "The gate was built", 1),
        ("footnote", "It is gilded.", 1),
        ("page_header", "Survey", 2),
        ("text", "in 1754.", 2),
    ]
    document = read_bytes(json.dumps(docling(items)), ".json")
    assert prose(document) == ["The gate was built in 1754.", "It is gilded."]
    assert place_of(document, "built in 1754").boxes == tuple((page, Box(0.1, 0.1, 0.5, 0.2)) for page in (1, 2))


@pytest.mark.parametrize(
    ("content", "suffix", "expected"),
    [
        ("The <title> of king.\n\nHe was deva<s>ya here.", ".md", ["The <title> of king.", "He was deva<s>ya here."]),
        ("1637. It was built.\n\n1934. It fell.", ".md", ["1637. It was built.", "1934. It fell."]),
        ("<h1>Gate</h1><ul><li>Gift of Pratap Malla</li></ul>", ".html", ["Gift of Pratap Malla"]),
        ('<div class="sidebar"><p>It is old.</p></div></body></html><p>It fell.', ".html", ["It is old.", "It fell."]),
        ('<a href="#p">1</a>.<div id="p"><h2>Gate</h2><p>It is old.</div>', ".html", ["1.", "It is old."]),
        ('<meta charset="iso-8859-2"><p>It stands in Łódź.'.encode("iso-8859-2"), ".html", ["It stands in Łódź."]),
        (
            "It fell.{{efn|It was rebuilt.}}\n[[File:a.jpg|thumb|It is old.]]",
            ".wiki",
            ["It fell.[*]", "[*] It was rebuilt.", "It is old."],
        ),
        (tei("<p>By <forename>Pratap</forename><surname>Malla</surname>.</p>"), ".xml", ["By Pratap Malla."]),
    ],
    ids=range(8),
)
def test_no_text_is_lost_or_run_together(content, suffix, expected):
    assert prose(read_bytes(content, suffix)) == expected


def test_a_rows_name_heads_its_own_cells_and_nothing_after_them():
    document = read_bytes(
        """<h1>Patan</h1><table><tr><td>Name<td>Golden Temple<tr><td>History<td>It was founded in 1409 there.
        <tr><td>Taleju Bell<td>It was cast in 1736 there.</table><p>It is a town.""",
        ".html",
    )
    sections = [place_of(document, words).section[1:] for words in ("founded", "cast", "town")]
    assert sections == [("Golden Temple",), ("Taleju Bell",), ()]


def test_word_keeps_fields_and_breaks_and_sets_boxes_aside():
    word, file = Document(), BytesIO()
    word.add_heading("Gate", 1)
    parts = [
        '<w:fldSimple {} w:instr="REF a"><w:r><w:t>Pratap Malla</w:t></w:r></w:fldSimple>',
        '<w:r {}><w:br w:type="page"/><w:t>built it in </w:t></w:r>',
        "<w:r {}><w:rPr><w:dstrike/></w:rPr><w:t>1833</w:t></w:r>",
        "<w:r {}><w:t>1654.</w:t></w:r>",
        '<w:r {}><w:pict><w:txbxContent><w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Bell</w:t></w:r>'
        "</w:p><w:p><w:r><w:t>It rings.</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>",
    ]
    word.add_paragraph()._p.extend(parse_xml(part.format(f'xmlns:w="{word.element.nsmap["w"]}"')) for part in parts)
    word.add_paragraph("It is gilded.")
    word.save(file)
    document = read_bytes(file.getvalue(), ".docx")
    assert [(one.text, one.headings[-1]) for one in document.passages if not one.skipped] == [
        ("Pratap Malla built it in 1654.", "Gate"),
        ("It rings.", "Bell"),
        ("It is gilded.", "Gate"),
    ]
