"""The inputs of test_versions.py. A change to any of them changes a digest there."""

import json
from datetime import datetime
from io import BytesIO

from docx import Document
from docx.oxml import parse_xml
from fpdf import FPDF
from openpyxl import Workbook

SURVEY = """---
title: A survey of the valley
author: [Ada Orme, Hugh Vane]
date: 1982
license: CC0
---
# Uma Mandir

The Uma Mandir, also known as the Red Temple, stands in Svatha, Patan. It was built in NS 757 (1637 CE) by King Siddhi
Malla, and is dedicated to Shiva and Parvati.[^a] It was originally built of wood, but is now of brick and stone.

## Later history

It was probably restored in 1820 or 1830 by Amar Thapa. An earthquake damaged the temple in 1934, and a fire in c. 1950.
It was not rebuilt by Juddha Rana. The king repaired it in the late 18th century. A new roof was planned for 2030.

According to legend, it was founded by Haridatta. A farmer then built the temple.

Today it is in good condition, and is looked after by the Department of Archaeology. An inscription on its wall is dated
1701. A strut depicts Ganesha. The temple is part of the Durbar Square complex (Orme 1964, p. 417).

| Part | Remark |
|---|---|
| Bell | The bell was donated by Jaya Malla in 1736, and was stolen in 1984. |

# Hugh Tarrant

Hugh Tarrant (1801-1870) was born in Leeds in 1801. He worked in York, and wrote about Durham Cathedral.

# Royal Kumari

Trishna Shakya became the Royal Kumari in 2017. She lives in the Kumari Ghar.

यो मन्दिर पाटनमा छ र यो राजाले बनाएका हुन्।

Le temple a été construit en 1637 par le roi, et il se trouve dans la ville.

# References

Orme, A. (1964). *Temples of the Valley*. London.

[^a]: The temple was gilded in 1754.
"""
CHARTER = """The Alder Charter

The Alder Charter is a Latin charter that purports to have been issued by King Offa at Tamworth in 780.

Edwin Marlowe (1902) called it a forgery, because its seal and its handwriting are of a later age. He thought that it
was probably forged at Evesham about 1120 to claim land. Anne Pryor replied to Marlowe in 1955 that the list of
witnesses is genuine. She did not doubt its authenticity. According to Tull, the dating clause is perhaps suspect, but
Vane and Orme accept it. Most scholars now consider it spurious.

References

Marlowe, E. (1902). Forged Charters. London.
"""
# Each has a part of a date or of a name that could be taken for the whole, or a harmless likeness of one.
PITFALLS = [
    "It was built in 1200 cal BC, in 1050 (Kollam), in 1850 ± 20 and in 1794–c.1830.",
    "It was built by 1850, and used since 1860. It fell in 1745 or 1754, or as early as 1700, or in 1200 BP.",
    "It was built in 1850 by a merchant (Pevsner 1964, p. 417), and was not finished until 1894.",
    "It was built in the first quarter of 18th century, in the early 1900s, or in NS 796 (1676 CE).",
    "Elle fut construite vers 1850 par un marchand de la ville, et elle fut restaurée en 1900 par le roi.",
    "# Nepal\n\nIt fell in the earthquake of 1990. It was painted in 1991, and cracked in the great quake of 2045.",
    "It stands in Iran.\n\nIt fell in the earthquake of 1990.",
    "It was built by Ashby, Tull & Vane, by Harker and Sons, by John Carr, Jr. and by John Wood the Younger.",
    "It was built by Colby and Orme, by Ludwig van der Orme, and by the Department of Culture, Media and Sport.",
    "It was built by Edwin Marlowe and Hugh Tarrant-Vane in Newcastle upon Tyne, and in Svatha, Patan, Nepal.",
    "The Elm and Uma Mandir was built in 1850.",
    "The Uma Mandir in Patan dates from 1637.\n\nThe Uma Mandir in Thimi fell in 1934.\n\nIt was mended in 1950.",
    "# Uma Mandir (Patan)\n\nIt fell in 1833.\n\n# Uma Mandir (Thimi)\n\nIt fell in 1934.",
    "The Uma Mandir in Bhaktapur is old.\n\nThe Uma Mandir in Bhadgaon fell in 1934. The one in Thimi fell in 1988.",
]
GRAPH = """
@prefix : <https://museum.example/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix prov: <http://www.w3.org/ns/prov#> . @prefix wd: <http://www.wikidata.org/entity/> .
:gate a crm:E22_Human-Made_Object ; rdfs:label "Lũ Dhvākhā"@new, "Golden Gate"@en ; skos:altLabel "Sun Dhoka" ;
    rdfs:comment "A gilded gate."@en ; rdfs:seeAlso :guide ; prov:wasDerivedFrom :guide ;
    crm:P55_has_current_location :bhaktapur ; crm:P108i_was_produced_by :making .
:making a crm:E12_Production ; crm:P14_carried_out_by :ranajit ; crm:P4_has_time-span :span .
:span crm:P82a_begin_of_the_begin "1753"^^xsd:gYear .
:bhaktapur a crm:E53_Place ; rdfs:label "Bhaktapur" . :ranajit a crm:E21_Person ; rdfs:label "Ranajit Malla" .
:constable a :Artist ; rdfs:label "John Constable" ; wdt:P569 "1776" ; wdt:P570 "1837" ; wdt:P937 :london .
:turner wdt:P31 :Artist ; rdfs:label "William Turner" ; wdt:P569 "1775" ; wdt:P937 :london ; wdt:P737 :constable .
:pier a :Work ; rdfs:label "Chain Pier" ; wdt:P170 :constable ; wdt:P180 :ship ; wdt:P571 "1827" .
:london rdfs:label "London" . wd:P937 rdfs:label "work location" .
"""

