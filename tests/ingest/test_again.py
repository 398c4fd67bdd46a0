"""`ingest --again` and `--subject`, with a scripted reader."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from capta.cli import cli
from capta.errors import UsageError
from capta.extract import DocumentExtractor
from tests.scripted import Scripted, at, built, scripted
from tests.support import docx, exported, pdf

PLACE, DATE = at("Patan"), built("1637")
TEXT = f"Krishna Mandir\n\n{PLACE[0]}\n\n{DATE[0]}\n"
TABLE = "Ref,Name,Year,About\nP-1,Golden Gate,1753,It stands in Patan.\nP-2,Agam House,1621; 1640,\n"
COLUMNS = {"Ref": "identifier", "Year": "construction.date", "About": "description"}


@pytest.fixture
def given(monkeypatch):
    """Lists the documents that the reader is given."""
    documents, tasks = [], DocumentExtractor.tasks

    def noting(self, document, *arguments):
        documents.append(document)
        return tasks(self, document, *arguments)

    monkeypatch.setattr(DocumentExtractor, "tasks", noting)
    return documents


def reader(name, *claims):
    return scripted("Krishna Mandir", claims or [PLACE, DATE], name)


def live(project):
    return {claim["value"]: claim for claim in project.claims() if claim["status"] != "superseded"}


def states(outcomes):
    return [outcome.state for outcome in outcomes]


def run(project, *arguments):
    return CliRunner().invoke(cli, [*map(str, arguments), "--project", str(project.folder)])


@pytest.mark.parametrize("has_its_file", [True, False])
@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.txt", TEXT, {"subject": "The Temple", "metadata": {"type": "chronicle", "author": "A. Writer"}}),
        ("a.html", f"<h1>Krishna Mandir</h1><p>{PLACE[0]}</p><figcaption>{DATE[0]}</figcaption>", {}),
        ("a.pdf", pdf(PLACE[0], DATE[0]), {}),
        ("a.csv", TABLE, {"columns": COLUMNS}),
    ],
    ids=["text", "caption", "pages", "catalogue"],
)
def test_the_new_reader_is_given_the_same_document(project, write, given, name, content, options, has_its_file):
    path = write(name, content)
    with reader("old"):
        project.ingest(path, **options)
        metadata = project.status().sources[0].metadata
    if not has_its_file:
        path.unlink()
    with reader("new"):
        assert project.status().outdated == [str(path)]
        [outcome] = project.ingest(again=True)
        assert outcome.state == "read" and ("stored text" in (outcome.detail or "")) != has_its_file
        assert project.outdated() == [] and states(project.ingest(again=True)) == ["unchanged"]
        assert not has_its_file or states(project.ingest(path)) == ["unchanged"]
    old, new = given
    assert (new.text, new.passages, new.marks, new.metadata) == (old.text, old.passages, old.marks, old.metadata)
    assert project.status().sources[0].metadata == metadata


def test_decisions_and_restrictions_hold(project, write):
    path = write("a.txt", TEXT)
    with reader("old"):
        project.ingest(path, restricted=True)
    project.review().decide("accept", live(project)["1637"]["id"])
    project.review().decide("reject", live(project)["Patan"]["id"])
    path.unlink()
    with reader("new", PLACE):
        project.ingest(again=True)
    standings = {value: (claim["status"], claim["restricted"]) for value, claim in live(project).items()}
    assert standings == {"1637": ("accepted", True), "Patan": ("rejected", True)}
    assert project.review().lost() == [] and "1637" not in exported(project)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("ne", "यो मन्दिर पाटनमा रहेको छ र यो 1637 मा बनेको हो।"),
        ("fr", "Le temple a été construit en 1637 par le roi, et il se trouve sur la place du palais."),
    ],
)
def test_a_passage_in_another_language_is_read_once_the_engine_can(project, write, monkeypatch, language, sentence):
    path = write("a.txt", f"Krishna Mandir\n\n{sentence}")
    with reader("old", (sentence, *DATE[1:])):
        assert states(project.ingest(path)) == ["skipped"]
    with closing(sqlite3.connect(project.folder / "ledger.sqlite")) as db, db:
        db.execute("UPDATE passages SET language = 'other' WHERE language NOTNULL")
    path.unlink()
    monkeypatch.setattr(Scripted, "languages", ("en", language))
    with reader("new", (sentence, *DATE[1:])):
        project.ingest(again=True)
    assert live(project)["1637"]["quote"] == sentence
    assert project.status().sources[0].languages == {language: 1}


def test_a_changed_file_is_not_taken_in_until_it_is_ingested(project, write):
    with reader("old"):
        project.ingest(write("a.txt", TEXT))
    path = write("a.txt", TEXT.replace("1637", "1723"))
    with reader("new", DATE, built("1723")):
        [outcome] = project.ingest(again=True)
        assert "has changed" in outcome.detail and set(live(project)) == {"1637"}
        project.ingest(path)
    assert set(live(project)) == {"1723"}


def test_a_file_keeps_its_row_and_metadata_when_the_tables_have_gone(project, write, given):
    tables = write("list.csv", "id,title\nP-1,Golden Gate\n"), write("sources.csv", "file,author\nP-1.txt,A. Writer\n")
    with reader("old"):
        project.ingest(write("P-1.txt", PLACE[0]))
    for table in tables:
        table.unlink()
    with reader("new"):
        project.ingest(again=True)
    assert given[-1].passages[-1].entry.title == "Golden Gate"
    assert live(project)["Patan"]["source"]["author"] == "A. Writer"


def test_it_goes_on_after_an_interruption(project, write):
    def interrupt(progress):
        if progress.done:
            raise KeyboardInterrupt

    path = write("a.txt", TEXT)
    with reader("old"):
        project.ingest(path)
    path.unlink()
    with reader("new"):
        with pytest.raises(KeyboardInterrupt):
            project.ingest(again=True, on_progress=interrupt)
        assert project.status().sources[0].passages["waiting"] == 1
        [outcome] = project.ingest(again=True)
    assert outcome.passages == 1 and set(live(project)) == {"Patan", "1637"}


@pytest.mark.parametrize("cascade", [False, True])
def test_what_an_llm_read_is_left_alone(project, write, llm, cascade):
    path = write(
        "a.txt", "Krishna Mandir\n\nHet gebouw werd in de zeventiende eeuw door de koning van de stad gebouwd."
    )
    with reader("old"):
        project.ingest(path, model="openai:test", cascade=cascade, passes=1)
    calls = len(llm.calls)
    with reader("new"):
        assert project.outdated() == [] and states(project.ingest(again=True)) == ["passed over"]
    assert len(llm.calls) == calls > 0


@pytest.mark.parametrize("options", [{"model": "openai:test"}, {"subject": "X"}, {"link": True}, {"profile": "mine"}])
def test_it_refuses_options_that_would_change_a_source(project, options):
    with pytest.raises(UsageError, match="its own profile and options"):
        project.ingest(again=True, **options)


def test_the_command_says_when_it_would_help_and_reads_only_the_named_sources(project, write):
    paths = write("one/a.txt", TEXT), write("one more/b.txt", f"{TEXT}\nMore.")
    with reader("old"):
        project.ingest(*paths)
        assert "Outdated" not in run(project, "status").output
    with reader("new"):
        assert "an older reader read 2 sources" in run(project, "status").output
        assert "2 to read" in run(project, "ingest", "--again", "--dry-run").output
        assert "1 read again" in run(project, "ingest", "--again", paths[0].parent).output
        assert project.outdated() == [str(paths[1])]
        assert "no source of this project" in str(run(project, "ingest", "--again", "nowhere").exception)
        assert "Name the files" in str(run(project, "ingest").exception)


def test_the_subject_is_the_one_given_or_else_the_given_title(project, write, given):
    path = write("a.txt", TEXT)
    with reader("old"):
        for options in (["--title", "A Title"], ["--subject", " The  Temple"], [], ["--title", "Other"]):
            assert run(project, "ingest", path, *options).exit_code == 0
        assert "subject" not in live(project)["Patan"]["source"] and "The Temple" not in exported(project)
        run(project, "ingest", path, "--subject", "")
    assert [document.metadata["subject"] for document in given] == ["A Title", "The Temple", "Other"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", f"---\ntitle: Draft three\nsubject: temples\n---\n\n{TEXT}"),
        ("a.html", f'<title>Draft three</title><meta name="DC.subject" content="temples"><p>{PLACE[0]}</p>'),
        ("a.docx", docx("Draft three", PLACE[0])),
    ],
    ids=["markdown", "html", "word"],
)
def test_what_a_file_or_a_table_says_is_never_the_subject(project, write, given, name, content):
    write("sources.csv", f"file,author,title,subject\n{name},A. Writer,A Title,keywords\n")
    with reader("old"):
        project.ingest(write(name, content))
    assert "subject" not in given[0].metadata


def test_a_subject_on_a_curators_topic_withholds_the_source(project, write):
    with reader("old"):
        project.ingest(write("a.txt", TEXT), subject="Kumari Ghar")
    assert {claim["route"] for claim in project.claims()} == {"curator"}
