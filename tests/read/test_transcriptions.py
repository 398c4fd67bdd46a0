import re
import subprocess
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr

import pypdfium2 as pdfium
import pytest
from fpdf import FPDF

from capta.claims import Span
from capta.errors import InputError
from capta.read.formats import has_page_pictures
from tests.support import SHARED, needs_shared, needs_tesseract, place_of, prose, read_bytes

# A page is 1000 by 2000, and a list of regions. A letter is 10 wide, and a line 20 high.


def region(text, left=100, top=300, kind=""):
    """Returns a region's kind and lines. A line is its text, its box and its words, each with its box."""
    lines = []
    for number, line in enumerate(text.split("\n")):
        y = top + 25 * number
        words = [(w[0], (left + 10 * w.start(), y, left + 10 * w.end(), y + 20)) for w in re.finditer(r"\S+", line)]
        lines.append((" ".join(line.split()), (words[0][1][0], y, words[-1][1][2], y + 20), words))
    return kind, lines


def alto(*pages, words=True, scale=1):
    def string(text, box):
        left, top, right, bottom = (side * scale for side in box)
        place = f"HPOS='{left}' VPOS='{top}' WIDTH='{right - left}' HEIGHT='{bottom - top}'"
        return f"<String CONTENT={quoteattr(text)} {place} {confidence(text, 'WC=', words)}/>"

    def block(kind, lines):
        strings = ("<SP/>".join(string(*word) for word in (parts if words else [whole])) for *whole, parts in lines)
        return f"<TextBlock TAGREFS='{kind}'>{''.join(f'<TextLine>{line}</TextLine>' for line in strings)}</TextBlock>"

    tags = "".join(f"<OtherTag ID='{kind}' LABEL='{kind}'/>" for page in pages for kind, _ in page if kind)
    size = f"WIDTH='{1000 * scale}' HEIGHT='{2000 * scale}'"
    body = "".join(f"<Page {size}><PrintSpace>{''.join(block(*r) for r in page)}</PrintSpace></Page>" for page in pages)
    return f"<alto xmlns='http://www.loc.gov/standards/alto/ns-v4#'><Tags>{tags}</Tags><Layout>{body}</Layout></alto>"


def hocr(*pages, words=True):
    def span(name, inner, box, more=""):
        return f"<span class='{name}' title='bbox {' '.join(map(str, box))}{more}'>{inner}</span>\n"

    def line(text, box, parts):
        spans = (span("ocrx_word", escape(w), at, f"; x_wconf {40 if w == '1637' else 90}") for w, at in parts)
        return span("ocr_line", "".join(spans) if words else escape(text), box)

    def page(regions):
        inner = "".join(f"<p class='ocr_par'>{''.join(line(*found) for found in lines)}</p>" for _, lines in regions)
        return f"<div class='ocr_page' title='image \"a;b.png\"; bbox 0 0 1000 2000'>{inner}</div>"

    return f"<html><head><title></title></head><body>{''.join(map(page, pages))}</body></html>"


def page_xml(*pages, words=True, before=""):
    def element(name, text, box, inner=""):
        coords = "<Coords points='{0},{1} {2},{1} {2},{3} {0},{3}'/>".format(*box)
        reading = f"<TextEquiv {confidence(text, 'conf=', words)}><Unicode>{escape(text)}</Unicode></TextEquiv>"
        return f"<{name}>{coords}{inner}{reading}</{name}>"

    def text_region(number, kind, lines):
        inner = "".join(
            element("TextLine", text, box, "".join(element("Word", *word) for word in parts if words))
            for text, box, parts in lines
        )
        return f"<TextRegion id='r{number}' custom='structure {{type:{kind};}}'>{inner}</TextRegion>"

    regions = ("".join(text_region(number, *found) for number, found in enumerate(page)) for page in pages)
    body = "".join(f"<Page imageWidth='1000' imageHeight='2000'>{before}{inner}</Page>" for inner in regions)
    return f"<PcGts xmlns='http://schema.primaresearch.org/PAGE/gts/pagecontent/2013-07-15'>{body}</PcGts>"


def confidence(word, attribute, is_given):
    return f"{attribute}'{0.4 if word == '1637' else 0.9}'" if is_given else ""


def ocr_of(document, words):
    start = document.text.index(words)
    return document.ocr(Span(start, start + len(words)))


