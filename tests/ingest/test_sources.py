"""A source's life: read, read again, changed, moved, removed."""

import pytest

from capta import CaptaError, UsageError
from capta.models import LocalEngine
from tests.support import KRISHNA, KRISHNA_RIVAL, facts, pdf, succeeded


def built(project):
    rows = (row for row in project.claims() if row["property"] == "construction.date")
    return {(row["value"], row["status"], row["route"]) for row in rows}


def states(outcomes):
    return [outcome.state for outcome in outcomes]


def test_every_claim_quotes_its_source_exactly(project, write):
    path = write("a.txt", KRISHNA.replace("Krishna", "Kṛṣṇa").replace("\n", "\r\n"))
    project.ingest(path)
    assert {("construction.date", "1637"), ("location.place", "Patan")} <= {
        fact[1:3] for fact in facts(project.claims())
    }
    for row in project.claims():
        assert project.text(path).text[row["start"] : row["end"]] == row["quote"]
        assert row["value"] in row["quote"]
    assert {subject for subject, *_ in facts(project.claims())} == {"Kṛṣṇa Mandir"}


def test_a_pdf_gives_the_same_claims_with_pages(project, write):
    text, _, rest = KRISHNA.rpartition("\n\n")
    succeeded(project.ingest(write("a.txt", KRISHNA), write("b.pdf", pdf(text, rest))))
    plain, paged = ([row for row in project.claims() if row["document"].endswith(end)] for end in (".txt", ".pdf"))
    assert facts(plain) == facts(paged)
    assert {row["value"]: row["page"] for row in paged if row["edtf"]} == {"1637": 1, "2018": 2}


def test_an_unchanged_file_costs_no_model_call(project, write, engine, plain_reader):
    path = write("a.txt", KRISHNA)
    succeeded(project.ingest(path))
    before, calls = project.claims(), engine.usage.calls
    assert states(project.ingest(path, write("copy.txt", KRISHNA))) == ["unchanged", "duplicate"]
    assert (project.claims(), engine.usage.calls) == (before, calls)


def test_a_copy_in_the_same_run_is_the_same_source(project, write, plain_reader):
    assert states(project.ingest(write("b.txt", KRISHNA), write("a.txt", KRISHNA))) == ["read", "duplicate"]
    assert len(project.status().sources) == 1


def test_a_changed_file_replaces_its_claims_and_keeps_its_entities(project, write, engine, plain_reader):
    project.ingest(write("a.txt", KRISHNA))
    before = project.claims()
    project.ingest(write("a.txt", KRISHNA.replace("1637", "1667")))
    assert built(project) == {("1637", "superseded", "auto"), ("1667", "accepted", "auto")}
    assert {row["subject_id"] for row in project.claims()} == {before[0]["subject_id"]}
    assert b"1637" not in project.export(pending=True).data
    project.ingest(write("a.txt", KRISHNA))
    assert [row for row in project.claims() if row["status"] != "superseded"] == before


def test_a_file_that_goes_bad_keeps_its_claims(project, write, plain_reader):
    succeeded(project.ingest(write("a.txt", KRISHNA)))
    before = project.claims()
    assert states(project.ingest(write("a.txt", ""))) == ["failed"]
    assert project.claims() == before


def test_a_moved_file_is_recognised(project, write, plain_reader):
    old = write("a.txt", KRISHNA)
    succeeded(project.ingest(old))
    ids = [row["id"] for row in project.claims()]
    new = old.rename(old.with_name("b.txt"))
    succeeded(project.ingest(new))
    assert [(row["id"], row["document"]) for row in project.claims()] == [(one, str(new)) for one in ids]


def test_a_new_file_where_a_moved_one_began_is_a_new_source(project, write, plain_reader):
    old = write("a.txt", KRISHNA)
    project.ingest(old)
    project.ingest(old.rename(old.with_name("b.txt")))
    project.ingest(write("b.txt", KRISHNA_RIVAL))
    project.ingest(write("a.txt", KRISHNA))
    assert {row["value"] for row in project.claims("pending")} >= {"1637", "1723"}


def test_files_that_swap_their_contents_lose_nothing(project, write, plain_reader):
    succeeded(project.ingest(write("a.txt", KRISHNA), write("b.txt", KRISHNA_RIVAL)))
    before = facts(project.claims())
    succeeded(project.ingest(write("a.txt", KRISHNA_RIVAL), write("b.txt", KRISHNA)))
    assert facts(project.claims()) == before


def test_a_conflict_comes_and_goes_with_its_source(project, write, engine, plain_reader):
    project.ingest(write("a.txt", KRISHNA))
    before = project.claims()
    project.ingest(write("b.txt", KRISHNA_RIVAL))
    assert built(project) == {("1637", "pending", "conflict"), ("1723", "pending", "conflict")}
    calls = engine.usage.calls
    project.remove("b.txt")
    assert (project.claims(), engine.usage.calls) == (before, calls)


def test_namesakes_in_other_places_do_not_conflict(project, write, plain_reader):
    succeeded(project.ingest(write("a.txt", KRISHNA), write("b.txt", KRISHNA_RIVAL.replace("Patan", "Bhaktapur"))))
    assert len({row["subject_id"] for row in project.claims()}) == 2
    assert not project.status().queues["conflict"]


def test_the_order_of_files_and_the_number_of_threads_do_not_matter(open_project, write, tmp_path):
    files = [write("a.txt", KRISHNA), write("b.txt", KRISHNA_RIVAL)]
    together, one_by_one = open_project(tmp_path / "p"), open_project(write("q/capta.toml", "threads = 1").parent)
    succeeded(together.ingest(*files))
    one_by_one.engine = LocalEngine(one_by_one.settings.models, threads=1)  # which remembers nothing
    for file in reversed(files):
        succeeded(one_by_one.ingest(file))
    assert together.claims() == one_by_one.claims()
    assert together.export(pending=True) == one_by_one.export(pending=True)


def test_remove_leaves_no_text_behind(project, write, plain_reader):
    def on_disk():
        return b"".join(path.read_bytes() for path in project.folder.rglob("*") if path.is_file())

    project.ingest(write("private.txt", KRISHNA))
    project.ingest(write("private.txt", KRISHNA + "More."), write("b.txt", KRISHNA_RIVAL))
    project.query("ASK {}")
    assert b"Narasimha" in on_disk()
    project.remove("private.txt")
    assert b"Narasimha" not in on_disk()
    assert b"private.txt" not in on_disk()


def test_remove_needs_one_known_source(project, write, plain_reader):
    project.ingest(write("x/a.txt", KRISHNA), write("y/a.txt", KRISHNA_RIVAL))
    with pytest.raises(UsageError, match="whole path"):
        project.remove("a.txt")
    with pytest.raises(CaptaError, match="not a source"):
        project.remove("c.txt")
