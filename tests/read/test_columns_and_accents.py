"""In a PDF, what spans the columns cuts no sentence, and accents that are drawn apart join their letters."""

import textwrap
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fpdf import FPDF

from tests.support import SHARED, needs_shared, place_of, prose, read_bytes

LEFT, WIDTH, LEADING = 45, 505, 12
TITLE = "Listed Buildings of Harwick"
SENTENCES = (
    "Elizabeth Featherstone gave Harwick Hall a gate in {}. ",
    "In {} the Reverend Bartholomew Ashworth repaired the chapel at his own cost. ",
    "The wing that Nathaniel Greenwood built in {} fell in the Great Storm of that winter. ",
)
LONG = (
    "The hall is seen from the south, as it was drawn for the owner before the Great Storm took its roof and two of "
    "its chimneys, in a print at the County Record Office."
)


class Sheet:
    """Sets blocks and columns one beneath the other. Many lines of its columns begin with a capital."""

    def __init__(self, count, gutter=12):
        self.pdf, self.y, self.count, self.gutter = FPDF(unit="pt"), 60, count, gutter
        self.pdf.add_page()
        self.year = 1600

    def block(self, text, size, align="C", style=""):
        self.pdf.set_font("Times", style, size)
        self.pdf.set_xy(LEFT, self.y)
        self.pdf.multi_cell(WIDTH, 1.2 * size, text, align=align)
        self.y = self.pdf.y + LEADING

    def lines(self, rows):
        """Returns one paragraph that fills the columns, and its lines."""
        text, width = "", 105 // self.count
        while len(textwrap.wrap(text, width)) < rows * self.count - 1:
            self.year += 1
            text += SENTENCES[self.year % 3].format(self.year)
        return text.strip(), textwrap.wrap(text, width)

    def columns(self, lines):
        rows = -(-len(lines) // self.count)
        self.pdf.set_font("Times", size=10)
        for number, line in enumerate(lines):
            column, row = divmod(number, rows)
            self.pdf.text(LEFT + column * (WIDTH + self.gutter) / self.count, self.y + LEADING * (row + 1), line)
        self.y += LEADING * (rows + 1.5)

    def text(self, rows):
        text, lines = self.lines(rows)
        self.columns(lines)
        return text

    def read(self):
        return read_bytes(bytes(self.pdf.output()), ".pdf")


def running(document):
    return " ".join(passage.text for passage in document.passages if not (passage.skipped or passage.aside))


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("rows", [3, 10])
@pytest.mark.parametrize("align", ["L", "C", "R"])
@pytest.mark.parametrize("title", ["Harwick", TITLE, f"The {TITLE} and of the Parishes That Lie Around It"])
def test_titles_above_and_between_columns_are_whole_and_cut_no_sentence(count, rows, align, title):
    sheet = Sheet(count)
    sheet.block(title, 24, align, "B")
    first = sheet.text(rows)
    sheet.block("The Stables", 14, align, "B")
    second = sheet.text(rows)
    document = sheet.read()
    assert [passage.text for passage in document.passages] == [title, first, "The Stables", second]
    assert place_of(document, second).section == (title, "The Stables")


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("size", [9, 10])
def test_an_abstract_and_a_footer_keep_their_short_last_lines(count, size):
    sheet = Sheet(count)
    sheet.block(LONG, size, "J")
    text = sheet.text(4)
    sheet.block(LONG, size, "L")
    assert prose(sheet.read()) == [LONG, text, LONG]


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize(
    ("between", "size", "turns"),
    [
        (LONG, 9, False),
        ("The hall in 1850", 9, False),
        ("A house that each owner made his own", 16, False),
        (LONG, 8, True),
    ],
    ids=["caption", "short caption", "quotation", "footer"],
)
def test_a_sentence_runs_on_past_what_spans_the_columns(count, between, size, turns):
    sheet = Sheet(count)
    text, lines = sheet.lines(10)
    sheet.columns(lines[: 5 * count])
    sheet.block(between, size)
    if turns:
        sheet.pdf.add_page()
        sheet.y = 60
    sheet.columns(lines[5 * count :])
    assert [(one.text, one.aside) for one in sheet.read().passages] == [(text, False), (between, True)]


def test_each_columns_own_heading_stays_with_it():
    sheet = Sheet(2)
    sheet.pdf.set_font("Times", "B", 14)
    for column, heading in enumerate(["The Hall", "The Gate"]):
        sheet.pdf.text(LEFT + column * (WIDTH + sheet.gutter) / 2, 50, heading)
    (first, left), (second, right) = sheet.lines(3), sheet.lines(3)
    sheet.columns(left + right)
    sheet.pdf.text(LEFT, 20, "County Gazette")
    assert sheet.read().text.split("\n\n")[1:] == ["The Hall", first, "The Gate", second]


def test_a_line_that_juts_into_the_gutter_does_not_join_the_columns():
    sheet = Sheet(2)
    text, lines = sheet.lines(14)
    jutting, lines[7] = lines[7], ""
    sheet.columns(lines)
    with sheet.pdf.local_context(font_stretching=100 * (WIDTH / 2 + 4) / sheet.pdf.get_string_width(jutting)):
        sheet.pdf.text(LEFT, 60 + 8 * LEADING, jutting)
    assert running(sheet.read()) == text


@needs_shared
def test_small_type_beside_a_title_is_no_part_of_it_or_of_a_column():
    document = read_bytes((SHARED / "cases" / "pdf-columns-under-masthead" / "in.pdf").read_bytes(), ".pdf")
    assert [text[:12] for text in prose(document)] == ["Harwick Hall", "The stables ", "The chapel w"]
    assert place_of(document, "built by Elizabeth Featherstone in 1750").section == (TITLE,)


# The bottom and the top of each character's ink, in thousandths of an em.
INK = {
    **dict.fromkeys("aceginorsuı", (0, 450)),
    **dict.fromkeys("AESUZhlt", (0, 700)),
    **dict.fromkeys("´`ˆ¨˜¯˙ˇ˘˚˝", (520, 680)),
    **dict.fromkeys("¸˛", (-200, 0)),
    ".": (0, 100),
}


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    """Makes a font in which every character is a box, half an em wide."""
    builder, glyphs = FontBuilder(1000), {}
    for character, (bottom, top) in {"?": (0, 1), **INK}.items():
        pen = TTGlyphPen(None)
        pen.moveTo((100, bottom))
        for corner in ((100, top), (400, top), (400, bottom)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[f"uni{ord(character):04X}" if character in INK else ".notdef"] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): f"uni{ord(character):04X}" for character in INK})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-250)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := BytesIO())
    (path := tmp_path_factory.mktemp("font") / "boxes.ttf").write_bytes(file.getvalue())
    return path


