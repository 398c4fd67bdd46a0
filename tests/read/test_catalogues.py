import json
from io import BytesIO

import pytest
from openpyxl import Workbook

from capta.errors import InputError
from capta.read import Columns, Joiner, Options
from tests.support import place_of, prose, read_bytes

ROWS = [
    ["Inv. No.", "Artist name", "Object Name", "Built", "Description"],
    ["A 1", "", "Café Gate", 1754, 'It is gilded, old; and "fine".'],
    ["A 2", "", "Bell", "NS 857", "It rings.\nIt is loud."],
]
COLUMNS = Columns({"built": "construction.date"})


def csv(delimiter=",", above="", between=""):
    def cell(text):
        return '"' + text.replace('"', '""') + '"' if set(text) & {delimiter, '"', "\n"} else text

    return above + f"\r\n{between}".join(delimiter.join(cell(str(value)) for value in row) for row in ROWS)


def xlsx(*sheets):
    book, file = Workbook(), BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Ward {number}") if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


@pytest.mark.parametrize(
    ("content", "suffix", "row"),
    [
        (csv(";", above="sep=;\r\n").encode("cp1252"), ".csv", 4),
        ((csv("\t") + "\nTotal\t\t\t1754").encode("utf-16"), ".csv", 3),
        (csv(between=",,,,\r\n\r\n").encode("utf-8-sig"), ".csv", 7),
        (csv(";", above="Monuments of Patan, Lalitpur, Nepal, 2020, draft, second, final\r\n\r\n"), ".csv", 5),
        (xlsx([["Monuments"], [], *([None, *row] for row in ROWS)]), ".xlsx", 5),
        ("\n\n".join(map(json.dumps, RECORDS)), ".jsonl", 3),
        (json.dumps(RECORDS), ".json", 2),
    ],
    ids=lambda value: value if str(value).startswith(".") else "",
)
def test_however_a_table_is_saved_its_records_are_the_same(content, suffix, row):
    document = read_bytes(content, suffix, columns=COLUMNS)
    assert prose(document) == ["Built: 1754", ROWS[1][4], "Built: NS 857", "It rings.", "It is loud."]
    assert document.text.startswith(read_bytes(csv(), ".csv", columns=COLUMNS).text)
    assert {passage.entry[2:4] for passage in document.passages if passage.entry} == {
        ("Café Gate", "A 1"),
        ("Bell", "A 2"),
    }
    assert (place_of(document, "NS 857").row, place_of(document, "NS 857").column) == (row, "Built")


def test_the_header_is_the_first_row_that_can_be_one():
    document = read_bytes("Title:,Inventory,Date:,2019\nInventory no.,Kind,Remark\n1,Bell,old\n2,Label,Text", ".csv")
    assert [passage.text for passage in document.passages if passage.is_heading] == ["1", "2"]
    assert (document.passages[-1].text, document.passages[-1].skipped) == (
        "Title: Inventory Date: 2019",
        "rows above the header",
    )


def test_each_sheet_is_read_or_reported():
    document = read_bytes(xlsx(ROWS[:2], [ROWS[0], ROWS[2]], [["Total"], [2]]), ".xlsx")
    assert place_of(document, "rings").sheet == "Ward 1"
    assert (document.passages[-1].text, document.passages[-1].skipped) == ("Ward 2", "a sheet with no title column")


