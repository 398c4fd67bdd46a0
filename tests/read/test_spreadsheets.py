"""Spreadsheets are read as they are shown. LibreOffice made the files in workbooks/ from what `inventory` returns."""

import struct
from datetime import date, datetime, time
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.utils.datetime import MAC_EPOCH

from capta.errors import InputError
from capta.read import Columns, File, Options, table_rows
from capta.read.tables import sheets_of
from capta.read.tables.number_formats import number_format
from tests.support import SHARED, needs_shared, place_of, prose, read_bytes

WORKBOOKS = Path(__file__).with_name("workbooks")
COLUMNS = Columns({"built": "construction.date", "place": "location.place"})


def workbook(rows, merged=()):
    """A cell is a value, or a pair of a value and its format."""
    book = Workbook()
    for number, row in enumerate(rows, start=1):
        for column, cell in enumerate(row, start=1):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(number, column, value).number_format = code
    for cells in merged:
        book.active.merge_cells(cells)
    return book


def saved(book, *edits):
    """Each edit is a piece of the first sheet's XML and its replacement."""
    file, edited = BytesIO(), BytesIO()
    book.save(file)
    with ZipFile(file) as source, ZipFile(edited, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            for old, new in edits if name.endswith("sheet1.xml") else ():
                assert old.encode() in part
                part = part.replace(old.encode(), new.encode())
            target.writestr(name, part)
    return edited.getvalue()


def sheet(content, suffix=".xlsx", columns=COLUMNS):
    content = content.encode() if isinstance(content, str) else content
    return sheets_of(BytesIO(content), suffix, Options(columns=columns))[0]


def reported(document):
    unread = (passage for passage in document.passages if passage.skipped and not passage.is_heading)
    return {passage.text: passage.skipped for passage in unread if not passage.skipped.startswith("columns that")}


def inventory():
    book = workbook(
        [
            ["County inventory"],
            ["id", "title", "place", "Dates", None, "Notes", "Description"],
            [None, None, None, "built", "restored"],
            ["North ward"],
            [
                (7, "0000"),
                "Hall",
                "Bath",
                (-1200, '0" AD";0" BC"'),
                0.1 + 0.2,
                "Worth little.",
                "It is old.\nIt leans.",
            ],
            [(8, "0000"), "Mill", None, (1850, '"c. "0'), (0.5, "0%")],
            [(9, "0000"), "Weir", None, (date(1950, 3, 4), "[$-407]mmm\\ yy;@"), ("secret", ";;;")],
            [(10, "0000"), "Barn", "#N/A", (date(1921, 2, 1), "dd/mm/yy"), (date(1960, 1, 1), "yyyy")],
        ],
        ["A1:G1", "A2:A3", "B2:B3", "C2:C3", "D2:E2", "F2:F3", "G2:G3", "A4:G4", "C5:C7"],
    )
    book.active.row_dimensions[6].hidden = book.active.column_dimensions["F"].hidden = True
    book.create_sheet("Valuations").sheet_state = "hidden"
    book["Valuations"].append(["title", "price"])
    return book


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_each_kind_of_workbook_is_read_as_it_is_shown(suffix):
    content = saved(inventory()) if suffix == ".xlsx" else (WORKBOOKS / f"inventory{suffix}").read_bytes()
    document = read_bytes(content, suffix, columns=COLUMNS)
    assert prose(document) == [
        "place: Bath | built: 1200 BC",
        "It is old.",
        "It leans.",
        "place: Bath | built: c. 1850",
        "place: Bath | built: Mar 1950",
        "built: 1921-02-01",
    ]
    assert "id: 0007 | restored: 0.3 | Notes: Worth little." in document.text
    assert "id: 0008 | restored: 50%" in document.text and "id: 0010 | restored: 1960" in document.text
    assert reported(document) == {
        "restored: secret": "the column “restored” has a value that its format hides",
        "place: #N/A": "the column “place” has an error value",
        "County inventory": "rows above the header",
        "North ward": "a banner across the table",
        "Valuations": "a hidden sheet",
    }
    assert document.remark.endswith("it has 1 hidden or filtered row, read like the others")
    assert (place_of(document, "c. 1850").row, place_of(document, "c. 1850").column) == (6, "built")


def test_a_hidden_column_is_read_if_it_is_named():
    assert "Worth little." in prose(read_bytes(saved(inventory()), ".xlsx", columns=Columns({"notes": "description"})))


DAY = datetime(1950, 3, 4, 13, 5)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (27.671234567891, "General", "27.671234567891"),
        (123456789012345, "General", "123456789012345"),
        (1850, r"\c\.\ 0", "c. 1850"),
        (1850, 'General" AD"', "1850 AD"),
        (1850, r"0\?", "1850?"),
        ("1850", '"c. "@', "c. 1850"),
        (-44, "0", "-44"),
        (-44, '[<0]0" BC";0" AD"', "44 BC"),
        (500, '[<1000]"AD "0;0', "AD 500"),
        (0, '0;-0;"n.d."', "n.d."),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (10000, '#,##0" BC"', "10,000 BC"),
        (1.005, "0.00", "1.01"),
        (3, "0.##", "3"),
        (0.256, "0.0%", "25.6%"),
        (1234567, '0.0,,"M"', "1.2M"),
        (1990012, r"0000\.000", "1990.012"),
        (12, '"INV-"00-000', "INV-00-012"),
        (12.3125, "# ??/??", "12 5/16"),
        (123456, "0.00E+00", "1.23E+05"),
        (1234.5, "[$£-809]#,##0.00", "£1,234.50"),
        (True, "General", "TRUE"),
        (DAY, "yyyy", "1950"),
        (DAY, '"c. "yyyy', "c. 1950"),
        (DAY, "mm/yy", "March 1950"),
        (DAY, "d-mmm", "4 Mar"),
        (DAY, "mm-dd-yy", "1950-03-04"),
        (DAY, r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", "1950-03-04"),
        (DAY, 'yyyy"年"m"月"d"日"', "1950-03-04"),
        (DAY, "[$-107041E]d/m/yyyy", "1950-03-04"),
        (DAY, "d/m/yy h:mm", "1950-03-04 13:05"),
        (date(1900, 1, 15), "d/m/yy", "1900-01-15"),
        (time(13, 5), "h:mm AM/PM", "13:05"),
        (1850, "dd/mm/yyyy", "1905-01-23"),
        (1850, "yyyy", "1905 (or 1850)"),
    ],
)
def test_a_value_is_read_in_its_format(value, code, shown):
    assert sheet(saved(workbook([["title", "built"], ["Hall", (value, code)]]))).rows == [(2, ["Hall", shown])]