BOOK = (
    [
        region("Corn Exchange", top=200),
        region("The hall stands in Ely. It was\nbuilt in 1637 by the mason Lucas"),
        region("Orme, and it was thoroughly re-\nstored by the parish in the", left=550),
        region("11", left=490, top=1900),
    ],
    [
        region("12                  SURVEY OF ELY", top=100),
        region("spring of 1901.\nIts roof is of slate, and its walls\nare of brick."),
    ],
)
TEXT = [
    "The hall stands in Ely. It was built in 1637 by the mason Lucas Orme, and it was thoroughly restored by the "
    "parish in the spring of 1901.",
    "Its roof is of slate, and its walls are of brick.",
]
FORMATS = [(alto, ".alto"), (alto, ".xml"), (page_xml, ".xml"), (page_xml, ".page")]
FORMATS += [(hocr, suffix) for suffix in (".hocr", ".html", ".xhtml", ".xml")]


@pytest.mark.parametrize(("write", "suffix"), FORMATS)
def test_sentences_run_on_and_a_quote_cites_its_words(write, suffix):
    document = read_bytes(write(*BOOK), suffix)
    assert prose(document) == TEXT
    place = place_of(document, "in 1637")
    assert (place.page, place.page_label, place.section) == (1, "11", ("Corn Exchange",))
    assert place.boxes == ((1, (0.16, 0.1625, 0.23, 0.1725)),)
    assert [page for page, _ in place_of(document, "in the spring").boxes] == [1, 2]
    assert place_of(document, "slate").page_label == "12"
    assert ocr_of(document, "in 1637") == [0.9, 0.4]
    assert [passage.text for passage in document.passages if passage.aside] == ["12 SURVEY OF ELY"]


@pytest.mark.parametrize(("write", "suffix"), FORMATS[::2])
def test_without_words_a_quote_cites_its_line_and_still_counts_as_ocr(write, suffix):
    document = read_bytes(write(*BOOK, words=False), suffix)
    assert prose(document) == TEXT
    assert place_of(document, "1637").boxes == ((1, (0.1, 0.1625, 0.42, 0.1725)),)
    assert ocr_of(document, "1637") == [1]


@pytest.mark.parametrize("scale", [254 / 300, 4])
def test_altos_unit_does_not_move_the_boxes(scale):
    assert read_bytes(alto(*BOOK, scale=scale), ".xml").marks == read_bytes(alto(*BOOK), ".xml").marks


def test_a_page_with_no_size_or_no_boxes_is_still_cited():
    unsized = read_bytes(hocr(*BOOK).replace("bbox 0 0 1000 2000", ""), ".hocr")
    assert unsized.remark == "pages 1–2: the file gives no true page size, so boxes are approximate"
    assert prose(unsized) == TEXT
    unplaced = read_bytes(re.sub("<Coords[^>]*>", "", page_xml([region("It was built in 1637 too.")])), ".xml")
    assert (place_of(unplaced, "1637").boxes, ocr_of(unplaced, "1637")) == (((1, (0, 0, 1, 1)),), [0.4])


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("tem-\nple", "temple"),
        ("main¬\ntenant", "maintenant"),
        ("Kir ¬\nche", "Kirche"),
        ("Kir⸗\nche", "Kirche"),
        ("Kir=\n=che", "Kirche"),
        ("Nord⸗\nAmerika", "Nord-Amerika"),
        ("1637¬\n1640", "1637-1640"),
        ("Ein=\nund Ausgang", "Ein- und Ausgang"),
        ("triple-\nbayed", "triple-bayed"),
        ("römisch⸗\nkatholisch", "römisch-katholisch"),
        ("two=\nand three", "two- and three"),
        ("x =\ny", "x = y"),
    ],
)
def test_broken_words_are_mended(broken, whole):
    document = read_bytes(page_xml([region(f"See the {broken} here.")]), ".xml")
    assert prose(document) == [f"See the {whole} here."]
    assert place_of(document, "here.").boxes[0][1].top == 0.1625


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [
        ("'main' SUBS_TYPE='HypPart1' SUBS_CONTENT='maintenant'/><HYP CONTENT='-'", "tenant", "maintenant"),
        ("'Zuk-' SUBS_TYPE='HypPart1' SUBS_CONTENT='Zucker'", "ker", "Zucker"),
        ("'tem' SUBS_TYPE='HypPart1' SUBS_CONTENT='tem-ple'/><HYP CONTENT='-'", "ple", "temple"),
        ("'Saint' SUBS_TYPE='HypPart1' SUBS_CONTENT='Saint-Denis'/><HYP CONTENT='-'", "Denis", "Saint-Denis"),
        ("'tem'/><HYP CONTENT='173'", "ple", "temple"),
    ],
)
def test_alto_says_how_a_word_is_broken(first, second, whole):
    lines = f"<TextLine><String CONTENT={first}/></TextLine><TextLine><String CONTENT='{second}'/></TextLine>"
    assert read_bytes(f"<alto><Page><TextBlock>{lines}</TextBlock></Page></alto>", ".xml").text == whole


