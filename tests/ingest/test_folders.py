"""A folder holds more than documents, and not every document has something to read."""

from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageFilter

from tests.support import needs_tesseract, pdf, run_capta

CATALOGUE = "id,title,location.place\nK7,Golden Gate,Patan"
SANSKRIT = "iti śrīkṛṣṇamandiraṃ rājñā nirmitaṃ samāptam ||"
INCIDENTAL = [
    "IMG_1.CR2", "IMG_1.xmp", "IMG_2.heic", "walk.MP4", "talk.wav", "a.csv.md5", "SHA256SUMS", "checksums.txt",
    "manifest-sha256.txt", "bagit.txt", "bag-info.txt", "fetch.txt", "a.csv.bak", "a.csv~", "#a.csv#", "b.tmp",
    "Backup of a.wbk", "a.laccdb", "gis/site.shp", "gis/site.dbf", "gis/site.shp.xml", "gis/map.tif.aux.xml",
    "gis/site.gdb/timestamps", "plan.dwg", "old.tar.gz",
]  # fmt: skip


def jpeg(picture):
    picture.convert("RGB").save(file := BytesIO(), "JPEG")
    return file.getvalue()


def photograph():
    specks = np.random.default_rng(0).integers(0, 255, (300, 400), dtype=np.uint8)
    return jpeg(Image.fromarray(specks).filter(ImageFilter.GaussianBlur(2)))


def scan(text):
    with pdfium.PdfDocument(pdf(text)) as document:
        return jpeg(document[0].render(3).to_pil())


def foreseen_and_done(project, *paths, **options):
    """Returns each file's state and detail, which must be the same in a dry run."""
    foreseen, done = (
        {Path(outcome.document).name: (outcome.state, outcome.detail) for outcome in outcomes}
        for outcomes in (project.forecast(*paths, **options).outcomes, project.ingest(*paths, **options))
    )
    assert foreseen == done
    return done


def states(outcomes):
    return {name: state for name, (state, _) in outcomes.items()}


def test_what_is_no_document_is_passed_over_and_counted(project, write):
    folder = write("a.csv", CATALOGUE).parent
    for name in INCIDENTAL:
        write(name, "x")
    expected = dict.fromkeys((Path(name).name for name in INCIDENTAL), "passed over")
    assert states(foreseen_and_done(project, folder)) == expected | {"a.csv": "read"}
    done = run_capta("ingest", folder, "--project", project.folder)
    assert done.returncode == 0 and "walk" not in done.stderr
    assert "Files:    25 passed over, 1 unchanged" in done.stderr
    assert "2 passed over: a video or a sound recording" in done.stderr


@pytest.mark.parametrize("name", ["a.doc", "a.pptx", "a.epub", "a.dbf", "a.srt", "notes.final"])
def test_what_may_hold_text_is_named_with_advice(project, write, name):
    [(state, detail)] = foreseen_and_done(project, write(name, "x").parent).values()
    assert state == "failed" and "save it as" in detail


def test_a_file_that_is_named_is_never_passed_over(project, write):
    video, blank, sums = write("a.mp4", "x"), write("b.pdf", pdf("")), write("checksums.txt", "It is old.")
    outcomes = foreseen_and_done(project, video.parent, video, blank, sums)
    assert states(outcomes) == {"a.mp4": "failed", "b.pdf": "failed", "checksums.txt": "read"}


@needs_tesseract
def test_a_photograph_is_passed_over_and_a_scan_is_read(project, write, monkeypatch, plain_reader):
    folder = write("a.csv", CATALOGUE).parent
    photo, _ = write("K7_front.jpg", photograph()), write("copy.jpg", photograph())
    write("page.jpg", scan("Taleju Bell\n\nThe Taleju Bell hangs in Patan."))
    outcomes = foreseen_and_done(project, folder)
    assert outcomes["K7_front.jpg"] == outcomes["copy.jpg"] == ("passed over", "a picture in which OCR found no text")
    assert [Path(source.document).name for source in project.status().sources] == ["a.csv", "page.jpg"]
    monkeypatch.setenv("PATH", "")  # so that OCR cannot run again
    assert foreseen_and_done(project, folder)["K7_front.jpg"] == outcomes["K7_front.jpg"]
    assert foreseen_and_done(project, photo) == {photo.name: ("failed", "a picture in which OCR found no text")}


@needs_tesseract
def test_without_tesseract_pictures_wait_and_fail_nothing(project, write, monkeypatch):
    folder = write("page.jpg", scan("Taleju Bell\n\nThe Taleju Bell hangs in Patan.")).parent
    with monkeypatch.context() as patched:
        patched.setenv("PATH", "")
        [(state, detail)] = foreseen_and_done(project, folder).values()
    assert state == "passed over" and "apt install tesseract-ocr" in detail
    assert states(foreseen_and_done(project, folder)) == {"page.jpg": "read"}


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("a.txt", SANSKRIT, "text in a language that the engine cannot read"),
        ("a.md", "# Golden Gate\n\n## History", "only headings"),
        ("a.csv", "title,built\nGolden Gate,1754", "not mapped to a slot"),
        ("a.pdf", pdf("", ""), "no text was found on its pages"),
        ("New Text Document.txt", "", "the file is empty"),
        ("a.txt", " \r\n", "the file is empty"),
        ("a.pptx", "", "the file is empty"),
    ],
    ids=["foreign", "headings", "unmapped", "blank", "empty", "spaces", "empty of any format"],
)
def test_a_file_of_which_nothing_was_read_is_not_called_read(project, write, name, content, why):
    [(state, detail)] = foreseen_and_done(project, write(name, content).parent).values()
    assert state == "skipped" and detail.startswith("nothing to read: ") and why in detail


def test_an_empty_file_that_is_named_fails(project, write):
    assert foreseen_and_done(project, write("a.txt", "")) == {"a.txt": ("failed", "the file is empty")}


def test_the_command_says_that_nothing_was_read(project, write):
    path = write("a.md", "# Golden Gate")
    for dry_run in (["--dry-run"], []):
        done = run_capta("ingest", path, *dry_run, "--project", project.folder)
        assert done.returncode == 0
        assert "Files:    1 with nothing to read\n" in done.stdout + done.stderr
        assert f"{path}: nothing to read: only headings" in done.stderr


@needs_tesseract
def test_a_trial_of_a_profile_also_passes_over_what_is_no_document(project, write):
    folder = write("a.csv", CATALOGUE).parent
    write("a.mp4", "x"), write("b.jpg", photograph()), write("c.pdf", pdf(""))
    assert [row["value"] for row in project.workshop("heritage").try_out("location", folder)] == ["Patan"]
