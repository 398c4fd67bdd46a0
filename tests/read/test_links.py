"""Links do not lead capta out of what it was told to read."""

import pytest

from tests.support import succeeded

SECRET = "title,location.place\nHidden Shrine,Zzyxton"


@pytest.fixture
def named(write):
    return write("named/a.csv", "title,location.place\nGolden Gate,Patan").parent


def values(project):
    return {claim["value"] for claim in project.claims()}


def test_a_link_that_leads_outside_is_reported_and_not_followed(project, named, write):
    secret = write("private/b.csv", SECRET)
    (named / "file.csv").symlink_to(secret)
    (named / "folder").symlink_to(secret.parent)
    (named / "up").symlink_to("..")
    (named / "inside.csv").symlink_to("a.csv")
    for outcomes in (project.forecast(named).outcomes, project.ingest(named)):
        reported = {outcome.document for outcome in outcomes if "is not followed" in (outcome.detail or "")}
        assert reported == {str(named / name) for name in ("file.csv", "folder", "up")} and len(outcomes) == 4
    assert values(project) == {"Patan"}


@pytest.mark.parametrize("also", ["named/folder", "private"])
def test_what_is_named_is_read_though_it_is_a_link(project, named, write, also):
    (named / "folder").symlink_to(write("private/b.csv", SECRET).parent)
    assert [outcome.state for outcome in project.ingest(named, named.parent / also)] == ["read", "read"]
    assert values(project) == {"Patan", "Zzyxton"}


def test_a_table_that_a_link_finds_outside_is_not_joined(project, write, caplog):
    text, table = write("named/K7.txt", "Bell"), write("private/b.csv", "id,title\nK7,Hidden Shrine")
    (text.parent / "b.csv").symlink_to(table)
    for path in (text, text.parent):
        project.ingest(path)
        assert "Hidden" not in project.text(text).text
    assert "b.csv: a link that leads outside" in caplog.text
    project.ingest(text, table)
    assert "Hidden" in project.text(text).text


def test_nor_is_such_a_link_followed_to_annotations(project, named, write):
    succeeded(project.ingest(named))
    gold = write("gold/a.csv", "document,subject,property,value\na.csv,,,").parent
    labels = "document,subject,property,value\na.csv,Golden Gate,location.place,Patan"
    (gold / "b.csv").symlink_to(write("private/b.csv", labels))
    told = project.annotations().add(gold)
    assert told.accepted == 0 and "is not followed" in told.faults[0]
