import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from capta.claims import Block
from capta.errors import InputError
from capta.read import find_files, read_bytes, read_document
from capta.read.passages import PASSAGE_LENGTH, assemble
from tests.support import pdf

TITLE = "Château de Blois"
FIRST = "The château stands in Blois, on the Loire. Its façade was begun for François I in 1515, and Gaston of Orléans added a wing."  # noqa: E501
SECOND = "Félix Duban restored it from 1845, and it now belongs to the town, which keeps its museum of fine arts there."
CLEAN = f"{TITLE}\n\n{FIRST}\n\n{SECOND}"
WRAPPED = "\n\n".join(textwrap.fill(part, 60) for part in (TITLE, FIRST, SECOND))


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        (CLEAN.encode("utf-8-sig"), ".txt"),
        (CLEAN.encode("utf-16"), ".txt"),
        (CLEAN.encode("cp1252"), ".TXT"),
        (CLEAN.replace("\n", "\r\n").encode(), ".txt"),
        (CLEAN.replace("\n\n", "\n").encode(), ".txt"),
        (unicodedata.normalize("NFD", CLEAN).encode(), ".txt"),
        (WRAPPED.encode(), ".txt"),
        (WRAPPED.replace("\n\n", "\n", 1).encode(), ".txt"),
        (f"# {WRAPPED}".replace("Blois,", "[*Blois*](https://example.org),").encode(), ".md"),
        (f"#\xa0\x1b[1m{CLEAN}\x1a".encode(), ".md"),
        (pdf(CLEAN), ".pdf"),
    ],
    ids=["bom", "utf-16", "cp1252", "crlf", "one-line", "nfd", "wrapped", "tight-title", "markdown", "controls", "pdf"],
)
def test_however_it_is_saved_the_text_is_the_same(content, suffix):
    document = read_document(content, suffix)
    assert document.text == CLEAN
    assert document.passages[-1].headings == (TITLE,)


@pytest.mark.parametrize("marks", ["[2]", " [2][3]", "[citation needed]"])
def test_a_short_sentence_with_a_footnote_mark_is_no_heading(marks):
    document = read_document(f"Title\n\nIt is a forgery.{marks}\n\nHistory{marks}\n\nIt is old.".encode(), ".txt")
    assert [passage.is_heading for passage in document.passages] == [True, False, True, False]


def test_markdown_that_is_not_prose_is_skipped_with_a_reason():
    content = b"---\nauthor: x\n---\n# Gate\n\nIt is ~~not~~ old.\n\n```\ncode\n```\n\n| a | b |\n|---|---|\n"
    assert [(passage.text, passage.skipped) for passage in read_document(content, ".md").passages] == [
        ("author: x", "front matter"),
        ("Gate", "a heading"),
        ("It is old.", None),
        ("code", "code"),
        ("a | b", "a table row"),
    ]


def test_pages_are_counted_through_blank_ones_and_margins_are_left_out():
    document = read_document(
        pdf("Survey\nThe gate was built\n1", "Survey\nin 1754.\n2", "", "Survey\nIt stands.\n4"), ""
    )
    assert "The gate was built in 1754." in document.text
    assert [document.page(document.text.index(word)) for word in ("gate", "1754", "stands")] == [1, 2, 4]
    assert [document.page(p.span.start) for p in document.passages if "no text layer" in (p.skipped or "")] == [3]


@pytest.mark.parametrize(
    ("content", "suffix", "cause"),
    [
        (b"", ".txt", "empty"),
        (b" \r\n", ".md", "empty"),
        (b"", ".pdf", "empty"),
        (bytes(range(256)) * 8, ".txt", "not text"),
        ("Kṛṣṇa Degaḥ".encode()[:-1], ".txt", "truncated"),
        (pdf("Secret.", password="word"), ".pdf", "encrypted"),
        (pdf("Cut short.")[:400], ".pdf", "truncated"),
        (pdf(""), ".pdf", "no text layer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_content_names_its_cause(content, suffix, cause):
    with pytest.raises(InputError, match=cause):
        read_document(content, suffix)


def test_numbered_titles_and_years_are_not_margins():
    text = read_document(pdf(*(f"Phalca {n}\nIt was built in\n163{n}." for n in (1, 2, 3))), ".pdf").text
    assert text.split("\n\n")[-2:] == ["Phalca 3", "It was built in 1633."]


def test_an_oversized_file_is_refused_unread(write, monkeypatch):
    monkeypatch.setattr("capta.read.files.MAX_BYTES", 4)
    with pytest.raises(InputError, match="larger than"):
        read_bytes(write("big.txt", "12345"))


def test_folders_are_searched_less_hidden_files_and_the_project(write):
    kept = [write("a.txt", "x"), write("deep/b.md", "x")]
    for name in (".git/config", "Thumbs.db", "capta-data/ledger.sqlite"):
        write(name, "x")
    folder = kept[0].parent
    assert find_files([Path("~$lock.txt")], folder) == [Path.cwd() / "~$lock.txt"]
    assert find_files([folder, kept[0]], leave_out=folder / "capta-data") == kept


@given(st.lists(st.lists(st.sampled_from(["It fell.", "Old", "x " * 900 + "."]), min_size=1).map(" ".join)))
def test_passages_point_at_their_text_and_cover_all_of_it(paragraphs):
    document = assemble([Block(text) for text in paragraphs])
    assert all(document.text[slice(*passage.span)] == passage.text for passage in document.passages)
    assert " ".join(passage.text for passage in document.passages).split() == document.text.split()


def test_a_long_paragraph_is_cut_between_sentences():
    passages = assemble([Block(" ".join(["The gate is old."] * 500))]).passages
    assert all(len(passage.text) <= PASSAGE_LENGTH and passage.text.endswith("old.") for passage in passages)
