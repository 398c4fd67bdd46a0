"""PDF layout, false text layers, and OCR with the real Tesseract."""

import textwrap
from io import BytesIO

import numpy as np
import pypdfium2 as pdfium
import pytest
from fontTools.ttLib import TTFont
from fpdf import FPDF
from fpdf.enums import TextMode
from PIL import Image, ImageDraw, ImageFont

from capta.claims import Span
from capta.errors import InputError
from tests.support import SHARED, needs_shared, needs_tesseract, pdf, place_of, prose, read_bytes

SENTENCE = "The gate was built in 1754 by the king."
BODY = f"{SENTENCE} It stands in the square of the town, and it leads to the court of the palace."
ENGLISH = {"ocr_languages": ["eng"]}


def journal():
    """Two columns on three pages, with a running head, page numbers from 211, and a footnote."""
    words = " ".join(f"The shrine number {n} was repaired by the people of the town." for n in range(100, 130))
    lines = textwrap.wrap(words, 38)
    document = FPDF(unit="pt", format=(480, 400))
    for number, line in enumerate(lines):
        column, row = divmod(number % 20, 10)
        if number % 20 == 0:
            document.add_page()
            document.set_font("Times", "I", 9)
            document.text(40, 30, "Journal of the Valley")
            document.text(420, 30, str(211 + number // 20))
        if number == 0:
            document.set_font("Times", "B", 16)
            document.text(170, 70, "Shrines of Patan")
            document.set_font("Times", size=8)
            document.text(40, 300, "1 The first survey was made by the town.")
        document.set_font("Times", size=11)
        document.text(40 + 210 * column, 110 + 14 * row, line)
    return words, bytes(document.output())


def test_sentences_run_on_over_columns_pages_heads_and_footnotes():
    words, content = journal()
    document = read_bytes(content, ".pdf")
    assert " ".join(prose(document)) == f"{words} 1 The first survey was made by the town."
    assert [passage.aside for passage in document.passages[-2:]] == [False, True]
    assert document.passages[0].text == "Journal of the Valley 211"
    places = [place_of(document, f"number {n}") for n in (100, 129)]
    assert [(one.page, one.page_label, one.section) for one in places] == [
        (1, "211", ("Shrines of Patan",)),
        (3, "213", ("Shrines of Patan",)),
    ]


def placed(*pages):
    """Each page is a list of texts, each with its left edge, its baseline and its size."""
    document = FPDF(unit="pt")
    for page in pages:
        document.add_page()
        for x, y, size, text in page:
            document.set_font("Times", size=size)
            document.text(x, y, text)
    return read_bytes(bytes(document.output()), ".pdf")


def test_numbered_titles_notes_and_repeated_fields_are_no_margins():
    pages = [
        [
            (70, 70, 11, f"Monument No. {100 + n}"),
            (70, 105, 11, BODY),
            (70, 119, 11, "Material: brick"),
            (70, 780, 8, f"{n} It is dated to {1600 + 7 * n}."),
        ]
        for n in (1, 2, 3)
    ]
    document = placed(*pages)
    assert sorted(document.text.split()) == sorted(word for page in pages for *_, text in page for word in text.split())
    assert {mark.page_label for mark in document.marks} == {None}


def test_double_spaced_columns_are_read_whole():
    lines = textwrap.wrap(BODY * 3, 40)
    half = (len(lines) + 1) // 2
    document = placed([(70 + 240 * (n // half), 70 + 24 * (n % half), 11, line) for n, line in enumerate(lines)])
    assert document.text == " ".join(lines)


def test_accents_that_are_drawn_apart_join_their_letters():
    drawn = [(70, 70, 20, "P"), (81.1, 70, 20, "¯"), (81.1, 70, 20, "at"), (90.5, 74, 20, "."), (95.6, 70, 20, "an.")]
    assert placed(drawn).text == "Pāṭan."


def test_a_raised_number_is_no_part_of_the_year():
    document = FPDF()
    document.add_page()
    document.set_font("Times", size=12)
    document.write_html("<p>It was built in 754<sup>2</sup> by the king in the 8<sup>th</sup> century.</p>")
    assert read_bytes(bytes(document.output()), ".pdf").text == "It was built in 754[2] by the king in the 8th century."


def test_the_files_own_page_labels_are_kept():
    document = FPDF()
    document.set_font("Times", size=12)
    document.add_page(label_style="r", label_start=4)
    document.write(text=SENTENCE)
    assert place_of(read_bytes(bytes(document.output()), ".pdf"), "gate").page_label == "iv"


def edited(content, change):
    with pdfium.PdfDocument(content) as document:
        change(document)
        document.save(file := BytesIO())
    return file.getvalue()


def picture_of(content, dpi=200):
    with pdfium.PdfDocument(content) as document:
        return document[0].render(dpi / 72).to_pil().convert("L")


def covers_the_ink(place, picture):
    """The boxes hold all the ink of a page that has only the quote, and little else."""
    mask = Image.new("1", picture.size)
    for _, box in place.boxes:
        ImageDraw.Draw(mask).rectangle([side * length for side, length in zip(box, picture.size * 2, strict=True)], 1)
    inside, ink = np.asarray(mask), np.asarray(picture) < 128
    return inside[ink].mean() > 0.97 and inside.mean() < 0.06


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_boxes_lie_on_the_quote_however_the_page_is_turned(rotation):
    content = edited(pdf(BODY), lambda document: document[0].set_rotation(rotation))
    document = read_bytes(content, ".pdf")
    assert document.text == BODY
    assert covers_the_ink(place_of(document, BODY), picture_of(content))
    [(_, part)], (_, line) = place_of(document, "1754").boxes, place_of(document, BODY).boxes[0]
    assert (part.right - part.left) * (part.bottom - part.top) < (line.right - line.left) * (
        line.bottom - line.top
    ) / 10


def saved(picture, format="PNG", **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


PAGE = " ".join([BODY] * 4)


@needs_tesseract
@pytest.mark.parametrize("angle", [0, 2, 180, 270])
def test_a_scan_is_read_with_its_boxes_and_quality_though_it_is_crooked(angle):
    picture = picture_of(pdf(PAGE)).rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    document = read_bytes(saved(picture, dpi=(200, 200)), ".png")
    assert document.text == PAGE
    assert 0.8 < min(document.ocr(Span(0, len(SENTENCE)))) < 1
    if angle != 2:
        assert covers_the_ink(place_of(document, PAGE), picture)


@needs_tesseract
def test_images_as_scanners_and_cameras_save_them():
    picture = picture_of(pdf(BODY)).crop((0, 0, 1650, 600))
    sideways = Image.Exif()
    sideways[274] = 6
    clear = Image.merge("LA", (Image.new("L", picture.size), picture.point(lambda level: 255 - level)))
    files = [
        (saved(picture.rotate(90, expand=True), "JPEG", exif=sideways), ".jpg"),
        (saved(Image.fromarray(np.asarray(picture, np.uint16) * 200 + 5000), "TIFF"), ".tif"),
        (saved(clear), ".png"),
    ]
    assert [read_bytes(*file, **ENGLISH).text for file in files] == [BODY] * 3


@needs_tesseract
def test_a_sentence_runs_on_over_the_pages_of_a_tiff():
    first, second = (picture_of(pdf(text)).convert("1") for text in ("The gate was built in", "1754 by the king."))
    content = saved(first, "TIFF", save_all=True, append_images=[second], compression="group4")
    document = read_bytes(content, ".tiff", **ENGLISH)
    assert (document.text, place_of(document, "1754").page) == (SENTENCE, 2)


@pytest.mark.parametrize("scanned", [False, pytest.param(True, marks=needs_tesseract)])
def test_a_ruled_table_is_read_cell_by_cell(scanned):
    rows = [["Gate", BODY], ["Bell", BODY.replace("gate", "bell")], ["Pond", BODY.replace("gate", "pond")]]
    document = FPDF()
    document.add_page()
    document.set_font("Helvetica", size=12)
    with document.table(rows, first_row_as_headings=False, col_widths=(1, 3), text_align="LEFT"):
        pass
    content = bytes(document.output())
    file = (saved(picture_of(content), dpi=(200, 200)), ".png") if scanned else (content, ".pdf")
    assert prose(read_bytes(*file, **ENGLISH)) == [row[1] for row in rows]


def with_false_layer():
    document = FPDF()
    document.add_page()
    document.image(picture_of(pdf(BODY)), 0, 0, document.w)
    document.set_font("Helvetica")
    document.text_mode = TextMode.INVISIBLE
    document.text(10, 15, BODY.replace("1754", "1954"))
    return bytes(document.output())


def in_a_legacy_font(write):
    """Its second line is in a font that draws one letter for the code of another, as Preeti does."""
    codes = str.maketrans("aeiouth", "f]}{;+/")
    font = TTFont(BytesIO(ImageFont.load_default(10).font_bytes))
    for table in font["cmap"].tables:
        table.cmap |= {code: table.cmap[letter] for letter, code in codes.items()}
    font.save(path := write("legacy.ttf", ""))
    document = FPDF()
    document.add_page()
    document.add_font("legacy", fname=path)
    for name, text in (("Helvetica", f"Félix Duban saw the façade. {BODY}"), ("legacy", SENTENCE.translate(codes))):
        document.set_font(name, size=14)
        document.multi_cell(0, 7, text, new_x="LMARGIN")
        document.ln()
    return bytes(document.output())


@needs_tesseract
def test_a_hidden_layer_is_not_believed():
    assert read_bytes(with_false_layer(), ".pdf", **ENGLISH).text == BODY


@needs_tesseract
def test_only_a_legacy_fonts_words_go_to_ocr(write):
    document = read_bytes(in_a_legacy_font(write), ".pdf", **ENGLISH)
    assert prose(document) == [f"Félix Duban saw the façade. {BODY}", SENTENCE]
    assert [bool(document.ocr(passage.span)) for passage in document.passages] == [False, True]


def test_without_tesseract_the_pages_and_the_command_are_named(monkeypatch, write):
    monkeypatch.setenv("PATH", "")
    scans = edited(with_false_layer(), lambda document: document.import_pages(pdfium.PdfDocument(with_false_layer())))
    with pytest.raises(InputError, match=r"pages 1–2: .*apt install tesseract-ocr tesseract-ocr-nep"):
        read_bytes(scans, ".pdf")
    document = read_bytes(in_a_legacy_font(write), ".pdf")
    assert prose(document) == [f"Félix Duban saw the façade. {BODY}"]
    assert [passage.failed for passage in document.passages] == [False, True]


@needs_tesseract
def test_missing_language_data_is_named():
    with pytest.raises(InputError, match=r"page 1: .*apt install tesseract-ocr-chi-tra-vert`"):
        read_bytes(with_false_layer(), ".pdf", ocr_languages=["eng", "chi_tra_vert"])


def test_too_many_pages_or_pixels_are_refused_unread(monkeypatch):
    monkeypatch.setattr("capta.read.pages.batches.MAX_PAGES", 1)
    monkeypatch.setattr("capta.read.pages.images.MAX_PIXELS", 99)
    with pytest.raises(InputError, match="more than 1 pages"):
        read_bytes(pdf("One.", "Two."), ".pdf")
    with pytest.raises(InputError, match="million pixels"):
        read_bytes(saved(Image.new("L", (10, 10))), ".png")


@needs_shared
@needs_tesseract
@pytest.mark.parametrize("name", ["legacy-font.pdf", "scan-with-false-text-layer.pdf"])
def test_real_nepali_pdfs_give_nepali(name):
    def keep_two_pages(document):
        while len(document) > 2:
            document.del_page(2)

    document = read_bytes(edited((SHARED / "nepal" / "pdf" / name).read_bytes(), keep_two_pages), ".pdf", threads=2)
    nepali = " ".join(passage.text for passage in document.passages if passage.language == "ne")
    assert len(nepali) > max(1000, 0.95 * len(" ".join(prose(document))))
    assert np.mean(document.ocr(Span(0, len(document.text)))) > 0.85