@pytest.mark.parametrize("order", ["before", "after", "last"])
@pytest.mark.parametrize("angle", [0, 90])
def test_every_accent_joins_its_letter(font, order, angle):
    simple = zip("´`ˆ¨˜¯˙ˇ˘˚¸˛˝", "eaounansgaceo", "éàôüñāṅšğåçęő", strict=True)
    # Each has the letter, its accents with how far each is raised in ems, and what they make.
    letters = [
        *((letter, [(accent, 0)], made) for accent, letter, made in simple),
        ("ı", [("´", 0)], "í"),
        ("ı", [("¯", 0)], "ī"),
        ("E", [("´", 0.25)], "É"),
        ("S", [("ˇ", 0.25)], "Š"),
        ("t", [(".", -0.2)], "ṭ"),
        ("t", [("¯", -0.8)], "ṯ"),
        ("r", [("¯", 0), (".", -0.2)], "ṝ"),
        ("u", [("´", 0.22), ("¨", 0)], "ǘ"),
    ]
    pdf = FPDF(unit="pt")
    pdf.add_page()
    pdf.add_font("boxes", fname=font)
    pdf.set_font("boxes", size=10)
    drawn, last = [], []
    for number, (letter, accents, _) in enumerate(letters):
        x, y = 100 + 25 * (number % 11), 400 + 12 * (number // 11)
        marks = [(x + 5, y - 10 * raised, accent) for accent, raised in accents]
        drawn += [(x, y, "l"), *marks * (order == "before"), (x + 5, y, letter), *marks * (order == "after")]
        drawn.append((x + 10, y, "la"))
        last += marks * (order == "last")
    with pdf.rotation(angle, 300, 400):
        for piece in drawn + last:
            pdf.text(*piece)
    assert read_bytes(bytes(pdf.output()), ".pdf").text.split() == [f"l{made}la" for *_, made in letters]


def test_a_raised_two_after_metres_is_a_power():
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Times", size=11)
    pdf.write_html("<p>The hall has a floor of 40 m<sup>2</sup> and was built by John Carr.<sup>2</sup></p>")
    assert "40 m² and was built by John Carr.[2]" in read_bytes(bytes(pdf.output()), ".pdf").text