_HTML = """<html lang="en"><head><meta charset="iso-8859-2"><title>Golden Gate - Wikipedia</title>
<meta name="author" content="Ada Orme"><link rel="canonical" href="https://example.org/gate"><script>x()</script></head>
<body><nav>Main page</nav><h1>Golden Gate</h1><div class="hatnote">For the strait, see elsewhere.</div>
<table class="infobox"><tr><th>Built</th><td>1754</td></tr><tr><td>History<td>It was moved to Łódź in 1900.</table>
<p>It was built in 1754.<sup class="reference"><a href="#cite_note-1">[1]</a></sup><br>It is <s>not</s> gilded.</p>
<h2>History<span class="mw-editsection">[edit]</span></h2><ul><li>Gift of Pratap Malla<li>Mended &amp; painted</ul>
<figure><figcaption>The gate was painted in 1853.</figcaption></figure><blockquote>It shines.</blockquote>
<ol class="references"><li id="cite_note-1">Orme 1964.</li></ol><footer>Privacy policy.</footer></body></html>"""
_WIKITEXT = """{{Infobox temple
| built = 1637
}}
[[File:Temple.jpg|thumb|In [[1920]]]]
The '''temple''' was built {{circa|1637}} by a [[Malla dynasty|Malla]] king.<ref name="s">{{cite book |last=Orme
|first=Ada |year=1964 |title=Temples}}</ref> <!-- or 1999 --> It is {{convert|19|m|ft}} high.{{efn|It was rebuilt.}}
== History ==
A shrine stood there in {{BCE|300}} &amp; {{odd|250}}.<ref name="s"/>
* It has a frieze.
{| class="wikitable"
| Bell || It was cast in 1736 by the king.
|}
[[Category:Temples]]"""
_TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Alder Pillar</title><editor>Orme</editor></titleStmt><publicationStmt><date>1956</date>
<availability><licence target="https://example.org/by"/></availability></publicationStmt>
<sourceDesc><msDesc><msIdentifier><idno>P 7</idno></msIdentifier></msDesc></sourceDesc></fileDesc></teiHeader>
<text><body><div type="edition" xml:lang="san-Latn"><pb n="1r"/><ab><lb n="1"/>svasti śrī-māna
<lb n="2" break="no"/>dev<choice><sic>u</sic><corr>a</corr></choice><supplied>ḥ</supplied> <del>ca</del> <gap/></ab>
</div><div type="apparatus"><listApp><app><lem>devaḥ</lem><rdg>devo</rdg></app></listApp></div>
<div type="translation"><p>The pillar <note>It is of stone.</note>, which the king set up.</p></div>
<div type="bibliography"><listBibl><bibl>Orme 1956</bibl></listBibl></div></body></text></TEI>"""
_ROWS = [
    ["Inv. No.", "Artist name", "Object Name", "Built", "location.place", "Description"],
    ["A 1", "", "Café Gate", 1754, "Patan", "It is gilded, and it was restored in 1900."],
    ["A 2", "Orme", "Bell", "NS 857", "Thimi", "It rings."],
    ["", "", "Bell", "", "Svatha", ""],
]
COLUMNS = {"built": "construction.date"}


def _word():
    word, file = Document(), BytesIO()
    word.core_properties.title, word.core_properties.author = "Survey", "Department of Archaeology"
    word.add_heading("Golden Gate", 1)
    word.add_heading("History", 2)
    changes = (
        "<w:del {}><w:r><w:delText>1654.</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>1754.</w:t></w:r></w:ins>",
    )
    namespace = f'xmlns:w="{word.element.nsmap["w"]}"'
    word.add_paragraph("It was built in ")._p.extend(parse_xml(change.format(namespace)) for change in changes)
    word.add_paragraph("It has a bell.", "List Bullet")
    word.add_paragraph("The gate in 1900.", "Caption")
    label, value = word.add_table(1, 2).rows[0].cells
    label.text, value.text = "Description", "The gate is made of gilded copper."
    word.save(file)
    return file.getvalue()


def _pdf():
    """Two columns on three pages, with a title, a running head, page numbers, hyphens and a footnote."""
    document = FPDF(unit="pt", format=(480, 400))
    document.set_title("Shrines of Patan")
    for page in range(3):
        document.add_page()
        texts = [(40, 30, 9, "Journal of the Valley"), (420, 30, 9, str(211 + page))]
        texts += [] if page else [(170, 70, 16, "Shrines of Patan"), (40, 300, 8, "1 The town made the first survey.")]
        for column in range(2):
            for row in range(10):
                halves = "paired by the people of the town. The", f"shrine number {page}{column}{row} was then well re-"
                texts.append((40 + 210 * column, 110 + 14 * row, 11, halves[row % 2]))
        for left, baseline, size, text in texts:
            document.set_font("Times", size=size)
            document.text(left, baseline, text)
    return bytes(document.output())


def _workbook():
    book, file = Workbook(), BytesIO()
    for row in [["Monuments"], [], *_ROWS, ["A 4", "", "Lamp", datetime(1901, 2, 3), "Patan", 2.5]]:
        book.active.append(row)
    book.create_sheet("Totals").append(["Total", 4])
    book.save(file)
    return file.getvalue()


def _docling():
    items = [("section_header", "Golden Gate", 1), ("text", "The gate was built", 1), ("footnote", "It is gilded.", 1)]
    items += [("page_header", "Survey", 2), ("text", "in 1754.", 2), ("caption", "The gate in 1900.", 2)]
    return docling(items)


def docling(items):
    """Returns a Docling document of two pages, from (label, text, page) items."""
    box = {"l": 60, "t": 720, "r": 300, "b": 640, "coord_origin": "BOTTOMLEFT"}
    return {
        "schema_name": "DoclingDocument",
        "version": "1.8.0",
        "body": {"children": [{"$ref": f"#/texts/{index}"} for index in range(len(items))]},
        "texts": [
            {"label": label, "text": text, "prov": [{"page_no": page, "bbox": box, "charspan": [0, len(text)]}]}
            for label, text, page in items
        ],
        "pages": {page: {"size": {"width": 600, "height": 800}} for page in "12"},
    }


def files():
    """Gives a file's content, by its name, for each format that is read without OCR."""
    records = [dict(zip(_ROWS[0], row, strict=True)) for row in _ROWS[1:]]
    semicolons, tabs = ("\r\n".join(gap.join(map(str, row)) for row in _ROWS) for gap in ";\t")
    return {
        "plain.txt": CHARTER,
        "windows.txt": "CAFÉ GATE\r\n\r\nThe café’s “gate” was built in 1754–56.\r\n\fIt fell.".encode("cp1252"),
        "long.txt": " ".join(
            f"The shrine of St. Anne was repaired in {year} by the town." for year in range(1800, 1900)
        ),
        "wikitext.txt": _WIKITEXT,
        "survey.md": SURVEY,
        "page.html": _HTML.encode("iso-8859-2"),
        "article.wiki": _WIKITEXT,
        "edition.xml": _TEI,
        "form.docx": _word(),
        "journal.pdf": _pdf(),
        "docling.json": json.dumps(_docling()),
        "list.csv": f"Monuments of Patan\r\n{semicolons}\r\nA 3;;Lamp;1800;Patan;Nepal;It burns.".encode("utf-8-sig"),
        "list.tsv": tabs.encode("utf-16"),
        "list.xlsx": _workbook(),
        "list.json": json.dumps(records),
        "list.jsonl": "\n".join(map(json.dumps, records)),
    }
