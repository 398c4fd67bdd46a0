"""A line that states a fact is read, and a title is a heading."""

import pytest

from tests.support import prose, read_bytes


def headings(text, suffix=".txt"):
    return [passage.text for passage in read_bytes(text, suffix).passages if passage.is_heading]


@pytest.mark.parametrize(
    "line",
    [
        "Grade: II",
        "Date first listed: 19-Mar-1962",
        "List Entry Number: 1021490",
        "Listing Status: Scheduled",
        "Material: brick",
        "Detached five-bay house, c.1750",
        "Bequest of Ann Vane, Leeds",
        "Architecte : Jean Dupont",
        "Construite en 1750",
        "Wohnhaus; um 1900, Architekt H. Meyer",
        "Erbaut 1750",
        "Estilo: románico",
        "Edificata nel 1537",
        "निर्माण: वि.सं. १८७२",
        "शैलीः शिखर",
        "वि.सं. १८७२ मा निर्मित",
    ],
)
def test_a_line_that_states_a_fact_is_read_wherever_it_stands(line):
    assert headings(f"Gate\n\n{line}\n\nIt is old.") == ["Gate"]
    assert prose(read_bytes(f"{line}\n\nIt is old.", ".txt")) == [line, "It is old."]


@pytest.mark.parametrize(
    "line", ["Patan: Krishna Mandir", "Name: Golden Gate", "Nom : Tour Magne", "Chapter 2: The 1934 earthquake"]
)
def test_a_heading_may_have_a_colon(line):
    assert headings(f"Survey\n\nIt is long.\n\n{line}\n\nIt is old.") == ["Survey", line]


@pytest.mark.parametrize(
    "title",
    [
        "S. VITO E MODESTO",
        "Warehouse of Harker & Co.",
        "Chapel in Castle St.",
        'Villa "Seeblick"',
        "Eskdale Mill: a survey of 1998",
        "monument aux morts de la guerre de 1870 à la mémoire des soldats du canton",
    ],
)
@pytest.mark.parametrize(("layout", "suffix"), [("{}\n\n{}", ".txt"), ("<p>{}</p><p>{}</p>", ".html")])
def test_a_first_line_is_a_title(title, layout, suffix):
    assert headings(layout.format(title, "It is old."), suffix) == [title]


def test_a_first_sentence_is_no_title():
    assert headings("The mill was built by Harker & Co.\n\nIt is old.") == []


def test_lists_forms_and_last_lines_are_read():
    text = "Mill Farm\n\nLOW ESKDALE\nNY 10 SE\n(north side)\nII\n\nIt is old.\n\nDach: Reet\nWand: Lehm\n\nBrick barn"
    assert headings(text) == ["Mill Farm"]


@pytest.mark.parametrize(
    "fields",
    [
        ["Heritage Category: Listed Building", "Townland: ESKDALE", "In Use As: Museum"],
        ["किसिम – सीमा किल्ला", "बनाउन लगाउने – जङ्गबहादुर राणा"],
        ["NY 10 SE", "(formerly listed as", "Low Mill)", "11.9.68", "GV II*"],
    ],
)
def test_a_form_is_read_with_empty_lines_between_its_fields(fields):
    assert headings("\n\n".join(["Mill Farm", *fields, "It is old."])) == ["Mill Farm"]


@pytest.mark.parametrize(
    "form", ["Patan – Krishna Mandir\nDach: Reet\nWand: Lehm", "Patan: Krishna Mandir\n\nDach: Reet"]
)
def test_a_forms_heading_may_look_like_a_field(form):
    assert headings(f"Survey\n\nIt is long.\n\n{form}\n\nIt is old.") == ["Survey", form.splitlines()[0]]


def test_an_address_is_read_under_its_label():
    text = "Mill Farm\n\nAddress\n\n12 High Street, Wix\n\nHistory\n\nIt is old.\n\nSt Mary's, Wix\n\nIt is new."
    assert headings(text) == ["Mill Farm", "Address", "History", "St Mary's, Wix"]


def test_a_row_of_label_and_value_is_read_and_a_wider_one_is_skipped():
    rows = [("Name", "Eskdale Mill"), ("Grade", "II"), ("Baujahr:", "1578"), ("12", "40"), ("Wheel", "3", "4")]
    cells = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    assert [(passage.text, passage.skipped) for passage in read_bytes(f"<table>{cells}</table>", ".html").passages] == [
        ("Eskdale Mill", "a heading"),
        ("Name", "a table row"),
        ("Grade: II", None),
        ("Baujahr: 1578", None),
        ("12 | 40", "a table row"),
        ("Wheel | 3 | 4", "a table row"),
    ]


@pytest.mark.parametrize(
    "heading", ["Literatur", "Einzelnachweise", "Bibliographie", "Notes et références", "Bibliografía", "सन्दर्भ"]
)
def test_a_reference_list_is_known_by_its_heading(heading):
    text = f"Gate\n\nIt is old.\n\n{heading}\n\nHans Orme: Tore. Kiel 1994.\n\nDas Tor wurde 1990 erneuert."
    assert prose(read_bytes(text, ".txt")) == ["It is old.", "Das Tor wurde 1990 erneuert."]