@pytest.mark.parametrize(
    ("content", "suffix", "cause"),
    [
        ("Artist name,Built\nMalla,1754", ".csv", "--column HEADER=title. It has: Artist name, Built"),
        ('Title,Notes\nGate,"It is\nBell,old', ".csv", "row 2 has a stray quotation mark"),
        ('{"title": "Gate"}\n{"title": ', ".jsonl", "line 2 is not valid JSON"),
        ("Title" + ",x" * 2000, ".csv", "more than"),
    ],
    ids=lambda value: value[:20],
)
def test_an_ambiguous_table_names_the_cause(content, suffix, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(content, suffix)


def test_a_row_whose_cells_have_shifted_fails_alone():
    document = read_bytes("Title,Place,Built\nGate,Patan, Nepal,1754\nBell,Patan,1736", ".csv", columns=COLUMNS)
    assert prose(document) == ["Built: 1736"]
    assert [passage.skipped[:20] for passage in document.passages if passage.failed] == ["row 2 has more cells"]


@pytest.mark.parametrize(
    ("name", "named", "title"),
    [
        ("KTM01.en.txt", False, "Gate"),
        ("ktm01_I_002.txt", False, "Gate"),
        ("KTM01_I_001.txt", False, "Inscription"),
        ("KTM012.txt", True, None),
        ("photo.jpg", False, "Bell"),
        ("scans/KTM01.pdf", True, "Gate"),
        ("7.txt", True, "Bell"),
        ("7.txt", False, None),
        ("KTM01.2.txt", True, None),
        ("A history.txt", True, None),
        ("7 wonders.txt", True, None),
        ("1990.1.2.txt", True, None),
    ],
)
def test_a_file_is_joined_to_its_row(write, name, named, title):
    rows = "id,title,file,notes\nKTM01,Gate\nKTM01_I_001,Inscription\n7,Bell,photo.jpg\n1990.1,Cup\nA,Lamp"
    table = write("catalogue.csv", rows)
    entry = Joiner([table] * named, lambda _: Options()).joined(write(name, "x")).entry
    assert (entry and entry.title) == title


def test_a_file_that_fits_two_things_is_refused(write):
    write("catalogue.csv", "id,title\nKTM01,Gate\nKTM01,Bell")
    with pytest.raises(InputError, match=r"fits several rows .*Gate.*Bell"):
        Joiner([], lambda _: Options()).joined(write("KTM01.txt", "x"))


@pytest.mark.parametrize(
    ("cell", "values"),
    [
        ("Edwin Marlowe\nHugh Tarrant", "Edwin Marlowe; Hugh Tarrant"),
        ("Orme, Lucas\r\n\r\nTarrant, H.\r\nAdam Pryor\r\n", "Orme, Lucas; Tarrant, H.; Adam Pryor"),
        ("1702<br>1850\v1901", "1702; 1850; 1901"),
        ("- stone\n- brick", "stone; brick"),
        ("Edwin Marlowe;\nHugh Tarrant", "Edwin Marlowe; Hugh Tarrant"),
        ("Orme,\nLucas", "Orme, Lucas"),
        ("Marlowe and\nSons", "Marlowe and Sons"),
        ("Marlowe\n& Sons", "Marlowe & Sons"),
        ("Anthony\nvan Dyck", "Anthony van Dyck"),
        ("Edwin Marlowe\n(architect)\nHugh Tarrant", "Edwin Marlowe (architect); Hugh Tarrant"),
        ("Marlowe (Bath\nSchool)", "Marlowe (Bath School)"),
        ("Workshop of\nHugh Tarrant", "Workshop of Hugh Tarrant"),
        ("1702-\n1710", "1702-1710"),
        ("c.\n1850", "c. 1850"),
        ("1200\nBC", "1200 BC"),
        ("1200 B.C.\n1850", "1200 B.C.; 1850"),
    ],
)
def test_line_breaks_separate_values_unless_a_line_was_wrapped(cell, values):
    assert prose(read_bytes(f'title,built\n"Old\nHall","{cell}"', ".csv", columns=COLUMNS)) == [f"built: {values}"]


@pytest.mark.parametrize(
    ("numbers", "is_identifier"),
    [("PS.012 PS.013", True), ("PS.012 13 14", True), ("007 008", True), ("1 2 3", False), ("12a 3 3", False)],
)
def test_a_column_of_numbers_identifies_rows_if_it_has_codes(numbers, is_identifier):
    document = read_bytes("No.,Name\n" + "\n".join(f"{number},Mill" for number in numbers.split()), ".csv")
    identifiers = [passage.entry.identifier for passage in document.passages if passage.is_heading]
    assert identifiers == [number if is_identifier else None for number in numbers.split()]
    assert ("No. as identifier" in document.remark) == is_identifier


def test_an_identifier_is_not_reported_as_unmapped():
    document = read_bytes("id,title,built,shelf\n1,Gate,1754,\n2,Bell,1736,top", ".csv", columns=COLUMNS)
    reasons = {passage.text: passage.skipped for passage in document.passages}
    assert "identify a row" in reasons["id: 1"] and "not mapped" in reasons["id: 2 | shelf: top"]