@pytest.mark.parametrize("write", [page_xml, alto])
@pytest.mark.parametrize(
    "kinds",
    [
        "heading header page-number marginalia footnote catch-word drop-capital",
        "Title RunningTitleZone NumberingZone MarginTextZone:note MarginTextZone QuireMarksZone DropCapitalZone",
    ],
)
def test_regions_are_read_by_their_types(write, kinds):
    heading, head, number, margin, note, catchword, initial = kinds.split()
    page = [
        region("The mill, as it is.", top=200, kind=heading),
        region("he mill was built by"),
        region("A survey", top=100, kind=head),
        region("7v", left=900, top=100, kind=number),
        region("It burnt in 1700.", left=700, kind=margin),
        region("So says Pike.", top=1800, kind=note),
        region("Lucas", top=1900, kind=catchword),
        region("T", left=80, kind=initial),
        region("Lucas Orme.", top=600),
    ]
    document = read_bytes(write(page), ".xml")
    assert prose(document) == ["The mill was built by Lucas Orme.", "It burnt in 1700.", "So says Pike."]
    assert [passage.text for passage in document.passages if not passage.aside][:2] == [
        "The mill, as it is.",
        "The mill was built by Lucas Orme.",
    ]
    assert place_of(document, "Orme").page_label == "7v"


def test_unmarked_notes_heads_and_catchwords_do_not_interrupt_a_sentence():
    note = ("", [("1 So says Pike, who saw it.", (100, 1700, 280, 1714), [])])
    first = [region("Survey of Ely", top=100), region("The old mill by the river\nwas built in 1637 by the"), note]
    second = [region("Survey of Ely", top=100), region("mason and by his partner\nLucas Orme, who was born in")]
    third = [region("Survey of Ely", top=100), region("Ely. He died young.")]
    document = read_bytes(hocr(first, [*second, region("Ely.", 800, 1800)], third, words=False), ".hocr")
    assert prose(document) == [
        "The old mill by the river was built in 1637 by the mason and by his partner Lucas Orme, who was born in Ely. "
        "He died young.",
        "1 So says Pike, who saw it.",
    ]


def test_text_that_only_resembles_a_head_is_kept():
    def entry(number, year):
        text = region(f"The hall was built in the year\n{year} by a mason.", top=300)
        return [region(f"Site {number}", top=100), text]

    document = read_bytes(alto(entry(1, 1637), entry(2, 1700), entry(3, 1800)[1:], entry(4, 1900)[1:]), ".xml")
    assert place_of(document, "1700").section == ("Site 2",)
    assert document.text.count("The hall was built") == 4
    folio = [region("7", left=900), region("The hall was built in the\nyear of our Lord\n1637")]
    assert prose(read_bytes(alto(folio), ".xml")) == ["The hall was built in the year of our Lord 1637"]


def test_regions_follow_the_reading_order():
    page = [region("Third.", top=500), region("Second.", top=400), region("First.")]
    group = "<RegionRefIndexed index='10' regionRef='r1'/><RegionRefIndexed index='9' regionRef='r2'/>"
    order = f"<ReadingOrder><OrderedGroup>{group}</OrderedGroup></ReadingOrder>"
    assert prose(read_bytes(page_xml(page, before=order), ".xml")) == ["First.", "Second.", "Third."]


def reading(text, index=0):
    return f"<TextEquiv index='{index}'><Unicode>{text}</Unicode></TextEquiv>"


POINTS = "<Coords><Point x='10' y='20'/><Point x='50' y='40'/></Coords>"


@pytest.mark.parametrize(
    "inner",
    [
        "<TextLine/>" + reading("It was re¬\nbuilt."),
        f"<TextLine>{reading('It was burnt.', 2)}{reading('It was rebuilt.', 1)}</TextLine>{reading('Stale.')}",
        f"<TextLine><Word>{reading('Stale')}</Word>{reading('It was rebuilt.')}</TextLine>",
        f"<TextLine>{''.join(f'<Word>{reading(word)}</Word>' for word in ('It', 'was', 'rebuilt.'))}</TextLine>",
        f"<TextRegion>{POINTS}{reading('It was rebuilt.')}</TextRegion>{reading('It was rebuilt.')}",
        f"<TextLine index='1'>{reading('rebuilt.')}</TextLine><TextLine index='0'>{reading('It was')}</TextLine>",
    ],
)
def test_page_gives_its_text_once_from_whichever_level_has_it(inner):
    markup = f"<PcGts><Page imageWidth='100' imageHeight='100'><TextRegion>{POINTS}{inner}</TextRegion></Page></PcGts>"
    document = read_bytes(markup, ".xml")
    assert (document.text, place_of(document, "It").boxes) == ("It was rebuilt.", ((1, (0.1, 0.2, 0.5, 0.4)),))