def test_dates_may_be_counted_from_1904_or_saved_as_text():
    rows = [["title", "built"], ["Hall", (DAY, "mmm yyyy")], ["Mill", (1850, "d/m/yy")]]
    mac, strict = workbook(rows), workbook(rows[:2])
    mac.epoch, strict.iso_dates = MAC_EPOCH, True
    assert [cells[1] for _, cells in sheet(saved(mac)).rows] == ["Mar 1950", "1909-01-24 (or 1850)"]
    assert sheet(saved(strict)).rows == [(2, ["Hall", "Mar 1950"])]


@pytest.mark.parametrize(
    ("value", "code"),
    [(12.5, "# ?/8"), (DAY, "[$-107041E]yyyy"), (DAY, "ggge"), (-44, '[<100]0" BC";0'), (0, "d/m/yy"), (1e12, "yyyy")],
)
def test_a_format_that_is_not_understood_gives_no_value(value, code):
    document = read_bytes(saved(workbook([["title", "built"], ["Hall", (value, code)]])), ".xlsx", columns=COLUMNS)
    [failed] = [passage for passage in document.passages if passage.failed]
    assert not prose(document) and "“built” has a number that capta cannot show" in failed.skipped


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text('0#?.,%@;"\\/_*[]$-<>=ymdhsEe+1 ', max_size=12), st.floats())
def test_no_format_raises(code, value):
    assert isinstance(number_format(code).number(value), str)


@pytest.mark.parametrize(
    ("value", "shown"), [("<v></v>", []), ("<v>0</v>", []), ("", []), ("<v>1850</v>", ["built: 1850"])]
)
def test_a_formula_counts_by_its_saved_value(value, shown):
    book = workbook([["title", "built"], ["Hall", "=1800+50"]])
    document = read_bytes(saved(book, ("<v></v>", value)), ".xlsx", columns=COLUMNS)
    assert prose(document) == shown
    assert [passage.text for passage in document.passages if passage.failed] == ["built: =1800+50"] * (not shown)


def test_an_unsaved_formula_that_nothing_needs_is_only_skipped():
    document = read_bytes(saved(workbook([["title", "age"], ["Hall", "=1+1"]])), ".xlsx")
    assert "no saved value" in reported(document)["age: =1+1"] and not any(one.failed for one in document.passages)


def test_a_verdict_is_not_taken_from_an_unsaved_formula(tmp_path):
    workbook([["id", "verdict"], ["a1", '="accept"']]).save(path := tmp_path / "queue.xlsx")
    with pytest.raises(InputError, match="in row 2, “verdict” has a formula with no saved value"):
        list(table_rows(File(path), ("id", "verdict")))


