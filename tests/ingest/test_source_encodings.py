"""A source's encoding is guessed and told, or named and remembered."""

import pytest

from capta import UsageError
from tests.support import run_capta

CATALOGUE = "title,location.place\nKostel svatého Jiří,Telč\nZámek,Kroměříž\n"
PLACES = {"Telč", "Kroměříž"}


def places(project):
    return {claim["value"] for claim in project.claims() if claim["status"] != "superseded"}


def test_a_guess_is_told_unless_it_is_unicode(project, write):
    [guessed] = project.ingest(write("a.csv", CATALOGUE.encode("cp1250")))
    assert "took its encoding for cp1250" in guessed.detail and places(project) == PLACES
    for encoding in ("utf-8", "utf-16"):
        assert "encoding" not in project.ingest(write("a.csv", CATALOGUE.encode(encoding)))[0].detail


def test_a_named_encoding_reads_the_source_again_and_is_remembered(project, write):
    path = write("a.csv", CATALOGUE.encode("mac-latin2"))
    project.ingest(path)
    assert places(project) != PLACES
    [outcome] = project.ingest(path, encoding="mac-latin2")
    assert (outcome.state, places(project)) == ("read", PLACES) and "encoding" not in outcome.detail
    assert "encoding" not in project.claims()[0]["source"]
    assert project.ingest(path)[0].state == "unchanged"
    project.ingest(write("a.csv", f"{CATALOGUE}Hrad,Křivoklát".encode("mac-latin2")))
    assert places(project) == {*PLACES, "Křivoklát"}
    project.ingest(write("a.csv", CATALOGUE))  # saved again, as UTF-8
    assert places(project) == PLACES


def test_an_empty_name_forgets_the_encoding(project, write):
    path = write("a.csv", CATALOGUE.encode("cp1250"))
    project.ingest(path, encoding="mac-roman")
    project.ingest(path, encoding="")
    assert places(project) == PLACES


def test_workers_get_the_encoding_even_of_a_file_that_has_moved(project, write):
    path = write("a.csv", CATALOGUE.replace("location.place", "obec").encode("mac-latin2"))
    project.ingest(path, encoding="mac-latin2", columns={"obec": "location.place"}, workers=1)
    assert places(project) == PLACES
    moved = path.rename(path.with_name("b.csv"))
    assert project.forecast(moved).outcomes[0].state == "read"
    project.ingest(moved, workers=1)
    assert places(project) == PLACES


def test_an_unknown_encoding_stops_the_run_and_a_wrong_one_fails_the_file(project, write):
    path = write("a.csv", CATALOGUE.encode("cp1250"))
    with pytest.raises(UsageError, match="No encoding “czech”"):
        project.ingest(path, encoding="czech")
    [outcome] = project.ingest(path, encoding="utf-8")
    assert outcome.state == "failed" and "its bytes are not utf-8 text" in outcome.detail


def test_the_text_command_tells_its_guess_and_takes_an_encoding(project, write):
    path = write("a.csv", CATALOGUE.encode("cp1250"))
    guessed = run_capta("text", path, "--project", project.folder)
    assert "Kroměříž" in guessed.stdout and "took its encoding for cp1250" in guessed.stderr
    project.ingest(path)
    assert "Telè" in run_capta("text", path, "--encoding", "windows-1252", "--project", project.folder).stdout


def test_a_row_gives_its_file_a_title_in_the_named_encoding(project, write):
    write("a.csv", "id,title\nK7,Kostel svatého Jiří".encode("mac-latin2"))
    report = write("K7.md", "# History")
    project.ingest(report.parent, encoding="mac-latin2")
    assert project.text(report).text.startswith("Kostel svatého Jiří")
