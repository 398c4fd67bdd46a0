import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from capta.claims import REFERENCE_LIST, Block, Content
from capta.errors import InputError
from capta.read import File, find_files, read_document
from capta.read.passages import BUDGET, assemble
from tests.support import docx, pdf, place_of, prose, read_bytes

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
        (f"<h1>{TITLE}</h1><p>{textwrap.fill(FIRST)}<p>{SECOND}".encode("cp1252"), ".html"),
        (WRAPPED.replace("\n", "<br>").encode(), ".htm"),
        (docx(TITLE, FIRST, SECOND), ".docx"),
        (f"= {WRAPPED}".replace("\n", " =\n", 1).replace("Loire", "[[Loire (river)|Loire]]").encode(), ".wiki"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_however_it_is_saved_the_text_is_the_same(content, suffix):
    document = read_document(content, suffix)
    assert document.text == CLEAN
    assert document.passages[-1].headings == (TITLE,)


@pytest.mark.parametrize("marks", ["[2]", " [2][3]", "[citation needed]"])
def test_a_short_sentence_with_a_footnote_mark_is_no_heading(marks):
    document = read_document(f"Title\n\nIt is a forgery.{marks}\n\nHistory{marks}\n\nIt is old.".encode(), ".txt")
    assert [passage.is_heading for passage in document.passages] == [True, False, True, False]


@pytest.mark.parametrize("line", ["Built: 1637", "Builder: Pratap Malla", "Restored in 1934", "1. a bell"])
def test_a_short_statement_is_no_heading(line):
    assert prose(read_bytes(f"Gate\n\n{line}\n\nIt is old.", ".txt")) == [line, "It is old."]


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
    assert [place_of(document, word).page for word in ("gate", "1754", "stands")] == [1, 2, 4]
    assert [document.place(p.span).page for p in document.passages if "no text" in (p.skipped or "")] == [3]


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
        (pdf(""), ".pdf", "no text"),
        (b"<html><script>x</script>", ".html", "empty"),
        (docx("Title")[:900], ".docx", "damaged"),
        (b"\xd0\xcf\x11\xe0 locked", ".docx", "password"),
        (b"\x89PNG\r\n\x1a\n", ".png", "damaged"),
        (b"<TEI><text>", ".xml", "not well-formed"),
        (b"<svg/>", ".xml", "reads TEI"),
        (b'{"a": 1}', ".json", "neither"),
        (b"x", ".doc", "save it as .docx"),
        (b"<div>" * 5000, ".html", "nested more than"),
        (b"<TEI>" + b"<div>" * 300, ".xml", "nested more than"),
        (b">" * 500 + b" Deep.", ".md", "nested more than"),
        (b"[" * 100_000, ".json", "nested too deeply"),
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
    monkeypatch.setattr("capta.read.formats.MAX_BYTES", 4)
    with pytest.raises(InputError, match="larger than"):
        File(write("big.txt", "12345")).checksum()


def test_folders_are_searched_less_hidden_files_and_the_project(write):
    kept = [write("a.txt", "x"), write("deep/b.html", "x")]
    for name in (".git/config", "Thumbs.db", "deep/b_files/logo.png", "capta-data/ledger.sqlite"):
        write(name, "x")
    folder = kept[0].parent
    assert find_files([Path("~$lock.txt")], folder) == [Path.cwd() / "~$lock.txt"]
    assert find_files([folder, kept[0]], leave_out=folder / "capta-data") == kept


SENTENCES = [
    "It fell.",
    "Old",
    "x " * 900 + ".",
    "यो मन्दिर पाटनमा रहेको छ र यसलाई राजाले बनाएका थिए ।",
    "e\u0301 con-",
    "\n",
]


@given(
    st.lists(st.lists(st.sampled_from(SENTENCES), min_size=1).map(" ".join), min_size=1),
    st.sampled_from([".txt", ".md", ".html", ".wiki"]),
)
def test_passages_point_at_their_text_and_cover_all_of_it(paragraphs, suffix):
    document = read_bytes("Title\n\n" + "\n\n".join(paragraphs), suffix)
    assert all(document.text[slice(*passage.span)] == passage.text for passage in document.passages)
    assert " ".join(passage.text for passage in document.passages).split() == document.text.split()
    assert all(len(text) <= BUDGET for text in prose(document))


@given(
    st.lists(st.sampled_from(["", "Built by\nthe king", "It fell.", "And so", "é"]), max_size=12),
    st.sampled_from([".txt", ".md"]),
)
def test_each_word_is_cited_by_its_own_line(lines, suffix):
    lines = "\n".join([*lines, "End."]).split("\n")
    numbered = [
        line and f"{line.rstrip('.')} w{number}w{'.' * line.count('.')}" for number, line in enumerate(lines, 1)
    ]
    document = read_bytes("\n".join(numbered), suffix)
    assert all(place_of(document, f"w{n}w").line == str(n) for n, line in enumerate(lines, 1) if line)


def test_a_long_paragraph_is_cut_where_the_names_change():
    bell = "A bell hangs in Patan beside Taleju. It was given by Vishnu Malla to Taleju. " * 3
    gate = "A gate stands in Bhaktapur. It was gilded by Ranajit Malla for Bhaktapur. " * 3
    passages = assemble(Content([Block((bell + gate).strip())], {}), budget=len(bell) + 150).passages
    assert [passage.text for passage in passages] == [bell.strip(), gate.strip()]


def test_a_paragraph_is_cut_where_it_leaves_english():
    english = "The temple was built by the king in the square of Patan."
    nepali = "यो मन्दिर पाटनमा रहेको छ र यसलाई राजाले बनाएका थिए । यसको छाना भत्किएको छ ।"
    passages = read_bytes(f"{english} {nepali} {english}", ".txt").passages
    assert [(one.text, one.language) for one in passages] == [(english, "en"), (nepali, "ne"), (english, "en")]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("con-\nstructed", "constructed"),
        ("west-\nfacing", "west-facing"),
        ("17th-\ncentury", "17th-century"),
        ("Siddhi-\nnarasimha", "Siddhinarasimha"),
        ("pho-\nto", "photo"),
        ("Malla-\nperiod", "Malla-period"),
        ("day-to-\nday", "day-to-day"),
        ("Indo-\nTibetan", "Indo-Tibetan"),
        ("1630–\n1637", "1630–1637"),
        ("two-\nand three", "two- and three"),
        ("pago\u00ad\nda", "pagoda"),
    ],
)
def test_a_hyphen_at_a_lines_end_stays_only_if_it_is_the_words_own(broken, whole):
    start = "The old temple in the square is a very well"
    assert read_bytes(f"{start} {broken} one.", ".txt").text == f"{start} {whole} one."


def test_reference_lists_are_skipped_but_not_what_follows_or_notes_in_prose():
    entries = ["Slusser, M. 1982. Nepal Mandala. Princeton.", "Gutschow, Architecture of the Newars, 2011"]
    kept = ["1. Juddha Shamsher rebuilt the roof in 1936.", "The gate was built in 1754."]
    text = "\n\n".join(["Temple", "It is old.", "Notes", kept[0], "References", *entries, "Golden Gate", kept[1]])
    document = read_bytes(text, ".txt")
    assert [passage.text for passage in document.passages if passage.skipped == REFERENCE_LIST] == entries
    assert prose(document) == ["It is old.", *kept]
    assert prose(read_bytes("\n\n".join([kept[1], *[entries[0]] * 3]), ".txt")) == [kept[1]]