@pytest.mark.parametrize(
    ("top", "header"),
    [
        ("id,title,Dates,\n,,built,restored", "id,title,built,restored"),
        ("Inventory,,,\nid,title,Dates,\n,,built,restored", "id,title,built,restored"),
        (",,Dates,\nid,title,built,restored", "id,title,built,restored"),
        ("id,title,Dates,Dates\nid,title,built,restored", "id,title,built,restored"),
        ("Monument,,Dates,\nid,title,built,restored", "id,title,built,restored"),
        ("No,,Dates,\n,title,built,restored", "No,title,built,restored"),
        ("id,title,Condition,\n,,2010,2020", "id,title,2010,2020"),
        ("id,title,Year\n,,built", "id,title,built"),
        ("title,Begun,,Ended,\n,from,to,from,to", "title,Begun from,Begun to,Ended from,Ended to"),
        ("id,Artist,,Height\n,Name,Born,(cm)", "id,Artist Name,Born,Height (cm)"),
        ("title,Life,,,\n,Begun,,Ended,\n,year,day,era,reign", "title,year,day,era,reign"),
        ("Survey of 2019,,,\nid,title,built,", "id,title,built,"),
        ("Author,Jane Orme,,\nName,id,built,place", "Name,id,built,place"),
    ],
)
def test_a_header_may_have_tiers(top, header):
    record = ["A1", "Hall", "1702", "1850", "x"][: header.count(",") + 1]
    read = sheet(f"{top}\n{','.join(record)}", ".csv")
    assert (",".join(read.header), [cells for _, cells in read.rows]) == (header, [record])


def test_a_column_may_be_named_with_its_group():
    table = "title,Dates,\n,built,restored\nHall,1702,1850"
    assert prose(read_bytes(table, ".csv", columns=Columns({"dates.built": "construction.date"}))) == [
        "Dates built: 1702"
    ]


@pytest.mark.parametrize(
    "table",
    [
        "title,,notes\nHall,x,",
        "id,title,Size,\n,Hall,2,3",
        "id,title,built\n,,1702",
        "id,title,type\n1,Hall,Monument,x",
    ],
)
def test_a_record_is_not_taken_for_a_tier_of_the_header(table):
    assert len(sheet(table, ".csv").rows) == 1


def test_rows_that_share_a_merged_title_are_one_thing():
    rows = [["title", "place", "notes"], ["Hall", "Bath", "It is old."], [None, "Somerset"], ["Hall", "Wells"]]
    document = read_bytes(saved(workbook(rows, ["A2:A3", "C2:C3"])), ".xlsx", columns=COLUMNS)
    assert prose(document) == ["place: Bath", "It is old.", "place: Somerset", "place: Wells"]
    first, second, third = (passage.entry for passage in document.passages if passage.cells)
    assert first == second != third


def test_a_merged_cell_gives_no_value_to_the_next_column_and_hides_what_lies_behind_it():
    book = workbook([["id", "title", "place"], ["A1", "Hall", "Bath"], ["A2", "Mill", "Wells"], ["A3", "Weir", "Ely"]])
    merges = '<mergeCells><mergeCell ref="B2:C2"/><mergeCell ref="C3:XFD1048576"/></mergeCells>'
    rows = sheet(saved(book, ("</sheetData>", f"</sheetData>{merges}"))).rows
    assert [cells for _, cells in rows] == [["A1", "Hall"], ["A2", "Mill", "Wells"], ["A3", "Weir", "Wells"]]


def ods(*rows):
    names = ("office", "table", "text")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    table = f'<table:table table:name="A">{"".join(rows)}</table:table>'
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("content.xml", f"<office:document-content {spaces}>{table}</office:document-content>")
    return file.getvalue()


def ods_row(*cells, copies=1):
    return f'<table:table-row table:number-rows-repeated="{copies}">{"".join(cells)}</table:table-row>'


def ods_cell(text="", attributes=""):
    return f"<table:table-cell {attributes}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"


def test_the_repeated_ranges_of_an_ods_file_cost_nothing():
    margin = ods_cell(attributes='table:number-columns-repeated="16000"')
    content = ods(
        ods_row(ods_cell("title"), ods_cell("place"), margin),
        ods_row(margin, copies=500_000),
        ods_row(ods_cell("Old<text:s/>Hall"), ods_cell("Bath", 'table:number-rows-spanned="999999999"'), copies=1),
        ods_row(ods_cell("Pot"), copies=2),
        ods_row(ods_cell("Sherd"), margin, copies=10**9),
    )
    read = sheet(content, ".ods")
    assert [(number, *cells) for number, cells in read.rows] == [
        (500_002, "Old Hall", "Bath"),
        (500_003, "Pot", "Bath"),
        (500_004, "Pot", "Bath"),
        (500_005, "Sherd", "Bath"),
    ]
    assert [skipped.reason for skipped in read.skipped] == ["copies of the row above"]


