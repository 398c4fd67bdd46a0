import json
from functools import cache, partial
from types import SimpleNamespace

import pytest
from hypothesis import settings

from capta import Project
from capta.models import LocalEngine
from capta.profiles import SHIPPED, load_profile
from capta.settings import Models
from tests.llm import llm_server
from tests.scripted import plainly, scripted
from tests.support import DONATION, succeeded, table

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200, database=None)
settings.load_profile("seeded")


SLOWEST = ("tests/web/", "tests/llms/", "tests/project/")


def pytest_collection_modifyitems(items):
    """Starts with the slowest files, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


@pytest.fixture(scope="session", autouse=True)
def shortcuts():
    """Spares each of a thousand projects the parsing of a shipped profile, and the cost of a hash that resists attack.
    A command that a test starts takes neither shortcut."""
    shipped = cache(load_profile)
    with pytest.MonkeyPatch.context() as patched:
        for module in ("derive.profiles_in_use", "ingest.again", "ingest.run", "project.project", "publish.outputs"):
            patched.setattr(f"capta.{module}.load_profile", lambda at: (shipped if at in SHIPPED else load_profile)(at))
        patched.setattr("capta.review.accounts._SCRYPT_COST", (4, 8, 1))
        yield


@pytest.fixture(scope="session")
def profile():
    return load_profile("heritage")


class Remembering(LocalEngine):
    """The real models, each loaded when it is first asked. Many tests read the same sentences, and need not wait for
    them again."""

    def __init__(self):
        super().__init__(Models(), threads=2)
        self.outputs = {}

    def _remembered(self, ask, *arguments, by=""):
        if (call := repr((by, ask.__name__, arguments))) in self.outputs:
            self.count(0)  # a test must still see that it was asked
        else:
            self.outputs[call] = ask(*arguments)
        return self.outputs[call]

    def reader(self, base, weights, layout):
        model = super().reader(base, weights, layout)
        return SimpleNamespace(read=partial(self._remembered, model.read, by=hash(weights)))

    def odds_of_yes(self, question):
        return self._remembered(super().odds_of_yes, question)


@pytest.fixture(scope="session")
def engine():
    return Remembering()


@pytest.fixture(scope="session")
def authenticity():
    return load_profile("authenticity")


@pytest.fixture(scope="session")
def debate(engine, tmp_path_factory):
    """A project that has read the debate on the Donation of Constantine. Do not change it."""
    with Project(tmp_path_factory.mktemp("debate")) as project:
        project.engine = engine
        succeeded(project.ingest(DONATION, profile="authenticity"))
        yield project


@pytest.fixture
def open_project(engine):
    """Opens projects that share one set of loaded models."""
    opened = []

    def open_at(folder):
        opened.append(Project(folder))
        opened[-1].engine = engine
        return opened[-1]

    yield open_at
    for project in opened:
        project.close()


@pytest.fixture
def project(open_project, tmp_path):
    return open_project(tmp_path / "project")


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def catalogue(project, write):
    """Ingests rows of cells, which takes no model. A row is a title and its values, as construction_date="1637"."""

    def ingest(name, *rows, **options):
        path = write(name, table(*rows))
        [outcome] = project.ingest(path, **options)
        assert outcome.state != "failed", outcome.detail
        return path

    return ingest


@pytest.fixture
def report(project, write):
    """Stores claims as if an engine had read them from sentences, and can do so again as another engine would."""

    def ingest(name, subject, *claims, engine="first", **options):
        path = write(
            name, f"{subject}\n\n" + "\n\n".join(dict.fromkeys(one[0] for one in claims)) + f"\n\nFile {name}."
        )
        with scripted(subject, claims, engine):
            [outcome] = project.ingest(path, **options)
        assert outcome.state != "failed", outcome.detail
        return path

    return ingest


@pytest.fixture
def plain_reader():
    """Puts a few fixed wordings in the trained reader's place, for tests that need claims from files of their own."""
    with plainly():
        yield


@pytest.fixture
def llm(monkeypatch):
    """Every provider's variables point to it."""
    with llm_server() as server:
        for variable in server.environment.items():
            monkeypatch.setenv(*variable)
        yield server


@pytest.fixture
def configured(open_project, tmp_path):
    """Opens the project with these settings under [llm]. Unless they say otherwise, it neither pauses nor checks."""

    def open_with(prices="", **settings):
        folder = tmp_path / "project"
        folder.mkdir(exist_ok=True)
        lines = (f"{name} = {json.dumps(value)}" for name, value in ({"pause": 0, "check": False} | settings).items())
        (folder / "capta.toml").write_text("\n".join(["[llm]", *lines, "[llm.prices]", prices]))
        return open_project(folder)

    return open_with
