"""What archives hold, from the file to the claims."""

from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image

from capta import UsageError
from tests.support import KRISHNA, docx, facts, needs_tesseract, pdf, succeeded

PARAGRAPHS = KRISHNA.strip().split("\n\n")
CATALOGUE = """code;name;built;material;description
K1;Krishna Mandir;NS 757;stone and brick;The temple stands in Patan.
K2;Krishna Mandir;1723?;unknown;
K3;Krishna Mandir;long ago;cheese;The temple stands in Patan.
"""
COLUMNS = {"Built": "construction.date", "material": "fabric.material"}


def scan():
    with pdfium.PdfDocument(pdf(KRISHNA)) as document:
        picture = document[0].render(3).to_pil()
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def by_file(project, *keys):
    found = {}
    for row in project.claims():
        found.setdefault(Path(row["document"]).name, []).append(tuple(row[key] for key in keys))
    return found


def test_one_text_in_five_formats_gives_the_same_claims(project, write):
    files = {
        "a.txt": KRISHNA,
        "a.md": f"# {KRISHNA}",
        "a.html": "<h1>{}</h1><p>{}</p><p>{}</p>".format(*PARAGRAPHS),
        "a.docx": docx(*PARAGRAPHS),
        "a.pdf": pdf(KRISHNA),
    }
    project.ingest(*(write(*file) for file in files.items()))
    claims = by_file(project, "subject", "property", "value", "quote", "start", "confidence", "status")
    assert len(claims["a.txt"]) >= 5
    assert {name: sorted(own) for name, own in claims.items()} == dict.fromkeys(files, sorted(claims["a.txt"]))


@needs_tesseract
def test_ocr_lowers_confidence_and_is_never_accepted_unseen(project, write, plain_reader):
    project.ingest(write("typed.txt", KRISHNA), write("clear.png", scan()))
    claims = {
        name: {fact[0]: fact[1:] for fact in own}
        for name, own in by_file(project, "property", "value", "confidence", "status", "boxes").items()
    }
    typed, scanned = (claims[name]["construction.date"] for name in ("typed.txt", "clear.png"))
    assert (typed[0], typed[2], scanned[0], scanned[2]) == ("1637", "accepted", "1637", "pending")
    assert 0.8 < scanned[1] < typed[1]
    assert scanned[3][0]["page"] == 1


@needs_tesseract
def test_pages_that_waited_for_tesseract_are_read_once_it_is_there(project, write, monkeypatch, plain_reader):
    with pdfium.PdfDocument(pdf("Taleju Bell\n\nThe Taleju Bell hangs in Patan.")) as document:
        Image.open(BytesIO(scan())).save(scanned := BytesIO(), "PDF", resolution=216)
        document.import_pages(pdfium.PdfDocument(scanned.getvalue()))
        document.save(path := write("mixed.pdf", ""))
    with monkeypatch.context() as patched:
        patched.setenv("PATH", "")
        for _ in range(2):
            [outcome] = project.ingest(path)
            assert (outcome.state, outcome.detail[:27]) == ("failed", "page 2: OCR needs Tesseract")
        assert {subject for subject, *_ in facts(project.claims())} == {"Taleju Bell"}
    assert [project.ingest(path)[0].state for _ in range(2)] == ["read", "unchanged"]
    assert {subject for subject, *_ in facts(project.claims())} == {"Taleju Bell", "Krishna Mandir"}


def test_a_language_that_the_engine_lacks_is_not_counted_as_read(project, write):
    text = "iti śrīkṛṣṇamandiraṃ rājñā nirmitaṃ samāptam ||\n\nDe tempel werd in 1637 door de koning gebouwd."
    [outcome] = project.ingest(write("a.txt", text))
    [source] = project.status().sources
    assert (outcome.unread, source.passages, source.languages) == (2, {"skipped": 2}, {"sa": 1, "other": 1})
    assert source.remarks[0][2] == "in Sanskrit, and so not read: that needs an LLM"


def test_mapped_cells_need_no_model_and_are_cited_by_row_and_column(project, write):
    project.engine = type("Absent", (), {"name": "none", "budget": 2000, "languages": ("en",)})()
    project.ingest(write("a.csv", CATALOGUE), columns=COLUMNS | {"description": "none"})
    keys = "identifier", "row", "column", "quote", "value", "edtf", "modality", "route"
    assert sorted(by_file(project, *keys)["a.csv"], key=str) == [
        ("K1", 2, "built", "NS 757", "NS 757", "1636/1637", "stated", "community"),
        ("K1", 2, "material", "stone and brick", "brick", None, "stated", "community"),
        ("K1", 2, "material", "stone and brick", "stone", None, "stated", "community"),
        ("K2", 3, "built", "1723?", "1723", "1723", "reported", "community"),
        ("K3", 4, "built", "long ago", "long ago", None, "stated", "reject"),
        ("K3", 4, "material", "cheese", "cheese", None, "stated", "community"),
    ]