def test_a_tables_cells_are_read_row_by_row():
    rows = [("Corn Exchange", "It was built in 1637 by Orme."), ("12", "brick")]
    cells = "".join(
        f"<TableCell row='{row}' col='{column}'><TextLine>{reading(rows[row][column])}</TextLine></TableCell>"
        for column in (0, 1)
        for row in (0, 1)
    )
    document = read_bytes(f"<PcGts><Page><TableRegion>{cells}</TableRegion></Page></PcGts>", ".xml")
    assert (prose(document), place_of(document, "1637").section) == ([rows[0][1]], ("Corn Exchange",))
    assert (document.passages[-1].text, document.passages[-1].skipped) == ("12 | brick", "a table row")


def test_krakens_segments_and_confidences():
    parts = enumerate(["It", " ", "burnt", "."], start=5)
    span = "<span class='ocrx_word' title='bbox 0 0 9 9, x_confs 0.9 0.{}'>{}</span>"
    words = "\n".join(span.format(*part) for part in parts)
    document = read_bytes(f"<div class='ocr_page'><span class='ocr_line'>{words}</span><br/></div>", ".hocr")
    assert (document.text, ocr_of(document, "burnt")) == ("It burnt.", [0.7])


def test_hocr_files_may_be_put_end_to_end():
    assert prose(read_bytes("".join(map(hocr, BOOK)), ".hocr")) == TEXT


def test_a_web_page_about_hocr_is_a_web_page():
    document = read_bytes("<p>It writes &lt;div class='ocr_page'&gt; first.</p>", ".html")
    assert (document.text, ocr_of(document, "writes")) == ("It writes <div class='ocr_page'> first.", [])


@pytest.mark.parametrize(
    ("markup", "suffix", "message"),
    [
        ("<p>Words</p>", ".hocr", "not hOCR"),
        ("<?xml version='1.0'?>" + hocr(*BOOK)[:-300], ".hocr", "truncated"),
        (hocr(*BOOK).replace("<p ", "<div>" * 300 + "<p "), ".hocr", "nested too deeply"),
        (alto(*BOOK)[:-300], ".alto", "not well-formed"),
        ("<mets/>", ".xml", "only describes other files"),
        (alto([]), ".alto", "no text was found on its pages"),
        (page_xml([]), ".xml", "no text was found on its pages"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_the_reason(markup, suffix, message):
    with pytest.raises(InputError, match=message):
        read_bytes(markup, suffix)


def test_a_transcription_has_no_pictures():
    assert list(map(has_page_pictures, ("a.PDF", "a.tif", "a.xml", "a.hocr"))) == [True, True, False, False]


@needs_tesseract
def test_tesseracts_alto_and_hocr_give_the_same_text_and_boxes(tmp_path):
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Times", size=13)
    pdf.multi_cell(120, 7, "\n\n".join(["Corn Exchange", *TEXT]), align="L")
    with pdfium.PdfDocument(BytesIO(pdf.output())) as drawn:
        drawn[0].render(300 / 72).to_pil().save(tmp_path / "page.png")
    subprocess.run(["tesseract", "page.png", "out", "alto", "hocr"], cwd=tmp_path, check=True, capture_output=True)
    first, second = (read_bytes((tmp_path / f"out{end}").read_bytes(), end) for end in (".xml", ".hocr"))
    assert prose(first) == prose(second) == TEXT
    assert place_of(first, TEXT[0]) == place_of(second, TEXT[0])
    assert ocr_of(first, "1637") == ocr_of(second, "1637") != [1]


@needs_shared
def test_every_public_sample_is_read_with_boxes():
    samples = [sample for kind in ("alto", "hocr", "page") for sample in (SHARED / "formats" / kind).iterdir()]
    assert len(samples) >= 11
    for sample in samples:
        document = read_bytes(sample.read_bytes(), sample.suffix)
        assert len(" ".join(prose(document))) > 0.85 * len(document.text), sample.name
        assert all(document.place(passage.span).boxes and document.ocr(passage.span) for passage in document.passages)
