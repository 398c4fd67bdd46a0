"""A project's folder is renamed, moved or copied, and what lies in it goes along."""

import io
import shutil
from concurrent.futures import Future

import pytest

from capta.web import background
from capta.web.uploads import Uploads
from tests.scripted import built, scripted
from tests.support import files_with, own_profile, pdf, succeeded

SECRET = "Zzyxton"
LISTED = f"title,location.place\nGolden Gate,{SECRET}"
BATCH = "uploads/0123456789abcdef"


def put(path, content=LISTED):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.fixture(params=["renamed", "copied"])
def elsewhere(request, open_project, tmp_path):
    def reopen(project):
        project.close()
        move = shutil.move if request.param == "renamed" else shutil.copytree
        return open_project(move(project.folder, tmp_path / "elsewhere"))

    return reopen


def test_remove_erases_this_projects_copy_of_an_upload_and_no_other(project, elsewhere):
    succeeded(
        project.ingest(
            upload := put(project.folder / BATCH / "a.csv"), put(project.folder / BATCH / "b.csv", "title\nB")
        )
    )
    before = [claim["id"] for claim in project.claims()]
    moved = elsewhere(project)
    assert [claim["id"] for claim in moved.claims()] == before
    moved.remove("a.csv")
    assert files_with(SECRET, moved.folder) == []
    assert (moved.folder / BATCH / "b.csv").exists() and upload.exists() == project.folder.exists()


def test_so_it_does_with_a_text_that_came_with_annotations(project, elsewhere, open_project, tmp_path):
    other = open_project(tmp_path / "other")
    succeeded(other.ingest(put(tmp_path / "a.csv")))
    other.annotations().export(tmp_path / "out")
    project.annotations().add(tmp_path / "out")
    moved = elsewhere(project)
    moved.remove("a.txt")
    assert files_with(SECRET, moved.folder) == []


def test_so_it_does_with_a_text_of_the_demo(project, elsewhere):
    text = project.demo_texts("heritage") / "durham-cathedral.txt"
    with scripted("Durham", [], "first"):
        succeeded(project.ingest(text))
    moved = elsewhere(project)
    moved.remove(text.name)
    assert files_with("Durham", moved.folder) == [] and text.exists() == project.folder.exists()


def test_a_users_own_files_follow_the_folder_and_are_never_deleted(project, elsewhere, tmp_path):
    outside = put(tmp_path / "theirs" / BATCH / "b.csv", "title,location.place\nBell,Patan")
    succeeded(project.ingest(put(project.folder / "texts" / "heritage" / "a.csv"), outside))
    moved = elsewhere(project)
    inside = moved.folder / "texts" / "heritage" / "a.csv"
    assert {source.document for source in moved.status().sources} == {str(inside), str(outside)}
    for file in (inside, outside):
        moved.remove(file)
        assert file.exists()


def test_a_restored_project_leaves_the_originals_uploads(project, tmp_path):
    succeeded(project.ingest(upload := put(project.folder / BATCH / "a.csv")))
    project.backup(tmp_path / "backup.zip")
    with project.restore(tmp_path / "backup.zip", tmp_path / "restored") as restored:
        restored.remove("a.csv")
    assert upload.exists()


def test_page_pictures_are_still_drawn(project, elsewhere):
    with scripted("Golden Gate", [built("1753")], "first"):
        project.ingest(put(project.folder / BATCH / "a.pdf", pdf("Golden Gate\n\nIt was built in 1753.")))
    moved = elsewhere(project)
    shutil.rmtree(project.folder, ignore_errors=True)
    assert moved.room().picture(moved.claims()[0]["id"], 1).startswith(b"\xff\xd8")


@pytest.mark.parametrize("is_of_the_first_release", [False, True])
@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
@pytest.mark.parametrize("place", ["project", "project/own", "own", "profiles/own", "."])
def test_a_profile_that_moves_with_its_project_is_found(place, move, is_of_the_first_release, open_project, tmp_path):
    project = open_project(tmp_path / "old" / "project")
    succeeded(project.ingest(put(tmp_path / "a.csv"), profile=own_profile(tmp_path / "old" / place)))
    before = project.claims()
    project.close()
    if is_of_the_first_release:
        shutil.rmtree(project.folder / ".profiles", ignore_errors=True)
    move(tmp_path / "old", tmp_path / "new")
    moved = open_project(tmp_path / "new" / "project")
    assert (moved.claims(), moved.profiles()["own"]) == (before, str(tmp_path / "new" / place))
    moved.backup(tmp_path / "backup.zip")


def test_a_profile_that_stays_behind_is_not_swapped_for_a_namesake(open_project, tmp_path):
    project, own = open_project(tmp_path / "old" / "project"), own_profile(tmp_path / "old" / "own")
    succeeded(project.ingest(put(tmp_path / "a.csv"), profile=own))
    project.close()
    (own_profile(tmp_path / "new" / "own") / "identity.yaml").unlink()
    assert open_project(shutil.move(project.folder, tmp_path / "new" / "project")).profiles()["own"] == str(own)


def test_a_restored_project_may_be_renamed(project, elsewhere, tmp_path):
    succeeded(project.ingest(put(tmp_path / "a.csv"), profile=own_profile(tmp_path / "own")))
    project.backup(tmp_path / "backup.zip")
    shutil.rmtree(tmp_path / "own")
    moved = elsewhere(project.restore(tmp_path / "backup.zip", tmp_path / "restored"))
    assert moved.claims() == project.claims() and moved.profiles()["own"].startswith(str(moved.folder))


def test_a_spare_copy_serves_until_the_profile_is_back(project, open_project, tmp_path, caplog):
    own = own_profile(tmp_path / "own")
    put(own / "tests" / "texts" / "a.csv")
    succeeded(project.ingest(put(tmp_path / "a.csv"), profile=own))
    (own / "identity.yaml").unlink()
    before = open_project(project.folder).claims()
    shutil.move(own, tmp_path / "away")
    project.backup(tmp_path / "backup.zip")
    with project.restore(tmp_path / "backup.zip", tmp_path / "restored") as restored:
        assert restored.claims() == before and not list(restored.folder.rglob("identity.yaml"))
    without = open_project(project.folder)
    assert without.claims() == before and "no longer at" in caplog.text
    shutil.move(tmp_path / "away", own)
    assert open_project(project.folder).profiles()["own"] == str(own)
    without.remove("a.csv")
    assert files_with(SECRET, project.folder) == []


class Reader:
    """Reads uploads in this process; or never, if it has no project."""

    def __init__(self, project=None):
        self.project = project

    def submit(self, work, *arguments, **options):
        future = Future()
        if self.project:
            future.set_result(work(self.project, *arguments, **options))
        return future


def test_a_batch_that_waits_is_read_with_its_profile_after_a_move(project, elsewhere, tmp_path, monkeypatch):
    monkeypatch.setitem(background._state, "progress", [0, 0, 0])
    project.ingest(put(tmp_path / "b.csv", "title\nBell"), profile=own_profile(project.folder / "mine"))
    Uploads(Reader(), project.uploads).add([("a.csv", io.BytesIO(LISTED.encode()))], "", "own", False)
    project.remove("b.csv")
    project.ingest(tmp_path / "b.csv", profile=project.folder / "mine")
    moved = elsewhere(project)
    Uploads(Reader(moved), moved.uploads).resume()
    assert [claim["value"] for claim in moved.claims()] == [SECRET]