def test_each_row_is_a_thing_of_its_own_and_its_files_are_about_it(project, write, plain_reader):
    folder = write("a.csv", CATALOGUE).parent
    write("K2.en.txt", "The temple stands in Patan. It was built in 1637.")
    project.ingest(folder, columns=COLUMNS)
    rows = [row for row in project.claims() if row["status"] != "rejected"]
    assert (
        len({(row["identifier"], row["subject_id"]) for row in rows}) == len({row["subject_id"] for row in rows}) == 3
    )
    assert {(row["identifier"], row["value"]) for row in rows if row["route"] == "conflict"} == {
        ("K2", "1637"),
        ("K2", "1723"),
    }
    assert [outcome.state for outcome in project.ingest(folder)] == ["unchanged"] * 2  # the columns are remembered


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": {"bilt": "construction.date"}}, "No table has a column “bilt”"),
        ({"columns": {"built": "building.date"}}, "No role or slot"),
        ({"metadata": {"type": "poem"}}, "No document type"),
    ],
)
def test_a_misspelt_option_stops_the_run(project, write, options, cause):
    with pytest.raises(UsageError, match=cause):
        project.ingest(write("a.csv", CATALOGUE), **options)


def test_metadata_comes_from_options_then_a_table_then_the_file_and_reaches_the_graph(project, write, plain_reader):
    path = write("a.md", f"---\ntitle: Draft\nauthor: Slusser\ndate: 1982\n---\n# {KRISHNA}")
    write("sources.csv", "File;Title;Author;URL\na.md;Temples;Gutschow;https://example.org/temples")
    project.ingest(path)
    assert project.ingest(path, metadata={"author": "Pruscha"})[0].state == "unchanged"
    succeeded(project.ingest(path))
    query = "SELECT * { [] dcterms:title ?title ; dcterms:creator ?author ; dcterms:date ?date ; dcterms:source ?url }"
    expected = {"title": "Temples", "author": "Pruscha", "date": "1982", "url": "https://example.org/temples"}
    assert project.query(query).rows == [expected]
    assert project.claims()[0]["source"] == expected | {"type": "article"}


def test_a_type_is_guessed_or_given(project, write, plain_reader):
    notice = (
        "Notification\n\nIn exercise of the powers conferred by the Act, the said gate is hereby declared protected."
    )
    path = write("a.txt", "Golden Gate\n\nThe Golden Gate was built in 1754.")
    project.ingest(write("notice.txt", notice), path)
    assert [source.metadata["type"] for source in project.status().sources] == ["article", "gazette"]
    before = facts(project.claims())
    succeeded(project.ingest(path, metadata={"type": "chronicle"}))
    assert [source.metadata["type"] for source in project.status().sources] == ["chronicle", "gazette"]
    assert facts(project.claims()) == before != set()


def test_a_note_is_never_accepted_unseen_for_its_sections_subject(project, write, plain_reader):
    project.ingest(write("a.md", f"# {KRISHNA.strip()}[^1]\n\n[^1]: The Krishna Mandir was damaged by fire in 1663."))
    assert {row["status"] for row in project.claims() if row["property"] == "damage.date"} == {"pending"}


def test_a_year_that_may_be_vikram_goes_to_an_expert(project, write, plain_reader):
    project.ingest(write("a.txt", f"{KRISHNA}\nThe temple was damaged in 1990.\n\nThe temple was surveyed in 2072."))
    assert {row["route"] for row in project.claims() if row["value"] == "1990"} == {"expert"}


@needs_tesseract
def test_ocr_is_not_done_twice_and_is_erased_with_its_source(project, write, monkeypatch, plain_reader):
    def interrupt(progress):
        raise KeyboardInterrupt

    path = write("scan.png", scan())
    with pytest.raises(KeyboardInterrupt):
        project.ingest(path, on_progress=interrupt)
    monkeypatch.setenv("PATH", "")
    assert project.ingest(path)[0].state == "read"
    assert ("Krishna Mandir", "construction.date", "1637", "stated") in facts(project.claims())
    project.remove(path)
    assert "needs Tesseract" in project.ingest(path)[0].detail


@pytest.mark.parametrize("identifier", ["7", "K7"], ids=["alone", "joined to a row"])
def test_an_edition_names_its_object_and_is_never_accepted_unseen(project, write, identifier, plain_reader):
    write("rows.csv", "id,title\nK7,Krishna Mandir")
    title, *paragraphs = PARAGRAPHS
    header = f"<titleStmt><title>{title}</title></titleStmt><sourceDesc><msDesc><msIdentifier><idno>7</idno>"
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    xml = f"<TEI><teiHeader><fileDesc>{header}</msIdentifier></msDesc></sourceDesc></fileDesc></teiHeader>"
    project.ingest(write(f"{identifier}.xml", f"{xml}<text>{body}</text></TEI>"))
    [date] = [row for row in project.claims() if row["value"] == "1637"]
    assert (date["identifier"], date["confidence"] > 0.9, date["status"]) == (identifier, True, "pending")
