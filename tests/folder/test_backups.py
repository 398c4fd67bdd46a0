"""A backup gives a profile back whole, and a killed command leaves no words behind."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from capta import Project, UsageError
from capta.profiles import load_profile, pilot_of
from capta.profiles.reader import WEIGHTS
from capta.scratch import scratch_in
from tests.support import files_with, own_profile, succeeded

SECRET = "Zzyxton"
LISTED = f"title,location.place\nGolden Gate,{SECRET}"
GOLD = "document,subject,property,value\na.csv,Golden Gate,location.place,Patan"


def killed(at, code):
    """Runs the code in a process that dies, with no clearing up, as soon as the function `at` has returned."""
    script = (
        f"import io, os, pathlib, shutil, zipfile; from capta import Project; real = {at}\n"
        f"{at} = lambda *given, **named: (real(*given, **named), os._exit(9))\n{code}"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9


@pytest.fixture
def backup(project, write, tmp_path):
    succeeded(project.ingest(write("a.csv", LISTED)))
    project.backup(tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


@pytest.mark.parametrize("has_an_empty_project", [False, True])
def test_a_killed_restore_leaves_nothing_after_remove(backup, tmp_path, has_an_empty_project):
    folder = tmp_path / "restored"
    if has_an_empty_project:
        Project(folder).close()
    killed("zipfile.ZipFile.extractall", f"Project.restore({str(backup)!r}, {str(folder)!r})")
    assert files_with(SECRET, folder)
    with Project.restore(backup, folder) as restored:
        restored.remove("a.csv")
        assert files_with(SECRET, folder) == []


def test_nor_does_a_killed_backup(project, backup, tmp_path):
    (out := tmp_path / "out").mkdir()
    killed("zipfile.ZipFile.write", f"Project({str(project.folder)!r}).backup({str(out / 'b.zip')!r})")
    project.remove("a.csv")
    assert files_with(SECRET, project.folder) == list(out.iterdir()) == []


def test_nor_does_a_killed_upload(project, backup):
    uploads = f"from capta.web.uploads import Uploads; Uploads(None, pathlib.Path({str(project.uploads)!r}))"
    killed("shutil.copyfileobj", f"{uploads}.add([('a.csv', io.BytesIO({LISTED.encode()!r} * 999))], '', '', False)")
    assert files_with(SECRET, project.uploads)
    project.remove("a.csv")
    assert files_with(SECRET, project.folder) == []


def test_what_the_first_release_left_goes_too_but_nothing_of_the_users(project, backup):
    left = [".capta-x1y2z3_4/ledger.sqlite", "uploads/0123456789abcdef/a.csv", "uploads/01234567/a.txt"]
    kept = [".capta-research/notes.txt", ".capta-data/ledger.sqlite", "uploads/mine/a.csv"]
    for file in (project.folder / name for name in left + kept):
        file.parent.mkdir(parents=True)
        file.write_text(SECRET)
    project.remove("a.csv")
    assert set(files_with(SECRET, project.folder)) == {project.folder / name for name in kept}


def test_the_scratch_of_a_running_command_is_left_alone(project):
    with scratch_in(project.folder) as scratch:
        Project(project.folder).close()
        assert scratch.exists()


def test_a_restore_takes_the_place_of_an_empty_project_that_is_open(backup, open_project, tmp_path):
    empty = open_project(tmp_path / "restored")
    empty.context(interests=["bells"])  # its log now has pages of its own
    with Project.restore(backup, empty.folder) as restored:
        assert [claim["value"] for claim in restored.claims()] == [SECRET]
        assert empty.claims() == restored.claims()
        restored.remove("a.csv")
    assert files_with(SECRET, empty.folder) == []


def test_a_profile_comes_back_whole_and_its_pilot_means_the_same_documents(project, write, tmp_path):
    own, source = own_profile(tmp_path / "own"), write("a.csv", "title,location.place\nGolden Gate,Patan")
    added = {"tests/gold.csv": GOLD, "tests/texts/deep/b.txt": "Bell", "trial/c.txt": "Well", "README.md": "Ours."}
    for name, content in (added | {"pilot.txt": "# Ours\n../files/a.csv\ntrial/c.txt\n"}).items():
        (own / name).parent.mkdir(parents=True, exist_ok=True)
        (own / name).write_text(content)
    project.ingest(source, profile=own)
    mistakes = len(project.mistakes(own))
    project.backup(tmp_path / "backup.zip")
    shutil.rmtree(own)
    Project.restore(tmp_path / "backup.zip", tmp_path / "deep" / "restored").close()
    with Project(shutil.move(tmp_path / "deep" / "restored", tmp_path / "renamed")) as restored:
        folder = Path(restored.profiles()["own"])
        assert {name: (folder / name).read_text() for name in added} == added
        assert pilot_of(load_profile(folder)) == [source, folder / "trial" / "c.txt"]
        assert len(restored.mistakes(folder)) == mistakes
        with pytest.raises(UsageError, match="covers only the pilot"):
            restored.evaluate(gold=[folder / "tests" / "gold.csv"])


@pytest.mark.parametrize("place", [".", "data", "tests/data"])
def test_a_profiles_folder_may_hold_the_project_and_much_else(place, open_project, tmp_path):
    own = own_profile(tmp_path / "own")
    project = open_project(own / place)
    (own / "a.csv").write_text(LISTED)
    for name in ("film.mp4", "dump.json"):
        (own / name).write_bytes(os.urandom(2_000_000))
    succeeded(project.ingest(own / "a.csv", profile=own))
    for _ in range(2):
        project.backup(own / "backup.zip")
    with zipfile.ZipFile(own / "backup.zip") as backup:
        suffixes = {Path(name).suffix for name in backup.namelist() if name.startswith("profiles/")}
    assert suffixes <= {".yaml", ".json", ".ttl", ".rq", ".csv", ".txt", ".md", ".safetensors"}
    assert "a.csv" not in str(backup.namelist())
    assert (own / "backup.zip").stat().st_size < 1_000_000 + (own / WEIGHTS).stat().st_size