def test_an_ods_file_may_lack_the_text_of_its_cells():
    cells = ['office:value-type="float" office:value="1850"', 'office:value-type="date" office:date-value="1921-02-01"']
    rows = (ods_row(ods_cell("Hall"), ods_cell(attributes=cell)) for cell in [*cells, 'table:formula="of:=1+1"'])
    document = read_bytes(ods(ods_row(ods_cell("title"), ods_cell("built")), *rows), ".ods", columns=COLUMNS)
    assert prose(document) == ["built: 1850", "built: 1921-02-01"]
    assert "no saved value" in reported(document)["built: =1+1"]


@pytest.mark.parametrize(
    "content", ["title\tplace\nHall\tBath".encode("utf-16"), saved(workbook([["title", "place"], ["Hall", "Bath"]]))],
    ids=["text", "xlsx"],
)  # fmt: skip
def test_an_export_that_is_only_named_xls_is_read(content):
    assert prose(read_bytes(content, ".xls", columns=COLUMNS)) == ["place: Bath"]


@pytest.mark.parametrize(
    ("content", "suffix", "cause"),
    [
        (b"<html><table></table></html>", ".xls", "a web page or XML"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), ".xls", "damaged"),
        (struct.pack("<4H12x2H3H", 0x809, 16, 0x600, 5, 0x2F, 6, 0, 0, 0), ".xls", "password"),
        (b"title,place", ".ods", "damaged"),
        (ods(ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"'))), ".ods", "1,000 columns"),
        (ods(ods_row(ods_cell("x" * 9999, 'table:number-columns-repeated="999"'), copies=999)), ".ods", "characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_cannot_be_read_names_the_cause(content, suffix, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(content, suffix)


@needs_shared
@pytest.mark.parametrize(
    ("case", "cells"),
    [
        ("excel-number-formats/in.xlsx", ["built: 1905-01-23", "built: 1200 BC", "built: c. 1850"]),
        ("xlsx-merged-cells/merged.xlsx", [f"place: Bath | built: {year}" for year in (1702, 1790, 1810)]),
        ("xlsx-merged-cells/twohead.xlsx", ["built: 1702", "built: 1790"]),
    ],
)
def test_the_cases(case, cells):
    assert prose(read_bytes((SHARED / "cases" / case).read_bytes(), ".xlsx", columns=COLUMNS)) == cells


FIRST = [["id", "title", "built"], [1, "Old Mill", 1790], [2, "Toll House", 1820]]


def both_ways(rows):
    """Reads rows as a workbook and as CSV."""
    columns = Columns({"built": "construction.date", "demolished": "loss.date"})
    yield read_bytes(saved(workbook(rows)), ".xlsx", columns=columns)
    yield read_bytes("\n".join(",".join(map(str, row)) for row in rows), ".csv", columns=columns)


@pytest.mark.parametrize(
    "second",
    [
        [[], ["Lost buildings"], ["id", "title", "demolished"], [1, "Corn Hall", 1965]],
        [[], ["Lost buildings"], [], ["Name", "demolished"], ["Corn Hall", 1965]],
        [["ID", "Title", "demolished"], [1, "Corn Hall", 1965]],
        [[], ["id", "title", "Dates", ""], ["", "", "listed", "demolished"], [1, "Corn Hall", "", 1965]],
    ],
)
def test_a_second_table_is_read_under_its_own_header(second):
    for document in both_ways([*FIRST, *second, [], *FIRST[:1], [1, "Gaol", 1700]]):
        assert prose(document) == ["built: 1790", "built: 1820", "demolished: 1965", "built: 1700"]
        entries = [passage.entry for passage in document.passages if passage.is_heading]
        assert [entry.title for entry in entries] == ["Old Mill", "Toll House", "Corn Hall", "Gaol"]
        assert len({entry.row for entry in entries}) == 4
        assert reported(document) == (
            {"Lost buildings": "rows above the header"} if ["Lost buildings"] in second else {}
        )
        assert place_of(document, "1965").sheet is None


def test_records_after_an_empty_row_stay_in_their_table():
    for document in both_ways([*FIRST, [], ["", "Monument", "medieval"], [], FIRST[0], [], ["A7", "Name", 1965]]):
        assert prose(document) == ["built: 1790", "built: 1820", "built: medieval", "built: 1965"]
