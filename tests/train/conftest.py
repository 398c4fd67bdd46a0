import json
import shutil

import pytest

from capta import Project
from tests.train import bells


def _project(folder, base):
    folder.mkdir()
    (folder / "capta.toml").write_text(f"threads = 1\n[models]\nbases = {json.dumps([str(base)])}\n")
    return Project(folder)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with the tiny base, the documents, their gold, and a profile whose reader has learnt the dates."""
    pytest.importorskip("transformers")
    home = tmp_path_factory.mktemp("training")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CAPTA_MODELS", str(home / "models"))
        patch.setattr("capta.train.steps._RATES", (5e-3, 1e-2))  # a random encoder needs larger steps
        bells.write_documents(home)
        bells.write_profile(home / "dates", bells.write_base(home / "base"))
        with _project(home / "project", home / "base") as project, bells.with_own_headings():
            project.train(home / "dates", home / "texts", gold=[home / "dates.csv"], epochs=bells.EPOCHS, fresh=True)
        yield home


@pytest.fixture
def project(home, tmp_path):
    with _project(tmp_path / "project", home / "base") as project:
        yield project


@pytest.fixture
def dates(home, tmp_path):
    """A copy of the profile that reads dates."""
    return shutil.copytree(home / "dates", tmp_path / "bells")


@pytest.fixture
def founders(dates):
    """That profile, with a slot that its reader does not know."""
    (dates / "patterns.yaml").write_text(bells.BUILDING + bells.CASTING)
    return dates


@pytest.fixture
def taught(monkeypatch):
    """Collects the examples that reach the training steps."""
    from capta.train import steps

    examples, fit = [], steps.fit

    def watched(network, given, *others):
        examples[:] = given
        fit(network, given, *others)

    monkeypatch.setattr(steps, "fit", watched)
    return examples
