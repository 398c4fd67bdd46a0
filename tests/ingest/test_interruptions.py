import subprocess

import pytest

from tests.support import CAPTA, KRISHNA, KRISHNA_RIVAL, PATIENCE, succeeded, wait_until

PASSAGES = 30
# The reader takes each section apart, so that a run can be stopped between two.
LONG = "# Golden Gate\n\n" + "\n\n".join(
    f"## Repair {n}\n\nThe gate was restored in {1900 + n}." for n in range(PASSAGES)
)


@pytest.fixture
def files(write):
    return [write("long.md", LONG), write("z.txt", KRISHNA)]


@pytest.fixture
def undisturbed(open_project, files, tmp_path):
    project = open_project(tmp_path / "undisturbed")
    succeeded(project.ingest(*files))
    return project.claims()


def start(project, *arguments):
    return subprocess.Popen([*CAPTA, *arguments, "--project", project], stderr=subprocess.DEVNULL)


def passages(project, state):
    return sum(source.passages[state] for source in project.status().sources)


def wait_for_some_reading(project, process):
    wait_until(lambda: passages(project, "read") >= 3 or process.poll() is not None)
    assert process.poll() is None


def test_a_killed_run_is_finished_by_the_next(project, files, undisturbed):
    process = start(project.folder, "ingest", *files)
    wait_for_some_reading(project, process)
    process.kill()
    process.wait()
    done = passages(project, "read")
    assert passages(project, "waiting")
    assert project.claims()
    assert sum(outcome.passages for outcome in project.ingest(*files)) == PASSAGES + 2 - done
    assert project.claims() == undisturbed


def test_two_ingests_at_once_on_a_new_project(open_project, files, undisturbed, tmp_path):
    processes = [start(tmp_path / "p", "ingest", *order) for order in (files, files[::-1])]
    assert [process.wait(PATIENCE) for process in processes] == [0, 0]
    assert open_project(tmp_path / "p").claims() == undisturbed


def test_a_source_removed_while_it_is_read_stays_removed(project, files):
    process = start(project.folder, "ingest", *files)
    wait_for_some_reading(project, process)
    project.remove(files[0])
    assert process.wait(PATIENCE) == 0
    assert {row["document"] for row in project.claims()} == {str(files[1])}


def test_a_full_disk_loses_nothing(project, write, files, plain_reader):
    succeeded(project.ingest(write("first.txt", KRISHNA_RIVAL)))
    before = project.claims()
    limit = project._ledger.database._connection.execute
    limit(f"PRAGMA max_page_count = {limit('PRAGMA page_count').fetchone()[0]}")
    [outcome] = project.ingest(write("huge.md", LONG + "\n\nOld." * 5000))
    assert outcome.state == "failed"
    assert "disk is full" in outcome.detail
    assert project.claims() == before
    limit("PRAGMA max_page_count = 100000")
    assert project.ingest(files[1])[0].state == "read"
